// Dots in the patterns that a child learns to know at a glance.
import type { FigureOf } from "../../../../engines/maths/mod.ts";
import { gridPath, upTo } from "../../explain/canvas.tsx";
import type { FigureView } from "../view.tsx";

const DIE = { side: 84, gap: 16, pitch: 23 };
/** Where the dots of each face lie, in a grid of three by three that is numbered row by row. */
const FACES = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export const die: FigureView<FigureOf<"die">> = {
  size: ({ faces }) => [faces.length * (DIE.side + DIE.gap) - DIE.gap + 4, DIE.side + 4],
  Draw: ({ figure: { faces } }) => (
    <>
      {faces.map((dots, index) => {
        const { side, gap, pitch } = DIE;
        const left = 2 + index * (side + gap);
        return (
          <g key={index}>
            <rect class="blank" x={left} y="2" width={side} height={side} rx="14" />
            {FACES[dots]!.map((cell) => (
              <circle
                key={cell}
                cx={left + side / 2 + (cell % 3 - 1) * pitch}
                cy={2 + side / 2 + (Math.floor(cell / 3) - 1) * pitch}
                r="8"
              />
            ))}
          </g>
        );
      })}
    </>
  ),
};

const FRAME = { cell: 36, gap: 10 };
const framesFor = (count: number): number => count > 10 ? 2 : 1;

export const tenFrames: FigureView<FigureOf<"tenFrames">> = {
  size: ({ count }) => [5 * FRAME.cell + 4, framesFor(count) * (2 * FRAME.cell + FRAME.gap) - FRAME.gap + 4],
  Draw({ figure: { count, inPairs } }) {
    const { cell, gap } = FRAME;
    const topOf = (frame: number): number => 2 + frame * (2 * cell + gap);
    return (
      <>
        {upTo(framesFor(count)).map((frame) => (
          <path key={frame} class="stroke" d={gridPath(2, topOf(frame), [5, 2], [cell, cell])} />
        ))}
        {upTo(count).map((index) => {
          const place = index % 10;
          const [column, row] = inPairs ? [Math.floor(place / 2), place % 2] : [place % 5, Math.floor(place / 5)];
          const y = topOf(Math.floor(index / 10)) + (row + 0.5) * cell;
          return <circle key={index} class="solid thin" cx={2 + (column + 0.5) * cell} cy={y} r="12" />;
        })}
      </>
    );
  },
};
