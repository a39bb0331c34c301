// What ultimate shows beyond its squares: the small boards, and where the next move must go.
import type { VNode } from "preact";
import type { Position } from "../../../engines/boards/rules.ts";
import { boardAt, placeAt } from "../../../engines/boards/ultimate/grid.ts";
import { smallBoardOf } from "../../../engines/boards/ultimate/rules.ts";
import { EMPTY_BOARD, resultOf, SQUARES } from "../../../engines/boards/classic/board.ts";
import { EMPTY } from "../../../engines/boards/marks.ts";
import type { Catalogue } from "../../_locales/catalogues.ts";
import { gridPath, Marks } from "./drawing.tsx";

/** Before the first move, the picture of the rule shows the top right. */
const EXAMPLE_PLACE = 2;

function openBoards({ legal }: Position): number[] {
  return [...new Set(legal.map(boardAt))];
}

function boxes(places: number[]): string {
  return places.map((place) => `M${place % 3} ${Math.floor(place / 3)}h1v1h-1z`).join("");
}

/** Lies over the squares. It frames the boards that may be played, and covers each finished one with its winner's mark. */
export function SmallBoards({ position, words: { boards } }: { position: Position; words: Catalogue }): VNode {
  const results = SQUARES.map((board) => resultOf(smallBoardOf(position.cells, board)));
  const finished = SQUARES.filter((board) => results[board]);
  const open = openBoards(position);
  const label = finished.map((board) =>
    results[board] === "draw" ? boards.drawn(boards.places[board]!) : boards.won(results[board]!, boards.places[board]!)
  ).join(" ");
  return (
    <svg class="drawing small-boards" viewBox="0 0 3 3" role="img" aria-label={label || boards.noneWon}>
      <path class="closed" d={boxes(SQUARES.filter((board) => open.length > 0 && !open.includes(board)))} />
      <path class="finished" d={boxes(finished)} />
      <path class="grid" d={gridPath(3)} />
      <Marks cells={results.map((result) => result?.length === 1 ? result : EMPTY).join("")} />
      <path class="open" d={boxes(open)} />
    </svg>
  );
}

export function whereToPlay(position: Position, lastMove: number | undefined, { boards }: Catalogue): string {
  if (lastMove === undefined) return boards.rules.ultimateShort;
  const open = openBoards(position);
  return open.length === 1 ? boards.playIn(boards.places[open[0]!]!) : boards.playAnywhere;
}

/** The rule, drawn for the last move: its square in a small board, and the board that this names in the big one. */
export function RulePicture({ position, lastMove }: { position: Position; lastMove: number | undefined }): VNode {
  const place = lastMove === undefined ? EXAMPLE_PLACE : placeAt(lastMove);
  const mark = lastMove === undefined ? "X" : position.cells[lastMove];
  return (
    <svg class="drawing rule" viewBox="-.1 -.1 7.2 3.2" aria-hidden="true">
      <g transform="translate(0 .5) scale(.667)">
        <path class="paper" d="M0 0h3v3H0z" />
        <path class="named" d={boxes([place])} />
        <path class="grid" d={gridPath(3)} />
        <Marks cells={EMPTY_BOARD.slice(0, place) + mark + EMPTY_BOARD.slice(place + 1)} />
      </g>
      <path class="arrow" d="M2.4 1.5h1.2m-.4-.4.4.4-.4.4" />
      <g transform="translate(4 0)">
        <path class="paper" d="M0 0h3v3H0z" />
        <path class="named" d={boxes([place])} />
        <path class="grid fine" transform="scale(.3333)" d={gridPath(9)} />
        <path class="grid" d={gridPath(3)} />
        <path class="open" d={boxes([place])} />
      </g>
    </svg>
  );
}
