import { drawInt } from "../../random.ts";
import { enterMode, face, hasFixedAim, lunge, startLunge, windUp } from "./attacks.ts";
import { advance, DIRECTION_COUNT, isWithin, keepInArena, unitVector } from "./geometry.ts";
import { mark } from "./rounds.ts";
import type { Attack, BonfireState, Enemy, Events } from "./state.ts";
import { ATTACKS, BOSS, ENEMIES, HIT_STOP_TICKS } from "./tuning.ts";

/** Small triangles hatch this far from the boss's centre, after this many ticks. */
const HATCH = { range: 96, ticks: 24 };
/** While circling, the share of its speed with which the boss corrects its distance from the player. */
const CIRCLE_CORRECTION = 0.4;

export function findBoss(state: BonfireState): Enemy | undefined {
  return state.enemies.find((enemy) => enemy.kind === "boss");
}

export function updateBoss(state: BonfireState, boss: Enemy, events: Events): void {
  const { player } = state;
  const isDue = boss.elapsed >= boss.duration;
  switch (boss.mode) {
    case "chase":
      face(boss, player);
      advance(boss, boss.facing, ENEMIES.boss.speed * (state.bossPhase === 2 ? BOSS.phaseTwoSpeedFactor : 1));
      if (isWithin(boss, player, BOSS.strikeRange) || boss.elapsed >= BOSS.chaseTicks) {
        windUp(boss, dealAttack(state), events);
      }
      return;
    case "circle":
      circle(state, boss);
      if (isDue) enterMode(boss, "chase");
      return;
    case "windUp":
      if (!hasFixedAim(boss)) stalk(state, boss);
      if (isDue) strike(state, boss, events);
      return;
    case "lunge":
      lunge(state, boss, events);
      if (isDue) followThrough(state, boss, events);
      return;
    case "recover":
      if (!isDue) return;
      boss.turn = drawInt(state, 0, 1) * 2 - 1;
      return enterMode(boss, "circle", drawInt(state, BOSS.circleTicks.least, BOSS.circleTicks.most));
    default:
      if (isDue) enterMode(boss, "chase");
  }
}

/** What a hit that the boss survives does to it, beyond the damage. */
export function shakeBoss(state: BonfireState, boss: Enemy, events: Events): void {
  if (state.bossPhase === 1 && boss.health < boss.maxHealth / 2) {
    state.bossPhase = 2;
    state.bossDeck = [];
    state.hitStop = HIT_STOP_TICKS;
    enterMode(boss, "transform", BOSS.transformTicks);
    events?.push({ type: "transformed", x: boss.x, y: boss.y });
  } else if (boss.hits % BOSS.hitsToStagger === 0 && boss.mode !== "transform") {
    state.hitStop = HIT_STOP_TICKS;
    enterMode(boss, "stagger", BOSS.staggerTicks);
    events?.push({ type: "staggered", x: boss.x, y: boss.y });
  }
}

function dealAttack(state: BonfireState): Attack {
  if (state.bossDeck.length === 0) {
    state.bossDeck = Object.entries(BOSS.decks[state.bossPhase])
      .flatMap(([attack, count]) => Array<Attack>(count).fill(attack as Attack));
  }
  return state.bossDeck.splice(drawInt(state, 0, state.bossDeck.length - 1), 1)[0]!;
}

function circle({ player }: BonfireState, boss: Enemy): void {
  const { facing, turn } = boss;
  face(boss, player);
  advance(boss, { x: -facing.y * turn, y: facing.x * turn }, ENEMIES.boss.speed);
  const inward = isWithin(boss, player, BOSS.circleRange) ? -CIRCLE_CORRECTION : CIRCLE_CORRECTION;
  advance(boss, facing, ENEMIES.boss.speed * inward);
}

/** The part of a wind-up that still follows the player. How the boss moves in it is part of the attack's tell. */
function stalk(state: BonfireState, boss: Enemy): void {
  if (boss.attack === "chain" && boss.lunges === 0) circle(state, boss);
  if (boss.attack === "heavy") advance(boss, boss.facing, -BOSS.backingSpeed);
  face(boss, state.player);
}

function strike(state: BonfireState, boss: Enemy, events: Events): void {
  if (boss.attack !== "summon") return startLunge(boss, events);
  summon(state, boss, BOSS.summonSmalls, events);
  enterMode(boss, "recover", ATTACKS.summon.recoverTicks);
}

function followThrough(state: BonfireState, boss: Enemy, events: Events): void {
  if (boss.attack === "chain" && boss.lunges < BOSS.chainLunges) return enterMode(boss, "windUp", BOSS.chainGapTicks);
  if (boss.attack === "sprint" && state.bossPhase === 2) summon(state, boss, BOSS.sprintSmalls, events);
  enterMode(boss, "recover", ATTACKS[boss.attack].recoverTicks);
}

function summon(state: BonfireState, boss: Enemy, range: { least: number; most: number }, events: Events): void {
  const count = drawInt(state, range.least, range.most);
  const first = drawInt(state, 0, DIRECTION_COUNT - 1);
  for (let index = 0; index < count; index++) {
    const outward = unitVector(first + Math.floor(index * DIRECTION_COUNT / count));
    const place = { x: boss.x + outward.x * HATCH.range, y: boss.y + outward.y * HATCH.range };
    keepInArena(place, ENEMIES.small.radius);
    mark(state, "small", place, HATCH.ticks, events);
  }
}
