import { opposite, type Side } from "./marks.ts";
import type { BoardRules, Position } from "./rules.ts";

export type Role = "host" | "guest";

/** Rounds between two people, who swap sides each round. */
export interface Match {
  /** The round being played. */
  moves: number[];
  /** The rounds before it. */
  tally: Record<Role | "draw", number>;
  /** How the round before ended, for a player who was not looking when the rematch began. */
  previous?: Role | "draw";
}

export const NEW_MATCH: Match = { moves: [], tally: { host: 0, guest: 0, draw: 0 } };

/** The host is X in the first round. */
export function sideOf({ tally }: Match, role: Role): Side {
  const hostSide = (tally.host + tally.guest + tally.draw) % 2 === 0 ? "X" : "O";
  return role === "host" ? hostSide : opposite(hostSide);
}

export function isTurnOf(match: Match, role: Role, rules: BoardRules): boolean {
  const { result, side } = positionOf(match, rules);
  return result === undefined && side === sideOf(match, role);
}

/** Undefined unless it is their turn and the square may be played. */
export function playInMatch(match: Match, role: Role, square: number, rules: BoardRules): Match | undefined {
  if (!isTurnOf(match, role, rules) || !positionOf(match, rules).legal.includes(square)) return undefined;
  return { ...match, moves: [...match.moves, square] };
}

/** The next round, with this one counted. Undefined while this one goes on. */
export function rematch(match: Match, rules: BoardRules): Match | undefined {
  const { result } = positionOf(match, rules);
  if (result === undefined) return undefined;
  const previous = result === "draw" ? result : result === sideOf(match, "host") ? "host" : "guest";
  return { moves: [], tally: { ...match.tally, [previous]: match.tally[previous] + 1 }, previous };
}

function positionOf({ moves }: Match, rules: BoardRules): Position {
  return rules.positionOf({ ...rules.newGame, moves })!;
}
