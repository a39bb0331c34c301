/** The two marks, and so the two players. X goes first. */
export type Side = "X" | "O";
export type Result = Side | "draw";

/** A square with no mark. */
export const EMPTY = ".";

export function opposite(side: Side): Side {
  return side === "X" ? "O" : "X";
}
