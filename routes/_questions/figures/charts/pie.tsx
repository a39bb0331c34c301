import type { FigureOf } from "../../../../engines/maths/mod.ts";
import { upTo } from "../../explain/canvas.tsx";
import { around, type FigureView, Label, sector, type Spot, through } from "../view.tsx";

const [CENTRE, RADIUS]: [Spot, number] = [[150, 120], 72];
const FILLS = ["tint", "blank", "half-tone", "warm"];

export const pie: FigureView<FigureOf<"pie">> = {
  size: () => [300, 218],
  Draw({ figure: { poll, options, values, whole, unit, missing, worked }, locale }) {
    const { words } = locale.words.wording;
    const angleAt = (place: number): number =>
      values.slice(0, place).reduce((sum, value) => sum + value, 0) * 360 / whole;
    const parts = unit ? [] : upTo(whole).map((part) => part * 360 / whole);
    const spokes = (from: number): string =>
      parts.map((angle) => through(around(CENTRE, from, angle), around(CENTRE, RADIUS + 4, angle))).join("");
    return (
      <>
        <Label at={[CENTRE[0], 10]}>{words[poll]}</Label>
        {values.map((value, place) => {
          const [from, to] = [angleAt(place), angleAt(place + 1)];
          const centre = (from + to) / 2;
          const [across] = around([0, 0], 1, centre);
          const side = Math.abs(across) < 0.25 ? "" : across > 0 ? "start" : "end";
          return (
            <g key={place}>
              <path class={FILLS[place]} d={sector(CENTRE, RADIUS, from, to)} />
              <Label
                class={worked?.includes(place) ? `${side} noted` : side}
                at={around(CENTRE, RADIUS + (side ? 11 : 16), centre)}
              >
                {words[options[place]!]}
              </Label>
              {unit && (
                <Label at={around(CENTRE, RADIUS * 0.68, centre)}>{place === missing ? "?" : `${value}${unit}`}</Label>
              )}
            </g>
          );
        })}
        <path class="thin" d={spokes(RADIUS - 6)} />
        {worked && <path class="thin dotted" d={spokes(0)} />}
      </>
    );
  },
};
