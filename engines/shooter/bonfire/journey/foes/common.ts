// The eight foes of the fights. Each needs another answer.
import { drawInt } from "../../../../random.ts";
import { TICKS_PER_SECOND } from "../../../../realtime/rules.ts";
import { attackOf, type Foe, foeOf, type World } from "../../content.ts";
import { face, lunge } from "../../foes/attacks.ts";
import { mark } from "../../foes/spawn.ts";
import { advance, distance, isWithin, keepInArena, type Point, pointAlong, turned } from "../../geometry.ts";
import type { Enemy } from "../../state.ts";
import { addBolt, addZone, ZONES } from "../dangers.ts";
import { rebound } from "../rooms/walls.ts";
import type { CommonKind, CommonMove } from "../state.ts";
import { foeFrom, keepRange, type Move, standing, within } from "./plan.ts";

/** A shield covers the directions within this cosine of its bearer's own, which turns by so many radians a tick. */
export const SHIELD = { cosine: 0.35, turn: 0.022 };
export const MEND = { range: 340, share: 0.3 };
/** A beam starts this many directions to one side of the player, and turns by so many radians a tick. */
const SWEEP = { lead: 20, turn: 0.01 };
const BUDS = { count: 3, range: 30, ticks: 8 };
const TUNNEL = { ticks: 100, speed: 300 };

// deno-fmt-ignore
export const COMMON_FOES: Record<CommonKind, Foe> = {
  archer: foeFrom({
    health: 40, radius: 19, speed: 105, knockBack: 46, restTicks: 70,
    walk: keepRange(250, 380),
    choose: within(460, "shoot"),
  }),
  warden: foeFrom({
    health: 65, radius: 24, speed: 96, knockBack: 16, restTicks: 30,
    walk: plod,
    choose: within(190, "bash"),
    blocks: (enemy, from) => holdsShield(enemy) && cosineTo(enemy, from) > SHIELD.cosine,
  }),
  cell: foeFrom({
    health: 60, radius: 28, speed: 92, knockBack: 24, restTicks: 30,
    walk: keepRange(0, 60),
    choose: within(170, "hop"),
    onFall: split,
  }),
  bud: foeFrom({
    health: 14, radius: 14, speed: 185, knockBack: 60, restTicks: 24,
    walk: keepRange(0, 60),
    choose: within(110, "peck"),
  }),
  burr: foeFrom({
    health: 70, radius: 21, speed: 60, knockBack: 12, restTicks: 36,
    walk: keepRange(0, 200),
    choose: () => "carom",
  }),
  bomber: foeFrom({
    health: 55, radius: 23, speed: 80, knockBack: 36, restTicks: 80,
    walk: keepRange(260, 400),
    choose: ({ state }, enemy) => isWithin(enemy, state.player, 560) && "lob",
  }),
  mender: foeFrom({
    health: 60, radius: 20, speed: 115, knockBack: 46, restTicks: 70,
    walk: keepRange(300, 420),
    choose: (world, enemy) => enemy.attack !== "mend" && patients(world, enemy).length > 0 ? "mend" : "spit",
  }),
  mole: foeFrom({
    health: 65, radius: 22, speed: 50, knockBack: 20, restTicks: 20,
    walk: keepRange(0, 60),
    choose: () => "tunnel",
  }),
  beacon: foeFrom({
    health: 90, radius: 25, speed: 0, knockBack: 0, restTicks: 60,
    walk: ({ state }, enemy) => face(enemy, state.player),
    choose: () => "sweep",
  }),
};

export const COMMON_MOVES: Record<CommonMove, Move> = {
  shoot: { ...standing(54, 1, 24), fixedTicks: 14, strike: (world, foe) => addBolt(world, "dart", foe, foe.facing) },
  bash: { windUpTicks: 50, fixedTicks: 28, distance: 250, lungeTicks: 18, damage: 20, recoverTicks: 110 },
  hop: { windUpTicks: 50, fixedTicks: 32, distance: 210, lungeTicks: 20, damage: 18, recoverTicks: 40 },
  peck: { windUpTicks: 36, fixedTicks: 36, distance: 140, lungeTicks: 12, damage: 10, recoverTicks: 36 },
  carom: {
    windUpTicks: 55,
    fixedTicks: 20,
    distance: 1300,
    lungeTicks: 190,
    damage: 16,
    recoverTicks: 90,
    during: carom,
  },
  lob: { ...standing(30, 1, 30), fixedTicks: 0, strike: (world) => addZone(world, "bomb", world.state.player) },
  mend: { ...standing(60, 1, 20), strike: mend },
  spit: {
    ...standing(45, 1, 20),
    fixedTicks: 10,
    strike: (world, foe) => [-14, 0, 14].forEach((steps) => addBolt(world, "spore", foe, turned(foe.facing, steps))),
  },
  tunnel: { ...standing(30, TUNNEL.ticks + ZONES.eruption.warnTicks, 120), during: tunnel },
  sweep: { ...standing(ZONES.beam.warnTicks, ZONES.beam.activeTicks, 60), begin: aimBeam, during: followBeam },
};

export function holdsShield({ mode }: Enemy): boolean {
  return mode !== "recover" && mode !== "stagger";
}

function cosineTo(enemy: Enemy, point: Point): number {
  return ((point.x - enemy.x) * enemy.facing.x + (point.y - enemy.y) * enemy.facing.y) / (distance(enemy, point) || 1);
}

/** Turns too slowly to keep up with a player who rolls past. */
function plod(world: World, enemy: Enemy): void {
  const { player } = world.state, { facing } = enemy, heading = { ...facing };
  const turn = facing.x * (player.y - enemy.y) < facing.y * (player.x - enemy.x) ? -SHIELD.turn : SHIELD.turn;
  pointAlong(facing, facing.x - facing.y * turn, facing.y + facing.x * turn);
  pointAlong(heading, player.x - enemy.x, player.y - enemy.y);
  advance(enemy, heading, foeOf(world, enemy).speed);
}

function split(world: World, cell: Enemy): void {
  for (let bud = 0; bud < BUDS.count; bud++) {
    const outward = turned(cell.facing, 128 + (bud - 1) * 70);
    const at = { x: cell.x + outward.x * BUDS.range, y: cell.y + outward.y * BUDS.range };
    keepInArena(at, COMMON_FOES.bud.radius);
    mark(world, "bud", at, BUDS.ticks);
  }
}

/** A lunge that bounces off walls and edges. */
export function carom(world: World, enemy: Enemy): void {
  const { distance, lungeTicks } = attackOf(world, enemy), { x, y } = enemy;
  // A little less than its radius, so that a body which rests against a wall can still leave it.
  const radius = foeOf(world, enemy).radius * 0.7, edge = foeOf(world, enemy).radius - radius;
  const step = distance / lungeTicks + edge;
  if (rebound(world.state.journey!.walls, enemy, enemy.facing, step * 2, radius)) {
    world.events?.push({ type: "bounced", x, y });
  }
  lunge(world, enemy);
}

/** The wounded within a mender's reach, itself included. */
export function patients({ state }: Pick<World, "state">, mender: Enemy): Enemy[] {
  return state.enemies.filter((other) =>
    other.health > 0 && other.health < other.maxHealth && isWithin(mender, other, MEND.range)
  );
}

function mend(world: World, mender: Enemy): void {
  for (const patient of patients(world, mender)) {
    const amount = Math.min(patient.maxHealth - patient.health, patient.maxHealth * MEND.share);
    patient.health += amount;
    world.events?.push({ type: "mended", x: patient.x, y: patient.y, amount });
  }
}

/** Digs towards the player, stops, marks the ground and comes up. */
function tunnel(world: World, mole: Enemy): void {
  const { player } = world.state;
  mole.status!.isHidden = mole.elapsed < mole.duration;
  if (mole.elapsed === TUNNEL.ticks) addZone(world, "eruption", mole);
  if (mole.elapsed >= TUNNEL.ticks || isWithin(mole, player, TUNNEL.speed / TICKS_PER_SECOND)) return;
  face(mole, player);
  advance(mole, mole.facing, TUNNEL.speed);
}

function aimBeam(world: World, beacon: Enemy): void {
  const side = drawInt(world.state, 0, 1) * 2 - 1;
  beacon.facing = turned(beacon.facing, -side * SWEEP.lead);
  addZone(world, "beam", beacon, {
    direction: { ...beacon.facing },
    turn: side * SWEEP.turn,
    owner: beacon.status!.id,
  });
}

function followBeam({ state }: World, beacon: Enemy): void {
  const beam = state.journey!.zones.find(({ owner }) => owner === beacon.status!.id);
  if (beam) Object.assign(beacon.facing, beam.direction);
}
