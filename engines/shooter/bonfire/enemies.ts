import { enterMode, face, lunge, startLunge, windUp } from "./attacks.ts";
import { updateBoss } from "./boss.ts";
import { advance, distance, isWithin, keepInArena, type Point } from "./geometry.ts";
import { slide } from "./knock.ts";
import { isDodging } from "./player.ts";
import { LONG_AGO_TICKS } from "./rounds.ts";
import type { BonfireState, Enemy, Events } from "./state.ts";
import { ATTACKS, CAMPFIRE, ENEMIES, PLAYER, TRIANGLE } from "./tuning.ts";

/** The share of an overlap that is undone in a tick. Less than all of it keeps a crowd from jittering. */
const JOSTLE = 0.3;
/** A triangle that has been shot keeps hunting for this long, however far the player is. */
const GRUDGE_TICKS = 240;

export function updateEnemies(state: BonfireState, events: Events): void {
  for (const enemy of state.enemies) {
    enemy.elapsed++;
    if (enemy.sinceHit < LONG_AGO_TICKS) enemy.sinceHit++;
    if (enemy.kind === "boss") updateBoss(state, enemy, events);
    else updateTriangle(state, enemy, events);
    slide(enemy);
  }
  jostle(state);
}

function updateTriangle(state: BonfireState, enemy: Enemy, events: Events): void {
  const { player } = state;
  const isDue = enemy.elapsed >= enemy.duration;
  switch (enemy.mode) {
    case "idle":
      if (isWithin(enemy, player, TRIANGLE.zone) || enemy.sinceHit === 1) enterMode(enemy, "chase", GRUDGE_TICKS);
      else if (!isWithin(enemy, CAMPFIRE, TRIANGLE.idleRing)) {
        face(enemy, CAMPFIRE);
        advance(enemy, enemy.facing, TRIANGLE.idleSpeed);
      }
      return;
    case "chase":
      face(enemy, player);
      if (isWithin(enemy, player, TRIANGLE.strikeRange)) {
        windUp(enemy, enemy.kind === "small" ? "nip" : "lunge", events);
      } else if (isDue && enemy.kind === "triangle" && !isWithin(enemy, player, TRIANGLE.giveUpRange)) {
        enterMode(enemy, "idle");
      } else advance(enemy, enemy.facing, ENEMIES[enemy.kind].speed);
      return;
    case "windUp":
      if (isDue) startLunge(enemy, events);
      return;
    case "lunge":
      lunge(state, enemy, events);
      if (isDue) enterMode(enemy, "recover", ATTACKS[enemy.attack].recoverTicks);
      return;
    default:
      if (isDue) enterMode(enemy, "chase");
  }
}

/** Keeps bodies apart. A lunge and a dodge pass through, and nothing moves the boss or a fixed line of attack. */
function jostle({ enemies, player }: BonfireState): void {
  for (let index = 0; index < enemies.length; index++) {
    const enemy = enemies[index]!;
    const { radius } = ENEMIES[enemy.kind];
    if (enemy.mode !== "lunge") {
      for (let earlier = 0; earlier < index; earlier++) {
        const other = enemies[earlier]!;
        const gap = radius + ENEMIES[other.kind].radius;
        if (other.mode === "lunge" || !isWithin(enemy, other, gap)) continue;
        if (givesWay(enemy)) pushAway(enemy, other, gap);
        if (givesWay(other)) pushAway(other, enemy, gap);
      }
      if (!isDodging(player) && isWithin(enemy, player, radius + PLAYER.radius)) {
        pushAway(player, enemy, radius + PLAYER.radius);
        keepInArena(player, PLAYER.radius);
      }
    }
  }
  for (const enemy of enemies) keepInArena(enemy, ENEMIES[enemy.kind].radius);
}

function givesWay(enemy: Enemy): boolean {
  return enemy.kind !== "boss" && enemy.mode !== "windUp";
}

function pushAway(body: Point, from: Point, gap: number): void {
  const range = distance(body, from);
  const push = (gap - range) * JOSTLE;
  body.x += range === 0 ? push : (body.x - from.x) / range * push;
  body.y += range === 0 ? 0 : (body.y - from.y) / range * push;
}
