// Charts whose values are read against a scale.
import type { VNode } from "preact";
import { type FigureOf, marksOf, type Scale, SERIES, timeAt } from "../../../../engines/maths/mod.ts";
import { closed } from "../shape/marks.tsx";
import { Dot, type FigureView, Label, type Spot, through } from "../view.tsx";

const SIZE: [number, number] = [300, 224];

/** The place of a value, at a share of the way along the other axis. */
type Placing = (share: number, value: number) => Spot;

const upright = ({ high }: Scale): Placing => (share, value) => [34 + 262 * share, 188 - 150 * value / high];
const sideways = ({ high }: Scale): Placing => (share, value) => [70 + 216 * value / high, 28 + 160 * share];
const moved = ([x, y]: Spot, right: number, down: number): Spot => [x + right, y + down];

function Axes(
  { scale, at, isSideways, title }: { scale: Scale; at: Placing; isSideways?: boolean; title: string },
): VNode {
  const marks = marksOf(scale);
  const lines = (wanted: boolean): string =>
    marks.filter(({ numbered }) => numbered === wanted).map(({ value }) => through(at(0, value), at(1, value))).join(
      "",
    );
  const edge = isSideways ? 1 : 0;
  return (
    <>
      <Label at={[SIZE[0] / 2, 10]}>{title}</Label>
      <path class="ruled" d={lines(true)} />
      <path class="ruled dotted" d={lines(false)} />
      <path class="stroke" d={through(at(edge, scale.high), at(edge, 0), at(1 - edge, 0))} />
      {marks.map(({ value, numbered }) =>
        numbered && (
          <Label
            key={value}
            class={isSideways ? "little" : "little end"}
            at={isSideways ? moved(at(1, value), 0, 11) : moved(at(0, value), -5, 0)}
          >
            {value}
          </Label>
        )
      )}
    </>
  );
}

export const barChart: FigureView<FigureOf<"barChart">> = {
  size: (figure) => figure.sideways ? SIZE : [SIZE[0], SIZE[1] - 14],
  Draw({ figure, locale }) {
    const { scale, poll, options, values, missing, worked } = figure;
    const { words } = locale.words.wording;
    const at = (figure.sideways ? sideways : upright)(scale);
    /** Beyond a place, in the way that bars grow. */
    const beyond = (spot: Spot, gap: number): Spot =>
      figure.sideways ? moved(spot, 1.4 * gap, 0) : moved(spot, 0, -gap);
    return (
      <>
        <Axes scale={scale} at={at} isSideways={figure.sideways} title={words[poll]!} />
        <Label class={figure.sideways ? "little" : "little start"} at={figure.sideways ? [178, 215] : [2, 24]}>
          {words.childrenAxis}
        </Label>
        {values.map((value, place) => {
          const [start, centre, end] = [0.2, 0.5, 0.8].map((share) => (place + share) / values.length) as [
            number,
            number,
            number,
          ];
          const isRead = worked?.includes(place);
          return (
            <g key={place}>
              {place === missing ? <Label class="noted big haloed" at={beyond(at(centre, 0), 12)}>?</Label> : (
                <path
                  class="half-tone thin"
                  d={closed([at(start, 0), at(start, value), at(end, value), at(end, 0)])}
                />
              )}
              <Label
                class={figure.sideways ? "little end" : "little"}
                at={beyond(at(centre, 0), figure.sideways ? -4 : -12)}
              >
                {words[options[place]!]}
              </Label>
              {isRead && <path class="pointer fine dashed" d={through(at(end, value), at(+figure.sideways, value))} />}
              {isRead && <Label class="noted haloed" at={beyond(at(centre, value), 10)}>{value}</Label>}
            </g>
          );
        })}
      </>
    );
  },
};

export const lineGraph: FigureView<FigureOf<"lineGraph">> = {
  size: () => SIZE,
  Draw({ figure: { series, scale, values, worked = [] }, locale }) {
    const { words } = locale.words.wording;
    const at = upright(scale);
    const shareOf = (place: number): number => (place + 0.5) / values.length;
    const spots = values.map((value, place) => at(shareOf(place), value));
    return (
      <>
        <Axes scale={scale} at={at} title={words[series]!} />
        <Label class="little end" at={[29, 24]}>{SERIES[series].unit}</Label>
        <Label class="little" at={[165, 215]}>{words[`${series}Axis`]}</Label>
        <path
          class="ruled"
          d={values.map((_, place) => through(at(shareOf(place), 0), at(shareOf(place), scale.high))).join("")}
        />
        <path class="pointer fine" d={through(...spots)} />
        {spots.map((spot, place) => (
          <g key={place}>
            <Dot at={spot} r={3} />
            <Label class="little" at={moved(at(shareOf(place), 0), 0, 12)}>
              {timeAt(series, place)}
            </Label>
          </g>
        ))}
        {worked.map((place) => (
          <g key={place}>
            <path class="stroke dashed" d={through(at(shareOf(place), 0), spots[place]!, at(0, values[place]!))} />
            <Label class="noted haloed" at={moved(spots[place]!, 0, -12)}>{values[place]}</Label>
          </g>
        ))}
      </>
    );
  },
};
