// Everything that replays the golden records. It is also bundled for other JavaScript engines.
import { seedByDay } from "../../engines/realtime/challenge.ts";
import { bonfireRules } from "../../engines/shooter/bonfire/rules.ts";
import { invadersChallenge } from "../../engines/shooter/invaders/challenge.ts";
import { invadersRules, pairRules } from "../../engines/shooter/invaders/rules.ts";
import { tetrisChallenge } from "../../engines/tetris/challenge.ts";
import { tetrisRules } from "../../engines/tetris/rules.ts";
import { duelRules } from "../../engines/tetris/versus/duel.ts";
import { playGolden } from "./golden.ts";

/** Every released version of each game's rules. */
export const RELEASED_RULES = {
  tetris: [tetrisRules],
  "tetris-versus": [duelRules],
  "tetris-two-players": [duelRules],
  "tetris-today": tetrisChallenge.versions.map(seedByDay),
  "invaders-today": invadersChallenge.versions.map(seedByDay),
  invaders: [invadersRules],
  "invaders-two-players": [pairRules],
  bonfire: [bonfireRules],
  "bonfire-today": [seedByDay(bonfireRules)],
};

/** The state that a golden record ends in, as JSON. */
export function finalState(golden) {
  const rules = RELEASED_RULES[golden.game].find(({ version }) => version === golden.version);
  return JSON.stringify(playGolden(rules, golden));
}

globalThis.finalState = finalState;
