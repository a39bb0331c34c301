import { bearing, type Corner, type FigureOf, NAMES, SEGMENTS_PAPER } from "../../../../engines/maths/mod.ts";
import { gridPath } from "../../explain/canvas.tsx";
import { around, type FigureView, Label, type Spot, through } from "../view.tsx";

const SIDE = 21;

const place = ([x, y]: Corner): Spot => [1 + x * SIDE, 1 + y * SIDE];

/** Where a line from one corner through another leaves the paper. */
function atEdge(from: Corner, past: Corner): Spot {
  const reach = Math.min(...SEGMENTS_PAPER.map((size, axis) => {
    const run = past[axis]! - from[axis]!;
    return run === 0 ? Infinity : ((run > 0 ? size : 0) - from[axis]!) / run;
  }));
  return place([from[0] + (past[0] - from[0]) * reach, from[1] + (past[1] - from[1]) * reach]);
}

export const segments: FigureView<FigureOf<"segments">> = {
  size: () => [SEGMENTS_PAPER[0] * SIDE + 2, SEGMENTS_PAPER[1] * SIDE + 2],
  Draw: ({ figure: { ends, extended = [] } }) => (
    <>
      <path class="ruled" d={gridPath(1, 1, [...SEGMENTS_PAPER], [SIDE, SIDE])} />
      {ends.map(([from, to], index) => (
        <g key={index}>
          {extended.includes(index) && (
            <path class="pointer fine dashed" d={through(atEdge(from, to), atEdge(to, from))} />
          )}
          <path class="stroke thick" d={through(place(from), place(to))} />
          {ends.length > 2 && (
            <Label class="haloed" at={around(place(from), 11, bearing(to, from))}>{NAMES[index]}</Label>
          )}
        </g>
      ))}
    </>
  ),
};
