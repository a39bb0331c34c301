import { invadersChallenge } from "../../../../engines/shooter/invaders/challenge.ts";
import { challengeGame } from "../../../shared/challenge/game.ts";
import { invaders } from "../game.ts";
import type { InvadersTypes } from "../types.ts";
import { HowToPlay } from "../ui/start_form.tsx";

export const invadersToday = challengeGame<InvadersTypes>(invaders, invadersChallenge, { OptionsForm: HowToPlay });
