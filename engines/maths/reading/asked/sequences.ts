import type { Fraction } from "fraction.js";
import { numberAnswer } from "../../answers/number.ts";
import { readTypedNumber } from "../../answers/typed_number.ts";
import { literal } from "../../arithmetic/expression.ts";
import { valueFormat } from "../../arithmetic/format.ts";
import type { Notation } from "../../notation.ts";
import type { Question } from "../../question.ts";
import { BLANK_PATTERN } from "../characters.ts";
import { pattern } from "../rules.ts";

const MIN_KNOWN_TERMS = 3;
const PROMPT =
  pattern`^(?:what comes next|(?:complete|continue) the (?:sequence|pattern)|(?:find|what is) the (?:next|missing) (?:number|term)|folytasd(?: a sorozatot)?|找[规規]律(?:填[数數])?|규칙을 찾아\p{L}*)[:?.!,]? *`;
const GAP = new RegExp(String.raw`^(?:${BLANK_PATTERN}|\.{3,}|…+)$`);
/** Those that cannot be part of a number are tried first. */
const SEPARATORS = [/ *[;、] */, / *, +/, /,/];

/** `25, 50, 75, □`: one term is missing from numbers that rise by a constant step, or by a constant factor. */
export function askSequence(text: string, notation: Notation): Question | undefined {
  const listed = text.replace(PROMPT, "").replace(/(?<=[^.])\.$|, ?(?:\.{3}|…)$(?<=[_□?].*)/, "");
  const terms = SEPARATORS.map((sign) => listed.split(sign)).find(({ length }) => length > MIN_KNOWN_TERMS) ?? [];
  const gap = terms.findIndex((term) => GAP.test(term));
  const numbers = terms.map((term) => readTypedNumber(term, notation));
  if (gap < 0 || numbers.filter((number) => !number).length > 1) return undefined;
  const values = numbers.map((number) => number?.value);
  // 1, 2, 4 may go on with 7 or with 8, so a factor takes one more term to be sure of.
  const value = missingTerm(values, gap, "sub", "add") ??
    (terms.length > MIN_KNOWN_TERMS + 1 && !values.some((each) => each?.equals(0))
      ? missingTerm(values, gap, "div", "mul")
      : undefined);
  if (!value) return undefined;
  const format = valueFormat({ left: literal(numbers.map((number) => number?.digits).join()), relation: "=" });
  return {
    prompt: { kind: "text", text: terms.with(gap, "□").join(notation.decimalComma ? "; " : ", "), isWorkedOut: true },
    answer: numberAnswer(format(value)),
  };
}

function missingTerm(
  terms: (Fraction | undefined)[],
  gap: number,
  undo: "sub" | "div",
  apply: "add" | "mul",
): Fraction | undefined {
  const pair = gap < 2 ? terms.length - 2 : 0;
  const step = terms[pair + 1]![undo](terms[pair]!);
  const missing = gap === 0 ? terms[1]![undo](step) : terms[gap - 1]![apply](step);
  const all = terms.map((term) => term ?? missing);
  return all.slice(1).every((term, index) => all[index]![apply](step).equals(term)) ? missing : undefined;
}
