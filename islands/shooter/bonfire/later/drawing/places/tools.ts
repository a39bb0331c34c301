// What the places' painters share.
import { ARENA, CAMPFIRE } from "../../../../../../engines/shooter/bonfire/tuning.ts";
import type { Scatter } from "../../../../../shared/drawing/scatter.ts";
import { WORLD, WORLD_SIZE } from "../../../camera.ts";
import { fade, NIGHT, shadeEdges } from "../../../drawing/floor.ts";
import { type Canvas, trace, TURN } from "../../../drawing/paint.ts";

export const { width: WIDTH, height: HEIGHT } = ARENA;

export function fillWorld(canvas: Canvas, colour: string): void {
  canvas.fillStyle = colour;
  canvas.fillRect(WORLD.left, WORLD.top, WORLD_SIZE.width, WORLD_SIZE.height);
}

/** Lights the middle in one colour and the edges in another, and lets the world's rim fade into the night. */
export function light(canvas: Canvas, middle: string, edge: string): void {
  const { x, y } = CAMPFIRE, gradient = canvas.createRadialGradient(x, y, 0, x, y, 780);
  gradient.addColorStop(0, middle);
  gradient.addColorStop(1, edge);
  canvas.globalCompositeOperation = "multiply";
  canvas.fillStyle = gradient;
  canvas.fillRect(0, 0, WIDTH, HEIGHT);
  canvas.globalCompositeOperation = "source-over";
  // The display stands in front of the far wall, and must stay readable.
  fade(canvas, NIGHT, [0, WORLD.top, 0, 30], [WORLD.left, WORLD.top, WORLD.right, 30]);
  shadeEdges(canvas, NIGHT, [WORLD.left, WORLD.top, WORLD.right + 1, WORLD.bottom + 1], 36);
}

export function crack(canvas: Canvas, scatter: Scatter, steps: number, stride: number): void {
  const points = [scatter(0, WIDTH), scatter(0, HEIGHT)], heading = scatter(0, TURN);
  for (let step = 0; step < steps; step++) {
    const bend = heading + scatter(-0.7, 0.7);
    points.push(points.at(-2)! + Math.cos(bend) * stride, points.at(-1)! + Math.sin(bend) * stride);
  }
  trace(canvas, ...points);
}
