// One of the signs <, = and >.
import * as v from "valibot";
import { solve } from "../arithmetic/evaluate.ts";
import type { Expression } from "../arithmetic/expression.ts";
import { answerUnit, inUnit, unitsIn } from "../arithmetic/units.ts";
import { explainComparison } from "../explain/explain.ts";
import { signBetween } from "../explain/methods/place_value.ts";
import { asDecimal, asPair, asParts } from "../explain/numbers.ts";
import type { Question } from "../question.ts";
import { type AnswerKind, markIf, UNREADABLE } from "./kind.ts";

export const COMPARISON_SIGNS = ["<", "=", ">"] as const;

export interface SignAnswer {
  readonly kind: "sign";
  readonly sign: typeof COMPARISON_SIGNS[number];
}

export const sign: AnswerKind<SignAnswer> = {
  schema: v.object({ kind: v.literal("sign"), sign: v.picklist(COMPARISON_SIGNS) }),
  write: (answer) => answer.sign,
  mark: (answer, typed, notation) => sign.read(typed, notation) ? markIf(typed === answer.sign) : UNREADABLE,
  read: (typed) => COMPARISON_SIGNS.find((each) => each === typed),
  explain: (prompt, answer) =>
    prompt.kind === "sum" && prompt.right ? explainComparison(prompt.left, answer.sign, prompt.right) : undefined,
  findSlip(prompt, _, typed) {
    if (prompt.kind !== "sum" || !prompt.right) return undefined;
    const both: Expression = { kind: "operation", operator: "subtract", left: prompt.left, right: prompt.right };
    const [decimals, fractions] = [asPair(both, asDecimal), asPair(both, asParts)];
    if (decimals) {
      // Reading 0.45 as forty-five and 0.5 as five.
      const byDigits = signBetween(decimals.left.units, decimals.right.units);
      return decimals.left.places !== decimals.right.places && typed === byDigits ? "longerIsLarger" : undefined;
    }
    const byBottoms = fractions && signBetween(fractions.left.bottom, fractions.right.bottom);
    return typed !== "=" && typed === byBottoms ? "largerBottom" : undefined;
  },
};

/** `3/4 ○ 2/3`. Throws a `Refusal`. */
export function askSign(left: Expression, right: Expression): Question<SignAnswer> {
  const units = unitsIn(left, right);
  const base = units.length > 0 ? answerUnit(units, left).base : undefined;
  const [first, second] = [left, right].map((side) => solve(base ? inUnit(side, base) : side));
  return {
    prompt: { kind: "sum", left, relation: "○", right },
    answer: { kind: "sign", sign: COMPARISON_SIGNS[first!.compare(second!) + 1]! },
  };
}
