// Everything that burns, and the light that it throws on the floor.
import type { Point } from "../../../../engines/shooter/bonfire/geometry.ts";
import type { BonfireState, Fireball } from "../../../../engines/shooter/bonfire/state.ts";
import { CAMPFIRE, FIREBALL } from "../../../../engines/shooter/bonfire/tuning.ts";
import { drawGlow, drawSoftDisc } from "../../../shared/drawing/glow.ts";
import { TORCHES } from "./courtyard.ts";
import { angleOf, enterArena, enterBody, placeOf, type Scene, TURN } from "./paint.ts";

/** A flame's layers from the outside in, each with its share of the full size. */
const FLAME_LAYERS = [["#e8431c", 1], ["#ff9626", 0.74], ["#ffe9a3", 0.44]] as const;

/** Of many shots, only the latest few light the floor. */
const MOST_LIGHTS = 3;

/** A slow waver around 1. It is far too slight to count as a flash. */
function flicker(seconds: number): number {
  return 1 + 0.05 * Math.sin(seconds * 7.3) + 0.03 * Math.sin(seconds * 12.7);
}

/** The lights that move. This blending multiplies what is under it, so the stones keep their texture. */
export function lightFloor({ canvas, blend }: Scene, state: BonfireState): void {
  canvas.globalCompositeOperation = "color-dodge";
  const player = placeOf(state.player, blend);
  if (state.mode !== "dead") drawSoftDisc(canvas, "#8a7458", player.x, player.y, 150);
  for (const fireball of state.fireballs.slice(-MOST_LIGHTS)) {
    const { x, y } = placeOf(fireball, blend);
    drawSoftDisc(canvas, "#c09a48", x, y, 130);
  }
  canvas.globalCompositeOperation = "source-over";
}

/** A tongue of fire that stands on (x, y). */
export function drawFlame({ canvas, seconds }: Scene, x: number, y: number, width: number, height: number): void {
  FLAME_LAYERS.forEach(([colour, share], layer) => {
    const time = seconds + x * 0.37 + layer * 0.4;
    const half = width * share, tall = height * share * (1 + 0.12 * Math.sin(time * 9));
    const tip = x + Math.sin(time * 6) * half * 0.5;
    canvas.beginPath();
    canvas.arc(x, y - half * 0.6, half, 0, TURN / 2);
    canvas.bezierCurveTo(x - half, y - tall * 0.55, tip - half * 0.1, y - tall * 0.6, tip, y - tall);
    canvas.bezierCurveTo(tip + half * 0.3, y - tall * 0.7, x + half, y - tall * 0.55, x + half, y - half * 0.6);
    canvas.fillStyle = colour;
    canvas.fill();
  });
}

export function drawTorches(scene: Scene): void {
  for (const { x, y } of TORCHES) drawFlame(scene, x, y - 2, 6, 24);
}

export function drawCampfire(scene: Scene): void {
  const { x, y } = CAMPFIRE;
  drawFlame(scene, x - 11, y + 2, 8, 38);
  drawFlame(scene, x + 12, y + 2, 8, 44);
  drawFlame(scene, x, y + 4, 15, 68);
  drawGlow(scene.canvas, "#ff8a2a", x, y - 16, 116 * flicker(scene.seconds), 0.5 * flicker(scene.seconds));
}

export function drawFireball(scene: Scene, fireball: Fireball, size = 1): void {
  const { canvas } = scene, { x, y }: Point = placeOf(fireball, scene.blend);
  enterBody(scene, { x, y }, angleOf(fireball.direction) - TURN / 4, size, size);
  drawFlame(scene, 0, 6, FIREBALL.radius + 1, 50);
  enterArena(scene);
  drawGlow(canvas, "#ff8a2a", x, y, 46 * size, 0.8);
}
