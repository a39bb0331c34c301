// A quotient and what is left over: `5 r 3`.
import * as v from "valibot";
import { solve } from "../arithmetic/evaluate.ts";
import { exactValue, type Expression } from "../arithmetic/expression.ts";
import { formatValue } from "../arithmetic/format.ts";
import { Refusal } from "../arithmetic/problem.ts";
import { explainRemainder } from "../explain/explain.ts";
import { asPair, asWhole } from "../explain/numbers.ts";
import { type Notation, POINT_NOTATION } from "../notation.ts";
import type { Question } from "../question.ts";
import { type AnswerKind, markIf, UNREADABLE } from "./kind.ts";
import { readTypedNumber } from "./typed_number.ts";

export interface RemainderAnswer {
  readonly kind: "remainder";
  readonly quotient: string;
  readonly remainder: string;
}

/** What stands between a quotient and its remainder, as a pattern's source. */
export const REMAINDER_SIGN = String.raw`,? *(?:r(?:em(?:ainder)?)?\.?|maradék:?|[…余餘]+|\.{3,}|×{3,}|(?:… *)?나머지)`;
const BETWEEN_PARTS = new RegExp(REMAINDER_SIGN, "i");
const Digits = v.pipe(v.string(), v.digits());

export const remainder: AnswerKind<RemainderAnswer> = {
  schema: v.object({ kind: v.literal("remainder"), quotient: Digits, remainder: Digits }),
  write: (answer, notation) => joined(answer.quotient, answer.remainder, notation),
  blank: (notation) => joined("□", "□", notation),
  mark(answer, typed, notation) {
    const given = remainder.read(typed, notation);
    return given === undefined ? UNREADABLE : markIf(given === remainder.write(answer, POINT_NOTATION));
  },
  read(typed, notation) {
    const parts = readParts(typed, notation);
    return parts && joined(...parts, POINT_NOTATION);
  },
  explain: (prompt, answer) =>
    prompt.kind === "sum" ? explainRemainder(prompt.left, remainder.write(answer, POINT_NOTATION)) : undefined,
  /** 28 ÷ 5 = 4 r 8 adds up, but another 5 fits. */
  findSlip(prompt, _, typed, notation) {
    const pair = prompt.kind === "sum" && asPair(prompt.left, asWhole);
    const [quotient, rest] = readParts(typed, notation)!.map((part) => exactValue(part || "0"));
    const addsUp = pair && rest!.gte(pair.right) && quotient!.mul(pair.right).add(rest!).equals(pair.left);
    return addsUp ? "remainderTooLarge" : undefined;
  },
};

function joined(quotient: string, rest: string, { wording }: Notation): string {
  return `${quotient}${wording?.remainder ?? " r "}${rest}`;
}

/** A remainder that is left out is 0. A quotient that is left out stays empty, and so is wrong. */
function readParts(typed: string, notation: Notation): [quotient: string, remainder: string] | undefined {
  const [first = "", second, ...more] = typed.split(BETWEEN_PARTS);
  const [quotient, rest] = [first, second?.trim() || "0"].map((part) => readTypedNumber(part, notation)?.value);
  if (more.length > 0 || !rest || (!quotient && (first.trim() || !second))) return undefined;
  return [quotient ? formatValue(quotient) : "", formatValue(rest)];
}

/** `28 ÷ 5 = □ r □`. Throws a `Refusal` unless it is one whole number divided by another. */
export function askRemainder(left: Expression): Question<RemainderAnswer> {
  if (left.kind !== "operation" || left.operator !== "divide") throw new Refusal("badRemainder");
  solve(left); // refuses a divisor of zero
  const [dividend, divisor] = [solve(left.left), solve(left.right)];
  if ([dividend, divisor].some(({ s, d }) => s < 0n || d !== 1n)) throw new Refusal("badRemainder");
  return {
    prompt: { kind: "sum", left, relation: "=" },
    answer: { kind: "remainder", quotient: `${dividend.n / divisor.n}`, remainder: `${dividend.n % divisor.n}` },
  };
}
