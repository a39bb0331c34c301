import { SPECIES } from "../../../../engines/shooter/invaders/content/species.ts";
import { hasArrived } from "../../../../engines/shooter/invaders/foes/traits.ts";
import type { Flight, Invader } from "../../../../engines/shooter/invaders/state.ts";
import {
  BOMB,
  CANNON,
  FIELD,
  FORMATION,
  GLIDE,
  PHASE_TICKS,
  SAUCER,
} from "../../../../engines/shooter/invaders/tuning.ts";
import { drawGlow } from "../../../shared/drawing/glow.ts";
import { later } from "../download.ts";
import { ARMOUR, BOMB_FRAMES, FIRST_INVADERS, PALETTES, SAUCER_FRAMES } from "./art/pictures.ts";
import { animate, animateAll, type Scene, stamp, TICKS_PER_FRAME } from "./scene.ts";

const FIRST_ART = animateAll(FIRST_INVADERS);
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
const SWOOP_FADE_TICKS = 10;
const DOT_GAP = 6;

export function drawFormation(scene: Scene): void {
  const { canvas, state, state: { formation: { invaders, glide } }, lag } = scene;
  const dropTicks = state.phase === "arriving" && !glide ? PHASE_TICKS.arriving - state.phaseTicks - lag : Infinity;
  const art = { ...FIRST_ART, ...later.LATER_INVADERS?.art };
  invaders.forEach((invader, index) => {
    const { species, pose, armoured, flight } = invader;
    const arrival = Math.min(1, (dropTicks - index * DROP_IN.gapTicks) / DROP_IN.ticks);
    if (arrival <= 0 || !hasArrived(invader)) return;
    const isDiving = flight && flight.diveX !== null;
    const x = invader.x - (isDiving ? flight.diveX! * lag : 0);
    const y = invader.y - DROP_IN.height * (1 - arrival) ** 3 - (isDiving ? SPECIES[species].diveSpeed! * lag : 0);
    const middleY = y + FORMATION.height / 2, colours = PALETTES[species];
    if (arrival < 1 || isDiving) drawGlow(canvas, colours["#"], x, middleY, 12, isDiving ? 0.6 : 1 - arrival);

    canvas.globalAlpha = (later.opacityOf?.(invader, state.tick) ?? 1) *
      (flight ? Math.min(1, flight.age / SWOOP_FADE_TICKS) : arrival);
    stamp(scene, art[species]!, isDiving && species === "hawk" ? 0 : pose, x, y);
    if (armoured) drawPlate(scene, x, y);
  });
  canvas.globalAlpha = 1;
  later.drawGuards?.(scene);
  for (const invader of invaders) if (invader.flight?.windUp) drawWindUp(scene, invader, invader.flight);
  canvas.globalAlpha = 1;
}

/** The armour of an invader that stands there. */
export function drawPlate(scene: Scene, x: number, y: number): void {
  stamp(scene, PLATE, 0, x, y + PLATE_DROP);
}

/** A light that swells, and the path that the attack will take. */
function drawWindUp(scene: Scene, invader: Invader, { windUp, targetX }: Flight): void {
  const { canvas } = scene, { x, y, species } = invader, progress = 1 - windUp / GLIDE.windUpTicks;
  const dives = SPECIES[species].attack === "dive", colour = PALETTES[species].a;
  drawGlow(canvas, colour, x, y + FORMATION.height / 2, 10 + 12 * progress, 0.3 + 0.4 * progress);
  canvas.fillStyle = colour;
  if (dives) drawDots(scene, x, y + FORMATION.height, targetX, CANNON.topY + FORMATION.height, progress);
  else later.drawTell?.(scene, invader, progress);
}

/** A dotted line that grows brighter as a wind-up goes on. */
export function drawDots({ canvas }: Scene, x: number, y: number, toX: number, toY: number, progress: number): void {
  canvas.globalAlpha = 0.5 + 0.5 * progress;
  const step = DOT_GAP / Math.hypot(toX - x, toY - y);
  for (let share = progress % step; share < 1; share += step) {
    canvas.fillRect(x + (toX - x) * share - 1, y + (toY - y) * share, 2, 2);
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
