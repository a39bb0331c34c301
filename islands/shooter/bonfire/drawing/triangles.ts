// How an enemy's colour, shape and trimmings follow what it is doing.
import type { Point } from "../../../../engines/shooter/bonfire/geometry.ts";
import type { Enemy, TriangleKind } from "../../../../engines/shooter/bonfire/state.ts";
import { ATTACKS, BOSS, CAMPFIRE, ENEMIES } from "../../../../engines/shooter/bonfire/tuning.ts";
import { angleOf, between, css, enterArena, enterBody, INK, mix, placeOf, shadowPlace, TURN, WHITE } from "./paint.ts";
import type { Rgb, Scene } from "./paint.ts";
import { drawSmallPyramid, pyramidPaths } from "./pyramid.ts";
import { progressOf, type Tell, TELLS, type Triangle } from "./tells.ts";

export const COLOURS: Record<TriangleKind, Rgb> = {
  triangle: [180, 120, 255],
  small: [96, 214, 150],
  boss: [140, 104, 245],
};
const DOZING: Rgb = [150, 164, 224];
const ENRAGED: Rgb = [214, 52, 140];
const HIT_FLASH_TICKS = 8;
const TRAIL_ECHOES = 4;
/** Its size, and the height that it falls from, are shares of the body's radius. */
const SHADOW = { colour: "#05030c59", size: 1.1, height: 0.6 };

export interface Pose {
  place: Point;
  colour: Rgb;
  length: number;
  width: number;
  angle: number;
}

/** `calm` is the enemy's own colour, and `tell` that of its latest attack. */
export function poseOf(
  { blend, seconds, flashes }: Scene,
  enemy: Enemy,
  calm: Rgb,
  tell: Tell,
  isEnraged: boolean,
): Pose {
  const place = placeOf(enemy, blend);
  const breath = 0.03 * Math.sin(seconds * 4 + enemy.turn);
  const colour = enemy.mode === "idle" ? DOZING : isEnraged ? ENRAGED : calm;
  const pose = { place, colour, length: 1 + breath, width: 1 - breath, angle: angleOf(enemy.facing) };
  const progress = progressOf(enemy, blend);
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
    pose.colour = mix(calm, ENRAGED, progress);
    pose.angle += 2 * TURN * progress * progress * (3 - 2 * progress);
    pose.length = pose.width = 1 + 0.35 * Math.sin(progress * Math.PI);
  }
  const struck = Math.max(0, 1 - enemy.sinceHit / HIT_FLASH_TICKS);
  if (flashes && struck > 0) pose.colour = mix(pose.colour, WHITE, struck * 0.85);
  pose.length *= 1 - 0.15 * struck;
  return pose;
}

export function drawTriangles(scene: Scene, enemies: Triangle[]): void {
  const poses = enemies.map((enemy) => poseOf(scene, enemy, COLOURS[enemy.kind], TELLS[enemy.attack], false));
  drawShadows(scene, enemies, poses);
  enemies.forEach((enemy, index) => {
    const pose = poses[index]!;
    enterPose(scene, enemy, pose);
    drawSmallPyramid(scene.canvas, css(pose.colour), lightAngleOf(pose), enemy.mode);
  });
  enterArena(scene);
  drawHealthBars(scene, enemies.filter(({ health, maxHealth }) => health < maxHealth));
}

export function drawShadows(scene: Scene, enemies: Triangle[], poses: Pose[]): void {
  scene.canvas.fillStyle = SHADOW.colour;
  enemies.forEach(({ kind }, index) => {
    const { place, angle, length, width } = poses[index]!, { radius } = ENEMIES[kind], size = radius * SHADOW.size;
    enterBody(scene, shadowPlace(place, radius * SHADOW.height), angle, size * length, size * width);
    scene.canvas.fill(pyramidPaths().shadow);
  });
}

export function lightAngleOf({ place, angle }: Pose): number {
  return Math.atan2(CAMPFIRE.y - place.y, CAMPFIRE.x - place.x) - angle;
}

/** Draws what trails a triangle, and leaves the canvas in the space of its body. */
export function enterPose(scene: Scene, enemy: Triangle, pose: Pose): void {
  const { radius } = ENEMIES[enemy.kind];
  enterBody(scene, pose.place, pose.angle, radius * pose.length, radius * pose.width);
  drawEchoes(scene, enemy, pose);
}

/** The trail of a lunge, and the doubles that line up behind a chained sprint. */
function drawEchoes({ canvas, blend }: Scene, enemy: Triangle, pose: Pose): void {
  const isLunging = enemy.mode === "lunge", progress = progressOf(enemy, blend);
  if (!isLunging && (enemy.mode !== "windUp" || enemy.attack !== "chain")) return;
  const travelled = ATTACKS[enemy.attack].distance * progress / (ENEMIES[enemy.kind].radius * pose.length);
  const count = isLunging ? TRAIL_ECHOES : BOSS.chainLunges - enemy.lunges - 1;
  const gap = isLunging ? Math.min(1, travelled / count) : 0.7 * Math.min(1, progress * 3);
  canvas.save();
  canvas.fillStyle = canvas.strokeStyle = css(pose.colour);
  canvas.lineWidth = 0.07;
  for (let echo = 1; echo <= count; echo++) {
    canvas.translate(-gap, 0);
    canvas.globalAlpha = (isLunging ? 0.42 : 0.8) / echo;
    if (isLunging) canvas.fill(pyramidPaths().outline);
    else canvas.stroke(pyramidPaths().outline);
  }
  canvas.restore();
}

export function drawHealthBars({ canvas, blend }: Scene, wounded: Enemy[]): void {
  const places = wounded.map((enemy) => placeOf(enemy, blend));
  canvas.fillStyle = INK;
  for (const { x, y } of places) canvas.fillRect(x - 18, y - 39, 36, 7);
  canvas.fillStyle = "#ff6b5e";
  wounded.forEach(({ health, maxHealth }, index) => {
    canvas.fillRect(places[index]!.x - 16, places[index]!.y - 37, 32 * Math.max(0, health) / maxHealth, 3);
  });
}
