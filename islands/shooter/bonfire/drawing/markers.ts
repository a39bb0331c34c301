// What lies on the floor to be read or picked up, and the pointers at the picture's edge.
import type { Point } from "../../../../engines/shooter/bonfire/geometry.ts";
import { hasCampfire } from "../../../../engines/shooter/bonfire/player/campfire.ts";
import { graveInSight } from "../../../../engines/shooter/bonfire/player/coins.ts";
import type { BonfireState, Coin, Grave, Mark, TriangleAttack } from "../../../../engines/shooter/bonfire/state.ts";
import { CAMPFIRE, COINS, ROUND } from "../../../../engines/shooter/bonfire/tuning.ts";
import type { Size } from "../../../shared/game.ts";
import { drawGlow } from "../../../shared/drawing/glow.ts";
import { foeNamed } from "../download.ts";
import { css, fillOval, fillPolygon, INK, placeOf, strokePath, strokeRing, trace, TURN } from "./paint.ts";
import type { Canvas, Scene } from "./paint.ts";
import { TELLS } from "./tells.ts";

const OMEN = "#c58bff";
const SOUL = "#6ff0d8";
/** How far inside the picture the arrows stand. The top leaves room for the display. */
const ARROW_INSET = { side: 24, top: 130 };

export function drawMark({ canvas, seconds }: Scene, mark: Mark): void {
  const ripeness = 1 - mark.ticks / (foeNamed(mark.kind).isBoss ? ROUND.bossMarkTicks : ROUND.markTicks);
  const radius = foeNamed(mark.kind).radius * 1.5;
  drawGlow(canvas, "#7a4dff", mark.x, mark.y, radius * 2.6, 0.3 + 0.6 * ripeness);
  strokeRing(canvas, "#c58bff60", 2, mark, radius * (2 - ripeness));
  strokeRing(canvas, OMEN, 4, mark, radius, ripeness);
  canvas.beginPath();
  for (let corner = 0; corner < 3; corner++) {
    const angle = seconds * 2 + corner / 3 * TURN;
    canvas.lineTo(mark.x + Math.cos(angle) * radius * 0.75, mark.y + Math.sin(angle) * radius * 0.75);
  }
  canvas.closePath();
  strokePath(canvas, OMEN, 2);
}

export function drawCoin({ canvas, blend, seconds }: Scene, coin: Coin): void {
  const { x, y } = placeOf(coin, blend);
  const hop = Math.abs(Math.sin(Math.min(1, coin.age / COINS.scatterTicks) * TURN)) * 12;
  const width = 1.5 + 5.5 * Math.abs(Math.cos(seconds * 7 + coin.value));
  if (coin.age > COINS.scatterTicks) {
    trace(canvas, x, y, x - coin.drift.x * 3, y - coin.drift.y * 3);
    strokePath(canvas, "#ffd25759", 5);
  }
  fillOval(canvas, "#a8650f", x, y - hop + 1, width + 1, 8);
  fillOval(canvas, "#ffd95e", x, y - hop, width, 6.5);
}

/** Lost experience: a pale wisp over a pool of light. */
export function drawGrave({ canvas, seconds }: Scene, grave: Grave): void {
  const { x } = grave, y = grave.y - 12 + Math.sin(seconds * 2.5) * 4;
  drawGlow(canvas, SOUL, x, grave.y, 80, 0.55);
  strokeRing(canvas, "#6ff0d880", 2, grave, COINS.graveReach - 14);
  fillPolygon(canvas, SOUL, x, y - 20, x + 10, y, x, y + 14, x - 10, y);
  fillPolygon(canvas, "#f0fffb", x, y - 20, x, y + 14, x - 10, y);
}

export function drawCrosshair(canvas: Canvas, pointer: Point): void {
  strokeRing(canvas, INK, 6, pointer, 11);
  strokeRing(canvas, "#ffe9a3", 2.5, pointer, 11);
  fillOval(canvas, "#ffe9a3", pointer.x, pointer.y, 2);
}

/** Points to whatever matters and is out of sight: enemies, their marks, lost experience, the campfire and `goals`. */
export function drawArrows(
  canvas: Canvas,
  state: BonfireState,
  corner: Point,
  size: Size,
  goals: readonly Point[] = [],
): void {
  function pointTo(target: Point, colour: string, scale: number): void {
    const x = target.x - corner.x, y = target.y - corner.y;
    if (x >= 0 && x <= size.width && y >= 0 && y <= size.height) return;
    const { side, top } = ARROW_INSET;
    canvas.save();
    canvas.translate(Math.max(side, Math.min(size.width - side, x)), Math.max(top, Math.min(size.height - side, y)));
    canvas.rotate(Math.atan2(target.y - state.player.y, target.x - state.player.x));
    canvas.scale(scale, scale);
    trace(canvas, -6, -12, 7, 0, -6, 12);
    strokePath(canvas, INK, 10);
    strokePath(canvas, colour, 5);
    canvas.restore();
  }
  const grave = graveInSight(state);
  if (hasCampfire(state)) pointTo(CAMPFIRE, "#ff9626", 0.8);
  for (const goal of goals) pointTo(goal, "#ffe9a3", 1.3);
  if (grave) pointTo(grave, SOUL, 0.8);
  for (const mark of state.marks) pointTo(mark, OMEN, foeNamed(mark.kind).isBoss ? 1.7 : 0.8);
  for (const enemy of state.enemies) {
    const tell = TELLS[enemy.attack as TriangleAttack] ?? TELLS.lunge;
    const colour = enemy.mode === "windUp" ? css(tell.colour) : enemy.mode === "idle" ? "#8f9ad0" : OMEN;
    pointTo(enemy, colour, foeNamed(enemy.kind).isBoss ? 1.7 : 1);
  }
}
