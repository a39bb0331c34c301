// The player's weapons in flight, and the embers that can be seen around them.
import type { Point } from "../../../../../engines/shooter/bonfire/geometry.ts";
import { fireflyPlace, orbiters } from "../../../../../engines/shooter/bonfire/journey/finds/keeper_embers.ts";
import { kitOf } from "../../../../../engines/shooter/bonfire/journey/finds/kit.ts";
import type { Arm } from "../../../../../engines/shooter/bonfire/journey/finds/shots.ts";
import type { BonfireState } from "../../../../../engines/shooter/bonfire/state.ts";
import { drawGlow } from "../../../../shared/drawing/glow.ts";
import { drawFireball } from "../../drawing/firelight.ts";
import { angleOf, enterArena, enterBody, fillOval, fillPolygon, placeOf } from "../../drawing/paint.ts";
import { type Scene, strokePath, strokeRing, trace } from "../../drawing/paint.ts";
import { outline } from "./foes.ts";
import { ICONS } from "./icons.ts";

/** A line of light between two places, from the tick at which it was made. */
export interface Arc extends Point {
  to: Point;
  colour: string;
  tick: number;
}

const ARC_TICKS = 12;
const WHEEL = "M0 0Q14-4 17-17M0 0Q4 14 17 17M0 0Q-14 4-17 17M0 0Q-4-14-17-17M-13 0a13 13 0 1 0 26 0a13 13 0 1 0-26 0";

export function drawShots(scene: Scene, { fireballs, journey }: BonfireState): void {
  const { canvas, blend, seconds } = scene, { weapon } = journey!;
  for (const shot of fireballs) {
    if (!shot.flight) continue;
    const { isSpark, size, power } = shot.flight, place = placeOf(shot, blend), angle = angleOf(shot.direction);
    if (isSpark || weapon === "spray") {
      enterBody(scene, place, angle, size, size);
      fillPolygon(canvas, isSpark ? "#ff9626" : ICONS.spray.colour, 9, 0, 0, 6, -26, 0, 0, -6);
      fillPolygon(canvas, "#fff6dc", 6, 0, 0, 3, -10, 0, 0, -3);
    } else if (weapon === "lance") {
      enterBody(scene, place, angle, size * (0.5 + Math.min(1, power) / 2), size * (0.5 + Math.min(1, power) / 2));
      fillPolygon(canvas, "#ff6a2280", 26, 0, -6, 15, -150, 0, -6, -15);
      fillPolygon(canvas, ICONS.lance.colour, 26, 0, -2, 9, -90, 0, -2, -9);
      fillPolygon(canvas, "#ffffff", 22, 0, 0, 4, -60, 0, 0, -4);
    } else if (weapon === "wheel") {
      enterBody(scene, place, seconds * 16, size, size);
      outline(canvas, ICONS.wheel.colour, 9, WHEEL);
      outline(canvas, "#ffe9a3", 3.5, WHEEL);
    } else drawFireball(scene, shot, size);
  }
  enterArena(scene);
}

export function drawArcs({ canvas }: Scene, arcs: readonly Arc[], now: number): void {
  for (const { x, y, to, colour, tick } of arcs) {
    const left = 1 - (now - tick) / ARC_TICKS, across = to.x - x, down = to.y - y;
    if (left <= 0) continue;
    const bends = [0.1, -0.12, 0.08, -0.06].flatMap((side, index) => {
      const along = (index + 1) / 5;
      return [x + across * along - down * side, y + down * along + across * side];
    });
    trace(canvas, x, y, ...bends, to.x, to.y);
    strokePath(canvas, colour, 7 * left);
    strokePath(canvas, "#ffffff", 2 * left);
  }
}

export function drawCompanions({ canvas, blend, seconds }: Scene, state: BonfireState): void {
  const { player, clock } = state, { embers, bubbleAt, chargeTicks, isPhoenixSpent } = state.journey!;
  if (state.mode === "dead") return;
  const place = placeOf(player, blend), lagX = place.x - player.x, lagY = place.y - player.y;
  for (const { x, y } of embers.includes("spark") ? orbiters(state) : []) {
    drawGlow(canvas, ICONS.spark.colour, x + lagX, y + lagY, 34, 0.9);
    fillOval(canvas, "#fff6dc", x + lagX, y + lagY, 6);
  }
  if (embers.includes("firefly")) {
    const at = fireflyPlace(state), x = at.x + lagX, y = at.y + lagY, beat = 3 + 1.5 * Math.sin(seconds * 18);
    drawGlow(canvas, ICONS.firefly.colour, x, y, 28, 0.8);
    for (const side of [-6, 6]) fillOval(canvas, "#ffffffb0", x + side, y - 4, 5, beat);
    fillOval(canvas, ICONS.firefly.colour, x, y, 4, 6);
  }
  if (embers.includes("bubble") && clock >= bubbleAt) {
    fillOval(canvas, "#bfe6ff24", place.x, place.y - 4, 35);
    strokePath(canvas, "#bfe6ffb0", 2);
  }
  if (embers.includes("phoenix") && !isPhoenixSpent) {
    const { x, y } = place;
    fillPolygon(canvas, ICONS.phoenix.colour, x - 2, y - 27, x + 4, y - 44, x + 15, y - 49, x + 11, y - 35);
  }
  if (chargeTicks === 0) return;
  const charge = chargeTicks / (kitOf(state).weapon as Arm).chargeTicks, { x, y } = player.facing;
  const tip = { x: place.x + x * 30, y: place.y + y * 30 };
  trace(canvas, tip.x, tip.y, tip.x + x * 260 * charge, tip.y + y * 260 * charge);
  strokePath(canvas, "#ffe9a359", 3);
  drawGlow(canvas, ICONS.lance.colour, tip.x, tip.y, 20 + 30 * charge, 0.9);
  strokeRing(canvas, "#fff6dc", 3, tip, 15, charge);
}
