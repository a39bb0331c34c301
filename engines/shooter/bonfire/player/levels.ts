import type { BonfireState, Events, Levels, Stat } from "../state.ts";
import { FLASK, LEVELS } from "../tuning.ts";

/** A curve's value at every level, to a tenth: fine enough that each level changes it. */
function tabulate(curve: readonly number[]): (level: number) => number {
  const { anchors } = LEVELS;
  const table = Array.from({ length: LEVELS.highest + 1 }, (_, level) => {
    const upper = Math.max(1, anchors.findIndex((anchor) => anchor >= level));
    const share = (level - anchors[upper - 1]!) / (anchors[upper]! - anchors[upper - 1]!);
    return Math.round((curve[upper - 1]! + (curve[upper]! - curve[upper - 1]!) * share) * 10) / 10;
  });
  return (level) => table[level]!;
}

const healthAt = tabulate(LEVELS.health);
const damageAt = tabulate(LEVELS.damage);
const speedAt = tabulate(LEVELS.speed);
const energyAt = tabulate(LEVELS.energy);

export const maxHealth = (levels: Levels): number => Math.round(healthAt(levels.hp));
export const fireballDamage = (levels: Levels): number => damageAt(levels.str);
export const walkingSpeed = (levels: Levels): number => speedAt(levels.dex);
export const maxEnergy = (levels: Levels): number => Math.round(energyAt(levels.dex));

/** A new character is level 1, and each level bought adds one. */
export function totalLevel(levels: Levels): number {
  return levels.hp + levels.str + levels.dex - 3 * LEVELS.lowest + 1;
}

/** The k-th level bought costs floor(10 × k^1.5). */
export function levelPrice(k: number): number {
  return Math.floor(Math.sqrt(100 * k * k * k));
}

export function priceBetween(from: Levels, to: Levels): number {
  let price = 0;
  for (let k = totalLevel(from); k < totalLevel(to); k++) price += levelPrice(k);
  return price;
}

export function refill({ player, levels }: BonfireState): void {
  player.health = maxHealth(levels);
  player.energy = maxEnergy(levels);
  player.flasks = FLASK.count;
}

/** Raises one stat to `level`, if the character is resting and can pay for all of it. */
export function buyLevels(state: BonfireState, stat: Stat, level: number, events: Events): void {
  if (state.mode !== "resting" || level <= state.levels[stat]) return;
  const raised = { ...state.levels, [stat]: level };
  const price = priceBetween(state.levels, raised);
  if (price > state.experience) return;
  state.experience -= price;
  state.levels = raised;
  refill(state);
  events?.push({ type: "levelled", x: state.player.x, y: state.player.y });
}
