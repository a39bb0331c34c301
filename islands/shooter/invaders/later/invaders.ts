// What shows the powers of the invaders that come after the first sky.
import { SPECIES } from "../../../../engines/shooter/invaders/content/species.ts";
import { forgedFor, guardOf, hasArrived, solidTicks } from "../../../../engines/shooter/invaders/foes/traits.ts";
import type { Invader } from "../../../../engines/shooter/invaders/state.ts";
import { FIELD, FORMATION, MISSILES as HALF_WIDTHS } from "../../../../engines/shooter/invaders/tuning.ts";
import { drawGlow } from "../../../shared/drawing/glow.ts";
import { PALETTES } from "../drawing/art/pictures.ts";
import { drawDots, drawPlate } from "../drawing/foes.ts";
import { drawBubble, type Scene, stamp } from "../drawing/scene.ts";
import { MISSILES } from "./missiles.ts";

/** A ghost takes this long to fade in or out, and never vanishes altogether. */
const FADE = { ticks: 20, faintest: 0.16 };
const MIDDLE = FORMATION.height / 2;

export function opacityOf(invader: Invader, tick: number): number {
  const solid = solidTicks(invader, SPECIES, tick);
  return Math.max(solid > 0 ? Math.min(1, 0.5 + solid / FADE.ticks / 2) : 1 + solid / FADE.ticks, FADE.faintest);
}

/** Each warden's light, and a bubble round each invader that it shields. */
export function drawGuards(scene: Scene): void {
  const { canvas } = scene, invaders = scene.state.formation.invaders.filter(hasArrived);
  const wardens = invaders.filter(({ species }) => SPECIES[species].guardRadius);
  for (const { x, y } of wardens) drawGlow(canvas, PALETTES.warden.a, x, y + MIDDLE, 16, 0.3);
  for (const invader of invaders) {
    const guard = guardOf(invader, wardens, SPECIES), { x, y } = invader;
    if (!guard) continue;
    drawBubble(scene, PALETTES.warden.a, x, y + MIDDLE, 8.5);
    canvas.beginPath();
    canvas.moveTo((x + guard.x) / 2, (y + guard.y) / 2 + MIDDLE);
    canvas.lineTo(guard.x, guard.y);
    canvas.stroke();
  }
}

/** Where a toad's bomb will fall, or whom a smith will armour. */
export function drawTell(scene: Scene, invader: Invader, progress: number): void {
  const { canvas, state } = scene, { x, y, species } = invader, feetY = y + FORMATION.height;
  if (SPECIES[species].attack === "wideBomb") {
    canvas.globalAlpha = 0.3 * progress;
    canvas.fillRect(x - HALF_WIDTHS.wide, feetY, 2 * HALF_WIDTHS.wide, FIELD.groundY - feetY);
    canvas.globalAlpha = progress;
    return stamp(scene, MISSILES.art.wide, 0, x, y + FORMATION.height * progress);
  }
  for (const other of forgedFor(invader, state.formation.invaders)) {
    drawDots(scene, x, y + MIDDLE, other.x, other.y + FORMATION.height, progress);
    drawPlate(scene, x + (other.x - x) * progress, y + (other.y - y) * progress);
  }
}
