// Only the server imports this file, which keeps the validator out of the browser's bundle.
import * as v from "valibot";
import { count, integer, real } from "../../realtime/schema.ts";
import { GIFTS, type InvadersOptions, type InvadersState, MOTIONS, SHIP_NAMES, SPECIES_NAMES } from "./state.ts";
import { MISSILES, SHIELD } from "./tuning.ts";

const direction = v.picklist([-1, 1]);
const point = { x: real, y: real };
const sky = v.picklist([0, 1, 2, 3]);
const campaignOptions = { mode: v.literal("campaign"), sky };

export const invadersOptionsSchema: v.GenericSchema<unknown, InvadersOptions> = v.union([
  v.strictObject({}),
  v.strictObject(campaignOptions),
]);

export const pairOptionsSchema: v.GenericSchema<unknown, InvadersOptions> = v.strictObject({
  ...campaignOptions,
  players: v.literal(2),
});

const gunner = {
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
  powers: v.optional(v.object({ rapid: count, spread: count, pierce: count, bubble: count, graceTicks: count })),
};

const flight = v.object({
  across: real,
  row: integer,
  inRow: real,
  inAll: real,
  age: integer,
  windUp: count,
  targetX: real,
  diveX: v.nullable(real),
});

const formation = v.object({
  invaders: v.array(v.object({
    ...point,
    species: v.picklist(SPECIES_NAMES),
    column: count,
    armoured: v.boolean(),
    pose: v.picklist([0, 1]),
    flight: v.optional(flight),
  })),
  next: count,
  direction,
  stride: real,
  dropping: v.boolean(),
  glide: v.optional(v.object({ motion: v.picklist(MOTIONS), clock: real, topY: real, count, attackTicks: count })),
});

const missile = v.object({
  kind: v.picklist(Object.keys(MISSILES) as (keyof typeof MISSILES)[]),
  speedX: real,
  speedY: real,
});

const campaign = v.object({
  mode: v.string(),
  sky,
  squad: count,
  partner: v.nullable(v.object(gunner)),
  partnerHit: v.boolean(),
  shots: v.array(v.object({ ...point, speedX: real, pierces: v.boolean() })),
  gifts: v.array(v.object({ ...point, gift: v.picklist(GIFTS) })),
  killsToGift: count,
  ship: v.nullable(v.object({
    ...point,
    name: v.picklist(SHIP_NAMES),
    age: count,
    clock: count,
    parts: v.array(v.object({ health: count, waitTicks: integer })),
  })),
  waveTicks: count,
  quickTicks: count,
  hurt: v.boolean(),
  medals: v.array(v.object({ wave: count, won: count })),
  met: v.array(v.string()),
  metTick: count,
  won: v.boolean(),
});

export const invadersStateSchema: v.GenericSchema<unknown, InvadersState> = v.object({
  ...gunner,
  tick: count,
  over: v.boolean(),
  random: v.pipe(v.array(integer), v.length(4)),
  score: count,
  lives: count,
  wave: v.pipe(count, v.minValue(1)),
  phase: v.picklist(["arriving", "fighting", "wrecked", "cleared"]),
  phaseTicks: count,
  hitStopTicks: count,
  shot: v.nullable(v.object(point)),
  formation,
  bombs: v.array(v.object({ ...point, aimed: v.boolean(), missile: v.optional(missile) })),
  bombReloadTicks: count,
  saucer: v.nullable(v.object({ x: real, direction })),
  saucerWaitTicks: count,
  shields: v.pipe(v.array(v.pipe(v.array(count), v.length(SHIELD.height))), v.length(SHIELD.count)),
  campaign: v.optional(campaign),
});
