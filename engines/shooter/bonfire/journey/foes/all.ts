import type { Foe } from "../../content.ts";
import type { FoeKind, MoveName } from "../state.ts";
import { CIRCLE, CIRCLE_MOVES } from "./circle.ts";
import { COMMON_FOES, COMMON_MOVES } from "./common.ts";
import type { Move } from "./plan.ts";
import { QUARTER, SQUARE, SQUARE_MOVES } from "./square.ts";
import { STAR, STAR_MOVES } from "./star.ts";

export const FOES: Record<FoeKind, Foe> = {
  ...COMMON_FOES,
  square: SQUARE,
  quarter: QUARTER,
  circle: CIRCLE,
  star: STAR,
};
export const MOVES: Record<MoveName, Move> = { ...COMMON_MOVES, ...SQUARE_MOVES, ...CIRCLE_MOVES, ...STAR_MOVES };
