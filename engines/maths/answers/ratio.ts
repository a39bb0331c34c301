// A ratio of two whole numbers, in its simplest form.
import * as v from "valibot";
import { Count } from "../figures/parts.ts";
import { type AnswerKind, markIf, unreadable } from "./kind.ts";

export interface RatioAnswer {
  readonly kind: "ratio";
  readonly first: number;
  readonly second: number;
}

function readParts(typed: string): number[] | undefined {
  return /^(\d{1,6}) *[:∶] *(\d{1,6})$/.exec(typed)?.slice(1).map(Number);
}

export const ratio: AnswerKind<RatioAnswer> = {
  schema: v.object({ kind: v.literal("ratio"), first: Count, second: Count }),
  write: ({ first, second }) => `${first} : ${second}`,
  blank: () => "□ : □",
  mark({ first, second }, typed) {
    const [left, right] = readParts(typed) ?? [];
    if (left === undefined) return unreadable("notRatio");
    const isEqual = left * second === right! * first;
    return isEqual && left > first ? unreadable("simplestRatio") : markIf(isEqual && left === first);
  },
  read: (typed) => readParts(typed)?.join(" : "),
};
