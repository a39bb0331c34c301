import { shakeBoss } from "./boss.ts";
import { dropCoins } from "./coins.ts";
import { advance, isWithin } from "./geometry.ts";
import { knockBack } from "./knock.ts";
import { fireballDamage } from "./levels.ts";
import type { BonfireState, Enemy, Events, Fireball } from "./state.ts";
import { ARENA, ENEMIES, FIREBALL, HIT_STOP_TICKS, ROUND } from "./tuning.ts";

export function updateFireballs(state: BonfireState, events: Events): void {
  const { fireballs } = state;
  for (let index = fireballs.length - 1; index >= 0; index--) {
    const fireball = fireballs[index]!;
    advance(fireball, fireball.direction, FIREBALL.speed);
    const struck = state.enemies.find((enemy) =>
      isWithin(fireball, enemy, ENEMIES[enemy.kind].radius + FIREBALL.radius)
    );
    const isAtWall = fireball.x <= 0 || fireball.x >= ARENA.width || fireball.y <= 0 || fireball.y >= ARENA.height;
    if (!struck && !isAtWall) continue;
    fireballs.splice(index, 1);
    burst(state, fireball, struck, events);
  }
}

function burst(state: BonfireState, fireball: Fireball, struck: Enemy | undefined, events: Events): void {
  const damage = fireballDamage(state.levels);
  events?.push({ type: "burst", x: fireball.x, y: fireball.y });
  for (const enemy of state.enemies) {
    const { radius, knockBack: distance } = ENEMIES[enemy.kind];
    if (!isWithin(fireball, enemy, FIREBALL.burstRadius + radius)) continue;
    const amount = damage * FIREBALL.burstShare + (enemy === struck ? damage : 0);
    enemy.health -= amount;
    enemy.hits++;
    enemy.sinceHit = 0;
    knockBack(enemy, enemy.x - fireball.lastX, enemy.y - fireball.lastY, distance);
    events?.push({ type: "hit", x: enemy.x, y: enemy.y, amount, kind: enemy.kind });
    if (enemy.kind === "boss" && enemy.health > 0) shakeBoss(state, enemy, events);
  }
  clearFallen(state, events);
}

/** When the boss falls, everything that it commands falls with it. */
function clearFallen(state: BonfireState, events: Events): void {
  const boss = state.enemies.find((enemy) => enemy.kind === "boss" && enemy.health <= 0);
  state.enemies = state.enemies.filter((enemy) => {
    if (enemy.health > 0 && !boss) return true;
    dropCoins(state, enemy);
    events?.push({ type: "killed", x: enemy.x, y: enemy.y, kind: enemy.kind });
    return false;
  });
  if (!boss) return;
  state.marks = [];
  state.roundTicks = ROUND.bossTick;
  state.won = true;
  state.firstWin ??= { clock: state.clock, tick: state.tick };
  state.hitStop = HIT_STOP_TICKS;
  events?.push({ type: "won", x: boss.x, y: boss.y });
}
