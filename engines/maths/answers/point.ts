// Two whole coordinates.
import * as v from "valibot";
import { type Notation, POINT_NOTATION } from "../notation.ts";
import { type AnswerKind, markIf, unreadable } from "./kind.ts";

export interface PointAnswer {
  readonly kind: "point";
  readonly x: number;
  readonly y: number;
}

const POINT = /^\(? *([+-]? ?\d{1,4}) *[,; ] *([+-]? ?\d{1,4}) *\)?$/;

/** Where a comma marks decimals, a semicolon parts the coordinates. */
function pair(x: string | number, y: string | number, { decimalComma }: Notation): string {
  return `(${x}${decimalComma ? ";" : ","} ${y})`;
}

export const point: AnswerKind<PointAnswer> = {
  schema: v.object({ kind: v.literal("point"), x: v.number(), y: v.number() }),
  write: ({ x, y }, notation) => pair(x, y, notation),
  blank: (notation) => pair("□", "□", notation),
  mark({ x, y }, typed, notation) {
    const given = point.read(typed, notation);
    return given ? markIf(given === pair(x, y, POINT_NOTATION)) : unreadable("notPoint");
  },
  read(typed) {
    const [x, y] = POINT.exec(typed)?.slice(1).map((part) => Number(part.replace(" ", ""))) ?? [];
    return x === undefined ? undefined : pair(x, y!, POINT_NOTATION);
  },
  findSlip: (_, { x, y }, typed, notation) =>
    point.read(typed, notation) === pair(y, x, POINT_NOTATION) ? "upBeforeAcross" : undefined,
};

export function pointAnswer(x: number, y: number): PointAnswer {
  return { kind: "point", x, y };
}
