// Checks a stored character. Only the server imports this, which keeps valibot out of the browser.
import * as v from "valibot";
import { count, integer, keyOf, list, real } from "../../realtime/schema.ts";
import { DIRECTION_COUNT } from "./geometry.ts";
import { MOST_SHOTS } from "./journey/finds/shots.ts";
import { JOURNEY } from "./journey/journey.ts";
import { journeySchema } from "./journey/schema.ts";
import { type BonfireOptions, type BonfireState, ENEMY_MODES } from "./state.ts";
import { COINS, LEVELS, ROUND } from "./tuning.ts";

/** The size of a boss's deck, and the pieces that one can break into. */
const DECK_SIZE = 10, MOST_BOSSES = 4;
const RANDOM_WORDS = 4;

const level = v.pipe(integer, v.minValue(LEVELS.lowest), v.maxValue(LEVELS.highest));
const direction = v.nullable(v.pipe(count, v.maxValue(DIRECTION_COUNT - 1)));
const kind = keyOf(JOURNEY.foes);
const attack = keyOf(JOURNEY.attacks);
const flag = v.boolean();

const place = { x: real, y: real };
const point = v.object(place);
const body = { ...place, lastX: real, lastY: real };
const fighter = { ...body, facing: point, knock: point, health: real };

const controls = v.object({
  move: direction,
  aim: direction,
  firing: flag,
  firePress: count,
  dodgePress: count,
  drinkPress: count,
  restPress: count,
});

const player = v.object({
  ...fighter,
  energy: real,
  flasks: count,
  fireTicks: count,
  drinkTicks: count,
  graceTicks: count,
  dodgeTicks: count,
  dodgeDirection: point,
});

const enemy = v.object({
  ...fighter,
  kind,
  maxHealth: count,
  mode: v.picklist(ENEMY_MODES),
  elapsed: count,
  duration: count,
  attack,
  lunges: count,
  turn: integer,
  hits: count,
  sinceHit: count,
  status: v.optional(v.object({ id: count, burnTicks: count, isHidden: flag })),
});

const flight = v.object({
  power: real,
  size: real,
  pull: count,
  age: count,
  bounces: count,
  passed: v.array(count),
  isSpark: flag,
  isReturning: flag,
});

export const bonfireOptionsSchema: v.GenericSchema<BonfireOptions> = v.strictObject({
  mode: v.exactOptional(v.picklist(["journey", "gentle"])),
});

export const bonfireStateSchema: v.GenericSchema<BonfireState> = v.object({
  tick: count,
  over: flag,
  random: v.pipe(v.array(integer), v.length(RANDOM_WORDS)),
  mode: v.picklist(["fighting", "resting", "dead", "choosing", "ending"]),
  clock: count,
  firstWin: v.nullable(v.object({ clock: count, tick: count })),
  hitStop: count,
  round: count,
  roundTicks: count,
  won: flag,
  deaths: count,
  levels: v.object({ hp: level, str: level, dex: level }),
  experience: count,
  grave: v.nullable(v.object({ ...place, experience: count, room: v.optional(count) })),
  tried: v.object({ move: flag, fire: flag, dodge: flag, drink: flag, rest: flag }),
  controls,
  player,
  enemies: list(enemy, ROUND.mostEnemies + MOST_BOSSES),
  bossPhase: v.picklist([1, 2]),
  bossDeck: list(attack, DECK_SIZE),
  marks: list(v.object({ ...place, kind, ticks: count }), ROUND.mostEnemies + 1),
  fireballs: list(v.object({ ...body, direction: point, flight: v.optional(flight) }), MOST_SHOTS),
  coins: list(v.object({ ...body, drift: point, age: integer, value: count }), COINS.mostInArena),
  journey: v.optional(journeySchema),
});
