import { shieldLeftX } from "../../../../engines/shooter/invaders/player/shields.ts";
import type { Shield } from "../../../../engines/shooter/invaders/state.ts";
import { SHIELD } from "../../../../engines/shooter/invaders/tuning.ts";
import { box, drawArt, type PixelArt } from "./art/pixel_art.ts";

export const SHIELD_COLOURS = { lit: "#c8fbec", brick: "#55cdb8", mortar: "#36a09d", shaded: "#23687c" } as const;
const BRICK = { width: 6, height: 3 };

type ShieldPainter = (canvas: CanvasRenderingContext2D, shields: readonly Shield[], scale: number) => void;

/** Draws the shields, and paints one afresh only when it has lost a piece. */
export function createShieldPainter(): ShieldPainter {
  const painted: { rows: Shield; art: PixelArt }[] = [];
  return (canvas, shields, scale) =>
    shields.forEach((shield, index) => {
      if (!painted[index]?.rows.every((row, y) => row === shield[y])) {
        const rows = [...shield];
        painted[index] = { rows, art: brickwork(rows) };
      }
      drawArt(canvas, painted[index]!.art, shieldLeftX(index), SHIELD.topY, scale);
    });
}

/** Bricks, lit from above, so that every crater gets a rim. */
function brickwork(rows: Shield): PixelArt {
  const stands = (x: number, y: number): boolean => ((rows[y] ?? 0) >> x & 1) === 1;
  function colourAt(x: number, y: number): string {
    if (!stands(x, y - 1)) return SHIELD_COLOURS.lit;
    if (!stands(x, y + 1) || !stands(x + 1, y)) return SHIELD_COLOURS.shaded;
    const offset = Math.floor(y / BRICK.height) * BRICK.width / 2;
    return y % BRICK.height === 0 || (x + offset) % BRICK.width === 0 ? SHIELD_COLOURS.mortar : SHIELD_COLOURS.brick;
  }
  return {
    width: SHIELD.width,
    height: SHIELD.height,
    paint(brush) {
      for (let y = 0; y < SHIELD.height; y++) {
        for (let x = 0; x < SHIELD.width; x++) if (stands(x, y)) box(brush, colourAt(x, y), x, y, 1, 1);
      }
    },
  };
}
