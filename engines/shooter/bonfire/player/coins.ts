import { drawInt } from "../../../random.ts";
import { TICKS_PER_SECOND } from "../../../realtime/rules.ts";
import { DIRECTION_COUNT, isShorter, isWithin, keepInArena, pointAlong, unitVector } from "../geometry.ts";
import type { BonfireState, Coin, Enemy, Events, Grave } from "../state.ts";
import { COINS, PLAYER } from "../tuning.ts";

export function dropCoins(state: BonfireState, { x, y, maxHealth }: Enemy): void {
  const earned = Math.floor(maxHealth / COINS.healthPerCoin);
  const count = Math.min(earned, COINS.mostPerKill);
  for (let index = 0; index < count; index++) {
    const value = Math.round(drawInt(state, COINS.value.least, COINS.value.most) * earned / count);
    if (state.coins.length >= COINS.mostInArena) {
      state.coins[index]!.value += value;
      continue;
    }
    const direction = unitVector(drawInt(state, 0, DIRECTION_COUNT - 1));
    const speed = drawInt(state, COINS.scatterSpeed.least, COINS.scatterSpeed.most) / TICKS_PER_SECOND;
    const drift = { x: direction.x * speed, y: direction.y * speed };
    // Each coin sets off a tick after the one before, so that a hoard arrives as a stream.
    state.coins.push({ x, y, lastX: x, lastY: y, drift, age: 1 - index, value });
  }
}

/** The lost experience, if it lies in this room. */
export function graveInSight({ grave, journey }: BonfireState): Grave | null {
  return grave?.room === journey?.room ? grave : null;
}

export function updateCoins(state: BonfireState, events: Events): void {
  const { player, coins } = state, grave = graveInSight(state);
  for (let index = coins.length - 1; index >= 0; index--) {
    const coin = coins[index]!;
    if (!fly(state, coin)) continue;
    coins.splice(index, 1);
    state.experience += coin.value;
    events?.push({ type: "coin", x: player.x, y: player.y, amount: coin.value });
  }
  if (grave && isWithin(player, grave, COINS.graveReach)) {
    state.experience += grave.experience;
    state.grave = null;
    events?.push({ type: "recovered", x: grave.x, y: grave.y, amount: grave.experience });
  }
}

/** Moves a coin, and says whether it has reached the player. */
function fly({ player }: BonfireState, coin: Coin): boolean {
  const { drift } = coin;
  const flightTicks = ++coin.age - COINS.scatterTicks;
  if (flightTicks > 0) {
    const step = flightTicks * COINS.pull / TICKS_PER_SECOND;
    if (isShorter(player.x - coin.x, player.y - coin.y, PLAYER.radius + step)) return true;
    pointAlong(drift, player.x - coin.x, player.y - coin.y, step);
  } else {
    drift.x *= COINS.scatterDecay;
    drift.y *= COINS.scatterDecay;
  }
  coin.x += drift.x;
  coin.y += drift.y;
  keepInArena(coin, 0);
  return false;
}
