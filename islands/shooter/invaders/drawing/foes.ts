import { SPECIES } from "../../../../engines/shooter/invaders/content/species.ts";
import { guardOf, hasArrived, solidTicks } from "../../../../engines/shooter/invaders/foes/traits.ts";
import { type Flight, type Invader, SPECIES_NAMES } from "../../../../engines/shooter/invaders/state.ts";
import {
  BOMB,
  CANNON,
  FIELD,
  FORMATION,
  GLIDE,
  MISSILES,
  PHASE_TICKS,
  SAUCER,
} from "../../../../engines/shooter/invaders/tuning.ts";
import { drawGlow } from "../../../shared/drawing/glow.ts";
import { later } from "../download.ts";
import { ARMOUR, BOMB_FRAMES, INVADER_FRAMES, PALETTES, SAUCER_FRAMES } from "./art/pictures.ts";
import { animate, animateAll, drawBubble, type Scene, stamp, TICKS_PER_FRAME } from "./scene.ts";

const INVADERS = animateAll(
  Object.fromEntries(SPECIES_NAMES.map((name) => [name, { frames: INVADER_FRAMES[name], palette: PALETTES[name] }])),
);
const PLATE = animate({ frames: [ARMOUR], palette: PALETTES.steel });
const SAUCER_ART = animate({ frames: SAUCER_FRAMES, palette: PALETTES.saucer });
const BOMB_PICTURES = {
  dart: { frames: BOMB_FRAMES.dart, palette: PALETTES.dart },
  coil: { frames: BOMB_FRAMES.coil, palette: PALETTES.coil },
};
const BOMBS = animateAll(BOMB_PICTURES);

const PLATE_DROP = 6;
/** A marching formation drops in one invader after another, each from this high and in this long. */
const DROP_IN = { height: 40, ticks: 16, gapTicks: 0.8 };
/** A ghost takes this long to fade in or out, and never vanishes altogether. */
const FADE = { ticks: 20, faintest: 0.16 };
const SWOOP_FADE_TICKS = 10;

export function drawFormation(scene: Scene): void {
  const { canvas, state, state: { formation: { invaders, glide } }, lag } = scene;
  const dropTicks = state.phase === "arriving" && !glide ? PHASE_TICKS.arriving - state.phaseTicks - lag : Infinity;
  const wardens = invaders.filter(({ species }) => SPECIES[species].guardRadius);
  invaders.forEach((invader, index) => {
    const { species, pose, armoured, flight } = invader;
    const arrival = Math.min(1, (dropTicks - index * DROP_IN.gapTicks) / DROP_IN.ticks);
    if (arrival <= 0 || !hasArrived(invader)) return;
    const isDiving = flight && flight.diveX !== null;
    const x = invader.x - (isDiving ? flight.diveX! * lag : 0);
    const y = invader.y - DROP_IN.height * (1 - arrival) ** 3 - (isDiving ? SPECIES[species].diveSpeed! * lag : 0);
    const middleY = y + FORMATION.height / 2, colours = PALETTES[species];
    if (arrival < 1 || isDiving) drawGlow(canvas, colours["#"], x, middleY, 12, isDiving ? 0.6 : 1 - arrival);
    if (flight?.windUp) drawWindUp(scene, invader, flight);
    if (wardens.includes(invader)) drawGlow(canvas, colours.a, x, middleY, 16, 0.45);

    const solid = solidTicks(invader, SPECIES, state.tick);
    const presence = solid > 0 ? Math.min(1, 0.5 + solid / FADE.ticks / 2) : 1 + solid / FADE.ticks;
    canvas.globalAlpha = Math.max(presence, FADE.faintest) *
      (flight ? Math.min(1, flight.age / SWOOP_FADE_TICKS) : arrival);
    stamp(scene, INVADERS[species]!, isDiving && species === "hawk" ? 0 : pose, x, y);
    if (armoured) stamp(scene, PLATE, 0, x, y + PLATE_DROP);
    const guard = guardOf(invader, wardens, SPECIES);
    if (!guard) return;
    drawBubble(scene, PALETTES.warden.a, x, middleY, 8.5);
    canvas.beginPath();
    canvas.moveTo((x + guard.x) / 2, (y + guard.y + FORMATION.height) / 2);
    canvas.lineTo(guard.x, guard.y);
    canvas.stroke();
  });
  canvas.globalAlpha = 1;
}

/** A light that swells, and the path that the attack will take. */
function drawWindUp(scene: Scene, { x, y, species }: Invader, { windUp, targetX }: Flight): void {
  const { canvas } = scene, progress = 1 - windUp / GLIDE.windUpTicks, feetY = y + FORMATION.height;
  const dives = SPECIES[species].attack === "dive", colour = PALETTES[species][dives ? "#" : "a"];
  drawGlow(canvas, colour, x, y + FORMATION.height / 2, 10 + 12 * progress, 0.4 + 0.6 * progress);
  canvas.fillStyle = colour;
  canvas.globalAlpha = dives ? 0.3 + 0.6 * progress : 0.14 * progress;
  if (!dives) {
    canvas.fillRect(x - MISSILES.wide, feetY, 2 * MISSILES.wide, FIELD.groundY - feetY);
    canvas.globalAlpha = progress;
    return stamp(scene, later.MISSILES!.art.wide, 0, x, y + FORMATION.height * progress);
  }
  for (let share = progress % 0.1; share < 1; share += 0.05) {
    canvas.fillRect(x + (targetX - x) * share - 0.75, feetY + (CANNON.topY - y) * share, 1.5, 1.5);
  }
}

export function drawSaucer(scene: Scene): void {
  const { canvas, state: { saucer, tick }, lag } = scene;
  if (!saucer) return;
  const x = saucer.x - saucer.direction * SAUCER.speed * lag;
  // The picture may be wider than the field, so the saucer fades in and out at the field's edges.
  const presence = Math.min(1, Math.max(0, (Math.min(x, FIELD.width - x) / SAUCER.halfWidth + 1) / 2));
  drawGlow(canvas, PALETTES.saucer["#"], x, SAUCER.topY + SAUCER.height / 2, 24, presence / 2);
  canvas.globalAlpha = presence;
  stamp(scene, SAUCER_ART, tick / TICKS_PER_FRAME, x, SAUCER.topY + Math.sin(tick / 9));
  canvas.globalAlpha = 1;
}

/** `bombSpeed` is that of the bombs that have none of their own. */
export function drawBombs(scene: Scene, bombSpeed: number): void {
  const { canvas, state: { bombs, tick }, lag } = scene;
  for (const bomb of bombs) {
    const { missile } = bomb, kind = bomb.aimed ? "dart" : "coil";
    const { palette } = missile ? later.MISSILES!.pictures[missile.kind] : BOMB_PICTURES[kind];
    const x = bomb.x - (missile?.speedX ?? 0) * lag, y = bomb.y - (missile?.speedY ?? bombSpeed) * lag;
    drawGlow(canvas, palette["#"], x, y + BOMB.length - 2, missile?.kind === "wide" ? 20 : 10, 0.6);
    stamp(scene, missile ? later.MISSILES!.art[missile.kind] : BOMBS[kind], tick / TICKS_PER_FRAME, x, y);
  }
}
