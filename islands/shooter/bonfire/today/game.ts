import { createChallenge } from "../../../../engines/shooter/bonfire/challenge.ts";
import { type ChallengeGame, challengeGame } from "../../../shared/challenge/game.ts";
import type { Game } from "../../../shared/game.ts";
import type { BonfireTypes } from "../types.ts";

/** The server's `game` has the whole rules, and the browser's downloads most of them. */
export function bonfireToday(game: Game<BonfireTypes>): ChallengeGame<BonfireTypes> {
  return challengeGame(game, createChallenge(game.versions[0]!), { progress: undefined });
}
