import { FIELD } from "../../../../../engines/shooter/invaders/tuning.ts";
import { createScatter, type Scatter } from "../../../../shared/drawing/scatter.ts";
import type { Size } from "../../../../shared/game.ts";
import { box, type Brush, type PixelArt } from "../art/pixel_art.ts";
import { fieldOrigin } from "../layout.ts";

/** One place to fight in. All are dark, so that the fight stands out. */
export interface Scenery {
  /** From the zenith to the horizon. */
  sky: readonly string[];
  soil: readonly [edge: string, topsoil: string, upper: string, middle: string, lower: string, stone: string];
  /** In place of clouds. `spots` are scattered over the sky, with `across` from 0 to 1. */
  drawWeather?(
    canvas: CanvasRenderingContext2D,
    size: Size,
    spots: { across: number; y: number }[],
    clockMs: number,
  ): void;
  /** Paints what stands between the sky and the soil. */
  paint(brush: Brush, bounds: Bounds, scatter: Scatter): void;
}

/** The edges of the picture, in the field's coordinates. */
export interface Bounds {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

const SEED = 7;
const HORIZON_Y = 214;
export const MAST = { xs: [-4, FIELD.width + 3], topY: 178 } as const;

/** Falls from 1 to 0 and rises again, taking `period` each way. */
export const zigzag = (x: number, period: number): number => Math.abs((x / period + 100) % 2 - 1);

/** The still part of the backdrop. */
export function createLandscape(size: Size, scenery: Scenery): PixelArt {
  const origin = fieldOrigin(size);
  const bounds = { left: -origin.x, right: size.width - origin.x, top: -origin.y, bottom: size.height - origin.y };
  return {
    ...size,
    paint(brush) {
      const scatter = createScatter(SEED);
      brush.translate(origin.x, origin.y);
      paintSky(brush, bounds, scenery, scatter);
      scenery.paint(brush, bounds, scatter);
      for (const x of MAST.xs) paintMast(brush, x);
      paintSoil(brush, bounds, scenery, scatter);
    },
  };
}

function paintSky(brush: Brush, bounds: Bounds, { sky }: Scenery, scatter: Scatter): void {
  const { left, right, top } = bounds;
  // The bands narrow towards the horizon.
  sky.forEach((colour, band) => {
    paintBand(brush, bounds, colour, band === 0 ? top : HORIZON_Y * (band / sky.length) ** 0.7);
  });
  const pixelsPerStar = 330;
  for (let stars = (right - left) * (HORIZON_Y - top) / pixelsPerStar; stars > 0; stars--) {
    const y = scatter(top, HORIZON_Y);
    brush.globalAlpha = scatter(0.1, 0.5) * Math.min(1, 1.1 - y / HORIZON_Y);
    box(brush, "#dfe4ff", scatter(left, right), y, 1, 1);
  }
  brush.globalAlpha = 1;
}

/** Fills everything from `y` down, under a dithered edge. */
function paintBand(brush: Brush, { left, right, bottom }: Bounds, colour: string, y: number): void {
  box(brush, colour, left, y, right - left, bottom - y + 1);
  for (let row = 1; row <= 4; row++) {
    const gap = row > 2 ? 4 : 2;
    for (let x = left + row % 2 * gap / 2; x < right; x += gap) brush.fillRect(x, Math.round(y) - row, 1, 1);
  }
}

/** A lattice mast marks each side of the field. */
function paintMast(brush: Brush, x: number): void {
  const steel = "#59578c";
  for (let y = MAST.topY; y < FIELD.groundY; y++) {
    for (const across of [-2, 2, Math.abs(y % 8 - 4) - 2]) box(brush, steel, x + across, y, 1, 1);
  }
  box(brush, steel, x - 3, MAST.topY - 1, 7, 2);
  box(brush, "#c4f4ff", x - 1, MAST.topY - 3, 3, 2);
}

function paintSoil(brush: Brush, bounds: Bounds, { soil }: Scenery, scatter: Scatter): void {
  const { left, right, bottom } = bounds, { groundY } = FIELD, [edge, topsoil] = soil;
  box(brush, topsoil, left, groundY, right - left, bottom - groundY);
  soil.slice(2, 5).forEach((colour, layer) => paintBand(brush, bounds, colour, groundY + 6 + layer * layer * 9));
  box(brush, edge, left, groundY, right - left, 1);
  for (let x = left; x < right; x += scatter(2, 9)) box(brush, edge, x, groundY + scatter(-1.4, 1.4), 1, 1);
  const pixelsPerStone = 260;
  for (let stones = (right - left) * (bottom - groundY) / pixelsPerStone; stones > 0; stones--) {
    box(brush, soil[5], scatter(left, right), scatter(groundY + 8, bottom), scatter(2, 5), scatter(1, 2));
  }
}
