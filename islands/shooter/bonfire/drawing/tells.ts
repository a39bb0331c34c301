// How each attack announces itself: by colour, by the attacker's shape, and by what it draws on the floor.
import type { Enemy, TriangleAttack, TriangleKind } from "../../../../engines/shooter/bonfire/state.ts";
import { ARENA, ATTACKS, ENEMIES } from "../../../../engines/shooter/bonfire/tuning.ts";
import { angleOf, css, enterBody, mix, placeOf, trace } from "./paint.ts";
import type { Canvas, Rgb, Scene } from "./paint.ts";

/** An enemy of the kinds that Duel has. */
export type Triangle = Enemy & { kind: TriangleKind; attack: TriangleAttack };
export const isTriangle = (enemy: Enemy): enemy is Triangle => enemy.kind in ENEMIES;
export const isCommonTriangle = (enemy: Enemy): enemy is Triangle => isTriangle(enemy) && enemy.kind !== "boss";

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

/** The ground that each common triangle's lunge will cover. It fills as the wind-up runs. */
export function drawTells(scene: Scene, enemies: readonly Triangle[]): void {
  const { canvas, blend } = scene, attackers = enemies.filter(({ mode }) => mode === "windUp");
  if (attackers.length === 0) return;
  clipToArena(canvas);
  for (const enemy of attackers) {
    const { attack, kind } = enemy, lane = lanes[attack] ??= plainLane(ENEMIES[kind].radius, ATTACKS[attack].distance);
    enterBody(scene, placeOf(enemy, blend), angleOf(enemy.facing));
    drawLane(canvas, lane, TELLS[attack], progressOf(enemy, blend), 2);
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
