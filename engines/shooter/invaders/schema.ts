// Only the server imports this file, which keeps the validator out of the browser's bundle.
import * as v from "valibot";
import { count, integer, real } from "../../realtime/schema.ts";
import type { InvadersOptions, InvadersState } from "./state.ts";
import { BOMB, SHIELD } from "./tuning.ts";

const direction = v.picklist([-1, 1]);
const point = { x: real, y: real };

export const invadersOptionsSchema: v.GenericSchema<unknown, InvadersOptions> = v.strictObject({});

export const invadersStateSchema: v.GenericSchema<unknown, InvadersState> = v.object({
  tick: count,
  over: v.boolean(),
  random: v.pipe(v.array(integer), v.length(4)),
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
    targetX: v.nullable(real),
    bufferedTicks: count,
  }),
  cannonX: real,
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
    stride: real,
    dropping: v.boolean(),
  }),
  bombs: v.pipe(v.array(v.object({ ...point, aimed: v.boolean() })), v.maxLength(BOMB.maxInFlight)),
  bombReloadTicks: count,
  saucer: v.nullable(v.object({ x: real, direction })),
  saucerWaitTicks: count,
  shields: v.pipe(v.array(v.pipe(v.array(count), v.length(SHIELD.height))), v.length(SHIELD.count)),
});
