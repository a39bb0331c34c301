// Small pictures of things and shapes. Each has an outline of its own, so that colour is never what tells them apart.
import type { VNode } from "preact";
import type { Icon } from "../../../../engines/maths/mod.ts";
import { type Spot, tidy } from "../view.tsx";

/** Each path fills a square of this side around the origin. */
const SIDE = 26;

const ICONS: Record<Icon, [hue: string, path: string]> = {
  apple: ["coral", "M0-6C-6-11-12-6-11 1S-5 14 0 11C5 14 10 8 11 1S6-11 0-6ZM0-6Q0-10 3-13"],
  fish: ["teal", "M-13 0Q-4-14 6-3L13-8V8L6 3Q-4 14-13 0ZM-7-2a.8.8 0 1 1 0 .1"],
  flower: [
    "rose",
    "M-3.5-5A5.2 5.2 0 1 1 3.5-5 5.2 5.2 0 1 1 5.8 1.8 5.2 5.2 0 1 1 0 6 5.2 5.2 0 1 1-5.8 1.8 5.2 5.2 0 1 1-3.5-5ZM2.5 0a2.5 2.5 0 1 1 0-.1",
  ],
  balloon: ["violet", "M0 7C-12 1-10-13 0-13S12 1 0 7L2 9H-2ZM0 9v4"],
  leaf: ["green", "M-9 9C-13-5-1-12 11-11 12 1 5 13-9 9ZM-12 12 4-4"],
  star: ["amber", "M0-12 3.5-4 12.5-3.5 5.5 2.5 7.5 11.5 0 6.5-7.5 11.5-5.5 2.5-12.5-3.5-3.5-4Z"],
  heart: ["rose", "M0 11C-20-2-8-17 0-6 8-17 20-2 0 11Z"],
  circle: ["coral", "M11 0a11 11 0 1 1 0-.1Z"],
  square: ["teal", "M-10-10H10V10H-10Z"],
  triangle: ["green", "M0-11 12 10H-12Z"],
  diamond: ["violet", "M0-13 9 0 0 13-9 0Z"],
};

export function DrawnIcon({ icon, at: [x, y], side }: { icon: Icon; at: Spot; side: number }): VNode {
  const [hue, path] = ICONS[icon];
  const scale = (side / SIDE).toFixed(2);
  return <path class={`icon-shape ${hue}`} d={path} transform={`translate(${tidy(x)} ${tidy(y)}) scale(${scale})`} />;
}
