// Only the server imports this file, which keeps valibot out of the browser's bundle.
import * as v from "valibot";
import { count, integer, real } from "../../realtime/schema.ts";
import { tetrisStateSchema } from "../schema.ts";
import { SKILLS } from "./computer.ts";
import type { DuelOptions, DuelState } from "./duel.ts";
import type { LinkMatch } from "./referee.ts";
import { MAX_HANDICAP, type Pair, PLAYERS, type VersusState, WINS_TO_CHOOSE } from "./rules.ts";

const pair = <T>(item: v.GenericSchema<unknown, T>): v.GenericSchema<unknown, Pair<T>> => v.tuple([item, item]);
const figures = pair(v.object({ rowsSent: count, pieces: count, ticks: count }));
const player = v.picklist(PLAYERS);

export const termsSchema = v.object({
  firstTo: v.picklist(WINS_TO_CHOOSE),
  handicap: v.pipe(integer, v.minValue(-MAX_HANDICAP), v.maxValue(MAX_HANDICAP)),
});

const versusState = v.pipe(
  tetrisStateSchema,
  v.check((state) => state.garbage !== undefined),
  v.transform((state) => state as VersusState),
);

export const duelOptionsSchema: v.GenericSchema<unknown, DuelOptions> = v.object({
  ...termsSchema.entries,
  computer: v.optional(v.pipe(integer, v.minValue(1), v.maxValue(SKILLS.length))),
});

export const duelStateSchema: v.GenericSchema<unknown, DuelState> = v.object({
  tick: count,
  over: v.boolean(),
  options: duelOptionsSchema,
  seed: count,
  round: count,
  sides: pair(versusState),
  incoming: pair(v.array(count)),
  resting: pair(v.boolean()),
  wins: pair(count),
  figures,
  outcome: v.nullable(v.union([player, v.literal("draw")])),
  breakTicks: count,
});

export const linkMatchSchema: v.GenericSchema<unknown, LinkMatch> = v.object({
  ...termsSchema.entries,
  seed: count,
  round: count,
  startedAt: v.nullable(real),
  ready: pair(v.boolean()),
  wins: pair(count),
  figures: v.optional(figures),
  outcome: v.nullable(v.object({ winner: player, forfeit: v.boolean() })),
});

export const refereedSideSchema = v.object({
  state: versusState,
  attacks: v.array(count),
  digest: count,
  playedUntil: real,
  heardAt: real,
  presentSince: real,
  attacksTold: count,
});
