// Base-ten blocks, all to one scale, from the largest to the smallest.
import type { VNode } from "preact";
import type { FigureOf } from "../../../../engines/maths/mod.ts";
import { gridPath, upTo } from "../../explain/canvas.tsx";
import type { FigureView } from "../view.tsx";

type Blocks = FigureOf<"baseTen">;

const WIDEST = 280;
const GAP = 5;
/** How far a thousand's top and side recede, as a share of its edge. */
const DEPTH = 0.3;
const HUES = ["amber", "green", "teal", "coral"];
const ONES_IN_A_COLUMN = 5;

/** Blocks of one sort stay on one line if they can. Ones stand in columns of five. */
function layOut({ counts }: Blocks) {
  const unit = counts.length > 2 ? 5 : 10;
  const edge = 10 * unit;
  const blocks: { place: number; x: number; y: number }[] = [];
  let [x, floor, width] = [1, 1 + edge * (counts.length > 3 ? 1 + DEPTH : 1), 0];
  for (const place of upTo(counts.length).reverse().filter((place) => counts[place])) {
    const pitch = [unit, unit, edge, edge * (1 + DEPTH)][place]! + GAP;
    const stacked = place === 0 ? ONES_IN_A_COLUMN : 1;
    const across = Math.ceil(counts[place]! / stacked) * pitch;
    if (x > 1 && x + across > WIDEST + GAP) [x, floor] = [1, floor + edge + 2 * GAP];
    for (const index of upTo(counts[place]!)) {
      const top = place === 0 ? floor - unit - index % stacked * 2.25 * unit : floor - edge;
      blocks.push({ place, x: x + Math.floor(index / stacked) * pitch, y: top });
    }
    width = Math.max(width, x + across - GAP + 1);
    x += across + 2 * GAP;
  }
  return { unit, blocks, width, height: floor + 1 };
}

function face(across: number, down: number, unit: number, transform?: string): VNode {
  return (
    <g key={transform} transform={transform}>
      <rect class="icon-shape thin" width={across * unit} height={down * unit} />
      {down > 1 && <path class="scored" d={gridPath(0, 0, [across, down], [unit, unit])} />}
    </g>
  );
}

export const baseTen: FigureView<Blocks> = {
  size(figure) {
    const { width, height } = layOut(figure);
    return [width, height];
  },
  Draw({ figure }) {
    const { unit, blocks } = layOut(figure);
    const receding = [`matrix(1 0 ${DEPTH} ${-DEPTH} 0 0)`, `matrix(${DEPTH} ${-DEPTH} 0 1 ${10 * unit} 0)`];
    const faces = figure.counts.map((_, place) => [
      face(place > 1 ? 10 : 1, place > 0 ? 10 : 1, unit),
      place === 3 && receding.map((transform) => face(10, 10, unit, transform)),
    ]);
    return (
      <>
        {blocks.map(({ place, x, y }, index) => (
          <g key={index} class={HUES[place]} transform={`translate(${x} ${y})`}>
            {faces[place]}
          </g>
        ))}
      </>
    );
  },
};
