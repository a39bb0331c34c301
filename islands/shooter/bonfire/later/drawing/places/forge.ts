import { drawGlow } from "../../../../../shared/drawing/glow.ts";
import { createScatter } from "../../../../../shared/drawing/scatter.ts";
import { WORLD, WORLD_SIZE } from "../../../camera.ts";
import { type Canvas, css, fillOval, fillPolygon, mix, strokePath, trace, TURN } from "../../../drawing/paint.ts";
import { crack, fillWorld, HEIGHT, light, WIDTH } from "./tools.ts";

/** Columns of basalt with fire in their seams, inside a moat of lava and an iron wall of furnaces. */
export function paintForge(canvas: Canvas): void {
  const scatter = createScatter(31), radius = 42, across = radius * Math.sqrt(3);
  fillWorld(canvas, "#170d10");
  for (let glow = 0; glow < 26; glow++) {
    drawGlow(canvas, "#e8431c", scatter(0, WIDTH), scatter(0, HEIGHT), scatter(70, 170), 0.7);
  }
  for (let row = 0; row * radius * 1.5 < HEIGHT + radius; row++) {
    for (let x = row % 2 * across / 2; x < WIDTH + across; x += across) {
      const colour = mix([58, 46, 52], [80, 60, 58], scatter(0, 1));
      for (const [drop, size, shade] of [[0, radius - 2, 1.25], [1.5, radius - 3.5, 1]] as const) {
        const corners = [0, 1, 2, 3, 4, 5].map((corner) => (corner + 0.5) / 6 * TURN);
        const points = corners.flatMap((
          angle,
        ) => [x + Math.cos(angle) * size, row * radius * 1.5 + drop + Math.sin(angle) * size]);
        fillPolygon(canvas, css(colour, shade), ...points);
      }
    }
  }
  for (let line = 0; line < 50; line++) crack(canvas, scatter, 3, 11), strokePath(canvas, "#170d1099", 1.5);
  canvas.beginPath();
  canvas.rect(-30, -30, WIDTH + 60, HEIGHT + 60);
  for (const [colour, width] of [["#1c1216", 60], ["#b8301a", 42], ["#ff7a26", 26], ["#ffc24d", 8]] as const) {
    strokePath(canvas, colour, width);
  }
  canvas.fillStyle = "#2e2630";
  canvas.fillRect(WORLD.left, WORLD.top, WORLD_SIZE.width, -WORLD.top);
  for (let x = 0; x <= WIDTH; x += 80) {
    trace(canvas, x, WORLD.top, x, 0);
    strokePath(canvas, "#171119", 3);
    for (let y = -88; y < 0; y += 20) for (const side of [-8, 8]) fillOval(canvas, "#6b5c66", x + side, y, 2);
  }
  for (let x = 200; x < WIDTH; x += 440) {
    canvas.beginPath();
    canvas.roundRect(x - 44, -62, 88, 60, [40, 40, 0, 0]);
    canvas.fillStyle = "#ff8a2a";
    canvas.fill();
    strokePath(canvas, "#171119", 8);
    for (let bar = -2; bar <= 2; bar++) {
      trace(canvas, x + bar * 15, -58, x + bar * 15, -2), strokePath(canvas, "#171119", 4);
    }
    drawGlow(canvas, "#ff6a22", x, -10, 190, 0.5);
  }
  light(canvas, "#f0e0dc", "#d09a8c");
}
