import { wantedMove } from "./controls.ts";
import { removeInvader } from "./formation.ts";
import { shootSaucer } from "./saucer.ts";
import { strikeShield } from "./shields.ts";
import type { Events, InvadersState, Point } from "./state.ts";
import { BOMB, CANNON, FIELD, FORMATION, POINTS, SAUCER, SHOT } from "./tuning.ts";

const LEFTMOST_X = FIELD.margin + CANNON.halfWidth;
const RIGHTMOST_X = FIELD.width - LEFTMOST_X;

/** Moves the cannon and fires it, as the controls ask. */
export function driveCannon(state: InvadersState, events: Events): void {
  const { controls } = state;
  state.cannonX = Math.min(Math.max(state.cannonX + wantedMove(controls, state.cannonX), LEFTMOST_X), RIGHTMOST_X);

  if (state.cannonReloadTicks > 0) state.cannonReloadTicks--;
  if (state.shot || state.cannonReloadTicks > 0 || !controls.fire && controls.bufferedTicks === 0) return;
  state.shot = { x: state.cannonX, y: CANNON.topY };
  state.cannonReloadTicks = CANNON.reloadTicks;
  controls.bufferedTicks = 0;
  events?.push({ type: "fired", ...state.shot });
}

/** Moves the shot in flight, which ends at the first thing that it meets. */
export function flyShot(state: InvadersState, events: Events): void {
  const { shot } = state;
  if (!shot) return;
  shot.y -= SHOT.speed;
  const spent = hitsShield(state, shot, events) || hitsBomb(state, shot, events) || hitsInvader(state, shot, events) ||
    hitsSaucer(state, shot, events) || shot.y + SHOT.length < 0;
  if (spent) state.shot = null;
}

function overlaps(shot: Point, x: number, halfWidth: number, y: number, height: number): boolean {
  return shot.y < y + height && shot.y + SHOT.length > y && Math.abs(shot.x - x) <= halfWidth;
}

function hitsShield(state: InvadersState, shot: Point, events: Events): boolean {
  const y = strikeShield(state.shields, shot.x, shot.y + SHOT.speed, shot.y);
  if (y !== null) events?.push({ type: "shieldHit", x: shot.x, y });
  return y !== null;
}

function hitsBomb(state: InvadersState, shot: Point, events: Events): boolean {
  const index = state.bombs.findIndex(({ x, y }) => overlaps(shot, x, BOMB.halfWidth, y, BOMB.length));
  if (index < 0) return false;
  state.bombs.splice(index, 1);
  events?.push({ type: "shotsMet", ...shot });
  return true;
}

function hitsInvader(state: InvadersState, shot: Point, events: Events): boolean {
  const { invaders } = state.formation;
  // The first is the lowest, and a shot spends most of its flight below it.
  if (!invaders[0] || shot.y >= invaders[0].y + FORMATION.height) return false;
  const index = invaders.findIndex(({ x, y }) => overlaps(shot, x, FORMATION.halfWidth, y, FORMATION.height));
  if (index < 0) return false;
  const invader = invaders[index]!;
  const { x, y, species } = invader;
  if (invader.armoured) {
    invader.armoured = false;
    events?.push({ type: "armourBroke", x, y });
  } else {
    removeInvader(state.formation, index);
    events?.push({ type: "invaderHit", species, x, y });
    award(state, POINTS[species], events);
  }
  return true;
}

function hitsSaucer(state: InvadersState, shot: Point, events: Events): boolean {
  const { saucer } = state;
  if (!saucer || !overlaps(shot, saucer.x, SAUCER.halfWidth, SAUCER.topY, SAUCER.height)) return false;
  award(state, shootSaucer(state, saucer, events), events);
  return true;
}

function award(state: InvadersState, points: number, events: Events): void {
  if (state.score < CANNON.extraLifeScore && state.score + points >= CANNON.extraLifeScore) {
    state.lives++;
    events?.push({ type: "lifeGained" });
  }
  state.score += points;
}
