// Journey's foes, and the lanes and rings by which their attacks are told.
import { hasFixedAim } from "../../../../../engines/shooter/bonfire/foes/attacks.ts";
import { FOES, MOVES } from "../../../../../engines/shooter/bonfire/journey/foes/all.ts";
import { holdsShield, MEND, patients, SHIELD } from "../../../../../engines/shooter/bonfire/journey/foes/common.ts";
import { clearRange } from "../../../../../engines/shooter/bonfire/journey/rooms/walls.ts";
import type { FoeKind, MoveName } from "../../../../../engines/shooter/bonfire/journey/state.ts";
import type { BonfireState, Enemy } from "../../../../../engines/shooter/bonfire/state.ts";
import { ARENA } from "../../../../../engines/shooter/bonfire/tuning.ts";
import { drawGlow } from "../../../../shared/drawing/glow.ts";
import { drawFlame } from "../../drawing/firelight.ts";
import { angleOf, css, enterArena, enterBody, fillOval, hex, INK, placeOf, shadowPlace } from "../../drawing/paint.ts";
import { type Canvas, type Scene, strokePath, strokeRing, trace, TURN } from "../../drawing/paint.ts";
import { drawEye, eyeOf } from "../../drawing/pyramid.ts";
import { clipToArena, drawLane, isTriangle, plainLane, progressOf, TELLS } from "../../drawing/tells.ts";
import { drawHealthBars, type Pose, poseOf } from "../../drawing/triangles.ts";
import { MOVE_TELLS, SHAPES } from "./shapes.ts";

type Foe = Enemy & { kind: FoeKind; attack: MoveName };
const isFoe = (enemy: Enemy): enemy is Foe => !isTriangle(enemy);

/** The directions in which an attack's shots will leave, as shares of a turn from the attacker's facing. */
const eighths = Array.from({ length: 8 }, (_, index) => index / 8);
const SPOKES: Partial<Record<MoveName, number[]>> = {
  spit: [-0.055, 0, 0.055],
  volley: eighths,
  pelt: eighths,
  spiral: [0, 0.25, 0.5, 0.75],
};
const ORIGIN = { x: 0, y: 0 };

const paths = new Map<string, Path2D>();

/** Each is built once, and lazily: the server has no `Path2D`. */
export function pathOf(svg: string): Path2D {
  if (!paths.has(svg)) paths.set(svg, new Path2D(svg));
  return paths.get(svg)!;
}

function fill(canvas: Canvas, colour: string, svg: string): void {
  canvas.fillStyle = colour;
  canvas.fill(pathOf(svg));
}

export function outline(canvas: Canvas, colour: string, width: number, svg: string): void {
  canvas.strokeStyle = colour;
  canvas.lineWidth = width;
  canvas.stroke(pathOf(svg));
}

export function drawFoeTells(scene: Scene, state: BonfireState): void {
  const { canvas, blend } = scene, attackers = state.enemies.filter(isFoe).filter(({ mode }) => mode === "windUp");
  if (attackers.length === 0) return;
  clipToArena(canvas);
  for (const foe of attackers) {
    const move = MOVES[foe.attack], tell = MOVE_TELLS[foe.attack], colour = css(tell.colour);
    const { radius, isBoss } = FOES[foe.kind], progress = progressOf(foe, blend), isShot = foe.attack === "shoot";
    enterBody(scene, placeOf(foe, blend), angleOf(foe.facing));
    canvas.globalAlpha = 0.3 + 0.6 * progress;
    if (move.distance > 0 || isShot) {
      const length = clearRange(state.journey!.walls, foe, foe.facing, isShot ? ARENA.width : move.distance);
      drawLane(
        canvas,
        plainLane(isShot ? 7 : radius, length),
        tell,
        progress,
        hasFixedAim(foe, move) && (isBoss ? 5 : 2),
      );
    } else strokeRing(canvas, colour, isBoss ? 6 : 3, ORIGIN, radius * 1.75, progress);
    for (const share of SPOKES[foe.attack] ?? []) {
      const x = Math.cos(share * TURN), y = Math.sin(share * TURN), far = radius * 2 + 110 * progress;
      trace(canvas, x * radius * 2, y * radius * 2, x * far, y * far);
      strokePath(canvas, colour, 5);
    }
    if (foe.attack !== "mend") continue;
    enterArena(scene);
    strokeRing(canvas, `${hex(tell.colour)}60`, 2, foe, MEND.range);
    for (const { x, y } of patients({ state }, foe)) {
      trace(canvas, foe.x, foe.y, x, y);
      strokePath(canvas, colour, 1 + 4 * progress);
    }
  }
  canvas.restore();
}

export function drawFoes(scene: Scene, state: BonfireState): void {
  const { canvas, blend, seconds } = scene, foes = state.enemies.filter(isFoe);
  for (const foe of foes) {
    const isEnraged = Boolean(FOES[foe.kind].isBoss) && state.bossPhase === 2;
    if (foe.status!.isHidden) drawMound(scene, foe);
    else drawFoe(scene, foe, poseIn(scene, state, foe, isEnraged), isEnraged);
    enterArena(scene);
  }
  drawHealthBars(
    scene,
    foes.filter((foe) => !FOES[foe.kind].isBoss && !foe.status!.isHidden && foe.health < foe.maxHealth),
  );
  for (const enemy of state.enemies) {
    const { x, y } = placeOf(enemy, blend);
    if (enemy.status!.burnTicks > 0) drawFlame(scene, x + 9, y - 8, 6, 26);
    for (let star = 0; enemy.mode === "stagger" && star < 3; star++) {
      const angle = seconds * 6 + star / 3 * TURN;
      fillOval(canvas, "#ffe9a3", x + Math.cos(angle) * 18, y - 26 + Math.sin(angle) * 6, 3.5);
    }
  }
}

function poseIn(scene: Scene, { journey }: BonfireState, foe: Foe, isEnraged: boolean): Pose {
  const tell = MOVE_TELLS[foe.attack] ?? TELLS.lunge,
    pose = poseOf(scene, foe, SHAPES[foe.kind].colour, tell, isEnraged);
  if (foe.mode !== "lunge") return pose;
  // Only a straight lunge stretches a body. What rolls spins, and a star turns with its rays.
  const isRolling = foe.attack === "carom" || foe.attack === "roll";
  if (isRolling || MOVES[foe.attack].distance === 0) pose.length = pose.width = 1.08;
  if (isRolling) pose.angle = scene.seconds * 14;
  const ray = foe.attack === "rays" && journey!.zones.find(({ kind }) => kind === "ray");
  if (ray) pose.angle = angleOf(ray.direction) + TURN / 10;
  return pose;
}

function drawFoe(scene: Scene, foe: Foe, pose: Pose, isEnraged: boolean): void {
  const { canvas } = scene, { radius, isBoss } = FOES[foe.kind], shape = SHAPES[foe.kind], { place, angle } = pose;
  const length = radius * pose.length, width = radius * pose.width, pixel = 1 / radius;
  if (isBoss) drawGlow(canvas, isEnraged ? "#ff2f7d" : hex(shape.colour), place.x, place.y, radius * 3, 0.45);
  enterBody(scene, shadowPlace(place, radius * 0.6), angle, length * 1.08, width * 1.08);
  fill(canvas, "#05030c59", shape.outline);
  if (isBoss) drawRetinue(scene, foe, pose, isEnraged);
  enterBody(scene, place, angle, length, width);
  outline(canvas, INK, (isBoss ? 8 : 5.5) * pixel, shape.outline);
  fill(canvas, css(pose.colour), shape.outline);
  fill(canvas, "#0d0a1659", shape.shade);
  fill(canvas, "#ffffff4d", shape.light);
  outline(canvas, shape.trimColour, (isBoss ? 3.5 : 2.6) * pixel, shape.trim);
  if (foe.kind === "archer") {
    const drawn = foe.mode === "windUp" ? progressOf(foe, scene.blend) : 0;
    trace(canvas, 0.45, -1.35, 0.45 - 1.5 * drawn, 0, 0.45, 1.35);
    strokePath(canvas, "#fff6e3", 1.2 * pixel);
  }
  if (foe.kind === "warden" && holdsShield(foe)) {
    canvas.beginPath();
    canvas.arc(0, 0, 1.3, -Math.acos(SHIELD.cosine), Math.acos(SHIELD.cosine));
    strokePath(canvas, INK, 12 * pixel);
    strokePath(canvas, "#e4ecff", 7 * pixel);
  }
  enterBody(scene, place, angleOf(foe.facing), radius, radius);
  drawEye(canvas, eyeOf(foe.mode), isEnraged);
}

/** Small likenesses circle a boss: twice as many, and faster, in its second phase. */
function drawRetinue(scene: Scene, { kind }: Foe, { place }: Pose, isEnraged: boolean): void {
  const count = kind === "quarter" ? 2 : isEnraged ? 10 : 5, range = FOES[kind].radius * 1.75;
  for (let index = 0; index < count; index++) {
    const angle = scene.seconds * (isEnraged ? 1.6 : 0.7) + index / count * TURN;
    enterBody(scene, { x: place.x + Math.cos(angle) * range, y: place.y + Math.sin(angle) * range }, angle, 6, 6);
    fill(scene.canvas, "#ffd27a", SHAPES[kind].outline);
  }
}

/** The heap of earth over a mole that is digging. */
function drawMound({ canvas, blend, seconds }: Scene, mole: Foe): void {
  const { x, y } = placeOf(mole, blend);
  fillOval(canvas, "#05030c80", x, y + 5, 28, 18);
  for (let clod = 0; clod < 7; clod++) {
    const angle = clod / 7 * TURN, heave = Math.sin(seconds * 14 + clod * 2) * 2.5;
    fillOval(
      canvas,
      clod % 2 ? "#a87b52" : "#7d5a3c",
      x + Math.cos(angle) * 14,
      y + Math.sin(angle) * 9 + heave,
      10,
      8,
    );
  }
  fillOval(canvas, "#c49262", x, y - 4, 11, 8);
}
