import type { InvadersState } from "../../../../engines/shooter/invaders/state.ts";
import type { Picture } from "./art/pictures.ts";
import { drawArt, fromLetters, type PixelArt } from "./art/pixel_art.ts";

/** One frame's drawing of the things that fight. */
export interface Scene {
  canvas: CanvasRenderingContext2D;
  state: InvadersState;
  scale: number;
  /** How far before the state's tick this frame lies, 0 to 1. */
  lag: number;
}

export const TICKS_PER_FRAME = 6;

export function animate({ frames, palette }: Picture): PixelArt[] {
  return frames.map((rows) => fromLetters(rows, palette));
}

export function animateAll<Name extends string>(pictures: Record<Name, Picture>): Record<Name, PixelArt[]> {
  const entries = Object.entries<Picture>(pictures).map(([name, picture]) => [name, animate(picture)]);
  return Object.fromEntries(entries);
}

/** Draws one frame of an animation by its top centre. */
export function stamp({ canvas, scale }: Scene, frames: PixelArt[], frame: number, x: number, y: number): void {
  const art = frames[Math.floor(frame) % frames.length]!;
  drawArt(canvas, art, x - art.width / 2, y, scale);
}

/** A see-through bubble with a bright rim. */
export function drawBubble({ canvas }: Scene, colour: string, x: number, y: number, radius: number, opacity = 1): void {
  canvas.beginPath();
  canvas.arc(x, y, radius, 0, 2 * Math.PI);
  canvas.fillStyle = canvas.strokeStyle = colour;
  canvas.lineWidth = 0.8;
  canvas.globalAlpha = 0.16 * opacity;
  canvas.fill();
  canvas.globalAlpha = 0.8 * opacity;
  canvas.stroke();
  canvas.globalAlpha = 1;
}

/** A bar that is filled from the left to `share`, by its top centre. */
export function drawBar({ canvas }: Scene, colour: string, x: number, y: number, width: number, share: number): void {
  canvas.fillStyle = "#171033";
  canvas.fillRect(x - width / 2 - 0.5, y - 0.5, width + 1, 2.5);
  canvas.fillStyle = colour;
  canvas.fillRect(x - width / 2, y, width * share, 1.5);
}
