// The bodies of Journey's foes: cut stones, one unit in radius and facing right. The book shows the same outlines.
import type { FoeKind, MoveName } from "../../../../../engines/shooter/bonfire/journey/state.ts";
import { type Rgb, TURN } from "../../drawing/paint.ts";
import type { Tell } from "../../drawing/tells.ts";

type Corner = readonly [x: number, y: number];

export interface Shape {
  colour: Rgb;
  /** As SVG paths: the whole body, its bevels in shade and in light, and the lines drawn over it. */
  outline: string;
  shade: string;
  light: string;
  trim: string;
  trimColour: string;
}

/** The flat top of a stone, as a share of its size. */
const TABLE = 0.56;

/** Corners that go round with these radii in turn. */
function round(count: number, radii: readonly number[], offset = 0): Corner[] {
  return Array.from({ length: count }, (_, index) => {
    const angle = (index + offset) / count * TURN, radius = radii[index % radii.length]!;
    return [Math.cos(angle) * radius, Math.sin(angle) * radius];
  });
}

/** One side's corners from front to back, and their mirror image. */
const mirrored = (...side: Corner[]): Corner[] => [...side, ...side.map(([x, y]): Corner => [x, -y]).reverse()];
const pathOf = (corners: readonly Corner[]): string =>
  `M${corners.map((corner) => corner.map((n) => n.toFixed(3))).join(" ")}z`;
const circle = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

function cut(colour: Rgb, corners: readonly Corner[], trimColour: string, trim: string): Shape {
  const shape = { colour, outline: pathOf(corners), shade: "", light: "", trim, trimColour };
  corners.forEach((from, index) => {
    const to = corners[(index + 1) % corners.length]!, [x, y] = [to[0] - from[0], to[1] - from[1]];
    const inner = [to, from].map(([x, y]): Corner => [x * TABLE, y * TABLE]);
    const lit = (0.4 * y + x) / Math.hypot(x, y);
    if (Math.abs(lit) > 0.2) shape[lit > 0 ? "light" : "shade"] += pathOf([from, to, ...inner]);
  });
  return shape;
}

const GOLD = "#ffd27a";
const SQUARE = round(4, [1.3], 0.5);
const BRACKETS = "M.7-.35V-.7H.35M-.35-.7H-.7V-.35M-.7 .35V.7H-.35M.35 .7H.7V.35";

// deno-fmt-ignore
export const SHAPES: Record<FoeKind, Shape> = {
  archer: cut([72, 205, 180], [[0.8, 0], [0, 1.05], [-1.15, 0], [0, -1.05]], GOLD, "M.45-1.35Q1.9 0 .45 1.35"),
  warden: cut([120, 146, 214], mirrored([0.7, 0.95], [-0.95, 0.6]), "#e4ecff", "M-.5-.5H-1.2M-.6 0H-1.35M-.5 .5H-1.2"),
  cell: cut([150, 214, 72], round(6, [1.1]), "#f1ffc9", circle(0.62, 0, 0.15) + circle(-0.36, 0.62, 0.15) + circle(-0.36, -0.62, 0.15)),
  bud: cut([188, 232, 110], round(6, [1.15]), "#f1ffc9", "M-1 0Q-1.5-.5-1.9 0"),
  burr: cut([244, 150, 60], round(16, [1.3, 0.85]), "#ffe2b8", circle(0, 0, 0.64)),
  bomber: cut([214, 78, 88], round(5, [1.15]), GOLD, "M-.9 0Q-1.4 0-1.4-.5M-1.6-.7l.4 .1M-1.35-.9l-.1 .4"),
  mender: cut([246, 196, 226], mirrored([1.15, 0.45], [0.45, 0.45], [0.45, 1.15], [-0.45, 1.15], [-0.45, 0.45], [-1.15, 0.45]), "#39b877", "M.7 0H.95M-.7 0H-.95M0 .7V.95M0-.7V-.95"),
  mole: cut([196, 146, 98], mirrored([1.6, 0.02], [0.3, 0.9], [-0.6, 0.95], [-1.05, 0.4]), "#fff0d6", "M.45-.7L.7 .55M.9-.42L1.1 .28"),
  beacon: cut([240, 214, 92], round(8, [1.1], 0.5), "#fffbe0", "M.75-.4L1.4-.55V.55L.75 .4M-.45-.62L-.72-.3V.3L-.45 .62"),
  square: cut([84, 160, 236], SQUARE, GOLD, BRACKETS + "M0-.9V-.55M0 .9V.55M.9 0H.5M-.9 0H-.55"),
  quarter: cut([84, 160, 236], SQUARE, GOLD, BRACKETS),
  circle: cut([232, 164, 64], round(32, [1.04]), "#fff0c2", circle(0, 0, 0.6) + circle(0, 0, 0.84)),
  star: cut([176, 214, 255], round(10, [1.55, 0.72], -1), "#ffffff", pathOf(round(10, [1.1, 0.52], -1))),
};

const tell = (colour: Rgb, length: number, width = length): Tell => ({ colour, length, width });
const YELLOW: Rgb = [255, 205, 60], RED: Rgb = [255, 70, 56], ORANGE: Rgb = [255, 130, 60], CYAN: Rgb = [80, 225, 255];
const GREEN: Rgb = [110, 240, 130],
  PINK: Rgb = [255, 110, 200],
  VIOLET: Rgb = [190, 130, 255],
  PALE: Rgb = [255, 250, 225];

/** No foe has two attacks of one colour. */
export const MOVE_TELLS: Record<MoveName, Tell> = {
  shoot: tell(YELLOW, 0.75, 1.2),
  bash: tell(RED, 0.75, 1.15),
  hop: tell(ORANGE, 0.7, 1.3),
  peck: tell(ORANGE, 0.75, 1.25),
  carom: tell(RED, 1.2),
  lob: tell(YELLOW, 1.3),
  mend: tell(GREEN, 1.3),
  spit: tell(PINK, 0.8, 1.15),
  tunnel: tell(ORANGE, 0.5),
  sweep: tell(PINK, 1.15),
  slide: tell(YELLOW, 0.78, 1.08),
  skid: tell(YELLOW, 0.78, 1.08),
  slam: tell(RED, 1.3),
  volley: tell(GREEN, 0.8),
  pelt: tell(GREEN, 0.8),
  rows: tell(VIOLET, 1.3, 0.75),
  ring: tell(CYAN, 1.15),
  ripple: tell(GREEN, 1.3),
  close: tell(VIOLET, 0.7),
  spiral: tell(PINK, 1.15, 0.85),
  roll: tell(RED, 0.75, 1.2),
  starfall: tell(YELLOW, 1.2),
  rays: tell(PINK, 1.1),
  streaks: tell(RED, 1.3, 0.75),
  nova: tell(PALE, 0.55),
  rim: tell(CYAN, 0.8, 1.3),
};
