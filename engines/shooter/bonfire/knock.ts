import { pointAlong } from "./geometry.ts";
import type { Fighter } from "./state.ts";
import { KNOCK_DECAY } from "./tuning.ts";

/** Pixels a tick, below which a knock-back ends. */
const SLOWEST_KNOCK = 0.05;

/** Sends a fighter sliding along (x, y) for about `distance` pixels. */
export function knockBack(fighter: Fighter, x: number, y: number, distance: number): void {
  pointAlong(fighter.knock, x, y, distance * (1 - KNOCK_DECAY));
}

export function slide(fighter: Fighter): void {
  const { knock } = fighter;
  if (knock.x === 0 && knock.y === 0) return;
  fighter.x += knock.x;
  fighter.y += knock.y;
  if (Math.abs(knock.x) + Math.abs(knock.y) < SLOWEST_KNOCK) knock.x = knock.y = 0;
  knock.x *= KNOCK_DECAY;
  knock.y *= KNOCK_DECAY;
}
