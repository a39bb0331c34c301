import { wipeShields } from "../player/shields.ts";
import type { Events } from "../events.ts";
import type { Formation, Invader, InvadersState } from "../state.ts";
import { CANNON, FIELD, FORMATION, SHIELD } from "../tuning.ts";

/** Moves one invader. A whole step so takes a tick for each survivor, and ripples up through the rows. */
export function march(state: InvadersState, events: Events): void {
  const { formation } = state;
  if (formation.next >= formation.invaders.length) beginStep(formation, events);
  const invader = formation.invaders[formation.next++];
  if (!invader) return;

  if (formation.dropping) invader.y += FORMATION.drop;
  else invader.x += formation.direction * formation.stride;
  invader.pose = invader.pose === 0 ? 1 : 0;
  trample(state, invader, events);
}

/** An invader in the ranks wipes out the shields that it touches, and ends the game at the bottom. */
export function trample(state: InvadersState, { x, y }: Invader, events: Events): void {
  const feetY = y + FORMATION.height;
  if (feetY > SHIELD.topY && wipeShields(state.shields, x - FORMATION.halfWidth, y, x + FORMATION.halfWidth, feetY)) {
    events?.push({ type: "shieldHit", x, y: feetY });
  }
  if (feetY >= CANNON.topY && !state.over) {
    state.over = true;
    events?.push({ type: "landed" });
  }
}

function beginStep(formation: Formation, events: Events): void {
  const room = FIELD.width / 2 - FIELD.margin - FORMATION.halfWidth - formation.stride;
  formation.next = 0;
  formation.dropping = formation.invaders.some(({ x }) => (x - FIELD.width / 2) * formation.direction > room);
  if (formation.dropping) formation.direction = formation.direction === 1 ? -1 : 1;
  events?.push({ type: "marched" });
}

/** Takes an invader out without making another lose its turn. */
export function removeInvader(formation: Formation, index: number): void {
  formation.invaders.splice(index, 1);
  if (index < formation.next) formation.next--;
}

/** The lowest of each column, from invaders in marching order: those with a clear line of fire. */
export function frontLine(invaders: readonly Invader[]): Invader[] {
  let seenColumns = 0;
  return invaders.filter(({ column }) => {
    const isLowest = (seenColumns >> column & 1) === 0;
    seenColumns |= 1 << column;
    return isLowest;
  });
}
