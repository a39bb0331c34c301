// The player's shots, and what they meet.
import type { Content } from "../content/types.ts";
import type { Events } from "../events.ts";
import { removeInvader } from "../foes/formation.ts";
import { releaseDivers } from "../foes/glide.ts";
import { shootShip } from "../foes/mothership.ts";
import { shootSaucer } from "../foes/saucer.ts";
import { guardOf, isSolid } from "../foes/traits.ts";
import { countKill } from "./gifts.ts";
import { strikeShield } from "./shields.ts";
import type { InvadersState, Point } from "../state.ts";
import { award } from "../tally.ts";
import { BOMB, FIELD, FORMATION, SAUCER, SHOT } from "../tuning.ts";

export function flyShots(state: InvadersState, content: Content, events: Events): void {
  if (state.shot && fly(state, content, state.shot, false, events)) state.shot = null;
  const shots = state.campaign?.shots;
  for (let index = (shots?.length ?? 0) - 1; index >= 0; index--) {
    const shot = shots![index]!;
    shot.x += shot.speedX;
    if (fly(state, content, shot, shot.pierces, events) || shot.x < 0 || shot.x > FIELD.width) shots!.splice(index, 1);
  }
}

/** Moves a shot up, and says whether it has ended. One that pierces goes through shields, bombs and invaders. */
function fly(state: InvadersState, content: Content, shot: Point, pierces: boolean, events: Events): boolean {
  shot.y -= SHOT.speed;
  const met = !pierces && hitsShield(state, shot, events) || hitsBomb(state, shot, events) ||
    hitsInvader(state, content, shot, pierces, events);
  return met && !pierces || hitsSaucer(state, content, shot, events) ||
    shootShip(state, content, shot, pierces ? 2 : 1, events) || shot.y + SHOT.length < 0;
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
  const index = state.bombs.findIndex(({ x, y, missile }) =>
    !missile && overlaps(shot, x, BOMB.halfWidth, y, BOMB.length)
  );
  if (index < 0) return false;
  state.bombs.splice(index, 1);
  events?.push({ type: "shotsMet", x: shot.x, y: shot.y });
  return true;
}

function hitsInvader(state: InvadersState, content: Content, shot: Point, pierces: boolean, events: Events): boolean {
  const { formation, formation: { invaders } } = state;
  // The first of a marching formation is the lowest, and a shot spends most of its flight below it.
  if (!invaders[0] || !formation.glide && shot.y >= invaders[0].y + FORMATION.height) return false;
  const index = invaders.findIndex((invader) =>
    overlaps(shot, invader.x, FORMATION.halfWidth, invader.y, FORMATION.height) &&
    isSolid(invader, content.species, state.tick)
  );
  if (index < 0) return false;
  const invader = invaders[index]!;
  const { x, y, species } = invader, { points, splitsInto } = content.species[species];
  if (!pierces && guardOf(invader, invaders, content.species)) {
    events?.push({ type: "deflected", x: shot.x, y: y + FORMATION.height });
  } else if (invader.armoured) {
    invader.armoured = false;
    events?.push({ type: "armourBroke", x, y });
  } else {
    removeInvader(formation, index);
    events?.push({ type: "invaderHit", species, points, x, y });
    award(state, content, points, events);
    if (splitsInto) releaseDivers(state, splitsInto, x, y, events);
    if (points > 0) countKill(state, content, invader, events);
  }
  return true;
}

function hitsSaucer(state: InvadersState, content: Content, shot: Point, events: Events): boolean {
  const { saucer } = state;
  if (!saucer || !overlaps(shot, saucer.x, SAUCER.halfWidth, SAUCER.topY, SAUCER.height)) return false;
  award(state, content, shootSaucer(state, saucer, events), events);
  return true;
}
