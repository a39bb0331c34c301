import { CAMPFIRE } from "../../../../../../engines/shooter/bonfire/tuning.ts";
import { drawGlow } from "../../../../../shared/drawing/glow.ts";
import { createScatter } from "../../../../../shared/drawing/scatter.ts";
import { WORLD } from "../../../camera.ts";
import { fade } from "../../../drawing/floor.ts";
import {
  type Canvas,
  css,
  fillOval,
  fillPolygon,
  strokePath,
  strokeRing,
  trace,
  TURN,
} from "../../../drawing/paint.ts";
import { crack, fillWorld, HEIGHT, light, WIDTH } from "./tools.ts";

/** A marble terrace above the clouds, inlaid with a map of the stars. */
export function paintSummit(canvas: Canvas): void {
  const scatter = createScatter(41), tile = 80;
  fillWorld(canvas, "#141036");
  fade(canvas, "#5a3d8a", [0, 0, 0, WORLD.top], [WORLD.left, WORLD.top, WORLD.right, WORLD.bottom]);
  for (let star = 0; star < 160; star++) {
    fillOval(canvas, "#ffffffc0", scatter(0, WIDTH), scatter(WORLD.top, -30), scatter(0.5, 1.6));
  }
  for (let x = WORLD.left; x < WORLD.right; x += 30) {
    for (const y of [-8, HEIGHT + 26]) {
      fillOval(canvas, "#b9aee066", x, y + scatter(-14, 10), scatter(30, 60), scatter(10, 22));
    }
  }
  for (let y = 0; y < HEIGHT; y += tile) {
    for (let x = 0; x < WIDTH; x += tile) {
      canvas.fillStyle = "#211c40";
      canvas.fillRect(x, y, tile, tile);
      canvas.fillStyle = css((x + y) / tile % 2 ? [62, 56, 108] : [52, 47, 94], scatter(0.94, 1.06));
      canvas.fillRect(x + 1, y + 1, tile - 2, tile - 2);
    }
  }
  for (let vein = 0; vein < 110; vein++) crack(canvas, scatter, 5, 14), strokePath(canvas, "#d9d0ff14", 1.5);
  for (const radius of [96, 104, 230, 320, 330]) strokeRing(canvas, "#e0b86540", 2, CAMPFIRE, radius);
  for (let hour = 0; hour < 60; hour++) {
    const x = Math.cos(hour / 60 * TURN), y = Math.sin(hour / 60 * TURN), inner = hour % 5 ? 308 : 230;
    trace(canvas, CAMPFIRE.x + x * inner, CAMPFIRE.y + y * inner, CAMPFIRE.x + x * 320, CAMPFIRE.y + y * 320);
    strokePath(canvas, "#e0b86538", 2);
  }
  for (let constellation = 0; constellation < 14; constellation++) {
    const points = [scatter(0, WIDTH), scatter(0, HEIGHT)];
    for (let star = 0; star < 4; star++) {
      points.push(points.at(-2)! + scatter(-60, 60), points.at(-1)! + scatter(-50, 50));
    }
    trace(canvas, ...points);
    strokePath(canvas, "#e0b86526", 1.2);
    for (let at = 0; at < points.length; at += 2) fillOval(canvas, "#f5dfa666", points[at]!, points[at + 1]!, 2.5);
  }
  canvas.beginPath();
  canvas.rect(-8, -8, WIDTH + 16, HEIGHT + 16);
  strokePath(canvas, "#2a2450", 18);
  strokePath(canvas, "#9c93c9", 11);
  for (let x = 0; x <= WIDTH; x += 160) {
    fillPolygon(canvas, "#b9b1dd", x - 9, -4, x - 6, -46, x + 6, -46, x + 9, -4);
    fillOval(canvas, "#e6f2ff", x, -54, 7);
    drawGlow(canvas, "#8fc1ff", x, -54, 50, 0.7);
  }
  light(canvas, "#ffffff", "#9a94cc");
}
