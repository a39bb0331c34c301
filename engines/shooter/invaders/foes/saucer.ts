import { drawInt, type RandomState } from "../../../random.ts";
import type { Events } from "../events.ts";
import type { InvadersState, Saucer } from "../state.ts";
import { meet } from "../tally.ts";
import { FIELD, HIT_STOP_TICKS, SAUCER } from "../tuning.ts";

/** How far from the middle of the field the saucer is just out of sight. */
const REACH = FIELD.width / 2 + SAUCER.halfWidth;

export function drawSaucerWait(holder: { random: RandomState }): number {
  return drawInt(holder, SAUCER.intervalTicks.low, SAUCER.intervalTicks.high);
}

export function flySaucer(state: InvadersState, events: Events): void {
  if (state.saucer) {
    state.saucer.x += state.saucer.direction * SAUCER.speed;
    if (Math.abs(state.saucer.x - FIELD.width / 2) > REACH) state.saucer = null;
  }
  // A mothership never lands, so a saucer beside it would be points without end.
  if (state.campaign?.ship || --state.saucerWaitTicks > 0) return;
  const direction = drawInt(state, 0, 1) === 0 ? -1 : 1;
  state.saucer = { x: FIELD.width / 2 - direction * REACH, direction };
  state.saucerWaitTicks = drawSaucerWait(state);
  events?.push({ type: "saucerCame" });
  meet(state, "saucer", events);
}

/** Brings the saucer down and returns what it turns out to be worth. */
export function shootSaucer(state: InvadersState, saucer: Saucer, events: Events): number {
  const points = SAUCER.points[drawInt(state, 0, SAUCER.points.length - 1)]!;
  state.saucer = null;
  state.hitStopTicks = HIT_STOP_TICKS;
  events?.push({ type: "saucerHit", points, x: saucer.x, y: SAUCER.topY });
  return points;
}
