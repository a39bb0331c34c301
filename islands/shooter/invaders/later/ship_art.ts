// The motherships. Each hull is painted about its top centre, in four frames of one movement.
import type { ShipName } from "../../../../engines/shooter/invaders/state.ts";
import { type Palette, palette, PALETTES } from "../drawing/art/pictures.ts";
import { box, type Brush, paintDisc, type PixelArt } from "../drawing/art/pixel_art.ts";
import { ball, eye, INK, lamps, limb, mirrored } from "./shapes.ts";

/** `swing` goes from -1 to 1 and back as the frames pass. */
type Painter = (brush: Brush, swing: number) => void;

interface ShipDesign {
  palette: Palette;
  hull: Painter;
  /** About their centres: the core, and then the right-hand one of each pair. */
  parts: Painter[];
}

const SWINGS = [-1, 0, 1, 0];
/** How far the pictures reach to each side of, and above, the point that they are painted about. */
export const HULL = { halfWidth: 66, above: 16, height: 62 }, PART_RADIUS = 15;

const { steel } = PALETTES;
const RED = palette("#f0503c", "#ffb08a", "#9c2444", "#ffd23f");
const GOLD = palette("#ffc02e", "#fff0a8", "#c26a1f", "#7df9e3");
const BLUE = palette("#4c8cf0", "#b8e4ff", "#2b48a8", "#8fe8ff");
const DUSK = palette("#6b3fc4", "#b894ff", "#35207a", "#ff5bd0");
const FROST = palette("#a8e8ff", "#ffffff", "#5ca8e0", "");
const PINK = palette("#ff5bd0", "#ffd0f4", "#a02ca8", "");

const DESIGNS: Record<ShipName, ShipDesign> = {
  crab: {
    palette: RED,
    hull(brush, swing) {
      mirrored(brush, () => {
        for (const leg of [0, 1, 2]) {
          const step = leg % 2 ? swing * 2 : -swing * 2;
          limb(
            brush,
            RED.o,
            3,
            1,
            22,
            8 + leg * 4,
            40 + leg * 6,
            -4 + leg * 6 + step,
            50 + leg * 6,
            2 + leg * 9 + step,
          );
        }
        limb(brush, RED["#"], 5, 0, 22, 20, 36, 20, 41, 28);
        limb(brush, RED["#"], 3, 0, 9, 4, 11, -6);
        for (const x of [19, 26]) limb(brush, RED["+"], 4, 3, x, x / 2 - 5, x + 4, x / 2 - 13);
      });
      ball(brush, steel, 0, 21, 27, 7);
      ball(brush, RED, 0, 12, 33, 12);
      mirrored(brush, () => {
        for (const [x, y] of [[5, 6], [16, 9], [24, 12]] as const) paintDisc(brush, RED.o, x, y, 2, 1);
        lamps(brush, RED.a, 19, swing, 14, 19, 24);
      });
      for (const side of [-1, 1]) eye(brush, side * 11, -8, 5, swing);
      mirrored(brush, () => limb(brush, RED.o, 2, 0, 6, -11, 16, -14));
    },
    parts: [(brush, swing) => {
      ball(brush, GOLD, 0, 0, 12, 8);
      paintDisc(brush, INK, 0, 1, 9, 5 + Math.min(swing, 0));
      paintDisc(brush, RED["#"], 0, 3, 5, 2);
      for (const x of [-7, -3, 1, 5]) box(brush, "#ffffff", x, -3, 2, 3);
    }, (brush, swing) => {
      limb(brush, RED["+"], 6, 2.4, 4, 0, 6 + swing, 6, 2 + swing, 11);
      limb(brush, RED["#"], 5, 2, -4, 0, -6 - swing, 5, -3 - swing, 9);
      ball(brush, RED, 0, -3, 8, 6);
      paintDisc(brush, RED.a, 0, -2, 2);
    }],
  },
  hive: {
    palette: GOLD,
    hull(brush, swing) {
      mirrored(brush, () => {
        for (const [x, y, radius] of [[38, -2 + swing * 3, 22], [40, 8 + swing, 16]] as const) {
          paintDisc(brush, "#c8f4ffb0", x, y, radius, 7);
          paintDisc(brush, "#5a78c0c0", x, y, radius - 2, 5);
          box(brush, "#c8f4ff", x - radius, y, radius * 1.6, 1);
        }
        limb(brush, steel.o, 4, 0, 20, 18, 40, 15, 48, 20);
        limb(brush, GOLD.o, 2, 0, 8, -2, 14, -11, 20, -12 + swing);
        ball(brush, PINK, 21, -12 + swing, 2);
      });
      ball(brush, GOLD, 0, 16, 32, 13);
      mirrored(
        brush,
        () => [[15, 11], [24, 8]].forEach(([x, height]) => paintDisc(brush, "#3a1c2b", x!, 16, 2, height)),
      );
      for (const x of [-6, 0, 6]) limb(brush, GOLD["+"], 4, 3, x, -4, x * 1.3, -13);
      ball(brush, GOLD, 0, 6, 13, 11);
      for (const side of [-1, 1]) ball(brush, PINK, side * 7, 6, 4, 6);
      box(brush, INK, -2, 13, 4, 1);
    },
    parts: [(brush, swing) => {
      limb(brush, "#ffffff", 4, 3, 0, 6, 0, 12 + swing);
      ball(brush, GOLD, 0, 0, 12, 8);
      for (const y of [-3, 2]) box(brush, "#3a1c2b", -10, y, 20, 2);
      ball(brush, PINK, 0, 0, 4);
    }, (brush, swing) => {
      ball(brush, GOLD, 0, 0, 8, 7);
      for (const [x, y] of [[-4, -2], [4, -2], [0, -4]] as const) paintDisc(brush, GOLD.o, x, y, 2);
      ball(brush, PALETTES.jelly, 0, 4, 4, 4 + swing);
    }, (brush, swing) => {
      for (const x of [-3, 3]) limb(brush, "#ffffff", 3, 2, x, 2, x, 10 + swing * Math.sign(x));
      ball(brush, steel, 0, -1, 8, 6);
      box(brush, GOLD["#"], -7, -2, 14, 2);
    }],
  },
  whale: {
    palette: BLUE,
    hull(brush, swing) {
      limb(brush, BLUE.o, 16, 5, 28, 14, 46, 10, 53, -2 + swing);
      for (const side of [-1, 1]) limb(brush, BLUE["#"], 7, 5, 53, -2 + swing, 53 + side * 10, -10 + swing * 2);
      for (const side of [-1, 0, 1]) {
        limb(brush, FROST["#"], 2, 0.5, -18, 0, -18 + side * 3, -11 - swing, -18 + side * 9, -9);
      }
      for (const x of [-2, 8, 18]) limb(brush, FROST["+"], 6, 5, x, 2 + x / 6, x + 4, -9 + x / 3);
      limb(brush, FROST["+"], 5, 4, -42, 8, -63, -3);
      mirrored(brush, () => limb(brush, steel.o, 3, 0, 30, 22, 47, 24));
      ball(brush, BLUE, -4, 14, 44, 15);
      paintDisc(brush, FROST.o, -9, 24, 31, 5);
      for (const y of [21, 24]) box(brush, FROST["#"], -36, y, 54, 1);
      limb(brush, INK, 0, 0, -47, 17, -30, 19, -24, 16);
      eye(brush, -28, 10, 4, swing);
      for (const x of [-10, 2, 14, 26]) ball(brush, (x + swing * 12) % 24 === 2 ? FROST : GOLD, x, 12, 2);
    },
    parts: [(brush, swing) => {
      ball(brush, steel, 0, 0, 12, 8);
      for (const side of [-1, 1]) ball(brush, PINK, side * 3, -1, 4 + Math.max(swing, 0));
      for (let row = 0; row < 6; row++) box(brush, PINK["#"], row - 6, row, 12 - row * 2, 1);
    }, (brush, swing) => {
      ball(brush, steel, 0, -1, 8, 7);
      box(brush, INK, -7, 3, 14, 5);
      box(brush, swing ? "#ff8a2a" : "#ffe08a", -6, 4, 12, 3);
      for (const x of [-4, 2]) box(brush, steel.a, x, -3, 2, 2);
    }, (brush, swing) => {
      for (const x of [-5, 5, 0]) limb(brush, FROST["+"], 5, 4, x, 0, x * 1.4, (x ? 8 : 11) + swing * Math.sign(x));
      ball(brush, FROST, 0, -3, 8, 4);
    }],
  },
  eye: {
    palette: DUSK,
    hull(brush, swing) {
      mirrored(brush, () => {
        for (const ray of [0, 1, 2, 3]) {
          const x = 6 + ray * 12, sway = ray % 2 ? swing * 2 : -swing * 2;
          limb(
            brush,
            DUSK[ray % 2 ? "#" : "o"],
            7,
            3,
            x * 0.7,
            8 + ray,
            x + sway,
            ray * 2 - 6,
            x * 1.3 - sway,
            ray * 3 - 14,
          );
        }
        limb(brush, DUSK["#"], 5, 0, 27, 18, 27, 30);
      });
      ball(brush, DUSK, 0, 16, 54, 7);
      ball(brush, DUSK, 0, 13, 23, 17);
      mirrored(brush, () => lamps(brush, DUSK.a, 17, swing, 26, 32, 38));
      paintDisc(brush, INK, 0, 9, 18, 9);
      paintDisc(brush, "#fff0f8", 0, 9, 17, 8);
      ball(brush, PINK, swing * 4, 9, 7);
      paintDisc(brush, INK, swing * 4, 9, 2, 5);
      paintDisc(brush, DUSK.o, 0, 1, 14, 3);
    },
    parts: [(brush, swing) => {
      for (const x of [-9, -3, 3, 9]) limb(brush, DUSK["+"], 4, 3, x, 3, x * 1.2, 11);
      ball(brush, DUSK, 0, 0, 12, 7);
      ball(brush, GOLD, 0, 0, 6 + swing, 5);
    }, (brush, swing) => {
      limb(brush, steel["#"], 8, 2, 0, 0, 0, 6);
      ball(brush, steel, 0, -2, 8, 6);
      ball(brush, RED, 0, -1, 4 + Math.min(swing, 0));
    }, (brush, swing) => {
      for (const [x, y] of [[0, 10], [-9, 3], [9, 3], [-6, -8], [6, -8]] as const) {
        limb(brush, PINK["#"], 6, 5, 0, 0, x + swing, y);
      }
      eye(brush, 0, 0, 3, swing);
    }],
  },
};

export interface ShipArt {
  palette: Palette;
  hull: PixelArt[];
  /** In the order of the ship's plan. */
  parts: PixelArt[][];
}

function animate(paint: Painter, halfWidth: number, above: number, height: number, side = 1): PixelArt[] {
  return SWINGS.map((swing) => ({
    width: halfWidth * 2,
    height,
    paint(brush) {
      brush.save();
      brush.translate(halfWidth, above);
      brush.scale(side, 1);
      paint(brush, swing);
      brush.restore();
    },
  }));
}

export const SHIP_ART = Object.fromEntries(
  Object.entries(DESIGNS).map(([name, { palette, hull, parts }]) => [name, {
    palette,
    hull: animate(hull, HULL.halfWidth, HULL.above, HULL.height),
    parts: parts.flatMap((paint, index) =>
      (index ? [-1, 1] : [1]).map((side) => animate(paint, PART_RADIUS, PART_RADIUS, PART_RADIUS * 2, side))
    ),
  }]),
) as Record<ShipName, ShipArt>;
