import * as v from "valibot";
import { isSkillChoice, Question, type SkillChoice } from "../../../engines/maths/mod.ts";
import { questionFromLine } from "../../_questions/paper/migration.ts";
import { publicName } from "../../_shell/player.ts";
import { amend, moveEntries } from "../../_store/moving.ts";
import type { Store } from "../../_store/store.ts";
import { Count, DAY_MS, defineTable, type Table } from "../../_store/table.ts";

export const ROOM_MODES = ["tug", "goal", "boss"] as const;
export const ROOM_MINUTES = [1, 2, 3, 4, 5];
export const MAX_SEATS = 200;
/** Everyone sees "Ready" for this long before the first question. */
export const COUNTDOWN_MS = 3000;
/** The end of a round is counted down for this long, and in a tug of war its answers pull twice. */
export const CLOSING_MS = 10_000;
/** An answer that was sent just in time still has to cross the network. */
export const GRACE_MS = 1000;
/** A class's page offers its game for this long after it was opened or started. */
const OFFER_MS = 20 * 60_000;
const lifetimeMs = DAY_MS;

const Team = v.picklist([0, 1]);

const Room = v.object({
  code: v.string(),
  hostId: v.string(),
  /** The class that it was opened for, if any. */
  termCode: v.optional(v.string()),
  skills: v.pipe(v.array(v.custom<SkillChoice>(isSkillChoice)), v.minLength(1)),
  /** The sign on the coins and notes that its questions show. */
  cash: v.optional(v.string()),
  minutes: Count,
  mode: v.picklist(ROOM_MODES),
  createdAt: Count,
  /** Counts the rounds that have been started. */
  round: Count,
  /** When the first question shows. */
  startsAt: v.optional(Count),
  /** By seat, for those who were there at the start. */
  teams: v.record(v.string(), Team),
  goal: Count,
});
export type Room = v.InferOutput<typeof Room>;

/** An answer, with its question and the notation that it was typed in. */
const Given = v.object({ question: Question, typed: v.string(), decimalComma: v.boolean() });

const SeatScore = v.object({
  nickname: Count,
  outfit: v.optional(v.string()),
  /** The team of someone who came late. */
  team: Team,
  /** The round that the counts and answers are about. */
  round: Count,
  turn: Count,
  right: Count,
  /** How many of the right answers came in the closing seconds. */
  doubled: v.optional(Count),
});
export type SeatScore = v.InferOutput<typeof SeatScore>;

const RoomSeat = v.object({
  ...SeatScore.entries,
  level: Count,
  streak: Count,
  last: v.optional(Given),
  missed: v.array(Given),
});
export type RoomSeat = v.InferOutput<typeof RoomSeat>;

/** Keyed by code. Only its host writes it. */
export const rooms = defineTable({ name: "room", version: 1, schema: Room, cached: true, lifetimeMs });
/** Keyed by code and player. An answer writes its own seat and nothing else, so a room's answers never collide. */
export const seats = defineTable({
  name: "room-seat",
  version: 2,
  schema: RoomSeat,
  compressed: true,
  lifetimeMs,
  migrate(data): unknown {
    const Missed = v.object({ text: v.string(), answer: v.string(), decimalComma: v.boolean() });
    const seat = v.parse(v.looseObject({ missed: v.array(Missed) }), data);
    const missed = seat.missed.map(({ text, answer, decimalComma }) => ({
      question: questionFromLine(text),
      typed: answer,
      decimalComma,
    }));
    return { ...seat, last: undefined, missed };
  },
});
/** The same entries, for reading only: a tally need not validate everyone's missed questions. */
export const seatScores: Table<SeatScore> = { ...seats, schema: SeatScore };
/** Keyed by code: written when somebody joins, for the projector to wait on. */
export const roomPulses = defineTable({ name: "room-pulse", version: 1, schema: Count, lifetimeMs });
/** Keyed by player and code: the rooms that they host or sit in, so that those go with their data. */
export const visits = defineTable({ name: "room-visit", version: 1, schema: v.picklist(["host", "seat"]), lifetimeMs });
/** Keyed by a class's code: the game that its pupils are offered. */
export const roomCodes = defineTable({ name: "term-room", version: 1, schema: v.string(), lifetimeMs: OFFER_MS });

export function roomPath(code: string, page: string = ""): string {
  return `/room/${code}${page}`;
}

export async function eraseRoom(store: Store, code: string): Promise<void> {
  const [room, seated] = await Promise.all([store.get(rooms, [code]), store.list(seats, [code])]);
  await store.transact((transaction) => {
    for (const { key } of seated) {
      transaction.delete(seats, key);
      transaction.delete(visits, [key[1]!, code]);
    }
    if (room) transaction.delete(visits, [room.hostId, code]);
    transaction.delete(rooms, [code]);
    transaction.delete(roomPulses, [code]);
  });
}

export async function forgetRooms(store: Store, playerId: string): Promise<void> {
  for (const { key: [, code], value } of await store.list(visits, [playerId])) {
    await (value === "host" ? eraseRoom(store, `${code}`) : store.delete(seats, [code!, playerId]));
  }
}

export async function moveRooms(store: Store, from: string, to: string): Promise<void> {
  const renamed = (name: string): string => name === publicName(from) ? publicName(to) : name;
  for (const { key: [, code] } of await store.list(visits, [from])) {
    await moveEntries(store, seats, [code!, from], [code!, to]);
    await store.transact((transaction) =>
      amend(transaction, rooms, [code!], (room) => ({
        ...room,
        hostId: room.hostId === from ? to : room.hostId,
        teams: Object.fromEntries(Object.entries(room.teams).map(([name, team]) => [renamed(name), team])),
      }))
    );
  }
}
