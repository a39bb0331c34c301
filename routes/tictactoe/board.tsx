import type { VNode } from "preact";
import {
  type Board,
  EMPTY,
  filledLines,
  type Line,
  resultOf,
  sideToMove,
  SQUARES,
} from "../../engines/tictactoe/board.ts";
import { verdictOf } from "../../engines/tictactoe/solver.ts";
import type { Catalogue } from "../_locales/catalogues.ts";

type Words = Catalogue["tictactoe"];

interface SquaresProps {
  board: Board;
  words: Words;
  /** The field that a free square submits, and its value. Without it, no square can be played. */
  move?: { name: string; value(square: number): string } | undefined;
  lastMove: number | undefined;
  losingMove?: number | undefined;
  hint?: boolean | undefined;
}

export const rowOf = (square: number): number => Math.floor(square / 3) + 1;
export const columnOf = (square: number): number => square % 3 + 1;

/** The nine buttons, for inside a form. A taken square stays a button, so that the focus and arrow keys can rest on it. */
export function Squares({ board, words, move, lastMove, losingMove, hint }: SquaresProps): VNode {
  const lines = filledLines(board);
  return (
    <div class={`board next-${sideToMove(board)}`} role="group" aria-label={words.board}>
      {SQUARES.map((square) => {
        const mark = board[square]!;
        const id = `square-${square}`;
        const label = words.square(rowOf(square), columnOf(square), mark === EMPTY ? words.empty : mark);
        if (mark === EMPTY && move) {
          const verdict = hint ? verdictOf(board, square) : undefined;
          const title = verdict && words.verdicts[verdict];
          const value = move.value(square);
          return (
            <button
              key={id}
              id={id}
              type="submit"
              name={move.name}
              value={value}
              class={verdict}
              title={title}
              aria-label={label}
            />
          );
        }
        const kind = mark === EMPTY ? undefined : `mark-${mark}` + (square === lastMove ? " last" : "") +
          (square === losingMove ? " mistake" : "");
        return <button key={id} id={id} type="button" class={kind} aria-disabled="true" aria-label={label} />;
      })}
      {lines.length > 0 && (
        <svg
          viewBox="0 0 3 3"
          role="img"
          aria-label={lines.map((line) => describeLine(line, words)).join(" ")}
        >
          {lines.map((line) => <path key={line} d={linePath(line)} pathLength={1} />)}
        </svg>
      )}
    </div>
  );
}

function describeLine([from, , to]: Line, words: Words): string {
  return words.line(rowOf(from), columnOf(from), rowOf(to), columnOf(to));
}

/** A stroke through three squares of a 3 × 3 drawing, running a little past the outer two's centres. */
function linePath([from, middle]: Line): string {
  const [x, y] = [columnOf(middle) - 0.5, rowOf(middle) - 0.5];
  const [dx, dy] = [(columnOf(middle) - columnOf(from)) * 1.25, (rowOf(middle) - rowOf(from)) * 1.25];
  return `M${x - dx} ${y - dy}L${x + dx} ${y + dy}`;
}

export function statusText(board: Board, words: Words): string {
  const result = resultOf(board);
  return result === undefined ? words.toMove(sideToMove(board)) : result === "draw" ? words.draw : words.wins(result);
}

/** Who has won how many rounds. */
export function TallyList({ counts }: { counts: [name: string, count: number][] }): VNode {
  return (
    <ul class="tally">
      {counts.map(([name, count], index) => (
        <li key={index}>
          {name} <b>{count}</b>
        </li>
      ))}
    </ul>
  );
}

/** A thumbnail of a position. The words beside it say whose turn it is. */
export function SmallBoard({ board }: { board: Board }): VNode {
  return (
    <span class="small-board" aria-hidden="true">
      {SQUARES.map((square) => (
        <i
          key={square}
          class={board[square] === EMPTY ? undefined : `mark-${board[square]}`}
        />
      ))}
    </span>
  );
}
