// The explanation of any question, and the slip behind a wrong answer: by its skill's method, or else its kind's.
import { kindOf, markQuestion } from "../answers/table.ts";
import { withoutUnit } from "../arithmetic/units.ts";
import { type Notation, POINT_NOTATION } from "../notation.ts";
import type { Question } from "../question.ts";
import { plainCharacters } from "../reading/characters.ts";
import type { Worked } from "../skills/ask.ts";
import { METHODS } from "../skills/table.ts";
import type { Explanation, Picture } from "./explanation.ts";
import { FRAMES_HOLD } from "./methods/counting.ts";
import { asPair, asWhole } from "./numbers.ts";

function byMethod({ prompt, figure, answer, skill = "" }: Question): Worked | undefined {
  const [name, values] = prompt.kind === "sentence" ? [prompt.code, prompt.values] : [skill, []];
  return Object.hasOwn(METHODS, name) ? METHODS[name]!({ prompt, values, figure, answer } as never) : undefined;
}

/** How a school would work the question out. A sum needs no skill for this, so a teacher's own are explained too. */
export function explain(question: Question): Explanation | undefined {
  return byMethod(question) ?? kindOf(question.answer).explain?.(question.prompt, question.answer);
}

/** A picture for a sum that is yet to be answered. Jumps would name the answer, so small numbers stay on ten frames. */
export function pictureBefore(question: Question): Picture | undefined {
  const pair = question.prompt.kind === "sum" && asPair(question.prompt.left, asWhole);
  return pair && pair.operator === "subtract" && pair.right <= pair.left && pair.left <= FRAMES_HOLD
    ? { kind: "frames", first: pair.left, change: -pair.right }
    : explain(question)?.picture;
}

/** The code of the slip that gives exactly this wrong answer, if a common one does. */
export function findSlip(question: Question, typed: string, notation: Notation = POINT_NOTATION): string | undefined {
  const { verdict, hint } = markQuestion(question, typed, notation);
  if (verdict !== "wrong" || hint) return undefined;
  const { prompt, answer } = question;
  const [kind, text] = [kindOf(answer), plainCharacters(typed).trim()];
  const given = kind.read(withoutUnit(text, answer.unit), notation);
  const named = byMethod(question)?.slips?.find(([, way]) => given && kind.read(`${way}`, POINT_NOTATION) === given);
  return named?.[0] ?? kind.findSlip?.(prompt, answer, text, notation);
}
