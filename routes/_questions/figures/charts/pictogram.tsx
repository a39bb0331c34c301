import type { VNode } from "preact";
import { type FigureOf, inQuarters, signsOf } from "../../../../engines/maths/mod.ts";
import { gridPath, upTo } from "../../explain/canvas.tsx";
import { Dot, type FigureView, Label, type Spot } from "../view.tsx";

const [WIDTH, TITLE, ROW, NAMES] = [290, 24, 30, 92];
const [SYMBOL, RADIUS] = [23, 10];

function Symbol({ at: [x, y], isHalf }: { at: Spot; isHalf?: boolean }): VNode {
  if (!isHalf) return <Dot class="half-tone thin" at={[x, y]} r={RADIUS} />;
  return <path class="half-tone thin" d={`M${x} ${y - RADIUS}a${RADIUS} ${RADIUS} 0 0 0 0 ${2 * RADIUS}Z`} />;
}

function tallies(count: number, y: number): string {
  return upTo(count).map((tally) => {
    const x = NAMES + 12 + Math.floor(tally / 5) * 38 + tally % 5 * 6;
    return tally % 5 === 4 ? `M${x - 28} ${y + 6}l26 -12` : `M${x} ${y - 9}v18`;
  }).join("");
}

export const pictogram: FigureView<FigureOf<"pictogram">> = {
  size: ({ look, values }) => [WIDTH + 2, TITLE + (values.length + +(look === "symbols")) * ROW + 2],
  Draw({ figure: { look, each, poll, options, values, missing, worked }, locale }) {
    const { words } = locale.words.wording;
    const yOf = (row: number): number => TITLE + (row + 0.5) * ROW;
    const votes = (value: number, y: number): VNode | VNode[] => {
      if (look === "numbers") return <Label class="end" at={[NAMES + 44, y]}>{value}</Label>;
      if (look === "tallies") return <path class="stroke" d={tallies(value, y)} />;
      return signsOf(look, value, each)
        .map((sign, place) => <Symbol key={place} at={[NAMES + 18 + place * SYMBOL, y]} isHalf={sign === "half"} />);
    };
    return (
      <>
        <Label at={[WIDTH / 2, 10]}>{words[poll]}</Label>
        <path
          class="ruled"
          d={`${gridPath(1, TITLE, [1, values.length], [WIDTH, ROW])}M${NAMES} ${TITLE}v${values.length * ROW}`}
        />
        {values.map((value, row) => (
          <g key={row}>
            <Label class="start" at={[7, yOf(row)]}>{words[options[row]!]}</Label>
            {row === missing ? <Label class="noted big" at={[NAMES + 18, yOf(row)]}>?</Label> : votes(value, yOf(row))}
            {worked?.includes(row) && <Label class="noted end" at={[WIDTH - 5, yOf(row)]}>{value}</Label>}
          </g>
        ))}
        {look === "symbols" && (
          <>
            <Symbol at={[NAMES + 18, yOf(values.length) + 3]} />
            <Label class="start" at={[NAMES + 34, yOf(values.length) + 3]}>= {each}</Label>
          </>
        )}
      </>
    );
  },
};

const CROSS = 16;
const axisOf = ({ counts }: FigureOf<"linePlot">): number => TITLE + (Math.max(...counts) + 0.5) * CROSS;

export const linePlot: FigureView<FigureOf<"linePlot">> = {
  size: (figure) => [WIDTH, axisOf(figure) + 26],
  Draw({ figure, locale }) {
    const { low, step, counts, worked } = figure;
    const [axis, room] = [axisOf(figure), Math.floor(WIDTH / counts.length)];
    return (
      <>
        <Label at={[WIDTH / 2, 10]}>{locale.words.wording.words.leafLengths}</Label>
        <path
          class="stroke"
          d={`M1 ${axis}H${WIDTH - 1}${counts.map((_, place) => `M${(place + 0.5) * room} ${axis}v6`).join("")}`}
        />
        {counts.map((count, place) => {
          const x = (place + 0.5) * room;
          const crosses = upTo(count).map((cross) => `M${x - 5} ${axis - (cross + 1) * CROSS}l10 10m0 -10l-10 10`);
          return (
            <g key={place}>
              <path class={worked?.includes(place) ? "pointer" : "stroke"} d={crosses.join("")} />
              <Label class={worked?.includes(place) ? "noted" : undefined} at={[x, axis + 17]}>
                {inQuarters(low + place * step)}
              </Label>
            </g>
          );
        })}
      </>
    );
  },
};
