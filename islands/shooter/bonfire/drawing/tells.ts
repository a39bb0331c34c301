// How each attack announces itself: by colour, by the attacker's shape, and by what it draws on the floor.
import { hasFixedAim } from "../../../../engines/shooter/bonfire/foes/attacks.ts";
import type { Enemy, TriangleAttack, TriangleKind } from "../../../../engines/shooter/bonfire/state.ts";
import { ARENA, ATTACKS, BOSS, ENEMIES } from "../../../../engines/shooter/bonfire/tuning.ts";
import { angleOf, css, enterBody, fillPolygon, mix, placeOf, strokePath, strokeRing, trace, TURN } from "./paint.ts";
import type { Canvas, Rgb, Scene } from "./paint.ts";

/** An enemy of the kinds that Duel has. */
export type Triangle = Enemy & { kind: TriangleKind; attack: TriangleAttack };
export const isTriangle = (enemy: Enemy): enemy is Triangle => enemy.kind in ENEMIES;

export interface Tell {
  colour: Rgb;
  /** The attacker's length and width at the end of the wind-up, as shares of its usual size. */
  length: number;
  width: number;
}

const LUNGE: Tell = { colour: [255, 120, 70], length: 0.75, width: 1.25 };

export const TELLS: Record<TriangleAttack, Tell> = {
  lunge: LUNGE,
  nip: LUNGE,
  sprint: { colour: [255, 205, 60], length: 1.3, width: 0.62 },
  heavy: { colour: [255, 56, 48], length: 0.95, width: 1.55 },
  chain: { colour: [70, 215, 255], length: 1.05, width: 0.85 },
  summon: { colour: [110, 240, 130], length: 0.8, width: 1.05 },
};

const SUMMONING_RADIUS = 104;
const PATTERN_STEP = 64;
const DASHES = [12, 12];
const SHADE: Rgb = [13, 10, 22];

/** How far an enemy is through its mode, 0 to 1. */
export function progressOf(enemy: Enemy, blend: number): number {
  return Math.min(1, (enemy.elapsed + blend) / enemy.duration);
}

/** An attack ends at the wall, and so does its warning on the floor. `restore` undoes this. */
export function clipToArena(canvas: Canvas): void {
  canvas.save();
  canvas.beginPath();
  canvas.rect(0, 0, ARENA.width, ARENA.height);
  canvas.clip();
}

/** The ground that each attack will cover. It fills as the wind-up runs, and its edge hardens when the aim is fixed. */
export function drawTells(scene: Scene, enemies: readonly Triangle[]): void {
  const { canvas, blend } = scene, attackers = enemies.filter(({ mode }) => mode === "windUp");
  if (attackers.length === 0) return;
  clipToArena(canvas);
  for (const enemy of attackers) {
    const colour = css(TELLS[enemy.attack].colour), progress = progressOf(enemy, blend);
    enterBody(scene, placeOf(enemy, blend), enemy.attack === "summon" ? 0 : angleOf(enemy.facing));
    if (enemy.attack === "summon") drawSummoning(canvas, colour, progress);
    else drawTriangleLane(canvas, enemy, colour, progress);
  }
  canvas.restore();
}

export interface Lane {
  radius: number;
  distance: number;
  outline: Path2D;
  /** What is drawn inside it, by which the boss's attacks differ. */
  pattern?: Path2D;
}

/** Only one kind of enemy makes each attack, so its lane never changes. */
const lanes: Partial<Record<TriangleAttack, Lane>> = {};

export function plainLane(radius: number, distance: number): Lane {
  return {
    radius,
    distance,
    outline: new Path2D(`M0 ${-radius}H${distance}l${radius} ${radius}L${distance} ${radius}H0`),
  };
}

function traceLane(attack: TriangleAttack, radius: number): Lane {
  const { distance } = ATTACKS[attack];
  const lane = plainLane(radius, distance);
  if (attack === "sprint") {
    return { ...lane, pattern: new Path2D(`M${radius} -7L${distance - 30} -3l-6 -17 56 20 -56 20 6 -17L${radius} 7z`) };
  }
  if (attack !== "heavy") return lane;
  const edge = radius - 10;
  let stripes = "";
  for (let at = radius + PATTERN_STEP / 2; at < distance - PATTERN_STEP / 2; at += PATTERN_STEP) {
    stripes += `M${at} ${-edge}h20l28 ${2 * edge}h-20z`;
  }
  return { ...lane, pattern: new Path2D(stripes) };
}

/** In the attacker's own space. Its edge is dashed while it follows the player, and `edge` wide once it is fixed. */
export function drawLane(canvas: Canvas, lane: Lane, tell: Tell, progress: number, edge: number | false): void {
  const { radius, outline, pattern } = lane, filled = lane.distance * progress, colour = css(tell.colour);
  // Darkened first, so that the colour reads in the firelight too.
  canvas.globalAlpha = 0.4;
  canvas.fillStyle = css(mix(SHADE, tell.colour, 0.2));
  canvas.fill(outline);
  canvas.fillStyle = canvas.strokeStyle = colour;
  canvas.globalAlpha = 0.12 + 0.16 * progress;
  trace(canvas, 0, -radius, filled, -radius, filled + radius, 0, filled, radius, 0, radius);
  canvas.fill();
  canvas.globalAlpha = 0.45 + 0.5 * progress;
  canvas.lineWidth = edge || 2;
  if (!edge) canvas.setLineDash(DASHES);
  canvas.stroke(outline);
  if (!edge) canvas.setLineDash([]);
  canvas.globalAlpha = 0.25 + 0.45 * progress;
  if (pattern) canvas.fill(pattern);
}

function drawTriangleLane(canvas: Canvas, enemy: Triangle, colour: string, progress: number): void {
  const { attack, kind } = enemy, { radius } = ENEMIES[kind];
  const edge = hasFixedAim(enemy, ATTACKS[attack]) && (kind === "boss" ? 5 : 2);
  drawLane(canvas, lanes[attack] ??= traceLane(attack, radius), TELLS[attack], progress, edge);
  if (attack !== "chain") return;
  // One arrowhead for each lunge still to come.
  for (let left = 0; left < BOSS.chainLunges - enemy.lunges; left++) {
    const at = radius * 2 + left * PATTERN_STEP * 0.7;
    trace(canvas, at, -32, at + 30, 0, at, 32);
    strokePath(canvas, colour, 11);
  }
}

function drawSummoning(canvas: Canvas, colour: string, progress: number): void {
  const centre = { x: 0, y: 0 }, points = 6, size = 5 + 9 * progress, base = SUMMONING_RADIUS - size / 2;
  canvas.globalAlpha = 0.4 + 0.5 * progress;
  strokeRing(canvas, colour, 2, centre, SUMMONING_RADIUS + 20);
  strokeRing(canvas, colour, 6, centre, SUMMONING_RADIUS - 18, progress);
  canvas.rotate(progress * TURN / points);
  for (let point = 0; point < points; point++) {
    canvas.rotate(TURN / points);
    fillPolygon(canvas, colour, SUMMONING_RADIUS + size, 0, base, size, base, -size);
  }
}
