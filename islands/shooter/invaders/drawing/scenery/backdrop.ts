import { FIELD } from "../../../../../engines/shooter/invaders/tuning.ts";
import type { Frame } from "../../../../shared/game.ts";
import { drawGlow } from "../../../../shared/drawing/glow.ts";
import { createScatter } from "../../../../shared/drawing/scatter.ts";
import { createLandscape, MAST, type Scenery } from "./landscape.ts";
import { fieldOrigin } from "../layout.ts";
import { drawArt, paintDisc, type PixelArt } from "../art/pixel_art.ts";

/** Draws the backdrop, on a canvas whose origin is the field's corner. */
export type Backdrop = (canvas: CanvasRenderingContext2D, scenery: Scenery, frame: Frame) => void;

const SEED = 3;
const FADE_MS = 1200;
const SKY_HEIGHT = 160;
const BEAM = { length: 520, halfAngle: 0.06, lean: 0.3, sweep: 0.35, periodMs: 14_000 };

const CLOUD: PixelArt = {
  width: 64,
  height: 13,
  paint(brush) {
    for (const [x, radius] of [[8, 6], [19, 10], [32, 13], [45, 9], [56, 5]] as const) {
      paintDisc(brush, "#c9c2ff", x, CLOUD.height, radius);
    }
  },
};

/** The landscape and what moves over it: stars, weather and two searchlights. These stand still if `calm`. */
export function createBackdrop(calm: boolean): Backdrop {
  const scatter = createScatter(SEED);
  const stars = Array.from({ length: 28 }, () => ({ across: scatter(0, 1), y: scatter(2, SKY_HEIGHT) }));
  const clouds = [104, 128, 146, 163].map((y) => ({ y, across: scatter(0, 1), speed: scatter(0.001, 0.003) }));
  let current: { scenery: Scenery; art: PixelArt } | null = null, previous: PixelArt | null = null;
  let fadeMs = 0, clockMs = 0;

  return (canvas, scenery, frame) => {
    const { width, height, scale, elapsedMs } = frame, origin = fieldOrigin(frame);
    if (!calm) clockMs += elapsedMs;
    const resized = current?.art.width !== width || current.art.height !== height;
    if (resized || current?.scenery !== scenery) {
      previous = resized ? null : current!.art;
      current = { scenery, art: createLandscape({ width, height }, scenery) };
      fadeMs = FADE_MS;
    }
    drawArt(canvas, current.art, -origin.x, -origin.y, scale);
    fadeMs -= elapsedMs;
    if (fadeMs <= 0) previous = null;
    if (previous) {
      canvas.globalAlpha = fadeMs / FADE_MS;
      drawArt(canvas, previous, -origin.x, -origin.y, scale);
    }

    canvas.fillStyle = "#eef0ff";
    stars.forEach(({ across, y }, index) => {
      const x = Math.round(across * width) - origin.x, light = Math.sin(clockMs / (700 + index * 37) + index) ** 2;
      canvas.globalAlpha = 0.15 + light * 0.5;
      canvas.fillRect(x, Math.round(y), 1, 1);
      if (index % 3 > 0) return;
      canvas.globalAlpha = light * 0.25;
      canvas.fillRect(x - 1, Math.round(y), 3, 1);
      canvas.fillRect(x, Math.round(y) - 1, 1, 3);
    });

    if (scenery.drawWeather) {
      scenery.drawWeather(canvas, frame, stars, clockMs);
    } else {
      canvas.globalAlpha = 0.07;
      for (const { across, y, speed } of clouds) {
        const span = width + CLOUD.width;
        drawArt(canvas, CLOUD, (across * span + clockMs * speed) % span - CLOUD.width - origin.x, y, scale);
      }
    }
    canvas.globalAlpha = 1;
    for (const x of MAST.xs) drawSearchlight(canvas, x + 0.5, clockMs);
  };
}

function drawSearchlight(canvas: CanvasRenderingContext2D, x: number, clockMs: number): void {
  const y = MAST.topY - 2, inwards = Math.sign(FIELD.width / 2 - x);
  const angle = inwards * BEAM.lean + BEAM.sweep * Math.sin(2 * Math.PI * clockMs / BEAM.periodMs + inwards);
  canvas.fillStyle = "#c4f4ff08";
  for (const halfAngle of [BEAM.halfAngle, BEAM.halfAngle / 2]) {
    canvas.beginPath();
    canvas.moveTo(x, y);
    canvas.arc(x, y, BEAM.length, angle - Math.PI / 2 - halfAngle, angle - Math.PI / 2 + halfAngle);
    canvas.fill();
  }
  drawGlow(canvas, "#c4f4ff", x, y, 9, 0.6);
}
