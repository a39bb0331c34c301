// Dangers that outlast the moment of an attack: shots in the air, marked ground and rings.
import { TICKS_PER_SECOND } from "../../../realtime/rules.ts";
import { foeOf, type World } from "../content.ts";
import { strikePlayer } from "../foes/attacks.ts";
import { wound } from "../foes/wounds.ts";
import { advance, distance, isOutside, isWithin, type Point, pointAlong } from "../geometry.ts";
import { fireballDamage } from "../player/levels.ts";
import { ARENA, PLAYER } from "../tuning.ts";
import { clearRange, hasSight, wallAt } from "./rooms/walls.ts";
import type { Bolt, BoltKind, Ring, Wall, Zone, ZoneKind } from "./state.ts";

/** Of each sort. */
export const MOST_DANGERS = 96;
/** These dangers must reach this near the player's centre, so that a graze is forgiven. */
export const TENDER_RADIUS = PLAYER.radius * 0.6;

export const BOLTS: Record<BoltKind, { speed: number; radius: number; damage: number }> = {
  dart: { speed: 430, radius: 8, damage: 15 },
  spore: { speed: 190, radius: 11, damage: 12 },
  block: { speed: 290, radius: 14, damage: 16 },
  bead: { speed: 240, radius: 11, damage: 14 },
};

/** A gap takes in every direction whose cosine to the gap's own is at least `gapCosine`. */
export const RING = { halfWidth: 9, gapCosine: 0.93, damage: 18, widest: 1300 } as const;

interface ZoneRule {
  radius: number;
  warnTicks: number;
  activeTicks: number;
  /** To the player. */
  damage: number;
  /** To foes, as a share of the character's damage. */
  share?: number;
}

export const ZONES: Record<ZoneKind, ZoneRule> = {
  spikes: { radius: 46, warnTicks: 55, activeTicks: 24, damage: 12, share: 1.5 },
  icicle: { radius: 58, warnTicks: 70, activeTicks: 6, damage: 14, share: 2 },
  lava: { radius: 30, warnTicks: 75, activeTicks: 40, damage: 14, share: 1.5 },
  lightning: { radius: 54, warnTicks: 58, activeTicks: 6, damage: 14, share: 2.5 },
  bomb: { radius: 82, warnTicks: 66, activeTicks: 6, damage: 20 },
  eruption: { radius: 68, warnTicks: 48, activeTicks: 6, damage: 20 },
  beam: { radius: 10, warnTicks: 66, activeTicks: 100, damage: 16 },
  slam: { radius: 135, warnTicks: 72, activeTicks: 6, damage: 28 },
  row: { radius: 58, warnTicks: 72, activeTicks: 12, damage: 20 },
  starfall: { radius: 66, warnTicks: 60, activeTicks: 6, damage: 18 },
  ray: { radius: 13, warnTicks: 75, activeTicks: 190, damage: 16 },
  streak: { radius: 44, warnTicks: 66, activeTicks: 10, damage: 22 },
  rim: { radius: 100, warnTicks: 100, activeTicks: 420, damage: 10 },
  nova: { radius: 1500, warnTicks: 160, activeTicks: 5, damage: 30 },
  flame: { radius: 34, warnTicks: 0, activeTicks: 140, damage: 0, share: 0.25 },
  pop: { radius: 100, warnTicks: 8, activeTicks: 1, damage: 0, share: 1.2 },
  meteor: { radius: 84, warnTicks: 30, activeTicks: 1, damage: 0, share: 2.2 },
};
/** Ground that goes on burning hurts foes this often. */
const SCORCH_TICKS = 30;

export function addBolt({ state }: World, kind: BoltKind, { x, y }: Point, direction: Point): void {
  const { bolts } = state.journey!;
  if (bolts.length < MOST_DANGERS) bolts.push({ x, y, lastX: x, lastY: y, kind, direction: { ...direction } });
}

export function addZone({ state }: World, kind: ZoneKind, { x, y }: Point, shape: Partial<Zone> = {}): void {
  const { zones } = state.journey!, { direction = { x: 1, y: 0 }, length = 0, age = 0, turn = 0, owner = 0 } = shape;
  // The player's own fire must never take the room that a warning needs.
  const most = ZONES[kind].damage > 0 ? MOST_DANGERS : MOST_DANGERS / 4;
  if (zones.length < most) zones.push({ x, y, kind, direction, length, age, turn, owner });
}

export function addRing({ state }: World, { x, y }: Point, shape: Omit<Ring, "x" | "y">): void {
  const { rings } = state.journey!;
  if (rings.length < MOST_DANGERS) rings.push({ x, y, ...shape });
}

export function updateDangers(world: World): void {
  const { bolts, zones, rings } = world.state.journey!;
  for (let index = bolts.length - 1; index >= 0; index--) if (!flyBolt(world, bolts[index]!)) bolts.splice(index, 1);
  for (let index = zones.length - 1; index >= 0; index--) if (!ageZone(world, zones[index]!)) zones.splice(index, 1);
  for (let index = rings.length - 1; index >= 0; index--) if (!moveRing(world, rings[index]!)) rings.splice(index, 1);
}

function flyBolt(world: World, bolt: Bolt): boolean {
  const { player, journey } = world.state, { speed, radius, damage } = BOLTS[bolt.kind];
  advance(bolt, bolt.direction, speed);
  if (isWithin(bolt, player, radius + TENDER_RADIUS) && strikePlayer(world, bolt, damage)) return false;
  return !isOutside(bolt.x, bolt.y) && !wallAt(journey!.walls, bolt.x, bolt.y, 0);
}

/** Whether a zone covers a body. Walls shelter from a nova. */
export function covers(zone: Zone, body: Point, radius: number, walls: readonly Wall[]): boolean {
  const { direction } = zone, x = body.x - zone.x, y = body.y - zone.y, reach = ZONES[zone.kind].radius + radius;
  const along = Math.max(0, Math.min(zone.length, x * direction.x + y * direction.y));
  const offX = x - direction.x * along, offY = y - direction.y * along;
  return offX * offX + offY * offY <= reach * reach && (zone.kind !== "nova" || hasSight(walls, zone, body));
}

function ageZone(world: World, zone: Zone): boolean {
  const { state, events } = world, { walls } = state.journey!, { x, y, direction, turn, owner } = zone;
  const { warnTicks, activeTicks, damage, share } = ZONES[zone.kind], sinceStart = zone.age++ - warnTicks;
  if (owner > 0 && !isAttacking(world, owner)) return false;
  if (zone.age === 1) events?.push({ type: "warned", x, y, zone });
  if (turn !== 0) {
    if (sinceStart > 0) pointAlong(direction, direction.x - direction.y * turn, direction.y + direction.x * turn);
    zone.length = clearRange(walls, zone, direction, ARENA.width);
  }
  if (sinceStart < 0) return true;
  if (sinceStart === 0) events?.push({ type: "erupted", x, y, zone });
  if (damage > 0 && covers(zone, state.player, TENDER_RADIUS, walls)) strikePlayer(world, zone, damage);
  if (share && sinceStart % SCORCH_TICKS === 0) {
    for (const enemy of state.enemies) {
      if (enemy.status!.isHidden || !covers(zone, enemy, foeOf(world, enemy).radius, walls)) continue;
      wound(world, enemy, fireballDamage(state.levels) * share);
    }
  }
  return sinceStart + 1 < activeTicks;
}

function isAttacking({ state }: World, id: number): boolean {
  return state.enemies.some(({ status, mode }) => status!.id === id && (mode === "windUp" || mode === "lunge"));
}

/** Whether a ring of that radius would touch the player there. */
export function ringTouches(ring: Ring, radius: number, at: Point): boolean {
  const range = distance(ring, at), along = (at.x - ring.x) * ring.gap.x + (at.y - ring.y) * ring.gap.y;
  return Math.abs(range - radius) <= RING.halfWidth + TENDER_RADIUS && Math.abs(along) < RING.gapCosine * range;
}

function moveRing(world: World, ring: Ring): boolean {
  if (ring.waitTicks > 0) {
    if (--ring.waitTicks === 0) world.events?.push({ type: "rang", x: ring.x, y: ring.y });
    return true;
  }
  ring.radius += ring.speed / TICKS_PER_SECOND;
  if (ringTouches(ring, ring.radius, world.state.player)) strikePlayer(world, ring, RING.damage);
  return ring.radius > 0 && ring.radius < RING.widest;
}
