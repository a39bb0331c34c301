// A room's floor and walls never change, so they are painted once and then copied.
import { WORLD, WORLD_SIZE } from "../camera.ts";
import type { Canvas } from "./paint.ts";
import { paintSprite } from "./sprites.ts";

export const NIGHT = "#08070f";
/** Device pixels for each arena pixel, beyond which more sharpness is not worth the memory. */
const SHARPEST_SCALE = 2;

/** Paints all of a room that never moves. */
export type Floor = (canvas: Canvas) => void;

let painted: { scale: number; paint: Floor; picture: ImageBitmap } | undefined;

export function drawFloor(canvas: Canvas, frameScale: number, paint: Floor): void {
  const scale = Math.min(SHARPEST_SCALE, frameScale);
  if (painted?.scale !== scale || painted.paint !== paint) {
    painted?.picture.close();
    painted = {
      scale,
      paint,
      picture: paintSprite({ ...WORLD, ...WORLD_SIZE, density: scale }, paint, { alpha: false }),
    };
  }
  const { picture } = painted;
  // Copying pixel for pixel is several times faster on a device that draws without a graphics chip.
  canvas.imageSmoothingEnabled = scale !== frameScale;
  canvas.drawImage(picture, WORLD.left, WORLD.top, picture.width / scale, picture.height / scale);
  canvas.imageSmoothingEnabled = true;
}

export type Box = readonly [left: number, top: number, right: number, bottom: number];

export function fade(canvas: Canvas, colour: string, line: Box, area: Box): void {
  const gradient = canvas.createLinearGradient(...line);
  gradient.addColorStop(0, colour);
  gradient.addColorStop(1, `${colour.slice(0, 7)}00`);
  canvas.fillStyle = gradient;
  canvas.fillRect(area[0], area[1], area[2] - area[0], area[3] - area[1]);
}

/** Fades `colour` inwards from all four sides of a box. */
export function shadeEdges(canvas: Canvas, colour: string, box: Box, depth: number): void {
  const [left, top, right, bottom] = box;
  fade(canvas, colour, [left, 0, left + depth, 0], box);
  fade(canvas, colour, [right, 0, right - depth, 0], box);
  fade(canvas, colour, [0, top, 0, top + depth], box);
  fade(canvas, colour, [0, bottom, 0, bottom - depth], box);
}
