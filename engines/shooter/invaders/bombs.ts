import { drawInt } from "../../random.ts";
import { frontLine } from "./formation.ts";
import { strikeShield } from "./shields.ts";
import type { Bomb, Events, Invader, InvadersState } from "./state.ts";
import { BOMB, CANNON, FIELD, FORMATION } from "./tuning.ts";

export function bombSpeed(wave: number): number {
  return Math.min(BOMB.firstSpeed + (wave - 1) * BOMB.speedGainPerWave, BOMB.maxSpeed);
}

export function bombReloadTicks(score: number): number {
  return BOMB.reloads.findLast((reload) => score >= reload.score)!.ticks;
}

/** Lets the formation drop a bomb, when it has reloaded and few enough are falling. */
export function dropBomb(state: InvadersState, events: Events): void {
  if (state.bombReloadTicks > 0) state.bombReloadTicks--;
  if (state.bombReloadTicks > 0 || state.bombs.length >= BOMB.maxInFlight) return;

  const bombers = frontLine(state.formation);
  if (bombers.length === 0) return;
  const aimed = drawInt(state, 1, BOMB.aimedOneIn) === 1;
  const bomber = aimed ? nearest(bombers, state.cannonX) : bombers[drawInt(state, 0, bombers.length - 1)]!;
  const start = { x: bomber.x, y: bomber.y + FORMATION.height - BOMB.length };
  state.bombs.push({ ...start, aimed });
  state.bombReloadTicks = bombReloadTicks(state.score);
  events?.push({ type: "bombDropped", ...start });
}

function nearest(invaders: Invader[], x: number): Invader {
  return invaders.reduce((best, invader) => Math.abs(invader.x - x) < Math.abs(best.x - x) ? invader : best);
}

/** Moves the bombs, and says whether one hit the cannon. */
export function flyBombs(state: InvadersState, events: Events): boolean {
  const speed = bombSpeed(state.wave);
  for (let index = state.bombs.length - 1; index >= 0; index--) {
    const bomb = state.bombs[index]!;
    bomb.y += speed;
    if (touchesCannon(bomb, state.cannonX)) return true;

    const tipY = bomb.y + BOMB.length;
    const shieldY = strikeShield(state.shields, bomb.x, tipY - speed, tipY);
    if (shieldY === null && tipY < FIELD.groundY) continue;
    state.bombs.splice(index, 1);
    events?.push({ type: shieldY === null ? "groundHit" : "shieldHit", x: bomb.x, y: shieldY ?? FIELD.groundY });
  }
  return false;
}

/** The barrel does not count, so that a near miss never feels like a hit. */
function touchesCannon(bomb: Bomb, cannonX: number): boolean {
  return bomb.y + BOMB.length >= CANNON.topY + CANNON.barrelLength && Math.abs(bomb.x - cannonX) <= CANNON.halfWidth;
}
