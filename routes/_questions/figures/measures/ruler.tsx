import type { VNode } from "preact";
import { type FigureOf, inQuarters, localise, marksOf } from "../../../../engines/maths/mod.ts";
import { type FigureView, Label, through, tidy } from "../view.tsx";

const [LEFT, LENGTH, TOP] = [13, 274, 52];

function Thing({ thing, left, right }: { thing: FigureOf<"ruler">["thing"]; left: number; right: number }): VNode {
  const box = (end: number, top: number, bottom: number): string =>
    `${through([left, top], [end, top], [end, bottom], [left, bottom])}Z`;
  if (thing === "ribbon") return <path class="half-tone thin" d={box(right, 22, 44)} />;
  if (thing === "straw") return <path class="warm thin" d={box(right, 34, 44)} />;
  return (
    <>
      <path class="half-tone thin" d={box(right - 18, 28, 44)} />
      <path class="warm thin" d={`${through([right - 18, 28], [right, 36], [right - 18, 44])}Z`} />
      <path d={through([right - 7, 33], [right, 36], [right - 7, 39])} />
    </>
  );
}

export const ruler: FigureView<FigureOf<"ruler">> = {
  size: () => [300, 104],
  Draw({ figure: { unit, scale, thing, from, to, worked }, locale }) {
    const xOf = (value: number): number => LEFT + value / scale.high * LENGTH;
    const marks = marksOf(scale);
    const lengthOf = (value: number): number => value % 1 === 0 ? 16 : value % 0.5 === 0 ? 12 : 7;
    return (
      <>
        <rect class="blank thin" x={1} y={TOP} width={298} height={50} rx={3} />
        <path class="thin" d={marks.map(({ value }) => `M${tidy(xOf(value))} ${TOP}v${lengthOf(value)}`).join("")} />
        {marks.map(({ value, numbered }) => numbered && <Label key={value} at={[xOf(value), TOP + 26]}>{value}</Label>)}
        <Label class="little start" at={[LEFT - 4, TOP + 41]}>{unit}</Label>
        <Thing thing={thing} left={xOf(from)} right={xOf(to)} />
        <path class="thin dotted" d={[from, to].map((end) => through([xOf(end), 20], [xOf(end), TOP])).join("")} />
        {worked && [from, to].map((end) => (
          <Label key={end} class="noted" at={[xOf(end), 9]}>
            {unit === "in" ? inQuarters(end) : localise(`${end}`, locale.notation)}
          </Label>
        ))}
      </>
    );
  },
};
