import type { FigureOf } from "../../../../engines/maths/mod.ts";
import { upTo } from "../../explain/canvas.tsx";
import { around, Dot, type FigureView, Label, sector, type Spot, through } from "../view.tsx";

const RADIUS = 88;
/** The room round the face for the minutes of an explanation. */
const RIM = 22;
const ROMAN = ["I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI", "XII"];

const halfWidth = ({ worked }: FigureOf<"clock">): number => RADIUS + 3 + (worked ? RIM : 0);

export const clock: FigureView<FigureOf<"clock">> = {
  size: (figure) => [2 * halfWidth(figure), 2 * halfWidth(figure)],
  Draw({ figure }) {
    const { hours, minutes, numerals, worked } = figure;
    const centre: Spot = [halfWidth(figure), halfWidth(figure)];
    const marks = (count: number, length: number): string =>
      upTo(count).map((mark) => mark * 360 / count)
        .map((angle) => through(around(centre, RADIUS - length, angle), around(centre, RADIUS, angle))).join("");
    const hand = (length: number, angle: number): string => through(centre, around(centre, length, angle));
    return (
      <>
        <Dot class="blank thick" at={centre} r={RADIUS} />
        {worked && minutes > 0 && <path class="wash" d={sector(centre, RADIUS - 2, 0, minutes * 6)} />}
        <path class="thin" d={marks(60, 7)} />
        <path class="stroke" d={marks(12, 10)} />
        <path class="pointer" d={hand(RADIUS - 9, minutes * 6)} />
        <path class="stroke heavy" d={hand(44, hours * 30 + minutes / 2)} />
        <Dot at={centre} r={5} />
        {ROMAN.map((roman, index) => (
          <Label
            key={index}
            class={numerals ? "haloed" : "big haloed"}
            at={around(centre, RADIUS - 24, 30 * index + 30)}
          >
            {numerals ? roman : index + 1}
          </Label>
        ))}
        {worked &&
          upTo(Math.floor(minutes / 5) + 1).map((five) => (
            <Label key={five} class="noted" at={around(centre, RADIUS + 14, five * 30)}>{five * 5}</Label>
          ))}
      </>
    );
  },
};
