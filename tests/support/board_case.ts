import { five } from "../../engines/boards/five/rules.ts";
import { ultimate } from "../../engines/boards/ultimate/rules.ts";
import { createRandom } from "../../engines/random.ts";

export const BIG_BOARDS = { ultimate, five };

export function positionAfter(game, moves) {
  return BIG_BOARDS[game].positionOf({ start: "", moves });
}

/** Plays moves through the real engine. */
export function playBoard(game, moves) {
  const { legal, result = "open" } = positionAfter(game, moves);
  return { legal, result };
}

export function computerMove(game, moves, seed, level = "hard") {
  return BIG_BOARDS[game].chooseMove({ start: "", moves }, level, createRandom(seed));
}

/** Plays a whole game between two players, X first. Each is given the moves so far, and returns a square. */
export function playOut(game, players) {
  const moves = [];
  while (playBoard(game, moves).result === "open") moves.push(players[moves.length % 2](moves));
  return { moves, result: playBoard(game, moves).result };
}
