// A formation that swoops in and then flies a figure, and the invaders that leave it.
import { drawInt } from "../../../random.ts";
import { nearestCannonX, strikeCannon } from "../player/cannon.ts";
import type { Content } from "../content/types.ts";
import type { Events } from "../events.ts";
import { wipeShields } from "../player/shields.ts";
import type { Flight, Glide, Gunner, Invader, InvadersState, Species } from "../state.ts";
import { meet } from "../tally.ts";
import { CANNON, FIELD, FORMATION, GLIDE, SHIELD, WIDE_BOMB_SPEED } from "../tuning.ts";
import { launchMissile } from "./bombs.ts";
import { removeInvader, trample } from "./formation.ts";
import { PLACES } from "./motions.ts";
import { forgedFor, isInRank } from "./traits.ts";

/** A swoop starts at one side, and bends towards a point low down on the other. */
const SWOOP = { startX: 125, startY: 0, bendX: 110, bendY: 235 };
const POSE_TICKS = 20;
const RELEASE = { offset: 6, speedX: 0.55 };
/** A diver's wings do not count, so that a near miss never feels like a hit. */
const DIVER_HALF_WIDTH = 3;
/** The row of an invader that has no place in the formation. */
const NO_ROW = -1;
const place = { x: 0, y: 0 };

/** Moves every invader, and returns the cannon that one of them wrecked. */
export function glide(state: InvadersState, motion: Glide, content: Content, events: Events): Gunner | null {
  const { formation, formation: { invaders } } = state;
  const thinned = Math.max(0, 1 - invaders.length / motion.count);
  motion.clock += formation.direction * formation.stride * (1 + thinned * GLIDE.hurry);
  motion.topY += GLIDE.descent;
  if (--motion.attackTicks <= 0) callAttacker(state, motion, content, events);

  const findPlace = PLACES[motion.motion], pose = state.tick % (2 * POSE_TICKS) < POSE_TICKS ? 0 : 1;
  let wrecked: Gunner | null = null;
  for (let index = invaders.length - 1; index >= 0; index--) {
    const invader = invaders[index]!, flight = invader.flight!;
    invader.pose = pose;
    if (flight.diveX !== null) {
      wrecked = dive(state, index, content, events) ?? wrecked;
    } else if (++flight.age >= 0) {
      findPlace(flight, motion.clock, place);
      invader.x = FIELD.width / 2 + place.x;
      invader.y = motion.topY + place.y;
      if (flight.age < GLIDE.swoopTicks) swoop(invader, flight);
      else trample(state, invader, events);
      if (flight.windUp > 0 && --flight.windUp === 0) attack(state, invader, content, events);
    }
  }
  return wrecked;
}

/** Takes an invader back along the curve that ends at its place. */
function swoop(invader: Invader, { age, row }: Flight): void {
  const gone = age / GLIDE.swoopTicks, left = 1 - gone, side = row % 2 ? -1 : 1;
  const start = left * left, bend = 2 * left * gone, end = gone * gone, middle = FIELD.width / 2;
  invader.x = start * (middle - side * SWOOP.startX) + bend * (middle + side * SWOOP.bendX) + end * invader.x;
  invader.y = start * SWOOP.startY + bend * SWOOP.bendY + end * invader.y;
}

function callAttacker(state: InvadersState, motion: Glide, content: Content, events: Events): void {
  motion.attackTicks = content.campaign!.attackGapTicks;
  const ready = state.formation.invaders.filter((invader) =>
    content.species[invader.species].attack && isInRank(invader) && invader.flight!.windUp === 0
  );
  if (ready.length === 0) return;
  const { x, y, species, flight } = ready[drawInt(state, 0, ready.length - 1)]!;
  flight!.windUp = GLIDE.windUpTicks;
  flight!.targetX = nearestCannonX(state, x);
  events?.push({ type: "woundUp", species, x, y });
}

function attack(state: InvadersState, invader: Invader, content: Content, events: Events): void {
  const { x, y, species, flight } = invader, { attack, diveSpeed = 1 } = content.species[species];
  if (attack === "dive") {
    flight!.diveX = (flight!.targetX - x) * diveSpeed / Math.max(CANNON.topY - y, FORMATION.rowPitch);
  } else if (attack === "wideBomb") {
    launchMissile(state, "wide", x, y + FORMATION.height, 0, WIDE_BOMB_SPEED);
  } else {
    for (const other of forgedFor(invader, state.formation.invaders)) {
      other.armoured = true;
      events?.push({ type: "armourForged", x: other.x, y: other.y });
    }
  }
  events?.push({ type: "attacked", species, x, y });
}

function dive(state: InvadersState, index: number, content: Content, events: Events): Gunner | null {
  const invader = state.formation.invaders[index]!, flight = invader.flight!;
  if (Math.abs(invader.x + flight.diveX! - FIELD.width / 2) > FIELD.width / 2 - FIELD.margin) {
    flight.diveX = Math.abs(flight.diveX!) * (invader.x < FIELD.width / 2 ? 1 : -1);
  }
  const x = invader.x += flight.diveX!, y = invader.y += content.species[invader.species].diveSpeed!;
  const feetY = y + FORMATION.height;
  const hitShield = feetY > SHIELD.topY &&
    wipeShields(state.shields, x - FORMATION.halfWidth, y, x + FORMATION.halfWidth, feetY + DIVER_HALF_WIDTH);
  const wrecked = feetY >= CANNON.topY + CANNON.barrelLength ? strikeCannon(state, x, DIVER_HALF_WIDTH, events) : null;
  if (hitShield || feetY >= FIELD.groundY) {
    events?.push({ type: hitShield ? "shieldHit" : "groundHit", x, y: feetY });
    endDive(state, index);
  }
  return wrecked;
}

/** One that has a place swoops back to it. */
function endDive({ formation }: InvadersState, index: number): void {
  const flight = formation.invaders[index]!.flight!;
  if (flight.row === NO_ROW) return removeInvader(formation, index);
  flight.diveX = null;
  flight.age = -GLIDE.windUpTicks;
}

/** Ends every dive and wind-up, so that a new cannon starts under a quiet sky. */
export function recallDivers(state: InvadersState): void {
  const { invaders } = state.formation;
  for (let index = invaders.length - 1; index >= 0; index--) {
    const { flight } = invaders[index]!;
    if (flight) flight.windUp = 0;
    if (flight && flight.diveX !== null) endDive(state, index);
  }
}

/** Sends two invaders down, one to each side. */
export function releaseDivers(state: InvadersState, species: Species, x: number, y: number, events: Events): void {
  for (const side of [-1, 1]) {
    const flight = { ...createFlight(0, NO_ROW, 0, 0, GLIDE.swoopTicks), diveX: side * RELEASE.speedX };
    state.formation.invaders.push({
      x: x + side * RELEASE.offset,
      y,
      species,
      column: 0,
      armoured: false,
      pose: 0,
      flight,
    });
  }
  meet(state, species, events);
}

export function createFlight(across: number, row: number, inRow: number, inAll: number, age: number): Flight {
  return { across, row, inRow, inAll, age, windUp: 0, targetX: 0, diveX: null };
}
