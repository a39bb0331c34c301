// The Big Triangle, and the patterns on the floor by which its attacks differ.
import { hasFixedAim } from "../../../../../engines/shooter/bonfire/foes/attacks.ts";
import { findBoss } from "../../../../../engines/shooter/bonfire/foes/boss.ts";
import type { BonfireState, Enemy, EnemyMode, TriangleAttack } from "../../../../../engines/shooter/bonfire/state.ts";
import { ATTACKS, BOSS, ENEMIES } from "../../../../../engines/shooter/bonfire/tuning.ts";
import { drawGlow } from "../../../../shared/drawing/glow.ts";
import { angleOf, css, enterArena, enterBody, fillPolygon, INK, mix, placeOf } from "../../drawing/paint.ts";
import { type Canvas, type Scene, strokePath, strokeRing, trace, TURN } from "../../drawing/paint.ts";
import { drawEye, eyeOf, PYRAMID_BACK, pyramidPaths, shadeFaces } from "../../drawing/pyramid.ts";
import { clipToArena, drawLane, type Lane, plainLane, progressOf, TELLS, type Triangle } from "../../drawing/tells.ts";
import { COLOURS, drawShadows, enterPose, lightAngleOf, type Pose, poseOf } from "../../drawing/triangles.ts";

const { radius } = ENEMIES.boss;
const SUMMONING_RADIUS = 104;
const PATTERN_STEP = 64;

const lanes: Partial<Record<TriangleAttack, Lane>> = {};

export function drawBigTriangle(scene: Scene, state: BonfireState): void {
  const boss = findBoss(state) as Triangle | undefined, isEnraged = state.bossPhase === 2;
  if (!boss) return;
  const pose = poseOf(scene, boss, COLOURS.boss, TELLS[boss.attack], isEnraged);
  drawShadows(scene, [boss], [pose]);
  enterArena(scene);
  drawGlow(scene.canvas, isEnraged ? "#ff2f7d" : "#7a4dff", pose.place.x, pose.place.y, radius * 3.2, 0.45);
  enterPose(scene, boss, pose);
  drawCrown(scene, boss, pose, isEnraged);
  drawLargePyramid(scene.canvas, css(pose.colour), lightAngleOf(pose), boss.mode, isEnraged);
  enterArena(scene);
}

/** Shards that float behind the boss, and grow into blades in its second phase. */
function drawCrown({ canvas, seconds, blend }: Scene, boss: Enemy, pose: Pose, isEnraged: boolean): void {
  const growth = boss.mode === "transform" ? progressOf(boss, blend) : Number(isEnraged);
  for (let shard = -2; shard <= 2; shard++) {
    const root = PYRAMID_BACK - 0.16 - 0.05 * Math.sin(seconds * 5 + shard), side = shard * 0.42;
    const tip = root - (0.5 - Math.abs(shard) * 0.09) * (1 + growth * 1.1), splay = side * (1.15 + growth * 0.45);
    fillPolygon(canvas, "#ffd27a", root, side - 0.15, tip, splay, root, side);
    fillPolygon(canvas, css(mix(pose.colour, [200, 130, 50], 0.6)), root, side + 0.15, tip, splay, root, side);
  }
}

function drawLargePyramid(
  canvas: Canvas,
  colour: string,
  lightAngle: number,
  mode: EnemyMode,
  isEnraged: boolean,
): void {
  const { outline, ridges } = pyramidPaths();
  canvas.strokeStyle = INK;
  canvas.lineWidth = 0.15;
  canvas.stroke(outline);
  canvas.fillStyle = colour;
  canvas.fill(outline);
  shadeFaces(canvas, lightAngle);
  canvas.strokeStyle = "#ffffff59";
  canvas.lineWidth = 0.03;
  canvas.stroke(ridges);
  drawEye(canvas, eyeOf(mode), isEnraged);
}

export function drawBigTriangleTell(scene: Scene, state: BonfireState): void {
  const boss = findBoss(state) as Triangle | undefined;
  if (boss?.mode !== "windUp") return;
  const { canvas, blend } = scene,
    { attack } = boss,
    colour = css(TELLS[attack].colour),
    progress = progressOf(boss, blend);
  clipToArena(canvas);
  enterBody(scene, placeOf(boss, blend), attack === "summon" ? 0 : angleOf(boss.facing));
  if (attack === "summon") drawSummoning(canvas, colour, progress);
  else {drawLane(
      canvas,
      lanes[attack] ??= traceLane(attack),
      TELLS[attack],
      progress,
      hasFixedAim(boss, ATTACKS[attack]) && 5,
    );}
  // One arrowhead for each lunge still to come.
  for (let left = 0; attack === "chain" && left < BOSS.chainLunges - boss.lunges; left++) {
    const at = radius * 2 + left * PATTERN_STEP * 0.7;
    trace(canvas, at, -32, at + 30, 0, at, 32);
    strokePath(canvas, colour, 11);
  }
  canvas.restore();
}

function traceLane(attack: TriangleAttack): Lane {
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
