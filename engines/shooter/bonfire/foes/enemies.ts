import { foeOf, type World } from "../content.ts";
import { distance, isShorter, keepInArena, type Point } from "../geometry.ts";
import { slide } from "../knock.ts";
import { isDodging } from "../player/player.ts";
import type { Enemy } from "../state.ts";
import { LARGEST_RADIUS, PLAYER } from "../tuning.ts";
import { LONG_AGO_TICKS } from "./spawn.ts";

/** The share of an overlap that is undone in a tick. Less than all of it keeps a crowd from jittering. */
const JOSTLE = 0.3;

export function updateEnemies(world: World): void {
  for (const enemy of world.state.enemies) {
    enemy.elapsed++;
    if (enemy.sinceHit < LONG_AGO_TICKS) enemy.sinceHit++;
    foeOf(world, enemy).act(world, enemy);
    slide(enemy);
  }
  jostle(world);
}

/** Keeps bodies apart. A lunge and a dodge pass through, and nothing moves a boss or a fixed line of attack. */
function jostle(world: World): void {
  const { enemies, player } = world.state;
  for (let index = 0; index < enemies.length; index++) {
    const enemy = enemies[index]!;
    const { radius } = foeOf(world, enemy);
    if (enemy.mode !== "lunge") {
      for (let earlier = 0; earlier < index; earlier++) {
        const other = enemies[earlier]!;
        if (Math.abs(enemy.x - other.x) > radius + LARGEST_RADIUS) continue;
        const gap = radius + foeOf(world, other).radius;
        if (other.mode === "lunge" || !isShorter(other.x - enemy.x, other.y - enemy.y, gap)) continue;
        if (givesWay(world, enemy)) pushAway(enemy, other, gap);
        if (givesWay(world, other)) pushAway(other, enemy, gap);
      }
      if (!isDodging(player) && isShorter(player.x - enemy.x, player.y - enemy.y, radius + PLAYER.radius)) {
        pushAway(player, enemy, radius + PLAYER.radius);
        keepInArena(player, PLAYER.radius);
      }
    }
  }
  for (const enemy of enemies) keepInArena(enemy, foeOf(world, enemy).radius);
}

function givesWay(world: World, enemy: Enemy): boolean {
  const { isBoss, speed } = foeOf(world, enemy);
  return !isBoss && speed > 0 && enemy.mode !== "windUp";
}

function pushAway(body: Point, from: Point, gap: number): void {
  const range = distance(body, from);
  const push = (gap - range) * JOSTLE;
  body.x += range === 0 ? push : (body.x - from.x) / range * push;
  body.y += range === 0 ? 0 : (body.y - from.y) / range * push;
}
