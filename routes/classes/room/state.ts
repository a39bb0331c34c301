// What follows from a room, its seats and the time.
import { createHash } from "node:crypto";
import { markQuestion } from "../../../engines/maths/mod.ts";
import { pullOf, questionAt, type Team } from "../../../engines/maths/room.ts";
import type { DrillState, Turn } from "../../_questions/drill/take_answer.ts";
import type { AppContext } from "../../_shell/context.ts";
import { publicName } from "../../_shell/player.ts";
import { FormRefusal } from "../../_shell/refusal.ts";
import type { Store } from "../../_store/store.ts";
import { wrongCode } from "../code.tsx";
import { findByCode } from "../codes.ts";
import { type Room, rooms, type RoomSeat, seats } from "./tables.ts";

export type Phase = "lobby" | "ready" | "running" | "over";

export function endOf({ startsAt = Infinity, minutes }: Room): number {
  return startsAt + minutes * 60_000;
}

export function phaseOf(room: Room, now: number): Phase {
  if (room.startsAt === undefined) return "lobby";
  return now < room.startsAt ? "ready" : now < endOf(room) ? "running" : "over";
}

/** When the phase will change by itself. */
export function nextChange(room: Room, now: number): number | undefined {
  return { lobby: undefined, ready: room.startsAt, running: endOf(room), over: undefined }[phaseOf(room, now)];
}

export async function namedRoom(c: AppContext): Promise<Room> {
  const typed = c.req.param("room")!;
  const room = await findByCode(c, rooms, typed);
  if (!room) throw new FormRefusal(wrongCode(c, typed));
  return room;
}

/** A seat as it stands in this round. Starting a round writes no seat: one from an earlier round is simply read afresh. */
export function inRound(seat: RoomSeat, playerId: string, { round, teams }: Room): RoomSeat {
  const fresh = seat.round === round ? {} : { round, turn: 0, right: 0, last: undefined, missed: [] };
  return { ...seat, ...fresh, team: teams[publicName(playerId)] ?? seat.team };
}

export async function listSeats(store: Store, room: Room): Promise<Map<string, RoomSeat>> {
  const rows = await store.list(seats, [room.code]);
  return new Map(rows.map(({ key, value }) => [`${key[1]}`, inRound(value, `${key[1]}`, room)]));
}

/** The question that a seat is on follows from the seat, so showing it writes nothing. */
export function drillOf(room: Room, playerId: string, { level, turn, last }: RoomSeat): DrillState & { inHand: Turn } {
  const seed = createHash("sha256").update(`${room.code} ${room.round} ${playerId} ${turn}`).digest().readUInt32BE();
  const isRight = !!last && markQuestion(last.question, last.typed, last).verdict === "right";
  return {
    inHand: {
      turn: `${room.round} ${turn}`,
      question: questionAt(room.skills, level, seed, last?.question, room.cash),
    },
    previous: last && { turn: `${room.round} ${turn - 1}`, question: last.question, isRight },
  };
}

export interface Tally {
  /** All right answers. */
  right: number;
  teams: { nicknames: number[]; pull: number }[];
  winner: Team | undefined;
}

/** Somebody who has not answered yet, or has gone, does not weigh their team down. */
export function tallyOf(seated: Iterable<RoomSeat>): Tally {
  const all = [...seated];
  const teams = [0, 1].map((team) => {
    const members = all.filter((seat) => seat.team === team);
    return {
      nicknames: members.map(({ nickname }) => nickname),
      pull: pullOf(members.filter(({ turn }) => turn > 0).map(({ right }) => right)),
    };
  });
  const lead = teams[1]!.pull - teams[0]!.pull;
  return {
    right: all.reduce((sum, { right }) => sum + right, 0),
    teams,
    winner: lead === 0 ? undefined : lead > 0 ? 1 : 0,
  };
}
