import type { FigureOf } from "../../../../engines/maths/mod.ts";
import { type FigureView, Label, numeral, tidy } from "../view.tsx";

const [COLUMN, HEIGHT] = [38, 110];

export const levelled: FigureView<FigureOf<"levelled">> = {
  size: ({ values }) => [(values.length + 1) * COLUMN + 8, HEIGHT + 28],
  Draw({ figure: { values }, locale }) {
    const mean = values.reduce((sum, value) => sum + value) / values.length;
    const yOf = (value: number): number => tidy(6 + HEIGHT * (1 - value / Math.max(...values)));
    const right = values.length * COLUMN;
    return (
      <>
        {values.map((value, place) => (
          <g key={place}>
            <path class="tint thin" d={`M${place * COLUMN + 5} ${yOf(0)}V${yOf(value)}h${COLUMN - 10}V${yOf(0)}Z`} />
            <Label at={[(place + 0.5) * COLUMN, yOf(0) + 12]}>{value}</Label>
          </g>
        ))}
        <path class="pointer dashed" d={`M0 ${yOf(mean)}H${right}`} />
        <Label class="noted start" at={[right + 6, yOf(mean)]}>{numeral(mean, locale)}</Label>
      </>
    );
  },
};
