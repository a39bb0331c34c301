// A circle or a rectangle, cut into parts of which some are shaded.
import type { FigureOf } from "../../../../engines/maths/mod.ts";
import { upTo } from "../../explain/canvas.tsx";
import { type FigureView, sector, tidy } from "../view.tsx";

type CutShape = FigureOf<"cutShape">;

const RADIUS = 60;
const MARGIN = 2;

function extentOf({ rows }: CutShape): [width: number, height: number] {
  if (rows === 0) return [2 * RADIUS, 2 * RADIUS];
  return rows === 1 ? [240, 48] : rows > 3 ? [140, 140] : [180, rows * 40];
}

export const cutShape: FigureView<CutShape> = {
  size: (figure) => extentOf(figure).map((length) => length + 2 * MARGIN) as [number, number],
  Draw({ figure }) {
    const { rows, sizes, shaded, turn = 0 } = figure;
    const [width, height] = extentOf(figure);
    const before = (count: number): number => sizes.slice(0, count).reduce((sum, size) => sum + size, 0);
    const shareAt = (cut: number): number => before(cut) / before(sizes.length);
    const look = (place: number): string =>
      `${shaded.includes(place) ? "half-tone" : "blank"}${rows > 3 ? " thin" : ""}`;
    const middle = [MARGIN + RADIUS, MARGIN + RADIUS] as const;
    return (
      <>
        {rows === 0 &&
          sizes.map((_, part) => (
            <path
              key={part}
              class={look(part)}
              d={sector(middle, RADIUS, turn + 360 * shareAt(part), turn + 360 * shareAt(part + 1))}
            />
          ))}
        {upTo(rows).map((row) =>
          sizes.map((_, part) => (
            <rect
              key={part}
              class={look(row * sizes.length + part)}
              x={tidy(MARGIN + width * shareAt(part))}
              y={MARGIN + row * height / rows}
              width={tidy(width * (shareAt(part + 1) - shareAt(part)))}
              height={height / rows}
            />
          ))
        )}
      </>
    );
  },
};
