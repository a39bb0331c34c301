// The enemies: one-eyed pyramids seen from above, whose faces catch the campfire's light.
import type { Point } from "../../../engines/shooter/bonfire/geometry.ts";
import type { BonfireState, Enemy, EnemyKind } from "../../../engines/shooter/bonfire/state.ts";
import { ATTACKS, BOSS, CAMPFIRE, ENEMIES } from "../../../engines/shooter/bonfire/tuning.ts";
import { drawGlow } from "../../shared/glow.ts";
import {
  angleOf,
  between,
  type Canvas,
  css,
  fillOval,
  fillPolygon,
  INK,
  mix,
  placeOf,
  type Rgb,
  type Scene,
  strokePath,
  trace,
  TURN,
  WHITE,
} from "./paint.ts";
import { progressOf, TELLS } from "./tells.ts";

const COLOURS: Record<EnemyKind, Rgb> = { triangle: [180, 120, 255], small: [96, 214, 150], boss: [140, 104, 245] };
const DOZING: Rgb = [150, 164, 224];
const ENRAGED: Rgb = [214, 52, 140];
const HIT_FLASH_TICKS = 8;
/** A triangle's corners, as shares of its radius: the tip lies along its facing. */
const SHAPE = { tip: 1.5, back: -0.85, side: 0.95 };

interface Pose {
  colour: Rgb;
  length: number;
  width: number;
  angle: number;
}

function poseOf({ blend, seconds, flashes }: Scene, enemy: Enemy, isEnraged: boolean): Pose {
  const breath = 0.03 * Math.sin(seconds * 4 + enemy.turn);
  const colour = enemy.mode === "idle" ? DOZING : isEnraged ? ENRAGED : COLOURS[enemy.kind];
  const pose = { colour, length: 1 + breath, width: 1 - breath, angle: angleOf(enemy.facing) };
  const tell = TELLS[enemy.attack], progress = progressOf(enemy, blend);
  if (enemy.mode === "windUp") {
    // Most of the change comes early, so that there is time to read it.
    const shown = enemy.lunges > 0 ? 1 : 1 - (1 - progress) ** 3;
    pose.colour = mix(colour, tell.colour, shown);
    pose.length = between(1, tell.length, shown);
    pose.width = between(1, tell.width, shown);
    if (enemy.attack === "summon") pose.angle += progress * progress * TURN;
  } else if (enemy.mode === "lunge") {
    Object.assign(pose, { colour: tell.colour, length: 1.35, width: enemy.attack === "heavy" ? 1.2 : 0.8 });
  } else if (enemy.mode === "recover") {
    pose.colour = mix(mix(tell.colour, DOZING, 0.7), colour, progress);
    pose.length = 1 - 0.25 * Math.cos(progress * TURN * 1.25) * (1 - progress);
  } else if (enemy.mode === "stagger") {
    pose.colour = mix(DOZING, colour, progress);
    pose.angle += 0.5 * Math.sin(progress * TURN * 1.5) * (1 - progress);
  } else if (enemy.mode === "transform") {
    pose.colour = mix(COLOURS.boss, ENRAGED, progress);
    pose.angle += 2 * TURN * progress * progress * (3 - 2 * progress);
    pose.length = pose.width = 1 + 0.35 * Math.sin(progress * Math.PI);
  }
  const struck = Math.max(0, 1 - enemy.sinceHit / HIT_FLASH_TICKS);
  if (flashes) pose.colour = mix(pose.colour, WHITE, struck * 0.85);
  pose.length *= 1 - 0.15 * struck;
  return pose;
}

export function drawEnemy(scene: Scene, enemy: Enemy, state: BonfireState): void {
  const { canvas } = scene, { radius } = ENEMIES[enemy.kind], place = placeOf(enemy, scene.blend);
  const isBoss = enemy.kind === "boss", isEnraged = isBoss && state.bossPhase === 2;
  const pose = poseOf(scene, enemy, isEnraged);
  if (isBoss) drawGlow(canvas, isEnraged ? "#ff2f7d" : "#7a4dff", place.x, place.y, radius * 3.2, 0.45);
  canvas.save();
  canvas.translate(place.x, place.y);
  canvas.rotate(pose.angle);
  canvas.scale(radius * pose.length, radius * pose.width);
  drawEchoes(scene, enemy, pose);
  if (isBoss) drawCrown(scene, enemy, pose, isEnraged);
  drawPyramid(canvas, pose, place, isBoss);
  drawEye(canvas, enemy, isEnraged);
  canvas.restore();
  if (!isBoss && enemy.health < enemy.maxHealth) drawHealth(canvas, enemy, place);
}

function traceOutline(canvas: Canvas, behind: number): void {
  trace(canvas, SHAPE.tip - behind, 0, SHAPE.back - behind, SHAPE.side, SHAPE.back - behind, -SHAPE.side);
  canvas.closePath();
}

/** The trail of a lunge, and the doubles that line up behind a chained sprint. */
function drawEchoes({ canvas, blend }: Scene, enemy: Enemy, pose: Pose): void {
  const progress = progressOf(enemy, blend), colour = css(pose.colour);
  if (enemy.mode === "lunge") {
    const travelled = ATTACKS[enemy.attack].distance * progress / (ENEMIES[enemy.kind].radius * pose.length);
    canvas.fillStyle = colour;
    for (let echo = 1; echo <= 4; echo++) {
      canvas.globalAlpha = 0.42 / echo;
      traceOutline(canvas, Math.min(travelled, 4) * echo / 4);
      canvas.fill();
    }
  } else if (enemy.mode === "windUp" && enemy.attack === "chain") {
    for (let echo = 1; echo < BOSS.chainLunges - enemy.lunges; echo++) {
      canvas.globalAlpha = 0.8 / echo;
      traceOutline(canvas, echo * 0.7 * Math.min(1, progress * 3));
      strokePath(canvas, colour, 0.07);
    }
  }
  canvas.globalAlpha = 1;
}

/** Shards that float behind the boss, and grow into blades in its second phase. */
function drawCrown({ canvas, seconds, blend }: Scene, boss: Enemy, pose: Pose, isEnraged: boolean): void {
  const growth = boss.mode === "transform" ? progressOf(boss, blend) : Number(isEnraged);
  for (let shard = -2; shard <= 2; shard++) {
    const root = SHAPE.back - 0.16 - 0.05 * Math.sin(seconds * 5 + shard), side = shard * 0.42;
    const tip = root - (0.5 - Math.abs(shard) * 0.09) * (1 + growth * 1.1), splay = side * (1.15 + growth * 0.45);
    fillPolygon(canvas, "#ffd27a", root, side - 0.15, tip, splay, root, side);
    fillPolygon(canvas, css(mix(pose.colour, [200, 130, 50], 0.6)), root, side + 0.15, tip, splay, root, side);
  }
}

/** One colour, shaded face by face: a browser is slow to read a colour that it has not seen before. */
function drawPyramid(canvas: Canvas, { colour, angle }: Pose, place: Point, isBoss: boolean): void {
  const { tip, back, side } = SHAPE, peak = -0.15;
  const toFire = Math.atan2(CAMPFIRE.y - place.y, CAMPFIRE.x - place.x) - angle;
  const shade = (normal: number): number => 0.22 * (1 - Math.cos(normal - toFire));
  traceOutline(canvas, 0);
  strokePath(canvas, INK, isBoss ? 0.15 : 0.26);
  canvas.fillStyle = css(colour);
  canvas.fill();
  canvas.globalAlpha = shade(TURN / 5);
  fillPolygon(canvas, INK, tip, 0, back, side, peak, 0);
  canvas.globalAlpha = shade(-TURN / 4);
  fillPolygon(canvas, INK, tip, 0, back, -side, peak, 0);
  canvas.globalAlpha = shade(TURN / 2);
  fillPolygon(canvas, INK, back, side, back, -side, peak, 0);
  canvas.globalAlpha = 1;
  if (!isBoss) return;
  trace(canvas, back, side, peak, 0, tip, 0, peak, 0, back, -side);
  strokePath(canvas, "#ffffff59", 0.03);
}

function drawEye(canvas: Canvas, { mode }: Enemy, isEnraged: boolean): void {
  const isShut = mode === "idle" || mode === "stagger";
  fillOval(canvas, INK, -0.08, 0, isShut ? 0.12 : 0.3, 0.42);
  if (isShut) return;
  fillOval(canvas, isEnraged ? "#ffe14d" : "#fff6e3", -0.08, 0, mode === "recover" ? 0.12 : 0.23, 0.35);
  fillOval(canvas, INK, 0, 0, 0.16, mode === "windUp" || mode === "lunge" ? 0.06 : 0.14);
}

function drawHealth(canvas: Canvas, { health, maxHealth }: Enemy, { x, y }: Point): void {
  canvas.fillStyle = INK;
  canvas.fillRect(x - 18, y - 39, 36, 7);
  canvas.fillStyle = "#ff6b5e";
  canvas.fillRect(x - 16, y - 37, 32 * health / maxHealth, 3);
}
