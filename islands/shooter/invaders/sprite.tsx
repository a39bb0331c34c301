import type { JSX } from "preact";
import { type Gift, MEDALS, type Species } from "../../../engines/shooter/invaders/state.ts";
import { later } from "./download.ts";
import { GIFT_PICTURES, MEDAL_PICTURES } from "./drawing/art/icons.ts";
import {
  ARMOUR,
  CANNON_FRAMES,
  FIRST_INVADERS,
  PALETTES,
  type Picture,
  SAUCER_FRAMES,
  TRACK_FRAMES,
} from "./drawing/art/pictures.ts";

interface Tracing {
  width: number;
  height: number;
  paths: [colour: string, path: string][];
}

/** A picture as one SVG path for each colour. */
function trace({ frames, palette }: Picture): Tracing {
  const rows = frames[0]!;
  const paths = Object.entries(palette).map(([letter, colour]): [string, string] => {
    const runs = rows.flatMap((row, y) =>
      Array.from(row.matchAll(RegExp(`[${letter}]+`, "g")), (run) => `M${run.index} ${y}.5h${run[0].length}`)
    );
    return [colour, runs.join("")];
  });
  return { width: rows[0]!.length, height: rows.length, paths: paths.filter(([, path]) => path) };
}

export type SpriteName = Species | Gift | typeof MEDALS[number] | "armour" | "saucer" | "cannon";

const FIRST_PICTURES = {
  ...FIRST_INVADERS,
  ...GIFT_PICTURES,
  ...Object.fromEntries(MEDALS.map((name, index) => [name, MEDAL_PICTURES[index]])),
  armour: { frames: [ARMOUR], palette: PALETTES.steel },
  saucer: { frames: SAUCER_FRAMES, palette: PALETTES.saucer },
  cannon: { frames: [[...CANNON_FRAMES[0]!, ...TRACK_FRAMES[0]!]], palette: PALETTES.cannon },
};
const traced: Partial<Record<SpriteName, Tracing>> = {};

function pictureOf(name: SpriteName): Picture {
  const pictures: Partial<Record<SpriteName, Picture>> = { ...FIRST_PICTURES, ...later.LATER_INVADERS?.pictures };
  return pictures[name]!;
}

/** One of the small pictures as an SVG, for use outside the canvas. Inside another SVG, `x` and `y` place its top left corner. */
export function Sprite({ name, zoom, x, y }: { name: SpriteName; zoom: number; x?: number; y?: number }): JSX.Element {
  const { width, height, paths } = traced[name] ??= trace(pictureOf(name));
  return (
    <svg
      x={x}
      y={y}
      width={width * zoom}
      height={height * zoom}
      viewBox={`0 0 ${width} ${height}`}
      shape-rendering="crispEdges"
      aria-hidden="true"
    >
      {paths.map(([colour, path]) => <path key={colour} stroke={colour} d={path} />)}
    </svg>
  );
}
