// The ruined courtyard: flagstones, moss and walls.
import { ARENA, CAMPFIRE } from "../../../../engines/shooter/bonfire/tuning.ts";
import { drawSoftDisc } from "../../../shared/drawing/glow.ts";
import { createScatter, type Scatter } from "../../../shared/drawing/scatter.ts";
import { WORLD, WORLD_SIZE } from "../camera.ts";
import { type Box, NIGHT, shadeEdges } from "./floor.ts";
import {
  type Canvas,
  css,
  fillOval,
  fillPolygon,
  mix,
  type Rgb,
  strokePath,
  strokeRing,
  trace,
  TURN,
} from "./paint.ts";

/** Where torches burn on the far wall. */
export const TORCHES = [160, 480, 800, 1120].map((x) => ({ x, y: -34 }));

const SEED = 11;
const MORTAR = "#17151f";
const STONES: readonly [Rgb, Rgb] = [[62, 63, 80], [80, 76, 88]];
const SLAB = { height: 60, narrowest: 64, widest: 124 };
const BRICK = { height: 22, narrowest: 36, widest: 60 };
/** The radii between which the rings of paving around the campfire lie. */
const HEARTH_RINGS = [34, 70, 112, 158];
const HEARTH_STONES = 11;

export function paintCourtyard(canvas: Canvas): void {
  paintYard(canvas);
  buildFirePit(canvas);
}

export function paintYard(canvas: Canvas): void {
  const scatter = createScatter(SEED);
  layStones(canvas, scatter, [0, 0, ARENA.width, ARENA.height], SLAB, 1);
  layHearth(canvas, scatter);
  weather(canvas, scatter);
  buildWalls(canvas, scatter);
  lightByFires(canvas);
}

function stoneColour(scatter: Scatter, light: number): string {
  return css(mix(STONES[0], STONES[1], scatter(0, 1)), light * scatter(0.9, 1.08));
}

function layStones(canvas: Canvas, scatter: Scatter, box: Box, stone: typeof SLAB, light: number): void {
  const [left, top, right, bottom] = box;
  canvas.fillStyle = MORTAR;
  canvas.fillRect(left, top, right - left, bottom - top);
  for (let y = top; y < bottom; y += stone.height) {
    for (
      let x = left, width = scatter(stone.narrowest / 2, stone.widest);
      x < right;
      x += width, width = scatter(stone.narrowest, stone.widest)
    ) {
      const across = Math.min(width, right - x) - 3, down = Math.min(stone.height, bottom - y) - 3;
      // A lighter stone under the face shows as a bevel along its top.
      for (const [inset, shade] of [[0, 1.22], [2, 1]] as const) {
        canvas.beginPath();
        canvas.roundRect(x + 1.5, y + 1.5 + inset, across, down - inset, [
          scatter(2, 7),
          scatter(2, 7),
          scatter(2, 12),
        ]);
        canvas.fillStyle = stoneColour(scatter, light * shade);
        canvas.fill();
      }
    }
  }
}

function layHearth(canvas: Canvas, scatter: Scatter): void {
  const { x, y } = CAMPFIRE;
  fillOval(canvas, MORTAR, x, y, HEARTH_RINGS.at(-1)! + 3);
  HEARTH_RINGS.slice(1).forEach((outer, ring) => {
    const inner = HEARTH_RINGS[ring]!, count = 10 + ring * 6, start = scatter(0, TURN), joint = 1.5 / inner;
    for (let stone = 0; stone < count; stone++) {
      const from = start + stone / count * TURN + joint, to = start + (stone + 1) / count * TURN - joint;
      canvas.beginPath();
      canvas.arc(x, y, outer - 1.5, from, to);
      canvas.arc(x, y, inner + 1.5, to, from, true);
      canvas.fillStyle = stoneColour(scatter, ring === 1 ? 0.9 : 1.05);
      canvas.fill();
    }
  });
  strokeRing(canvas, "#c9a25c40", 2, CAMPFIRE, 135);
  drawSoftDisc(canvas, "#000000", x, y, 90);
}

/** The ring of stones and the logs. */
export function buildFirePit(canvas: Canvas): void {
  const { x, y } = CAMPFIRE;
  for (let stone = 0; stone < HEARTH_STONES; stone++) {
    const angle = stone / HEARTH_STONES * TURN, size = 8 + stone % 3;
    const across = Math.cos(angle), down = Math.sin(angle);
    fillOval(canvas, "#2e2630", x + across * 33, y + 3 + down * 27, size, size * 0.8);
    fillOval(canvas, "#a5765a", x + across * 31, y + down * 25, size * 0.8, size * 0.6);
  }
  for (const [across, down] of [[20, 8], [-20, 8], [4, 15]] as const) {
    trace(canvas, x - across, y - down, x + across, y + down);
    strokePath(canvas, "#24130f", 11);
    strokePath(canvas, "#64361d", 7);
  }
}

/** Stains, cracks, grit, moss and grass. */
function weather(canvas: Canvas, scatter: Scatter): void {
  const anywhere = (): [number, number] => [scatter(0, ARENA.width), scatter(0, ARENA.height)];
  canvas.globalAlpha = 0.3;
  for (let stain = 0; stain < 70; stain++) drawSoftDisc(canvas, "#14121f", ...anywhere(), scatter(30, 110));
  canvas.globalAlpha = 1;
  for (let crack = 0; crack < 46; crack++) {
    const points: number[] = anywhere(), heading = scatter(0, TURN);
    for (let step = 0; step < 4; step++) {
      const bend = heading + scatter(-0.9, 0.9);
      points.push(points.at(-2)! + Math.cos(bend) * 12, points.at(-1)! + Math.sin(bend) * 12);
    }
    trace(canvas, ...points);
    strokePath(canvas, "#17151fb0", 1.3);
  }
  for (let grit = 0; grit < 2400; grit++) {
    canvas.fillStyle = grit % 2 ? "#ffffff12" : "#00000026";
    canvas.fillRect(...anywhere(), scatter(1, 3), scatter(1, 2));
  }
  for (let patch = 0; patch < 90; patch++) {
    const [x, y] = anywhere();
    if (Math.hypot(x - CAMPFIRE.x, y - CAMPFIRE.y) > scatter(200, 560)) {
      growGrass(canvas, scatter, x, Math.ceil(y / SLAB.height) * SLAB.height);
    }
  }
}

function growGrass(canvas: Canvas, scatter: Scatter, x: number, y: number): void {
  for (let clump = 0; clump < 14; clump++) {
    fillOval(canvas, "#35573f4d", x + scatter(-30, 30), y + scatter(-9, 9), scatter(4, 13), scatter(3, 6));
  }
  for (let blade = 0; blade < 9; blade++) {
    const root = x + scatter(-14, 14), green = blade % 2 ? "#4d7a52" : "#3a6247";
    fillPolygon(canvas, green, root - 1.5, y + 2, root + scatter(-6, 6), y - scatter(6, 15), root + 1.5, y + 2);
  }
}

function buildWalls(canvas: Canvas, scatter: Scatter): void {
  const { width, height } = ARENA, { left, top, right, bottom } = WORLD;
  shadeEdges(canvas, "#00000090", [0, 0, width, height], 34);
  layStones(canvas, scatter, [0, top - 6, width, 0], BRICK, 0.72);
  for (let x = 320; x < width; x += 320) {
    for (const [span, colour] of [[42, "#55536a"], [33, NIGHT]] as const) {
      canvas.beginPath();
      canvas.roundRect(x - span, -36 - span, span * 2, 36 + span, [span, span, 0, 0]);
      canvas.fillStyle = colour;
      canvas.fill();
    }
    canvas.fillStyle = "#2f2d3f";
    for (let bar = -2; bar <= 2; bar++) canvas.fillRect(x + bar * 12 - 1.5, -62, 3, 62);
    canvas.fillRect(x - 33, -30, 66, 3);
  }
  for (const { x, y } of TORCHES) fillPolygon(canvas, "#1b1620", x - 7, y, x + 7, y, x + 2, y + 22, x - 2, y + 22);
  const coping = { height: 40, narrowest: 50, widest: 80 };
  layStones(canvas, scatter, [left, top, 0, bottom], { ...coping, narrowest: 88, widest: 88 }, 1.25);
  layStones(canvas, scatter, [width, top, right, bottom], { ...coping, narrowest: 88, widest: 88 }, 1.25);
  layStones(canvas, scatter, [0, height, width, bottom], coping, 1.25);
}

/** The fires that never move light the stones, and night falls with the distance from them. */
function lightByFires(canvas: Canvas): void {
  const { x, y } = CAMPFIRE, dusk = canvas.createRadialGradient(x, y, 0, x, y, 780);
  dusk.addColorStop(0, "#f0d4a8");
  dusk.addColorStop(0.4, "#b5aab0");
  dusk.addColorStop(1, "#7c86ac");
  canvas.globalCompositeOperation = "multiply";
  canvas.fillStyle = dusk;
  canvas.fillRect(WORLD.left, WORLD.top, WORLD_SIZE.width, WORLD_SIZE.height);
  canvas.globalCompositeOperation = "color-dodge";
  drawSoftDisc(canvas, "#b0904a", x, y, 400);
  for (const torch of TORCHES) drawSoftDisc(canvas, "#c09a48", torch.x, torch.y, 130);
  canvas.globalCompositeOperation = "source-over";
  shadeEdges(canvas, NIGHT, [WORLD.left, WORLD.top, WORLD.right + 1, WORLD.bottom + 1], 40);
}
