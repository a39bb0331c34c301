import { bearing, type Corner, type FigureOf, NAMES } from "../../../../engines/maths/mod.ts";
import { gridPath, upTo } from "../../explain/canvas.tsx";
import { Dot, type FigureView, Label, numeral, type Spot, through } from "../view.tsx";
import { arrowHead } from "./marks.tsx";

const [SIDE, MARGIN] = [22, 22];

const extent = ({ low, high }: FigureOf<"plane">): number => (high - low) * SIDE + 2 * MARGIN;

export const plane: FigureView<FigureOf<"plane">> = {
  size: (figure) => [extent(figure), extent(figure)],
  Draw({ figure: { low, high, points, joined, route }, locale }) {
    const place = ([x, y]: Corner, right: number = 0, down: number = 0): Spot => [
      MARGIN + (x - low) * SIDE + right,
      MARGIN + (high - y) * SIDE + down,
    ];
    const arrow = (from: Spot, to: Spot): string =>
      `${from}` === `${to}` ? "" : through(from, to) + arrowHead(to, bearing(from, to));
    const bend = route && place([route[1][0], route[0][1]]);
    return (
      <>
        <path class="ruled" d={gridPath(MARGIN, MARGIN, [high - low, high - low], [SIDE, SIDE])} />
        <path
          class="stroke"
          d={arrow(place([low, 0]), place([high, 0], 13)) + arrow(place([0, low]), place([0, high], 0, -13))}
        />
        <Label at={place([high, 0], 16, 12)}>x</Label>
        <Label at={place([0, high], -13, -15)}>y</Label>
        {joined && (
          <path
            class="stroke"
            d={through(...points.map((point) => place(point))) + (joined === "closed" ? "Z" : "")}
          />
        )}
        {route && bend && <path class="pointer" d={arrow(place(route[0]), bend) + arrow(bend, place(route[1]))} />}
        <g class="little haloed">
          {upTo(high - low + 1).map((step) => low + step).map((value) => (
            <g key={value}>
              <Label at={place([value, 0], value ? 0 : -8, 11)}>{numeral(value, locale)}</Label>
              {value !== 0 && <Label class="end" at={place([0, value], -6)}>{numeral(value, locale)}</Label>}
            </g>
          ))}
        </g>
        {points.map((point, index) => (
          <g key={index}>
            <Dot class="solid thin" at={place(point)} r={4} />
            <Label class="haloed" at={place(point, 10, -10)}>{NAMES[index]}</Label>
          </g>
        ))}
      </>
    );
  },
};
