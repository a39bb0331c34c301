// How hard and how long the shooters' long modes are, for model players. `BALANCE_GAMES` gives a quicker, rougher answer.
import { reportCampaign } from "./balance/campaign.ts";
import { reportJourney } from "./balance/journey.ts";

const GAMES = Number(Deno.env.get("BALANCE_GAMES") ?? 100);

reportCampaign(GAMES);
reportJourney(GAMES);
