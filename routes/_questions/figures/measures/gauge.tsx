import type { VNode } from "preact";
import { type FigureOf, marksOf } from "../../../../engines/maths/mod.ts";
import { around, Dot, type FigureView, Label, numeral, type Spot, through, tidy } from "../view.tsx";

type Props = Parameters<FigureView<FigureOf<"gauge">>["Draw"]>[0];

/** How far along its scale a value is, from 0 to 1. */
const shareOf = ({ scale: { low, high } }: FigureOf<"gauge">, value: number): number => (value - low) / (high - low);

/** A scale that runs up the page, with its marks to the right of `x`, and the value of an explanation at `noteX`. */
function Upright(
  { figure, locale, x, yOf, noteX }: Props & { x: number; yOf(value: number): number; noteX: number },
): VNode {
  const marks = marksOf(figure.scale);
  return (
    <>
      <path class="thin" d={marks.map(({ value, numbered }) => `M${x} ${yOf(value)}h${numbered ? 20 : 11}`).join("")} />
      {marks.map(({ value, numbered }) =>
        numbered && (value !== 0 || figure.look !== "jug") && (
          <Label key={value} class="start haloed" at={[x + 24, yOf(value)]}>{numeral(value, locale)}</Label>
        )
      )}
      {figure.worked && (
        <Label class="noted end" at={[noteX, yOf(figure.value)]}>{numeral(figure.value, locale)} →</Label>
      )}
    </>
  );
}

function Jug({ figure, locale }: Props): VNode {
  const yOf = (value: number): number => tidy(196 - 168 * shareOf(figure, value));
  return (
    <>
      <path class="stroke heavy" d="M166 44h14q18 0 18 18v56q0 24-32 30" />
      <path class="wash" d={`M58 ${yOf(figure.value)}H166V196H58Z`} />
      <path class="pointer fine" d={`M58 ${yOf(figure.value)}H166`} />
      <path class="stroke" d="M44 4H166V196H58V20Z" />
      <Upright figure={figure} locale={locale} x={58} yOf={yOf} noteX={54} />
      <Label class="end" at={[158, 17]}>{figure.unit}</Label>
    </>
  );
}

function Thermometer({ figure, locale }: Props): VNode {
  const yOf = (value: number): number => tidy(186 - 168 * shareOf(figure, value));
  return (
    <>
      <path class="blank" d="M56 12a8 8 0 0 1 16 0V195a14 14 0 1 1-16 0Z" />
      <path class="noted" d={`M59 ${yOf(figure.value)}H72V188L69 191V205H59Z`} />
      <Dot class="noted" at={[64, 206.5]} r={10} />
      <Upright figure={figure} locale={locale} x={72} yOf={yOf} noteX={52} />
      <Label class="start" at={[96, 208]}>{figure.unit}</Label>
    </>
  );
}

const DIAL = { centre: [104, 120] as Spot, radius: 92, sweep: 300 };

function Dial({ figure, locale }: Props): VNode {
  const { centre, radius, sweep } = DIAL;
  const at = (value: number, distance: number): Spot =>
    around(centre, distance, (shareOf(figure, value) - 0.5) * sweep);
  const marks = marksOf(figure.scale);
  return (
    <>
      <path class="tint" d="M34 3H174q-8 14-30 14H114V30H94V17H64Q42 17 34 3Z" />
      <Dot class="blank thick" at={centre} r={radius} />
      <path
        class="thin"
        d={marks.map(({ value, numbered }) => through(at(value, radius - (numbered ? 15 : 9)), at(value, radius))).join(
          "",
        )}
      />
      <path class="pointer" d={through(centre, at(figure.value, radius - 11))} />
      <Dot at={centre} r={5} />
      {marks.map(({ value, numbered }) =>
        numbered && <Label key={value} class="haloed" at={at(value, radius - 31)}>{numeral(value, locale)}</Label>
      )}
      <Label class={figure.worked ? "noted haloed" : undefined} at={[centre[0], centre[1] + (figure.worked ? 26 : 74)]}>
        {figure.worked && `${numeral(figure.value, locale)} `}
        {figure.unit}
      </Label>
    </>
  );
}

const LOOKS = {
  jug: { Look: Jug, size: [204, 200] },
  thermometer: { Look: Thermometer, size: [132, 224] },
  dial: { Look: Dial, size: [208, 216] },
} as const;

export const gauge: FigureView<FigureOf<"gauge">> = {
  size: ({ look }) => [...LOOKS[look].size],
  Draw: (props) => LOOKS[props.figure.look].Look(props),
};
