// What a volume is found of.
import { type Corner, type FigureOf, middle } from "../../../../engines/maths/mod.ts";
import { upTo } from "../../explain/canvas.tsx";
import { type FigureView, Label, type Spot, through } from "../view.tsx";
import { closed, fit, type Fitted } from "./marks.tsx";

/** Half the width of a cube's top, half its depth, and the cube's height. They differ, so that no edge hides another. */
const CUBE = { across: 21, back: 10, up: 24 };

export const cubes: FigureView<FigureOf<"cubes">> = {
  size({ heights }) {
    const reach = heights.length + heights[0]!.length;
    return [reach * CUBE.across + 4, reach * CUBE.back + heights[0]![0]! * CUBE.up + 4];
  },
  Draw({ figure: { heights, worked } }) {
    const at = (row: number, column: number, level: number): Spot => [
      2 + (heights.length + column - row) * CUBE.across,
      2 + (row + column) * CUBE.back + (heights[0]![0]! - level) * CUBE.up,
    ];
    const stacks = heights.flatMap((line, row) => line.map((height, column) => ({ row, column, height })))
      .filter(({ height }) => height > 0);
    /** The faces that look towards the next row, or the next column, and rise above the stack that stands there. */
    const walls = (down: number, along: number): string =>
      stacks.flatMap(({ row, column, height }) =>
        upTo(height).slice(heights[row + down]?.[column + along] ?? 0).map((level) =>
          closed([
            at(row + down, column + along, level),
            at(row + 1, column + 1, level),
            at(row + 1, column + 1, level + 1),
            at(row + down, column + along, level + 1),
          ])
        )
      ).join("");
    const tops = stacks.map(({ row, column, height }) =>
      closed([
        at(row, column, height),
        at(row, column + 1, height),
        at(row + 1, column + 1, height),
        at(row + 1, column, height),
      ])
    );
    return (
      <>
        <path class="blank thin" d={tops.join("")} />
        <path class="tint thin" d={walls(1, 0)} />
        <path class="half-tone thin" d={walls(0, 1)} />
        {worked &&
          stacks.map(({ row, column, height }, index) => (
            <Label key={index} class="noted" at={at(row + 0.5, column + 0.5, height)}>{height}</Label>
          ))}
      </>
    );
  },
};

/** The front is true to scale, and lengths that go back are halved, as in a textbook. */
const seen = (x: number, back: number, up: number): Corner => [x + back * 0.4, -up - back * 0.3];

const fitted = ({ edges }: FigureOf<"cuboid">): Fitted => fit([seen(0, 0, 0), seen(...edges)], [180, 130], [50, 22]);

export const cuboid: FigureView<FigureOf<"cuboid">> = {
  size: (figure) => fitted(figure).size,
  Draw({ figure }) {
    const { edges: [across, back, up], unit, asked, worked } = figure;
    const { place } = fitted(figure);
    const at = (...where: [number, number, number]): Spot => place(seen(...where));
    const by = ([x, y]: Spot, right: number, down: number): Spot => [x + right, y + down];
    const cuts = worked && [
      ...upTo(up).map((level) => through(at(0, 0, level), at(across, 0, level), at(across, back, level))),
      ...upTo(across).map((x) => through(at(x, 0, up - 1), at(x, 0, up), at(x, back, up))),
      ...upTo(back).map((y) => through(at(0, y, up), at(across, y, up), at(across, y, up - 1))),
    ];
    return (
      <>
        <path class="tint" d={closed([at(0, 0, 0), at(across, 0, 0), at(across, 0, up), at(0, 0, up)])} />
        <path
          class="half-tone"
          d={closed([at(across, 0, 0), at(across, back, 0), at(across, back, up), at(across, 0, up)])}
        />
        <path class="blank" d={closed([at(0, 0, up), at(across, 0, up), at(across, back, up), at(0, back, up)])} />
        {cuts && <path class="thin" d={cuts.join("")} />}
        <Label at={by(at(across / 2, 0, 0), 0, 13)}>{across} {unit}</Label>
        <Label class="start" at={by(middle(at(across, 0, 0), at(across, back, 0)), 8, 7)}>{back} {unit}</Label>
        <Label class={asked ? "end noted big" : "end"} at={by(at(0, 0, up / 2), -6, 0)}>
          {asked ? "?" : `${up} ${unit}`}
        </Label>
      </>
    );
  },
};
