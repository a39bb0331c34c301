// Today's challenge is a few of Campaign's waves, with a twist in their content.
import type { Challenge } from "../../realtime/challenge.ts";
import { CAMPAIGN } from "./content/campaign.ts";
import type { Content, Squad, Wave } from "./content/types.ts";
import { createRules } from "./engine.ts";
import type { InvadersEvent } from "./events.ts";
import { invadersRanking } from "./ranking.ts";
import { type Gift, GIFTS, type InvadersOptions, type InvadersState, type TimedGift } from "./state.ts";

interface Twist extends Partial<Pick<Content, "lives" | "hasShields">> {
  sky: number;
  /** Campaign's, by number. */
  waves: readonly number[];
  lastingGift?: TimedGift;
  /** A power-up that would undo the twist. */
  withheld?: Gift;
  changeSquad?(squad: Squad): Squad;
}

function haunt(squad: Squad): Squad {
  const rows = squad.rows.map((row) => row.map((recruit) => recruit && { ...recruit, species: "ghost" as const }));
  return { ...squad, rows };
}

function contentOf({ sky, waves, lastingGift, withheld, changeSquad = (squad) => squad, ...rest }: Twist): Content {
  const gifts = GIFTS.filter((gift) => gift !== lastingGift && gift !== withheld);
  const chosen = waves.map((number): Wave => {
    const wave = CAMPAIGN.wave(number)!;
    return { ...wave, sky, gifts, squads: wave.squads.map(changeSquad) };
  });
  return {
    ...CAMPAIGN,
    ...rest,
    wave: (number) => chosen[number - 1],
    campaign: { ...CAMPAIGN.campaign!, lastingGift },
  };
}

const TWISTS = {
  spread: contentOf({ sky: 1, waves: [7, 9, 12], lastingGift: "spread" }),
  noShields: contentOf({ sky: 0, waves: [3, 4, 6], hasShields: false, withheld: "mend" }),
  pierce: contentOf({ sky: 2, waves: [13, 15, 18], lastingGift: "pierce" }),
  ghosts: contentOf({ sky: 3, waves: [2, 4, 6], changeSquad: haunt }),
  ships: contentOf({ sky: 3, waves: [6, 12, 24], lastingGift: "rapid" }),
  oneLife: contentOf({ sky: 1, waves: [2, 8, 6], lives: 1 }),
};

export type InvadersTwist = keyof typeof TWISTS;

export const invadersChallenge: Challenge<InvadersOptions, InvadersState, InvadersEvent> = {
  versions: [createRules(TWISTS)],
  twists: Object.keys(TWISTS),
  optionsOf: (mode) => ({ mode }),
  unit: "points",
  result: invadersRanking.result,
};
