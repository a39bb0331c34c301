// What the motherships are built from.
import type { Palette } from "../drawing/art/pictures.ts";
import { box, type Brush, paintDisc } from "../drawing/art/pixel_art.ts";

export const INK = "#171033";

/** An outlined ball, lit from the top left, with dithering between its shades. */
export function ball(brush: Brush, colours: Palette, x: number, y: number, radius: number, height = radius): void {
  paintDisc(brush, INK, x, y, radius + 1, height + 1);
  for (let down = -height; down < height; down++) {
    for (let across = -radius; across < radius; across++) {
      const u = (across + 0.5) / radius, v = (down + 0.5) / height, depth = 1 - u * u - v * v;
      const light = Math.sqrt(depth) * 0.6 - v * 0.7 - u * 0.25 + (across + down & 1) * 0.12;
      if (depth > 0) box(brush, colours[light > 0.88 ? "+" : light > 0.2 ? "#" : "o"], x + across, y + down, 1, 1);
    }
  }
}

/** A limb or a horn through these points, as x, y, x, y…, which thins by `taper` at each. */
export function limb(brush: Brush, colour: string, width: number, taper: number, ...points: number[]): void {
  for (const [ink, extra] of [[INK, 2], [colour, 0]] as const) {
    for (let along = 0; along < points.length / 2 - 1; along += 1 / 24) {
      const [x, y, nextX, nextY] = points.slice(Math.floor(along) * 2) as [number, number, number, number];
      const size = Math.round(width - taper * along) + extra, share = along % 1;
      box(brush, ink, x + (nextX - x) * share - size / 2, y + (nextY - y) * share - size / 2, size, size);
    }
  }
}

export function mirrored(brush: Brush, paint: () => void): void {
  for (let side = 0; side < 2; side++, brush.scale(-1, 1)) paint();
}

export function eye(brush: Brush, x: number, y: number, radius: number, look: number): void {
  paintDisc(brush, INK, x, y, radius + 1);
  paintDisc(brush, "#ffffff", x, y, radius);
  paintDisc(brush, INK, x + look, y + 1, Math.ceil(radius / 2));
  box(brush, "#ffffff", x + look - 1, y, 1, 1);
}

export function lamps(brush: Brush, colour: string, y: number, swing: number, ...xs: number[]): void {
  xs.forEach((x, index) => box(brush, (index + swing) % 2 ? colour : "#ffffff", x, y - index, 2, 2));
}
