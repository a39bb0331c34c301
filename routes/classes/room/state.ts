// What follows from a room, its seats and the time.
import { createHash } from "node:crypto";
import { markQuestion } from "../../../engines/maths/mod.ts";
import { questionAt } from "../../../engines/maths/room.ts";
import type { DrillState, Turn } from "../../_questions/drill/take_answer.ts";
import type { AppContext } from "../../_shell/context.ts";
import { publicName } from "../../_shell/player.ts";
import { FormRefusal } from "../../_shell/refusal.ts";
import { wrongCode } from "../code.tsx";
import { findByCode } from "../codes.ts";
import { GRACE_MS, type Room, rooms, type RoomSeat, type SeatScore } from "./tables.ts";

/** While "counting", the result waits for the last answers, so that every screen is told the same one. */
export type Phase = "lobby" | "ready" | "running" | "counting" | "over";

const COUNTING_MS = 2 * GRACE_MS;

export function endOf({ startsAt = Infinity, minutes }: Room): number {
  return startsAt + minutes * 60_000;
}

export function phaseOf(room: Room, now: number): Phase {
  if (room.startsAt === undefined) return "lobby";
  if (now < endOf(room)) return now < room.startsAt ? "ready" : "running";
  return now < endOf(room) + COUNTING_MS ? "counting" : "over";
}

/** When the phase will change by itself. */
export function nextChange(room: Room, now: number): number | undefined {
  const [ready, running] = [room.startsAt, endOf(room)];
  return { lobby: undefined, ready, running, counting: running + COUNTING_MS, over: undefined }[phaseOf(room, now)];
}

export async function namedRoom(c: AppContext): Promise<Room> {
  const typed = c.req.param("room")!;
  const room = await findByCode(c, rooms, typed);
  if (!room) throw new FormRefusal(wrongCode(c, typed));
  return room;
}

/** A seat as it stands in this round. Starting a round writes no seat: one from an earlier round is simply read afresh. */
export function inRound<Seat extends SeatScore>(seat: Seat, playerId: string, { round, teams }: Room): Seat {
  const fresh = seat.round === round ? {} : { round, turn: 0, right: 0, doubled: 0, last: undefined, missed: [] };
  return { ...seat, ...fresh, team: teams[publicName(playerId)] ?? seat.team };
}

/** The question that a seat is on follows from the seat, so showing it writes nothing. */
export function drillOf(room: Room, playerId: string, { level, turn, last }: RoomSeat): DrillState & { inHand: Turn } {
  const seed = createHash("sha256").update(`${room.code} ${room.round} ${playerId} ${turn}`).digest().readUInt32BE();
  const isRight = !!last && markQuestion(last.question, last.typed, last).verdict === "right";
  return {
    inHand: {
      turn: `${room.round}-${turn}`,
      question: questionAt(room.skills, level, seed, last?.question, room.cash),
    },
    previous: last && { turn: `${room.round}-${turn - 1}`, question: last.question, isRight },
  };
}
