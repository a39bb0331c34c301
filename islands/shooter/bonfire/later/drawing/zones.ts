// Marked ground: the warning on the floor, and then what strikes there.
import { ZONES } from "../../../../../engines/shooter/bonfire/journey/dangers.ts";
import { clearRange } from "../../../../../engines/shooter/bonfire/journey/rooms/walls.ts";
import type { JourneyState, Wall, Zone, ZoneKind } from "../../../../../engines/shooter/bonfire/journey/state.ts";
import { ARENA } from "../../../../../engines/shooter/bonfire/tuning.ts";
import { drawGlow } from "../../../../shared/drawing/glow.ts";
import { drawFlame } from "../../drawing/firelight.ts";
import { angleOf, enterArena, enterBody, fillOval, fillPolygon, INK } from "../../drawing/paint.ts";
import { type Canvas, type Scene, strokePath, trace, TURN } from "../../drawing/paint.ts";
import { clipToArena } from "../../drawing/tells.ts";
import { pathOf } from "./foes.ts";
import { SHAPES } from "./shapes.ts";

export const ZONE_COLOURS: Record<ZoneKind, string> = {
  spikes: "#ff7846",
  icicle: "#d6f3ff",
  lava: "#ffa53d",
  lightning: "#c9a8ff",
  bomb: "#ff9c8f",
  eruption: "#ffa04d",
  beam: "#ff6ec8",
  slam: "#ff4638",
  row: "#be82ff",
  starfall: "#ffcd3c",
  ray: "#ff6ec8",
  streak: "#ff4638",
  rim: "#50e1ff",
  nova: "#fffae1",
  flame: "#ff9626",
  pop: "#ffe9a3",
  meteor: "#ffb23e",
};

/** What falls onto a zone comes from this high, during this last share of the warning. */
const FALL = { height: 420, share: 0.4 };

function traceCapsule(canvas: Canvas, { x, y, direction, length }: Zone, radius: number): void {
  const angle = angleOf(direction);
  canvas.beginPath();
  canvas.arc(x, y, radius, angle + TURN / 4, angle - TURN / 4);
  canvas.arc(x + direction.x * length, y + direction.y * length, radius, angle - TURN / 4, angle + TURN / 4);
  canvas.closePath();
}

function fillPath(canvas: Canvas, colour: string, opacity: number): void {
  canvas.globalAlpha = opacity;
  canvas.fillStyle = colour;
  canvas.fill();
}

/** The ground that a beam has still to sweep, less what walls shelter. */
function traceSweep(canvas: Canvas, zone: Zone, walls: readonly Wall[], sweep: number, steps: number): void {
  trace(canvas, zone.x, zone.y);
  for (let step = 0; step <= steps; step++) {
    const angle = angleOf(zone.direction) + sweep * step / steps, way = { x: Math.cos(angle), y: Math.sin(angle) };
    const range = clearRange(walls, zone, way, ARENA.width);
    canvas.lineTo(zone.x + way.x * range, zone.y + way.y * range);
  }
}

/** The shadows of the walls, as a light at `from` throws them. */
function traceShelter(canvas: Canvas, from: Zone, walls: readonly Wall[]): void {
  canvas.beginPath();
  for (const wall of walls) {
    const towards = Math.atan2(wall.y - from.y, wall.x - from.x);
    const corners = [-1, 1].flatMap((across) =>
      [-1, 1].map((down) => ({
        x: wall.x + across * wall.halfWidth - from.x,
        y: wall.y + down * wall.halfHeight - from.y,
      }))
    ).sort((one, other) => Math.sin(angleOf(one) - towards) - Math.sin(angleOf(other) - towards));
    const first = corners[0]!, last = corners[3]!;
    canvas.moveTo(from.x + first.x, from.y + first.y);
    for (const [{ x, y }, far] of [[first, 12], [last, 12], [last, 1]] as const) {
      canvas.lineTo(from.x + x * far, from.y + y * far);
    }
    canvas.closePath();
  }
}

export function drawWarnings(scene: Scene, { zones, walls }: JourneyState): void {
  if (zones.length === 0) return;
  const { canvas } = scene;
  clipToArena(canvas);
  for (const zone of zones) {
    const { kind, age, turn } = zone, { radius, warnTicks, activeTicks, damage } = ZONES[kind];
    const colour = ZONE_COLOURS[kind], progress = Math.min(1, age / warnTicks);
    if (age <= 0 || damage === 0) continue;
    if (kind === "nova") {
      traceCapsule(canvas, zone, radius);
      fillPath(canvas, colour, 0.08 + 0.34 * progress);
      traceShelter(canvas, zone, walls);
      fillPath(canvas, "#0a1236", 0.85);
      strokePath(canvas, "#8fe8a8", 3);
      traceCapsule(canvas, zone, 60 + 560 * (1 - progress));
      strokePath(canvas, colour, 5);
      continue;
    }
    if (turn !== 0) {
      const sweep = turn * Math.min(kind === "ray" ? 45 : activeTicks, warnTicks + activeTicks - age);
      traceSweep(canvas, zone, walls, sweep, Math.ceil(Math.abs(sweep) * 40) + 1);
      fillPath(canvas, colour, 0.07 + 0.1 * progress);
    }
    traceCapsule(canvas, zone, radius);
    fillPath(canvas, INK, 0.35);
    canvas.globalAlpha = 0.65 + 0.35 * progress;
    strokePath(canvas, colour, 4);
    traceCapsule(canvas, zone, radius * progress);
    fillPath(canvas, colour, 0.14 + 0.2 * progress);
  }
  canvas.restore();
}

/** Draws what is about to land, given its height, in its own space. */
const FALLING: Partial<Record<ZoneKind, (canvas: Canvas) => void>> = {
  icicle(canvas) {
    fillPolygon(canvas, "#8fd0f5", -16, -80, 0, 0, 16, -80);
    fillPolygon(canvas, "#f2fcff", -16, -80, 0, 0, -1, -80);
  },
  bomb(canvas) {
    fillOval(canvas, "#ff5a48", 0, -12, 16);
    fillOval(canvas, "#2a2030", 0, -12, 13);
    fillOval(canvas, "#ffe9a3", 7, -29, 4);
  },
  starfall(canvas) {
    fillPolygon(canvas, "#ffcd3c59", -12, 0, 0, -120, 12, 0);
    canvas.scale(15, 15);
    canvas.fillStyle = "#fff3b8";
    canvas.fill(pathOf(SHAPES.star.outline));
  },
  meteor(canvas) {
    fillPolygon(canvas, "#ff6a22a0", -18, -10, 0, -130, 18, -10);
    fillOval(canvas, "#ffb23e", 0, -10, 19);
    fillOval(canvas, "#fff0b8", 0, -8, 11);
  },
};

function drawSpikes(canvas: Canvas, { x, y }: Zone, height: number): void {
  for (let spike = 0; spike < 9; spike++) {
    const left = x + (spike % 3 - 1) * 24, foot = y + (Math.floor(spike / 3) - 1) * 24 + 3;
    fillPolygon(canvas, "#e4e8f5", left - 6, foot, left, foot - height, left + 6, foot);
    fillPolygon(canvas, "#7d84a3", left, foot, left, foot - height, left + 6, foot);
  }
}

export function drawStrikes(scene: Scene, { zones }: JourneyState): void {
  const { canvas } = scene;
  for (const zone of zones) {
    const { kind, x, y, direction, length } = zone, { radius, warnTicks, activeTicks } = ZONES[kind];
    const colour = ZONE_COLOURS[kind], since = zone.age - warnTicks, left = 1 - since / activeTicks;
    if (since <= 0) {
      const height = -since / (warnTicks * FALL.share), draw = FALLING[kind];
      if (height >= 1 || !draw) continue;
      enterBody(scene, { x, y: y - height * FALL.height }, 0);
      draw(canvas);
      enterArena(scene);
    } else if (kind === "spikes") drawSpikes(canvas, zone, 30 * Math.min(1, since / 3, left * 4));
    else if (kind === "flame") {
      fillOval(canvas, "#ff6a2240", x, y, radius, radius * 0.7);
      drawFlame(scene, x, y + 6, 13 * Math.min(1, left * 3), 44 * Math.min(1, left * 3));
    } else if (kind === "lightning") {
      trace(canvas, x + 30, y - 700, x - 26, y - 330, x + 22, y - 250, x - 20, y - 110, x + 12, y - 80, x, y);
      strokePath(canvas, `${colour}90`, 16 * left + 4);
      strokePath(canvas, "#ffffff", 5);
      drawGlow(canvas, colour, x, y, radius * 2, left);
    } else if (length > 0) {
      clipToArena(canvas);
      const start = zone.owner > 0 ? Math.min(length, 3.4 * radius) : 0; // a beam leaves its owner's eye in sight
      trace(
        canvas,
        x + direction.x * start,
        y + direction.y * start,
        x + direction.x * length,
        y + direction.y * length,
      );
      canvas.globalAlpha = kind === "rim" ? 0.3 : 0.75;
      strokePath(canvas, colour, 2 * radius);
      if (kind !== "rim") strokePath(canvas, "#fff6e3", radius * (0.7 + 0.1 * Math.sin(scene.seconds * 9)));
      canvas.restore();
      for (let along = 20; kind === "lava" && along < length; along += 55) {
        drawFlame(scene, x + direction.x * along, y + direction.y * along + 8, 14, 56 * Math.min(1, left * 3));
      }
    } else if (kind !== "nova") drawGlow(canvas, colour, x, y, radius * 1.7, left);
  }
}
