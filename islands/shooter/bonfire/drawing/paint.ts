// Small tools that all of Bonfire's drawing uses. Lengths are arena pixels.
import type { Body, Point } from "../../../../engines/shooter/bonfire/geometry.ts";
import { CAMPFIRE } from "../../../../engines/shooter/bonfire/tuning.ts";

export type Canvas = CanvasRenderingContext2D;
export type Rgb = readonly [red: number, green: number, blue: number];

/** What the painters need to know about the frame that they are drawing. */
export interface Scene {
  canvas: Canvas;
  /** 0 to 1, from the last tick to this one. */
  blend: number;
  seconds: number;
  /** Whether the player allows flashes. */
  flashes: boolean;
  /** Canvas pixels for each arena pixel. */
  scale: number;
  /** The place in the arena that is at the canvas's top left corner. */
  corner: Point;
}

export const TURN = 2 * Math.PI;
export const INK = "#0d0a16";
export const WHITE: Rgb = [255, 255, 255];

export function between(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

export function placeOf(body: Body, blend: number): Point {
  return { x: between(body.lastX, body.x, blend), y: between(body.lastY, body.y, blend) };
}

export function angleOf({ x, y }: Point): number {
  return Math.atan2(y, x);
}

export function mix(from: Rgb, to: Rgb, share: number): Rgb {
  return [between(from[0], to[0], share), between(from[1], to[1], share), between(from[2], to[2], share)];
}

/** A CSS colour, made darker or lighter by `light`. */
export function css([red, green, blue]: Rgb, light: number = 1): string {
  return `rgb(${Math.round(red * light)},${Math.round(green * light)},${Math.round(blue * light)})`;
}

/** Draws from now on in a body's own space: from its centre, turned and stretched. Far cheaper than `save`. */
export function enterBody({ canvas, scale, corner }: Scene, at: Point, angle: number, length = 1, width = 1): void {
  const cosine = Math.cos(angle) * scale, sine = Math.sin(angle) * scale;
  const x = (at.x - corner.x) * scale, y = (at.y - corner.y) * scale;
  canvas.setTransform(cosine * length, sine * length, -sine * width, cosine * width, x, y);
}

/** Draws in arena pixels from now on. */
export function enterArena({ canvas, scale, corner }: Scene): void {
  canvas.setTransform(scale, 0, 0, scale, -corner.x * scale, -corner.y * scale);
}

/** Starts a path through points given as x, y, x, y and so on. */
export function trace(canvas: Canvas, ...points: number[]): void {
  canvas.beginPath();
  for (let index = 0; index < points.length; index += 2) canvas.lineTo(points[index]!, points[index + 1]!);
}

export function fillPolygon(canvas: Canvas, colour: string, ...points: number[]): void {
  trace(canvas, ...points);
  canvas.fillStyle = colour;
  canvas.fill();
}

export function fillOval(canvas: Canvas, colour: string, x: number, y: number, width: number, height = width): void {
  canvas.beginPath();
  canvas.ellipse(x, y, width, height, 0, 0, TURN);
  canvas.fillStyle = colour;
  canvas.fill();
}

export function strokePath(canvas: Canvas, colour: string, width: number): void {
  canvas.strokeStyle = colour;
  canvas.lineWidth = width;
  canvas.stroke();
}

/** An arc that runs clockwise from the top, for `share` of a full turn. */
export function strokeRing(canvas: Canvas, colour: string, width: number, at: Point, radius: number, share = 1): void {
  canvas.beginPath();
  canvas.arc(at.x, at.y, radius, -TURN / 4, TURN * (share - 1 / 4));
  strokePath(canvas, colour, width);
}

/** Where the shadow of something `height` above `place` falls: away from the campfire, and a little down. */
export function shadowPlace({ x, y }: Point, height: number): Point {
  const awayX = x - CAMPFIRE.x, awayY = y - CAMPFIRE.y, reach = height / 2 / (Math.hypot(awayX, awayY) || 1);
  return { x: x + awayX * reach, y: y + awayY * reach + height / 2 };
}

/** As "#rrggbb", which glows and particles need. */
export function hex(colour: Rgb): string {
  return `#${colour.map((part) => Math.round(part).toString(16).padStart(2, "0")).join("")}`;
}
