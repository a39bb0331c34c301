// The floor, far wall and light of each place. Like the courtyard's, they are painted once and then copied.
import { placeIndex } from "../../../../../engines/shooter/bonfire/journey/state.ts";
import { hasCampfire } from "../../../../../engines/shooter/bonfire/player/campfire.ts";
import type { BonfireState } from "../../../../../engines/shooter/bonfire/state.ts";
import { ARENA, CAMPFIRE } from "../../../../../engines/shooter/bonfire/tuning.ts";
import { drawGlow, drawSoftDisc } from "../../../../shared/drawing/glow.ts";
import { createScatter, type Scatter } from "../../../../shared/drawing/scatter.ts";
import { WORLD, WORLD_SIZE } from "../../camera.ts";
import {
  buildFirePit,
  fade,
  type Floor,
  NIGHT,
  paintCourtyard,
  paintYard,
  shadeEdges,
} from "../../drawing/courtyard.ts";
import {
  type Canvas,
  css,
  fillOval,
  fillPolygon,
  mix,
  strokePath,
  strokeRing,
  trace,
  TURN,
} from "../../drawing/paint.ts";

const { width: WIDTH, height: HEIGHT } = ARENA;

function withCampfire(paint: Floor): Floor {
  return (canvas) => {
    paint(canvas);
    drawGlow(canvas, "#c9762a", CAMPFIRE.x, CAMPFIRE.y, 320, 0.5);
    drawSoftDisc(canvas, "#000000", CAMPFIRE.x, CAMPFIRE.y, 90);
    buildFirePit(canvas);
  };
}

const BARE = [paintYard, paintLake, paintForge, paintSummit];
const CAMPS = [paintCourtyard, ...BARE.slice(1).map(withCampfire)];

export const floorOf = (state: BonfireState): Floor => (hasCampfire(state) ? CAMPS : BARE)[placeIndex(state.journey!)]!;

function fillWorld(canvas: Canvas, colour: string): void {
  canvas.fillStyle = colour;
  canvas.fillRect(WORLD.left, WORLD.top, WORLD_SIZE.width, WORLD_SIZE.height);
}

/** Lights the middle in one colour and the edges in another, and lets the world's rim fade into the night. */
function light(canvas: Canvas, middle: string, edge: string): void {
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

function crack(canvas: Canvas, scatter: Scatter, steps: number, stride: number): void {
  const points = [scatter(0, WIDTH), scatter(0, HEIGHT)], heading = scatter(0, TURN);
  for (let step = 0; step < steps; step++) {
    const bend = heading + scatter(-0.7, 0.7);
    points.push(points.at(-2)! + Math.cos(bend) * stride, points.at(-1)! + Math.sin(bend) * stride);
  }
  trace(canvas, ...points);
}

/** Dark ice under the northern lights, between banks of snow and a row of firs. */
function paintLake(canvas: Canvas): void {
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

/** Columns of basalt with fire in their seams, inside a moat of lava and an iron wall of furnaces. */
function paintForge(canvas: Canvas): void {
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

/** A marble terrace above the clouds, inlaid with a map of the stars. */
function paintSummit(canvas: Canvas): void {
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
