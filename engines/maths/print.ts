// A question as text: set in a language for a page, or in signs alone for the command and for text files.
import { kindOf } from "./answers/table.ts";
import type { Sum } from "./arithmetic/expression.ts";
import { formatExpression } from "./arithmetic/format.ts";
import { ANY_CURRENCY, withUnit } from "./arithmetic/units.ts";
import { localise, type Notation, POINT_NOTATION, type Wording } from "./notation.ts";
import type { Question } from "./question.ts";

const ONE_BLANK = "□";

/** The right answer as a pupil would write it, without its unit. */
export function formatAnswer({ answer }: Question, notation: Notation = POINT_NOTATION): string {
  return kindOf(answer).write(answer, notation);
}

export function formatAnswerWithUnit(question: Question, notation: Notation = POINT_NOTATION): string {
  return withUnit(formatAnswer(question, notation), question.answer.unit, notation);
}

/**
 * `12 + 7 =`, `3 + □ = 7`, `28 ÷ 5 = □ r □`, `3/4 ○ 2/3`, `4736 ≈ □ (100)` or a question in words, and never the answer.
 * A sentence needs a notation with a wording. Without one, `parseQuestion` reads any sum back.
 */
export function formatQuestion({ prompt, answer }: Question, notation: Notation = POINT_NOTATION): string {
  const { wording } = notation;
  const blank = withUnit(kindOf(answer).blank?.(notation) ?? ONE_BLANK, wording && answer.unit, notation);
  const room = blank === ONE_BLANK ? "" : ` ${blank}`;
  if (prompt.kind === "sum") return formatSum(prompt, notation) + (prompt.right ? "" : room);
  const words = prompt.kind === "text" ? prompt.text : wording!.sentences[prompt.code]!(
    ...prompt.values.map((value) => typeof value === "string" ? localise(value, notation) : value),
  );
  return words.includes(ONE_BLANK) ? words : words + room;
}

function formatSum({ left, relation, right }: Sum, notation: Notation): string {
  const [first, second] = [formatExpression(left, notation), right && formatExpression(right, notation)];
  if (!second) return `${first} ${relation}`;
  if (relation !== "≈") return `${first} ${relation} ${second}`;
  return notation.wording?.round(first, second, formatExpression(right!)) ?? `${first} ≈ □ (${second})`;
}

/** The text that stands for a question's figure, if it has one. */
export function describeFigure({ figure }: Pick<Question, "figure">, { figures }: Wording): string | undefined {
  return figure && figures[figure.kind](figure as never);
}

/**
 * One line, such as `12 + 7 = 19` or `3 + □ = 7, □ = 4`, which a question file may hold.
 * A sum is the same in every language. `wording` is for sentences and figures.
 */
export function printQuestion(question: Question, wording: Wording, withAnswer: boolean = true): string {
  const { prompt } = question;
  const notation = prompt.kind === "sentence" ? { ...POINT_NOTATION, wording } : POINT_NOTATION;
  const figure = describeFigure(question, wording);
  const line = withAnswer ? solvedLine(question, notation) : formatQuestion(question, notation);
  const text = prompt.kind === "sum" ? line.replaceAll(" of ", " × ").replaceAll(ANY_CURRENCY, "") : line;
  return figure ? `[${figure}] ${text}` : text;
}

function solvedLine(question: Question, notation: Notation): string {
  const { prompt } = question;
  if (prompt.kind === "sum" && prompt.right) {
    return `${formatSum(prompt, notation)}, ${prompt.relation === "○" ? "○" : "□"} = ${formatAnswer(question)}`;
  }
  const asked = prompt.kind === "sum" ? formatExpression(prompt.left) : formatQuestion(question, notation);
  return `${asked} = ${formatAnswerWithUnit(question, notation)}`;
}

/** How much of it a person wrote, or could have: the limits on a paper and on a page count these characters. */
export function printedLength(question: Question): number {
  return question.prompt.kind === "sentence" ? 0 : formatQuestion(question).length;
}

/** The same for two questions that ask the same thing, whatever paper they are in. */
export function questionKey(question: Question): string {
  const { prompt, figure, answer } = question;
  return prompt.kind === "sum" && !figure ? formatQuestion(question) : JSON.stringify([prompt, figure, answer], byKey);
}

function byKey(_: string, value: unknown): unknown {
  if (typeof value !== "object" || !value || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([one], [other]) => one < other ? -1 : 1));
}
