import { drawGlow, drawSoftDisc } from "../../../../../shared/drawing/glow.ts";
import { createScatter } from "../../../../../shared/drawing/scatter.ts";
import { WORLD, WORLD_SIZE } from "../../../camera.ts";
import { type Canvas, fillOval, fillPolygon, strokePath } from "../../../drawing/paint.ts";
import { crack, fillWorld, HEIGHT, light, WIDTH } from "./tools.ts";

/** Dark ice under the northern lights, between banks of snow and a row of firs. */
export function paintLake(canvas: Canvas): void {
  const scatter = createScatter(21), anywhere = (): [number, number] => [scatter(0, WIDTH), scatter(0, HEIGHT)];
  fillWorld(canvas, "#27496b");
  for (let patch = 0; patch < 90; patch++) {
    canvas.globalAlpha = scatter(0.2, 0.5);
    drawSoftDisc(canvas, patch % 2 ? "#12294a" : "#4b86ab", ...anywhere(), scatter(60, 190));
  }
  canvas.globalAlpha = 1;
  for (let shard = 0; shard < 70; shard++) {
    const [x, y] = anywhere();
    fillPolygon(
      canvas,
      "#bfe6ff0a",
      x,
      y,
      x + scatter(40, 190),
      y + scatter(-60, 60),
      x + scatter(-40, 90),
      y + scatter(50, 150),
    );
  }
  for (let line = 0; line < 60; line++) {
    crack(canvas, scatter, 6, scatter(14, 40));
    strokePath(canvas, "#0c1e3659", 4);
    strokePath(canvas, "#cfeeff4d", 1.2);
  }
  for (let bubble = 0; bubble < 260; bubble++) fillOval(canvas, "#dff4ff26", ...anywhere(), scatter(1, 4));
  canvas.fillStyle = "#0b1830";
  canvas.fillRect(WORLD.left, WORLD.top, WORLD_SIZE.width, -WORLD.top);
  for (let x = 0; x < WIDTH; x += 45) {
    drawGlow(canvas, x % 500 < 300 ? "#2fd9a0" : "#7a6bff", x, -70 + Math.sin(x / 90) * 18, 70, 0.3);
  }
  for (let x = WORLD.left; x < WORLD.right; x += scatter(22, 52)) {
    const tall = scatter(50, 92);
    for (const share of [0.55, 0.8, 1]) {
      const tip = -tall * share, foot = tip + tall * 0.5, half = 30 - 17 * share;
      fillPolygon(canvas, "#12303a", x - half, foot, x, tip, x + half, foot);
      fillPolygon(canvas, "#b5d4e8", x - half * 0.45, tip + tall * 0.22, x, tip, x + half * 0.3, tip + tall * 0.16);
    }
  }
  for (const [colour, lift] of [["#6b93b8", 0], ["#a9c8e0", 5]] as const) {
    const drift = (x: number, y: number, tall: number): void =>
      fillOval(canvas, colour, x, y - lift, scatter(24, 34), tall);
    for (let x = 0; x <= WIDTH; x += 26) drift(x, -5, scatter(7, 13)), drift(x, HEIGHT + 30, scatter(24, 32));
    for (let y = 0; y <= HEIGHT; y += 22) drift(-28, y, 24), drift(WIDTH + 28, y, 24);
  }
  light(canvas, "#ffffff", "#8fa3d0");
}
