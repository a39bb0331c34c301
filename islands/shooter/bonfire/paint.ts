// Small tools that all of Bonfire's drawing uses. Lengths are arena pixels.
import type { Body, Point } from "../../../engines/shooter/bonfire/geometry.ts";
import { CAMPFIRE } from "../../../engines/shooter/bonfire/tuning.ts";
import { drawSoftDisc } from "../../shared/glow.ts";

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

/** A soft shadow that falls away from the campfire. */
export function castShadow(canvas: Canvas, { x, y }: Point, radius: number): void {
  const away = Math.atan2(y - CAMPFIRE.y, x - CAMPFIRE.x);
  drawSoftDisc(canvas, "#000000", x + Math.cos(away) * radius / 2, y + (Math.sin(away) + 1) * radius / 2, radius * 2.2);
}
