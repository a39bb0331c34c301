// The player: a small hooded keeper of the fire, who carries a flame on the side of their aim.
import { maxEnergy } from "../../../../engines/shooter/bonfire/player/levels.ts";
import { isDodging } from "../../../../engines/shooter/bonfire/player/player.ts";
import type { BonfireState, Keeper } from "../../../../engines/shooter/bonfire/state.ts";
import { DODGE, FIREBALL, FLASK, PLAYER } from "../../../../engines/shooter/bonfire/tuning.ts";
import { drawGlow } from "../../../shared/drawing/glow.ts";
import { lookOf } from "../../../shared/drawing/look.ts";
import { drawFlame } from "./firelight.ts";
import { type Canvas, fillOval, INK, placeOf, type Scene, strokePath, strokeRing, trace, TURN } from "./paint.ts";

const CLOAK = { light: "#f3e6cc", dark: "#b39c86" };
const HURT_CLOAK = { light: "#ff9c8f", dark: "#d0524f" };
const SCARF = "#d8402f";
const STEPS_PER_SECOND = 5.5;
const FLAME_REACH = 29;
const AFTERIMAGES = 3;
/** Where a chosen costume's image lies, around the keeper's centre. */
const COSTUME_BOX = [-32, -40, 64, 64] as const;

export function drawKeeper(scene: Scene, state: BonfireState): void {
  const { canvas, seconds } = scene, { player } = state, { facing } = player;
  const { x, y } = placeOf(player, scene.blend);
  if (state.mode === "dead") return drawFallen(canvas, x, y);
  const speedX = player.x - player.lastX, speedY = player.y - player.lastY;
  const stride = speedX || speedY ? Math.sin(seconds * STEPS_PER_SECOND * Math.PI) : 0;
  const recoil = Math.max(0, Math.min(1, player.fireTicks / FIREBALL.intervalTicks) * 2 - 1) * 5;

  if (isDodging(player)) drawAfterimages(canvas, player, x, y);
  canvas.save();
  canvas.translate(x - facing.x * recoil, y - facing.y * recoil - Math.abs(stride) * 3);
  if (isDodging(player)) {
    canvas.rotate(rolled(player) * TURN * (player.dodgeDirection.x < 0 ? -1 : 1));
    canvas.scale(0.85, 0.8);
  } else {
    canvas.rotate(speedX * 0.03);
    canvas.scale(1, 1 + 0.025 * Math.sin(seconds * 3));
  }
  drawBody(scene, player, stride);
  canvas.restore();

  if (player.drinkTicks > 0) drawDrinking(canvas, player, x, y);
  else if (!isDodging(player)) {
    const strength = Math.min(1, player.energy / FIREBALL.energy);
    const flameX = x + facing.x * FLAME_REACH, flameY = y + facing.y * FLAME_REACH;
    drawFlame(scene, flameX, flameY + 3, 2 + 3.5 * strength, 6 + 13 * strength);
    drawGlow(canvas, "#ff8a2a", flameX, flameY, 26, 0.6 * strength);
  }
}

/** How much of the dodge is done, 0 to 1. */
function rolled(player: Keeper): number {
  return 1 - (player.dodgeTicks - DODGE.cooldownTicks) / DODGE.ticks;
}

function drawAfterimages(canvas: Canvas, player: Keeper, x: number, y: number): void {
  for (let image = 1; image <= AFTERIMAGES; image++) {
    const back = rolled(player) * DODGE.distance * image / (AFTERIMAGES + 1);
    canvas.globalAlpha = 0.4 / image;
    fillOval(canvas, "#bfe6ff", x - player.dodgeDirection.x * back, y - player.dodgeDirection.y * back, 18 - image * 2);
  }
  canvas.globalAlpha = 1;
}

function drawBody({ canvas, seconds, flashes }: Scene, player: Keeper, stride: number): void {
  const { facing } = player, isHurt = flashes && player.graceTicks > 0, costume = lookOf(0);
  fillOval(canvas, INK, -7, 19 + stride * 3, 5, 4);
  fillOval(canvas, INK, 7, 19 - stride * 3, 5, 4);

  const trail = -(player.x - player.lastX) * 3 - facing.x * 12, flutter = Math.sin(seconds * 8) * 3;
  trace(canvas, 0, -2, trail * 0.9, flutter - 1, trail * 1.5, 6 - flutter);
  strokePath(canvas, SCARF, 6);

  if (costume && !isHurt) canvas.drawImage(costume, ...COSTUME_BOX);
  else drawCloak(canvas, player, isHurt ? HURT_CLOAK : CLOAK);
  const faceX = facing.x * 3.5, faceY = facing.y * 2 - 10;
  fillOval(canvas, "#221628", faceX, faceY, 9.5, 8);
  for (const side of [-4, 4]) fillOval(canvas, "#ffd66b", faceX + side + facing.x * 1.5, faceY + facing.y, 1.8, 2.8);
}

function drawCloak(canvas: Canvas, { facing }: Keeper, cloak: typeof CLOAK): void {
  canvas.beginPath();
  canvas.moveTo(-10, -4);
  canvas.quadraticCurveTo(-17, 6, -17, 16);
  canvas.quadraticCurveTo(0, 22, 17, 16);
  canvas.quadraticCurveTo(17, 6, 10, -4);
  strokePath(canvas, INK, 4);
  canvas.fillStyle = cloak.dark;
  canvas.fill();
  fillOval(canvas, cloak.light, facing.x * 4, 9, 10, 9);
  fillOval(canvas, SCARF, 0, 2, 13, 5);

  canvas.beginPath();
  canvas.arc(0, -11, 14, -0.4, TURN / 2 + 0.4);
  canvas.quadraticCurveTo(-10, -25, -facing.x * 9, -32);
  canvas.quadraticCurveTo(10, -25, 13, -16);
  strokePath(canvas, INK, 3);
  canvas.fillStyle = cloak.light;
  canvas.fill();
}

function drawDrinking(canvas: Canvas, player: Keeper, x: number, y: number): void {
  drawGlow(canvas, "#ffd257", x, y, 64, 0.6);
  strokeRing(canvas, "#ffd257", 4, { x, y }, PLAYER.radius + 14, 1 - player.drinkTicks / FLASK.ticks);
  trace(canvas, x + 5, y - 8, x + 13, y - 14);
  strokePath(canvas, "#fff6dc", 4);
  fillOval(canvas, "#ffb62e", x + 17, y - 17, 7);
}

function drawFallen(canvas: Canvas, x: number, y: number): void {
  fillOval(canvas, CLOAK.dark, x, y + 12, 22, 9);
  fillOval(canvas, CLOAK.light, x - 4, y + 7, 12, 8);
  trace(canvas, x + 2, y + 12, x + 16, y + 17, x + 29, y + 13);
  strokePath(canvas, SCARF, 5);
}

/** Spent energy shows at the keeper's feet too, since nobody looks at a corner in the middle of a fight. */
export function drawEnergy({ canvas, blend }: Scene, { player, levels, mode }: BonfireState): void {
  const share = player.energy / maxEnergy(levels);
  if (share >= 1 || mode === "dead") return;
  const { x, y } = placeOf(player, blend), left = x - PLAYER.radius, below = y + 33;
  trace(canvas, left, below, left + 2 * PLAYER.radius, below);
  strokePath(canvas, INK, 7);
  trace(canvas, left, below, left + 2 * PLAYER.radius * share, below);
  strokePath(canvas, player.energy < DODGE.energy ? "#8d8a99" : "#6fdc8c", 4);
}
