import { drawInt } from "../../../random.ts";
import { attackOf, type Foe, type World } from "../content.ts";
import { advance, DIRECTION_COUNT, isWithin, keepInArena, unitVector } from "../geometry.ts";
import type { BonfireState, Enemy } from "../state.ts";
import { ATTACKS, BOSS, ENEMIES, HIT_STOP_TICKS } from "../tuning.ts";
import { dealAttack, enterMode, face, hasFixedAim, lunge, startLunge, windUp } from "./attacks.ts";
import { mark } from "./spawn.ts";

/** Small triangles hatch this far from the boss's centre, after this many ticks. */
const HATCH = { range: 96, ticks: 24 };
/** While circling, the share of its speed with which the boss corrects its distance from the player. */
const CIRCLE_CORRECTION = 0.4;

export const BIG_TRIANGLE: Foe = { ...ENEMIES.boss, isBoss: true, act, onHit };

export function findBoss(state: BonfireState): Enemy | undefined {
  return state.enemies.find((enemy) => enemy.kind === "boss");
}

function act(world: World, boss: Enemy): void {
  const { state, state: { player } } = world;
  const isDue = boss.elapsed >= boss.duration;
  switch (boss.mode) {
    case "chase":
      face(boss, player);
      advance(boss, boss.facing, ENEMIES.boss.speed * (state.bossPhase === 2 ? BOSS.phaseTwoSpeedFactor : 1));
      if (isWithin(boss, player, BOSS.strikeRange) || boss.elapsed >= BOSS.chaseTicks) {
        windUp(world, boss, dealAttack(state, BOSS.decks[state.bossPhase]));
      }
      return;
    case "circle":
      circle(state, boss);
      if (isDue) enterMode(boss, "chase");
      return;
    case "windUp":
      if (!hasFixedAim(boss, attackOf(world, boss))) stalk(state, boss);
      if (isDue) strike(world, boss);
      return;
    case "lunge":
      lunge(world, boss);
      if (isDue) followThrough(world, boss);
      return;
    case "recover":
      if (!isDue) return;
      boss.turn = drawInt(state, 0, 1) * 2 - 1;
      return enterMode(boss, "circle", drawInt(state, BOSS.circleTicks.least, BOSS.circleTicks.most));
    default:
      if (isDue) enterMode(boss, "chase");
  }
}

/** Begins any boss's second phase once it is below half health, and says whether it did. */
export function transformIfDue({ state, events }: World, boss: Enemy): boolean {
  if (state.bossPhase === 2 || boss.health >= boss.maxHealth / 2) return false;
  state.bossPhase = 2;
  state.bossDeck = [];
  state.hitStop = HIT_STOP_TICKS;
  enterMode(boss, "transform", BOSS.transformTicks);
  events?.push({ type: "transformed", x: boss.x, y: boss.y });
  return true;
}

function onHit(world: World, boss: Enemy, isHeavy: boolean): void {
  if (transformIfDue(world, boss) || !isHeavy) return;
  if (boss.hits % BOSS.hitsToStagger !== 0 || boss.mode === "transform") return;
  world.state.hitStop = HIT_STOP_TICKS;
  enterMode(boss, "stagger", BOSS.staggerTicks);
  world.events?.push({ type: "staggered", x: boss.x, y: boss.y });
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

function strike(world: World, boss: Enemy): void {
  if (boss.attack !== "summon") return startLunge(world, boss);
  summon(world, boss, BOSS.summonSmalls);
  enterMode(boss, "recover", ATTACKS.summon.recoverTicks);
}

function followThrough(world: World, boss: Enemy): void {
  if (boss.attack === "chain" && boss.lunges < BOSS.chainLunges) return enterMode(boss, "windUp", BOSS.chainGapTicks);
  if (boss.attack === "sprint" && world.state.bossPhase === 2) summon(world, boss, BOSS.sprintSmalls);
  enterMode(boss, "recover", attackOf(world, boss).recoverTicks);
}

function summon(world: World, boss: Enemy, range: { least: number; most: number }): void {
  const count = drawInt(world.state, range.least, range.most);
  const first = drawInt(world.state, 0, DIRECTION_COUNT - 1);
  for (let index = 0; index < count; index++) {
    const outward = unitVector(first + Math.floor(index * DIRECTION_COUNT / count));
    const place = { x: boss.x + outward.x * HATCH.range, y: boss.y + outward.y * HATCH.range };
    keepInArena(place, ENEMIES.small.radius);
    mark(world, "small", place, HATCH.ticks);
  }
}
