// The computer's search on the bigger boards: alpha-beta, one move deeper each time, until its positions are spent.
import type { Random } from "../random.ts";

/** A position that the search changes in place, as new ones would cost more than the search itself. */
export interface Tree {
  /** The moves worth trying, likeliest first. None, if the game is over. */
  moves(): number[];
  play(square: number): void;
  /** Takes back the last move played, which was this one. */
  undo(square: number): void;
  /** Whether the last move won. */
  isWon(): boolean;
  /** How good things look for the side to move: a whole number, far nearer to 0 than `WIN`. */
  estimate(): number;
}

export interface Effort {
  /** How many moves ahead it looks, at most. A forced move is not counted. */
  depth: number;
  /** How many positions it may visit. Counting these and not time makes a move the same on every machine. */
  positions: number;
  /** Each first move's value is raised by a random amount up to this, in the units of `estimate`. */
  whim: number;
}

/** A win now. One that is n moves away is worth n less, so the quickest is preferred. */
const WIN = 1_000_000;
const LONGEST_GAME_MOVES = 225;
/** Limits how far a chain of forced moves is followed past the depth. */
const MAX_FORCED_MOVES = 6;

interface Search {
  tree: Tree;
  positionsLeft: number;
  /** For each distance from the first move, the move that last refuted a line there. It is tried first. */
  refutations: number[];
  /** No line is followed further than this. */
  horizon: number;
}

/** The best move that the effort finds, in a game that is still open. */
export function searchMove(tree: Tree, effort: Effort, random: Random): number {
  const choices = random.shuffle(tree.moves()).map((square) => ({ square, whim: random.int(0, effort.whim) }));
  const search: Search = { tree, positionsLeft: effort.positions, refutations: [], horizon: 0 };
  for (let depth = 1; depth <= effort.depth && choices.length > 1; depth++) {
    search.horizon = depth + MAX_FORCED_MOVES;
    let best = -WIN;
    for (const choice of [...choices]) {
      tree.play(choice.square);
      const found = tree.isWon() ? WIN - 1 : -valueOf(search, depth - 1, 1, -WIN, effort.whim - best);
      tree.undo(choice.square);
      // The best of the last depth was tried first, so what has overtaken it so far can be trusted.
      if (search.positionsLeft <= 0) return choices[0]!.square;
      const value = isDecided(found) ? found : found + choice.whim;
      if (value <= best) continue;
      best = value;
      choices.unshift(...choices.splice(choices.indexOf(choice), 1));
    }
    // A win found through forced moves may lie beyond the depth, and then a quicker one may still turn up.
    if (WIN - Math.abs(best) <= depth) break;
  }
  return choices[0]!.square;
}

function isDecided(value: number): boolean {
  return WIN - Math.abs(value) <= LONGEST_GAME_MOVES;
}

/** What an unwon position is worth to the side to move, if that lies between `floor` and `ceiling`; else a bound. */
function valueOf(search: Search, depth: number, ply: number, floor: number, ceiling: number): number {
  const { tree, refutations } = search;
  if (depth === 0) return tree.estimate();
  const moves = tree.moves();
  if (moves.length === 0) return 0;
  const depthLeft = moves.length === 1 && ply + depth < search.horizon ? depth : depth - 1;
  const known = moves.indexOf(refutations[ply] ?? -1);
  if (known > 0) moves.copyWithin(1, 0, known)[0] = refutations[ply]!;

  let best = -WIN;
  for (let index = 0; index < moves.length && search.positionsLeft > 0; index++) {
    search.positionsLeft--;
    const square = moves[index]!;
    tree.play(square);
    const value = tree.isWon() ? WIN - ply - 1 : -valueOf(search, depthLeft, ply + 1, -ceiling, -Math.max(floor, best));
    tree.undo(square);
    best = Math.max(best, value);
    if (best >= ceiling) {
      refutations[ply] = square;
      break;
    }
  }
  return best;
}
