// What every enemy's attack has in common: a wind-up, a lunge that hurts, and a moment to recover.
import { drawInt } from "../../random.ts";
import { TICKS_PER_SECOND } from "../../realtime/rules.ts";
import { advance, isWithin, type Point, pointAlong } from "./geometry.ts";
import { knockBack } from "./knock.ts";
import { isDodging } from "./player.ts";
import { roundScale } from "./rounds.ts";
import type { Attack, BonfireState, Enemy, EnemyMode, Events } from "./state.ts";
import { ATTACKS, BOSS, ENEMIES, HIT_STOP_TICKS, PLAYER, ROUND } from "./tuning.ts";

export function enterMode(enemy: Enemy, mode: EnemyMode, duration: number = 0): void {
  enemy.mode = mode;
  enemy.elapsed = 0;
  enemy.duration = duration;
}

export function face(enemy: Enemy, target: Point): void {
  pointAlong(enemy.facing, target.x - enemy.x, target.y - enemy.y);
}

export function windUp(enemy: Enemy, attack: Attack, events: Events): void {
  enemy.attack = attack;
  enemy.lunges = 0;
  enterMode(enemy, "windUp", ATTACKS[attack].windUpTicks);
  events?.push({ type: "woundUp", x: enemy.x, y: enemy.y, attack });
}

/** Whether a wind-up has stopped following the player, so that its line is where the lunge will go. */
export function hasFixedAim(enemy: Enemy): boolean {
  return enemy.mode === "windUp" && enemy.duration - enemy.elapsed <= ATTACKS[enemy.attack].fixedTicks;
}

export function startLunge(enemy: Enemy, events: Events): void {
  enemy.lunges++;
  enterMode(enemy, "lunge", ATTACKS[enemy.attack].lungeTicks);
  events?.push({ type: "lunged", x: enemy.x, y: enemy.y, attack: enemy.attack });
}

export function lunge(state: BonfireState, enemy: Enemy, events: Events): void {
  const { player } = state;
  const { distance, lungeTicks } = ATTACKS[enemy.attack];
  advance(enemy, enemy.facing, distance / lungeTicks * TICKS_PER_SECOND);
  if (player.graceTicks > 0 || isDodging(player)) return;
  if (isWithin(enemy, player, ENEMIES[enemy.kind].radius + PLAYER.radius)) hurtPlayer(state, enemy, events);
}

function hurtPlayer(state: BonfireState, enemy: Enemy, events: Events): void {
  const { player } = state;
  const spread = enemy.kind === "boss" ? drawInt(state, -BOSS.damageSpreadPercent, BOSS.damageSpreadPercent) : 0;
  const scale = roundScale(state.round, ROUND.damageFactor) * (100 + spread) / 100;
  const amount = Math.round(ATTACKS[enemy.attack].damage * scale);
  player.health = Math.max(0, player.health - amount);
  player.graceTicks = PLAYER.graceTicks;
  knockBack(player, player.x - enemy.x, player.y - enemy.y, PLAYER.knockBack);
  state.hitStop = HIT_STOP_TICKS;
  events?.push({ type: "hurt", x: player.x, y: player.y, amount });
}
