// What every enemy's attack has in common: a wind-up, a lunge that hurts, and a moment to recover.
import { drawInt } from "../../../random.ts";
import { TICKS_PER_SECOND } from "../../../realtime/rules.ts";
import { attackOf, type AttackTiming, foeOf, type World } from "../content.ts";
import { advance, isWithin, type Point, pointAlong } from "../geometry.ts";
import { knockBack } from "../knock.ts";
import { isDodging } from "../player/player.ts";
import type { Attack, BonfireState, Enemy, EnemyMode } from "../state.ts";
import { BOSS, HIT_STOP_TICKS, PLAYER } from "../tuning.ts";

/** How many cards of each attack a boss shuffles together. */
export type Deck = Partial<Record<Attack, number>>;

export function enterMode(enemy: Enemy, mode: EnemyMode, duration: number = 0): void {
  enemy.mode = mode;
  enemy.elapsed = 0;
  enemy.duration = duration;
}

export function face(enemy: Enemy, target: Point): void {
  pointAlong(enemy.facing, target.x - enemy.x, target.y - enemy.y);
}

export function dealAttack(state: BonfireState, deck: Deck): Attack {
  if (state.bossDeck.length === 0) {
    state.bossDeck = Object.entries(deck).flatMap(([attack, count]) => Array<Attack>(count).fill(attack as Attack));
  }
  return state.bossDeck.splice(drawInt(state, 0, state.bossDeck.length - 1), 1)[0]!;
}

export function windUp(world: World, enemy: Enemy, attack: Attack): void {
  enemy.attack = attack;
  enemy.lunges = 0;
  enterMode(enemy, "windUp", attackOf(world, enemy).windUpTicks);
  world.events?.push({ type: "woundUp", x: enemy.x, y: enemy.y, attack });
}

/** Whether a wind-up has stopped following the player, so that its line is where the lunge will go. */
export function hasFixedAim(enemy: Enemy, { fixedTicks }: AttackTiming): boolean {
  return enemy.mode === "windUp" && enemy.duration - enemy.elapsed <= fixedTicks;
}

export function startLunge(world: World, enemy: Enemy): void {
  enemy.lunges++;
  enterMode(enemy, "lunge", attackOf(world, enemy).lungeTicks);
  world.events?.push({ type: "lunged", x: enemy.x, y: enemy.y, attack: enemy.attack });
}

export function lunge(world: World, enemy: Enemy): void {
  const { distance, lungeTicks, damage } = attackOf(world, enemy), { radius, isBoss } = foeOf(world, enemy);
  advance(enemy, enemy.facing, distance / lungeTicks * TICKS_PER_SECOND);
  if (isWithin(enemy, world.state.player, radius + PLAYER.radius)) strikePlayer(world, enemy, damage, isBoss);
}

/** Hurts the player unless they are untouchable, and says whether it struck. */
export function strikePlayer(world: World, from: Point, damage: number, varies = false): boolean {
  const { state, state: { player }, kit: { powers } } = world;
  if (player.graceTicks > 0) return false;
  if (isDodging(player)) {
    for (const power of powers) power.onEvade?.(world);
    return false;
  }
  const spread = varies ? drawInt(state, -BOSS.damageSpreadPercent, BOSS.damageSpreadPercent) : 0;
  const scale = world.content.damageScale(state) * (100 + spread) / 100;
  let amount = Math.round(damage * scale);
  player.graceTicks = PLAYER.graceTicks;
  for (const power of powers) amount = power.onHurt?.(world, amount) ?? amount;
  if (amount === 0) return true;
  player.health = Math.max(0, player.health - amount);
  knockBack(player, player.x - from.x, player.y - from.y, PLAYER.knockBack);
  state.hitStop = HIT_STOP_TICKS;
  world.events?.push({ type: "hurt", x: player.x, y: player.y, amount });
  return true;
}
