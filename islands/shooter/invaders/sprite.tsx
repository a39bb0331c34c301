import type { JSX } from "preact";
import { GIFTS, MEDALS, SPECIES_NAMES } from "../../../engines/shooter/invaders/state.ts";
import { GIFT_PICTURES, MEDAL_PICTURES, type Picture } from "./drawing/art/icons.ts";
import {
  ARMOUR,
  CANNON_FRAMES,
  INVADER_FRAMES,
  type Palette,
  PALETTES,
  SAUCER_FRAMES,
  TRACK_FRAMES,
} from "./drawing/art/pictures.ts";

interface Tracing {
  width: number;
  height: number;
  paths: [colour: string, path: string][];
}

/** A picture as one SVG path for each colour. */
function trace(rows: string[], palette: Palette): Tracing {
  const paths = Object.entries(palette).map(([letter, colour]): [string, string] => {
    const runs = rows.flatMap((row, y) =>
      Array.from(row.matchAll(RegExp(`[${letter}]+`, "g")), (run) => `M${run.index} ${y}.5h${run[0].length}`)
    );
    return [colour, runs.join("")];
  });
  return { width: rows[0]!.length, height: rows.length, paths: paths.filter(([, path]) => path) };
}

function traceAll<Name extends string>(
  names: readonly Name[],
  pictureOf: (name: Name, index: number) => Picture,
): Record<Name, Tracing> {
  const tracings = names.map(pictureOf).map(({ frames, palette }, index) => [names[index], trace(frames[0]!, palette)]);
  return Object.fromEntries(tracings);
}

const SPRITES = {
  ...traceAll(SPECIES_NAMES, (name) => ({ frames: INVADER_FRAMES[name], palette: PALETTES[name] })),
  ...traceAll(GIFTS, (name) => GIFT_PICTURES[name]),
  ...traceAll(MEDALS, (_name, index) => MEDAL_PICTURES[index]!),
  armour: trace(ARMOUR, PALETTES.steel),
  saucer: trace(SAUCER_FRAMES[0]!, PALETTES.saucer),
  cannon: trace([...CANNON_FRAMES[0]!, ...TRACK_FRAMES[0]!], PALETTES.cannon),
};

export type SpriteName = keyof typeof SPRITES;

/** One of the small pictures as an SVG, for use outside the canvas. Inside another SVG, `x` and `y` place its top left corner. */
export function Sprite({ name, zoom, x, y }: { name: SpriteName; zoom: number; x?: number; y?: number }): JSX.Element {
  const { width, height, paths } = SPRITES[name];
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
