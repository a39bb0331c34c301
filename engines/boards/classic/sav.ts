// The desktop program's file: eleven integers, one a line. Moves made, the player to move, then the nine cells.
import { splitLines } from "../../text.ts";
import { type Board, findImpossibility, type Impossibility, resultOf, sideToMove } from "./board.ts";
import { EMPTY, type Side } from "../marks.ts";

const NUMBER_COUNT = 11;
/** The file's 0, 1 and 2. */
const MARKS = [EMPTY, "X", "O"];
/** The file lists cells column by column. Swapping rows and columns is its own inverse, so this reads and writes. */
const TRANSPOSED = [0, 3, 6, 1, 4, 7, 2, 5, 8];
const MAX_QUOTED_LENGTH = 20;

export type SavProblem =
  | Impossibility
  | { code: "notANumber"; line: number; found: string }
  | { code: "numberCount"; found: number }
  | { code: "badPlayer"; line: number; found: string }
  | { code: "badCell"; line: number; found: string }
  | { code: "moveCount"; stated: string; marks: number }
  | { code: "wrongTurn"; expected: Side };

interface Word {
  line: number;
  found: string;
}

export function writeSav(board: Board): string {
  const cells = TRANSPOSED.map((square) => MARKS.indexOf(board[square]!));
  return [cells.filter(Boolean).length, MARKS.indexOf(sideToMove(board)), ...cells].join("\n") + "\n";
}

export function readSav(text: string): { board: Board } | { problem: SavProblem } {
  const words = splitWords(text);
  const stray = words.find((word) => !isInteger(word));
  if (stray) return { problem: { code: "notANumber", ...stray } };
  if (words.length !== NUMBER_COUNT) return { problem: { code: "numberCount", found: words.length } };

  const [moves, player, ...cells] = words as [Word, Word, ...Word[]];
  const markOf = ({ found }: Word): string | undefined => MARKS[Number(found)];
  if ((markOf(player) ?? EMPTY) === EMPTY) return { problem: { code: "badPlayer", ...player } };
  const badCell = cells.find((cell) => markOf(cell) === undefined);
  if (badCell) return { problem: { code: "badCell", ...badCell } };

  const board = TRANSPOSED.map((index) => markOf(cells[index]!)).join("");
  const impossibility = findImpossibility(board);
  if (impossibility) return { problem: impossibility };
  const marks = board.replaceAll(EMPTY, "").length;
  if (Number(moves.found) !== marks) return { problem: { code: "moveCount", stated: moves.found, marks } };
  // Nobody is to move in a finished game, so either player may be named there.
  const expected = sideToMove(board);
  if (markOf(player) !== expected && !resultOf(board)) return { problem: { code: "wrongTurn", expected } };
  return { board };
}

function isInteger({ found }: Word): boolean {
  return found.length <= MAX_QUOTED_LENGTH && /^[+-]?\d+(\.0+)?$/.test(found);
}

/** The file's words. Titles above the first row of numbers, and what a spreadsheet puts around them, are left out. */
function splitWords(text: string): Word[] {
  const rows = splitLines(text.normalize("NFKC")).map((row, index) =>
    row.split(/[\s,;"\p{Cf}\p{Cc}]+/u).filter(Boolean).map((word) => ({
      line: index + 1,
      found: word.length > MAX_QUOTED_LENGTH ? `${word.slice(0, MAX_QUOTED_LENGTH)}…` : word,
    }))
  );
  const first = rows.findIndex((row) => row.length > 0 && row.every(isInteger));
  const body = rows.slice(Math.max(first, 0)).flat();
  // With too few numbers left, what looked like a title was a spoilt number, and is reported as one.
  return body.length >= NUMBER_COUNT ? body : rows.flat();
}
