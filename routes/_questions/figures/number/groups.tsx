// Equal groups, on plates or in the rows of an array.
import type { VNode } from "preact";
import type { FigureOf } from "../../../../engines/maths/mod.ts";
import { upTo } from "../../explain/canvas.tsx";
import { around, Dot, type FigureView, Label, type Spot } from "../view.tsx";
import { DrawnIcon } from "./icons.tsx";

type Groups = FigureOf<"equalGroups">;

const PLATE = { pitch: 82, radius: 37, numberHeight: 18 };
const ARRAY = { cell: 25, numberWidth: 30 };

function platesOf({ groups, numbered }: Groups) {
  const across = groups === 4 ? 2 : Math.min(groups, 3);
  return { across, down: Math.ceil(groups / across), height: PLATE.pitch + (numbered ? PLATE.numberHeight : 0) };
}

function Plates({ figure }: { figure: Groups }): VNode {
  const { thing, groups, each, numbered } = figure;
  const { across, height } = platesOf(figure);
  return (
    <>
      {upTo(groups).map((group) => {
        const centre: Spot = [
          (group % across + 0.5) * PLATE.pitch,
          Math.floor(group / across) * height + PLATE.pitch / 2,
        ];
        return (
          <g key={group}>
            <Dot class="blank thin" at={centre} r={PLATE.radius} />
            {upTo(each).map((index) => (
              <DrawnIcon
                key={index}
                icon={thing}
                at={around(centre, 11 + 2 * each, (index + 0.5) * 360 / each)}
                side={each > 4 ? 20 : 23}
              />
            ))}
            {numbered && (
              <Label class="noted" at={[centre[0], centre[1] + PLATE.radius + 11]}>{(group + 1) * each}</Label>
            )}
          </g>
        );
      })}
    </>
  );
}

function Rows({ figure: { thing, groups, each, numbered } }: { figure: Groups }): VNode {
  const { cell, numberWidth } = ARRAY;
  return (
    <>
      {upTo(groups).map((row) => (
        <g key={row}>
          {upTo(each).map((column) => (
            <DrawnIcon key={column} icon={thing} at={[(column + 0.5) * cell, (row + 0.5) * cell]} side={21} />
          ))}
          {numbered && (
            <Label class="noted" at={[each * cell + numberWidth / 2, (row + 0.5) * cell]}>{(row + 1) * each}</Label>
          )}
        </g>
      ))}
    </>
  );
}

export const equalGroups: FigureView<Groups> = {
  size(figure) {
    const { across, down, height } = platesOf(figure);
    return figure.inRows
      ? [figure.each * ARRAY.cell + (figure.numbered ? ARRAY.numberWidth : 0), figure.groups * ARRAY.cell]
      : [across * PLATE.pitch, down * height];
  },
  Draw: ({ figure }) => figure.inRows ? <Rows figure={figure} /> : <Plates figure={figure} />,
};
