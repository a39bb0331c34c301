import { foeOf, type World } from "../content.ts";
import { dropCoins } from "../player/coins.ts";
import type { Enemy } from "../state.ts";
import { HIT_STOP_TICKS } from "../tuning.ts";

/** Light hits come many times a second. Each counts as this old already, so that its flash is too faint to strobe. */
const GRAZE_AGE_TICKS = 6;

/** Only a heavy hit counts towards a stagger. An enemy that this fells stays until `clearFallen`. */
export function wound(world: World, enemy: Enemy, amount: number, isHeavy = false): void {
  enemy.health -= amount;
  if (isHeavy) enemy.hits++;
  enemy.sinceHit = isHeavy ? 0 : Math.min(enemy.sinceHit, GRAZE_AGE_TICKS);
  world.events?.push({ type: isHeavy ? "hit" : "grazed", x: enemy.x, y: enemy.y, amount, kind: enemy.kind });
  if (enemy.health > 0) foeOf(world, enemy).onHit?.(world, enemy, isHeavy);
}

/** When the last boss falls, everything that it commands falls with it. */
export function clearFallen(world: World): void {
  const { state, events } = world;
  if (state.enemies.every(({ health }) => health > 0)) return;
  const bosses = state.enemies.filter((enemy) => foeOf(world, enemy).isBoss);
  const beaten = bosses.every(({ health }) => health <= 0) && bosses[0];
  const fallen = state.enemies.filter(({ health }) => beaten || health <= 0);
  state.enemies = state.enemies.filter((enemy) => !fallen.includes(enemy));
  for (const enemy of fallen) {
    dropCoins(state, enemy);
    events?.push({ type: "killed", x: enemy.x, y: enemy.y, kind: enemy.kind });
    if (state.journey) state.journey.kills++;
    foeOf(world, enemy).onFall?.(world, enemy);
    for (const power of world.kit.powers) power.onKill?.(world, enemy);
  }
  if (!beaten) return;
  state.marks = [];
  state.hitStop = HIT_STOP_TICKS;
  world.content.onWin?.(world);
  events?.push({ type: "won", x: beaten.x, y: beaten.y });
}
