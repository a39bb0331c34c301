import { drawInt } from "../../../random.ts";
import { nearestCannonX, strikeCannon } from "../player/cannon.ts";
import type { Content } from "../content/types.ts";
import type { Events } from "../events.ts";
import { strikeShield, wipeShields } from "../player/shields.ts";
import type { Gunner, Invader, InvadersState, MissileKind } from "../state.ts";
import { BOMB, CANNON, FIELD, FORMATION, MISSILES, SHIELD } from "../tuning.ts";
import { frontLine } from "./formation.ts";
import { isInRank, isSolid } from "./traits.ts";

/** How deep a wide bomb bites into a shield. */
const WIDE_BITE = 10;

/** Lets the formation drop a bomb, when it has reloaded and few enough are falling. */
export function dropBomb(state: InvadersState, content: Content, events: Events): void {
  if (state.bombReloadTicks > 0) state.bombReloadTicks--;
  if (state.bombReloadTicks > 0 || state.bombs.length >= content.maxBombs) return;

  const bombers = frontLine(
    state.formation.invaders.filter((invader) => isInRank(invader) && isSolid(invader, content.species, state.tick)),
  );
  if (bombers.length === 0) return;
  const aimed = drawInt(state, 1, BOMB.aimedOneIn) === 1;
  const bomber = aimed ? nearest(state, bombers) : bombers[drawInt(state, 0, bombers.length - 1)]!;
  const start = { x: bomber.x, y: bomber.y + FORMATION.height - BOMB.length };
  state.bombs.push({ ...start, aimed });
  state.bombReloadTicks = content.bombReloadTicks(state);
  events?.push({ type: "bombDropped", ...start });
}

function nearest(state: InvadersState, invaders: Invader[]): Invader {
  const distance = ({ x }: Invader): number => Math.abs(x - nearestCannonX(state, x));
  return invaders.reduce((best, invader) => distance(invader) < distance(best) ? invader : best);
}

export function launchMissile(
  state: InvadersState,
  kind: MissileKind,
  x: number,
  y: number,
  speedX: number,
  speedY: number,
): void {
  state.bombs.push({ x, y, aimed: false, missile: { kind, speedX, speedY } });
}

/** Moves the bombs and missiles, and returns the cannon that one wrecked. */
export function flyBombs(state: InvadersState, content: Content, events: Events): Gunner | null {
  const bombSpeed = content.bombSpeed(state.wave);
  for (let index = state.bombs.length - 1; index >= 0; index--) {
    const bomb = state.bombs[index]!, { missile } = bomb, speed = missile ? missile.speedY : bombSpeed;
    const x = missile ? bomb.x += missile.speedX : bomb.x, tipY = (bomb.y += speed) + BOMB.length;
    if (x < 0 || x > FIELD.width) state.bombs.splice(index, 1);
    if (x < 0 || x > FIELD.width || tipY < SHIELD.topY) continue;
    const halfWidth = missile ? MISSILES[missile.kind] : 0;
    // The barrel does not count, so that a near miss never feels like a hit.
    const wrecked = tipY >= CANNON.topY + CANNON.barrelLength && strikeCannon(state, x, halfWidth, events);
    if (wrecked) return wrecked;

    const shieldY = missile?.kind === "wide"
      ? crushShield(state, x, halfWidth, tipY)
      : strikeShield(state.shields, x, tipY - speed, tipY);
    if (shieldY === null && tipY < FIELD.groundY) continue;
    state.bombs.splice(index, 1);
    events?.push({ type: shieldY === null ? "groundHit" : "shieldHit", x, y: shieldY ?? FIELD.groundY });
  }
  return null;
}

function crushShield({ shields }: InvadersState, x: number, halfWidth: number, tipY: number): number | null {
  if (!wipeShields(shields, x - halfWidth, tipY - 1, x + halfWidth, tipY)) return null;
  wipeShields(shields, x - halfWidth, tipY, x + halfWidth, tipY + WIDE_BITE);
  return tipY;
}
