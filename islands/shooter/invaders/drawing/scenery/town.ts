import { FIELD } from "../../../../../engines/shooter/invaders/tuning.ts";
import type { Scatter } from "../../../../shared/drawing/scatter.ts";
import { box, type Brush, paintDisc } from "../art/pixel_art.ts";
import { type Bounds, type Scenery, zigzag } from "./landscape.ts";

/** A time of night. All are dark, so that the fight stands out. */
interface Hour {
  /** From the zenith to the horizon. */
  sky: readonly string[];
  moon: readonly [lit: string, shaded: string];
  /** The mountains, their snow, the wooded hills and the town. */
  land: readonly [string, string, string, string];
}

// deno-fmt-ignore
const HOURS: readonly Hour[] = [
  { sky: ["#0b0926", "#120e35", "#1b1344", "#281852", "#3b1d5e", "#552466", "#772e68", "#a0426a"],
    moon: ["#5a4a8c", "#433672"], land: ["#35205a", "#63407f", "#241747", "#160f30"] },
  { sky: ["#04061a", "#070b26", "#0a1233", "#0e1a42", "#122451", "#172f61", "#1d3d72", "#285085"],
    moon: ["#42598f", "#304376"], land: ["#15264f", "#3d5a8f", "#0e1a3b", "#080f26"] },
  { sky: ["#030d17", "#051521", "#071f2c", "#092b37", "#0c3942", "#10494b", "#175c54", "#24735c"],
    moon: ["#2f6470", "#214c59"], land: ["#0d3340", "#337078", "#09242f", "#05161f"] },
  { sky: ["#12061a", "#1c0921", "#290c28", "#39102e", "#4d1532", "#661d34", "#842a34", "#a84134"],
    moon: ["#7a3d4c", "#5c2b3f"], land: ["#42152f", "#7d3a4a", "#2c0e26", "#1a0819"] },
];

const MOON = { x: 186, y: 62, radius: 27 };
const CRATERS = [[-9, -10, 5], [8, -2, 3], [-3, 9, 6], [-17, 3, 2], [5, -17, 2]] as const;
const WINDOW_COLOURS = ["#b98a45", "#8a6238"];

/** A town under the moon, at four times of night. */
export const TOWNS = HOURS.map((hour): Scenery => ({
  sky: hour.sky,
  soil: ["#3f9b6b", "#22594f", "#241a38", "#1d152f", "#171126", "#30254a"],
  paint(brush, bounds, scatter) {
    paintMoon(brush, hour);
    paintHills(brush, bounds, hour, scatter);
    paintTown(brush, bounds, hour, scatter);
  },
}));

function paintMoon(brush: Brush, { moon: [lit, shaded] }: Hour): void {
  const { x, y, radius } = MOON;
  for (const halo of [14, 8, 3]) paintDisc(brush, `${lit}1c`, x, y, radius + halo);
  paintDisc(brush, shaded, x, y, radius);
  paintDisc(brush, lit, x - 3, y - 2, radius - 4);
  for (const [across, down, size] of CRATERS) paintDisc(brush, shaded, x + across, y + down, size);
}

function paintHills(brush: Brush, { left, right }: Bounds, { land }: Hour, scatter: Scatter): void {
  const [rock, snow, woods] = land;
  const hillY = (x: number): number => 213 + 4 * Math.sin(x / 31) + 2 * Math.sin(x / 13);
  for (let x = left; x < right; x++) {
    const peakY = 166 + 26 * zigzag(x + 22, 53) + 14 * zigzag(x, 23) + 3 * zigzag(x, 5);
    box(brush, rock, x, peakY, 1, FIELD.groundY - peakY);
    box(brush, snow, x, peakY, 1, Math.max(1, (187 - peakY) * 0.5 + 2 * zigzag(x, 3)));
    box(brush, woods, x, hillY(x), 1, FIELD.groundY - hillY(x));
  }
  for (let x = left; x < right; x += Math.round(scatter(3, 13))) {
    const height = scatter(5, 10);
    for (let row = 0; row < height; row++) {
      const half = Math.floor(row / 3);
      box(brush, woods, x - half, hillY(x) - height + row + 1, half * 2 + 1, 1);
    }
  }
}

function paintTown(brush: Brush, { left, right }: Bounds, { land }: Hour, scatter: Scatter): void {
  const wall = land[3];
  for (let x = left; x < right;) {
    // The houses keep low behind the fight, and rise to either side of it.
    const storeys = Math.round(scatter(1, x > -20 && x < FIELD.width ? 3 : 7)), bays = Math.round(scatter(2, 4));
    const width = bays * 4 + 2, roofY = FIELD.groundY - storeys * 5 - 2;
    box(brush, wall, x, roofY, width, FIELD.groundY - roofY);
    box(brush, wall, x + 2, roofY - 5, storeys > 3 ? 1 : 2, 5);
    if (storeys <= 3) {
      for (let row = 1; row < width / 3; row++) box(brush, wall, x + row * 2 - 3, roofY - row, width - row * 4 + 6, 1);
    }
    for (let window = 0; window < storeys * bays; window++) {
      const colour = WINDOW_COLOURS[Math.floor(scatter(0, 5))] ?? land[2];
      box(brush, colour, x + 2 + window % bays * 4, roofY + 2 + Math.floor(window / bays) * 5, 2, 2);
    }
    x += width + Math.round(scatter(0, 6));
  }
}
