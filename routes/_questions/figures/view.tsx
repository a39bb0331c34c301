// What every figure is drawn with. Its classes are in static/styles/quiz/figures.css.
import type { ComponentChildren, VNode } from "preact";
import { localise } from "../../../engines/maths/mod.ts";
import type { Locale } from "../../_locales/locale.ts";

export interface FigureView<F> {
  /** In the units of its drawing, which are a pixel on a screen. */
  size(figure: F): [width: number, height: number];
  /** What goes inside its `svg`. */
  Draw(props: { figure: F; locale: Locale }): VNode;
}

/** A place in a drawing, where `y` grows downwards. */
export type Spot = readonly [x: number, y: number];

/** A tenth of a unit is finer than any screen shows, and keeps a page small. */
export function tidy(length: number): number {
  return Math.round(length * 10) / 10;
}

/** The place so far from `centre`, at an angle in degrees clockwise from straight up. */
export function around([x, y]: Spot, distance: number, degrees: number): Spot {
  const radians = degrees * Math.PI / 180;
  return [x + distance * Math.sin(radians), y - distance * Math.cos(radians)];
}

/** A path through these places. */
export function through(...spots: Spot[]): string {
  return `M${spots.map(([x, y]) => `${tidy(x)} ${tidy(y)}`).join("L")}`;
}

/** A path along a circle, clockwise from one angle to a larger one. */
export function arc(centre: Spot, radius: number, from: number, to: number): string {
  const [x, y] = around(centre, radius, to);
  return `${through(around(centre, radius, from))}A${radius} ${radius} 0 ${+(to - from > 180)} 1 ${tidy(x)} ${tidy(y)}`;
}

/** The path of a slice of a circle. */
export function sector(centre: Spot, radius: number, from: number, to: number): string {
  return `${arc(centre, radius, from, to)}L${tidy(centre[0])} ${tidy(centre[1])}Z`;
}

/** Text whose middle is at a place, or with the class `start` or `end`, whose start or end is. */
export function Label({ at: [x, y], ...props }: { at: Spot; class?: string; children: ComponentChildren }): VNode {
  return <text x={tidy(x)} y={tidy(y)} dy=".35em" {...props} />;
}

export function Dot({ at: [x, y], r, class: look = "ink" }: { at: Spot; r: number; class?: string }): VNode {
  return <circle class={look} cx={tidy(x)} cy={tidy(y)} r={r} />;
}

/** A number as a scale shows it, with a true minus and the reader's decimal mark. */
export function numeral(value: number, { notation }: Locale): string {
  return localise(`${value}`, notation).replace("-", "−");
}
