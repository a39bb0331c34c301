// Things to count, match and continue.
import type { FigureOf } from "../../../../engines/maths/mod.ts";
import { createRandom } from "../../../../engines/random.ts";
import { upTo } from "../../explain/canvas.tsx";
import { type FigureView, Label, type Spot, through } from "../view.tsx";
import { DrawnIcon } from "./icons.tsx";

type Things = FigureOf<"things">;

const PADDING = 5;
const PLUS_WIDTH = 22;
/** Under each thing, for its number. */
const NUMBER_HEIGHT = 13;

/** Rows hold five or ten, and a scattered group has half as many cells again as it has room for things. */
function gridOf({ groups, room, seed, numbered }: Things) {
  const [columns, rows] = seed
    ? room > 10 ? [7, 4] : [5, room > 5 ? 3 : 2]
    : room > 20
    ? [10, Math.ceil(room / 10)]
    : [5, Math.ceil(room / 5)];
  const cell = groups.length > 1 ? 23 : columns > 7 ? 26 : 36;
  const pitch = cell + (numbered ? NUMBER_HEIGHT : 0);
  return { columns, rows, cell, pitch, width: columns * cell + 2 * PADDING, height: rows * pitch + 2 * PADDING };
}

/** In reading order. Scattered things stray from their cells' middles, but never touch. */
function spotsOf(figure: Things, count: number): Spot[] {
  const { columns, rows, cell, pitch } = gridOf(figure);
  const random = figure.seed ? createRandom(figure.seed) : undefined;
  const cells = random?.shuffle(upTo(columns * rows)).slice(0, count).sort((one, other) => one - other) ?? upTo(count);
  const stray = (): number => random?.int(-4, 4) ?? 0;
  return cells.map((index) => [
    PADDING + (index % columns + 0.5) * cell + stray(),
    PADDING + Math.floor(index / columns) * pitch + cell / 2 + stray(),
  ]);
}

export const things: FigureView<Things> = {
  size(figure) {
    const { width, height } = gridOf(figure);
    return [figure.groups.length * (width + PLUS_WIDTH) - PLUS_WIDTH, height];
  },
  Draw({ figure }) {
    const { groups, crossed = 0, numbered, seed } = figure;
    const { width, height, cell } = gridOf(figure);
    const side = cell * (seed ? 0.75 : 0.85);
    return (
      <>
        {groups.map(({ thing, count }, order) => (
          <g key={order} transform={`translate(${order * (width + PLUS_WIDTH)})`}>
            {order > 0 && <Label class="big" at={[-PLUS_WIDTH / 2, height / 2]}>+</Label>}
            <rect class="ruled tray" width={width} height={height} rx="8" />
            {spotsOf(figure, count).map(([x, y], index) => {
              const [isCrossed, half] = [index >= count - crossed, side / 2];
              const cross = through([x - half, y - half], [x + half, y + half]) +
                through([x + half, y - half], [x - half, y + half]);
              return (
                <>
                  <DrawnIcon icon={thing} at={[x, y]} side={side} />
                  {isCrossed && <path class="stroke" d={cross} />}
                  {numbered && !isCrossed && <Label class="little" at={[x, y + half + 7]}>{index + 1}</Label>}
                </>
              );
            })}
          </g>
        ))}
      </>
    );
  },
};

const MATCHED = { cell: 27, pitch: 38 };

export const matchedRows: FigureView<FigureOf<"matchedRows">> = {
  size: ({ groups }) => [Math.max(...groups.map(({ count }) => count)) * MATCHED.cell, groups.length * MATCHED.pitch],
  Draw: ({ figure: { groups } }) => (
    <>
      {groups.map(({ thing, count }, row) =>
        upTo(count).map((index) => (
          <DrawnIcon
            key={index}
            icon={thing}
            at={[(index + 0.5) * MATCHED.cell, (row + 0.5) * MATCHED.pitch]}
            side={24}
          />
        ))
      )}
    </>
  ),
};

const BRICK = { width: 26, height: 9 };

export const towers: FigureView<FigureOf<"towers">> = {
  size: () => [120, 48],
  Draw: ({ figure: { wantsMore } }) => (
    <>
      {[5, 2].map((bricks, tower) => {
        const [isWanted, x] = [wantsMore === (tower === 0), 2 + tower * 60];
        return (
          <g key={tower}>
            {upTo(bricks).map((brick) => (
              <rect
                key={brick}
                class={isWanted ? "half-tone thin" : "ruled"}
                x={x}
                y={47 - (brick + 1) * BRICK.height}
                {...BRICK}
              />
            ))}
            {isWanted && <path class="pointer" d={`M${x + 32} 36l6 7 12-16`} />}
          </g>
        );
      })}
    </>
  ),
};

const ROW = { widest: 280, largestCell: 36 };
const cellOf = ({ shapes }: FigureOf<"shapeRow">): number =>
  Math.min(ROW.largestCell, Math.floor(ROW.widest / shapes.length));

export const shapeRow: FigureView<FigureOf<"shapeRow">> = {
  size: (figure) => [figure.shapes.length * cellOf(figure), cellOf(figure) + 8],
  Draw({ figure }) {
    const [{ shapes, repeat }, cell] = [figure, cellOf(figure)];
    const middle = cell / 2 + 4;
    return (
      <>
        {repeat &&
          upTo(Math.ceil(shapes.length / repeat)).map((unit) => (
            <rect
              key={unit}
              class="thin"
              x={unit * repeat * cell + 1}
              y="1"
              width={Math.min(repeat, shapes.length - unit * repeat) * cell - 2}
              height={cell + 6}
              rx="7"
            />
          ))}
        {shapes.map((shape, place) => {
          const x = (place + 0.5) * cell;
          return shape ? <DrawnIcon key={place} icon={shape} at={[x, middle]} side={cell * 0.8} /> : (
            <g key={place}>
              <rect class="blank thin" x={x - cell / 2 + 2} y="5" width={cell - 4} height={cell - 2} rx="5" />
              <Label class="big noted" at={[x, middle]}>?</Label>
            </g>
          );
        })}
      </>
    );
  },
};
