// How a room stands: the sum of its seats.
import { pullOf, ropeAt, type Team } from "../../../engines/maths/room.ts";
import type { Portrait } from "../../_shell/animal/pictures.tsx";
import type { Store } from "../../_store/store.ts";
import { inRound } from "./state.ts";
import { type Room, rooms, type SeatScore, seatScores } from "./tables.ts";

export interface Tally {
  /** All right answers. */
  right: number;
  teams: { members: Portrait[]; right: number }[];
  /** From -1 to 1. */
  rope: number;
  winner: Team | undefined;
}

export type Scores = ReadonlyMap<string, SeatScore>;

/** By player. */
export async function listScores(store: Store, room: Room): Promise<Scores> {
  const rows = await store.list(seatScores, [room.code]);
  return new Map(rows.map(({ key, value }) => [`${key[1]}`, inRound(value, `${key[1]}`, room)]));
}

/** One read that the whole room shares. It may be a second old, so the final scores are read under their own name. */
export function sharedScores(store: Store, room: Room, isFinal: boolean = false): Promise<Scores> {
  return store.recent(`room ${room.code} ${room.round} ${isFinal}`, [rooms], () => listScores(store, room));
}

/** Somebody who has not answered yet does not weigh their team down. */
export function tallyOf(scores: Scores): Tally {
  const all = [...scores.values()];
  const teams = [0, 1].map((team) => all.filter((seat) => seat.team === team));
  const [first, second] = teams.map((members) =>
    pullOf(members.filter(({ turn }) => turn > 0).map(({ right, doubled = 0 }) => right + doubled))
  ) as [number, number];
  const rightOf = (members: SeatScore[]): number => members.reduce((sum, { right }) => sum + right, 0);
  return {
    right: rightOf(all),
    teams: teams.map((members) => ({ members, right: rightOf(members) })),
    rope: ropeAt(first, second),
    winner: first === second ? undefined : second > first ? 1 : 0,
  };
}
