import { SHIPS } from "../../../../engines/shooter/invaders/content/ships.ts";
import { isExposed } from "../../../../engines/shooter/invaders/foes/mothership.ts";
import type { Ship } from "../../../../engines/shooter/invaders/state.ts";
import { FIELD, SHIP } from "../../../../engines/shooter/invaders/tuning.ts";
import { drawGlow } from "../../../shared/drawing/glow.ts";
import { HULL, PART_RADIUS, SHIP_ART } from "./ship_art.ts";
import { drawBar, drawBubble, type Scene, stamp } from "../drawing/scene.ts";

const TICKS_PER_FRAME = 11;
const BEAM_COLOUR = "#ff5d6c";

/** `opacity` is below 1 for a ship that is going down. */
export function drawShip(scene: Scene, ship: Ship, opacity = 1): void {
  const { canvas, state: { tick, phase } } = scene, { parts: plans } = SHIPS[ship.name], art = SHIP_ART[ship.name];
  const frame = tick / TICKS_PER_FRAME;
  drawGlow(canvas, art.palette["#"], ship.x, ship.y + 14, 70, 0.3 * opacity);
  canvas.globalAlpha = opacity * Math.min(1, ship.age / 30);
  stamp(scene, art.hull, frame, ship.x, ship.y - HULL.above);
  ship.parts.forEach(({ health }, index) => {
    const { x, y } = plans[index]!, top = ship.y + y + SHIP.partHeight / 2 - PART_RADIUS;
    if (health > 0) stamp(scene, art.parts[index]!, frame + index, ship.x + x, top);
  });
  canvas.globalAlpha = 1;
  if (ship.age < SHIP.arrivalTicks || opacity < 1) return;

  ship.parts.forEach(({ health, waitTicks }, index) => {
    const plan = plans[index]!, x = ship.x + plan.x, y = ship.y + plan.y, muzzleY = y + SHIP.partHeight;
    if (health === 0) return drawGlow(canvas, "#ff7a2a", x, y + 2, 9, 0.7);
    if (!isExposed(ship, index)) {
      return drawBubble(scene, "#9ffcff", x, y + SHIP.partHeight / 2 + 1, plan.halfWidth + 2);
    }
    drawBar(scene, "#c6f98a", x, muzzleY + 6, plan.halfWidth * 2, health / plan.health);
    if (waitTicks > SHIP.windUpTicks || phase !== "fighting") return;
    const progress = Math.min(1, 1 - waitTicks / SHIP.windUpTicks);
    drawGlow(canvas, art.palette.a, x, muzzleY, 6 + 16 * progress, progress);
    if (waitTicks > 0) drawBubble(scene, "#ffffff", x, muzzleY, 2 + 12 * (1 - progress), progress);
    if (plan.attack.kind === "beam") drawBeam(scene, x, muzzleY, progress);
  });
}

/** Its outline while it charges, and then the beam itself. */
function drawBeam({ canvas }: Scene, x: number, y: number, progress: number): void {
  const { halfWidth } = SHIP.beam;
  const band = (colour: string, offset: number, half: number, opacity: number): void => {
    canvas.fillStyle = colour;
    canvas.globalAlpha = opacity;
    canvas.fillRect(x + offset - half, y, half * 2, FIELD.groundY - y);
  };
  if (progress < 1) {
    for (const side of [-1, 1]) band(BEAM_COLOUR, side * halfWidth, 0.3, 0.8);
    band(BEAM_COLOUR, 0, halfWidth * progress, 0.3);
  } else {
    band(BEAM_COLOUR, 0, halfWidth + 3, 0.25);
    band(BEAM_COLOUR, 0, halfWidth, 0.9);
    band("#ffffff", 0, halfWidth / 2, 1);
    drawGlow(canvas, BEAM_COLOUR, x, FIELD.groundY, 26, 1);
  }
  canvas.globalAlpha = 1;
}
