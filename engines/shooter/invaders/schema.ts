// Only the server imports this file, which keeps the validator out of the browser's bundle.
import * as v from "valibot";
import type { InvadersOptions, InvadersState } from "./state.ts";
import { BOMB, SHIELD } from "./tuning.ts";

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const length = v.pipe(v.number(), v.finite());
const direction = v.picklist([-1, 1]);
const point = { x: length, y: length };

export const invadersOptionsSchema: v.GenericSchema<unknown, InvadersOptions> = v.strictObject({});

export const invadersStateSchema: v.GenericSchema<unknown, InvadersState> = v.object({
  tick: count,
  over: v.boolean(),
  random: v.pipe(v.array(v.pipe(v.number(), v.integer())), v.length(4)),
  score: count,
  lives: count,
  wave: v.pipe(count, v.minValue(1)),
  phase: v.picklist(["arriving", "fighting", "wrecked", "cleared"]),
  phaseTicks: count,
  hitStopTicks: count,
  controls: v.object({
    left: v.boolean(),
    right: v.boolean(),
    fire: v.boolean(),
    latest: direction,
    tapped: v.boolean(),
    targetX: v.nullable(length),
    bufferedTicks: count,
  }),
  cannonX: length,
  cannonReloadTicks: count,
  shot: v.nullable(v.object(point)),
  formation: v.object({
    invaders: v.array(v.object({
      ...point,
      species: v.picklist(["grub", "moth", "seer"]),
      column: count,
      armoured: v.boolean(),
      pose: v.picklist([0, 1]),
    })),
    next: count,
    direction,
    stride: length,
    dropping: v.boolean(),
  }),
  bombs: v.pipe(v.array(v.object({ ...point, aimed: v.boolean() })), v.maxLength(BOMB.maxInFlight)),
  bombReloadTicks: count,
  saucer: v.nullable(v.object({ x: length, direction })),
  saucerWaitTicks: count,
  shields: v.pipe(v.array(v.pipe(v.array(count), v.length(SHIELD.height))), v.length(SHIELD.count)),
});
