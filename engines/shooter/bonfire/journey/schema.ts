import * as v from "valibot";
import { count, integer, keyOf, list, real } from "../../../realtime/schema.ts";
import { CHOICE_COUNT } from "../actions.ts";
import { TWIST_NAMES } from "../challenge.ts";
import type { EnemyKind } from "../state.ts";
import { BOLTS, MOST_DANGERS, ZONES } from "./dangers.ts";
import { EMBERS } from "./finds/kit.ts";
import { WEAPONS } from "./finds/weapons.ts";
import { JOURNEY } from "./journey.ts";
import { type JourneyState, type Met, PLACE_NAMES, ROOM_COUNT } from "./state.ts";

const place = { x: real, y: real };
const point = v.object(place);
const ember = keyOf(EMBERS), weapon = keyOf(WEAPONS);

const bolt = v.object({ ...place, lastX: real, lastY: real, kind: keyOf(BOLTS), direction: point });
const ring = v.object({ ...place, radius: real, speed: real, gap: point, waitTicks: count });
const zone = v.object({
  ...place,
  kind: keyOf(ZONES),
  direction: point,
  length: real,
  age: integer,
  turn: real,
  owner: count,
});

export const journeySchema: v.GenericSchema<JourneyState> = v.object({
  isGentle: v.boolean(),
  twist: v.nullable(v.picklist(TWIST_NAMES)),
  seed: count,
  room: v.pipe(count, v.maxValue(ROOM_COUNT - 1)),
  stage: v.picklist(["camp", "fight", "clear", "won"]),
  stageTicks: count,
  wave: count,
  waitTicks: count,
  walls: v.array(v.object({ ...place, halfWidth: real, halfHeight: real })),
  vents: v.array(point),
  bolts: list(bolt, MOST_DANGERS),
  zones: list(zone, MOST_DANGERS),
  rings: list(ring, MOST_DANGERS),
  weapon,
  embers: v.array(ember),
  offer: list(ember, CHOICE_COUNT),
  chargeTicks: count,
  slowTicks: count,
  bubbleAt: count,
  isPhoenixSpent: v.boolean(),
  volleys: count,
  spawned: count,
  kills: count,
  met: v.array(v.union([v.picklist(PLACE_NAMES), keyOf<Met & EnemyKind>(JOURNEY.foes), weapon, ember])),
  metAt: count,
});
