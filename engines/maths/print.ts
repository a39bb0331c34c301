// A question as text: set in a language for a page, or in signs alone for the command and for text files.
import { lettersOf, type Option, optionKey, readPlaces } from "./answers/options.ts";
import { kindOf, optionsOf } from "./answers/table.ts";
import type { Sum } from "./arithmetic/expression.ts";
import { formatExpression } from "./arithmetic/format.ts";
import { ANY_CURRENCY, withUnit } from "./arithmetic/units.ts";
import type { Figure } from "./figures/table.ts";
import { localise, type Notation, POINT_NOTATION, type Wording } from "./notation.ts";
import type { OwnText, Question, Sentence } from "./question.ts";

const ONE_BLANK = "□";
/** A value of a sentence such as `¤3.50`, whose sign and its place depend on the reader. */
const MONEY = /^(\p{Sc})([\d.]+)$/u;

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
  const words = prompt.kind === "text" ? prompt.text : formatSentence(prompt, notation);
  return words.includes(ONE_BLANK) ? words : words + room;
}

function formatSentence({ code, values }: Sentence, notation: Notation): string {
  const localised = values.map((value) => {
    if (typeof value === "number") return value;
    const [, currency, amount = value] = MONEY.exec(value) ?? [];
    return withUnit(localise(amount, notation), currency, notation);
  });
  return notation.wording!.sentences[code]!(...localised as never[]);
}

function formatSum({ left, relation, right }: Sum, notation: Notation): string {
  const [first, second] = [formatExpression(left, notation), right && formatExpression(right, notation)];
  if (!second) return `${first} ${relation}`;
  if (relation !== "≈") return `${first} ${relation} ${second}`;
  return notation.wording?.round(first, second, formatExpression(right!)) ?? `${first} ≈ □ (${second})`;
}

/** The text that stands for a figure. This and the next two need a notation with a wording. */
export function figureText(figure: Figure, notation: Notation): string {
  return localise(notation.wording!.figures[figure.kind](figure as never), notation);
}

export function optionText(option: Option, notation: Notation): string {
  if ("figure" in option) return figureText(option.figure, notation);
  return "word" in option ? notation.wording!.words[option.word]! : localise(option.text, notation);
}

/** An answer as it was typed, or the options that its letters stand for. */
export function answerText(question: Question, typed: string, notation: Notation): string {
  const options = optionsOf(question);
  return readPlaces(typed, options.length)?.map((place) => optionText(options[place]!, notation)).join("; ") ?? typed;
}

/**
 * One line, such as `12 + 7 = 19` or `3 + □ = 7, □ = 4`, which a question file may hold.
 * A sum is the same in every language. `wording` is for sentences and figures.
 */
export function printQuestion(question: Question, wording: Wording, withAnswer: boolean = true): string {
  const { prompt } = question;
  const notation = { ...POINT_NOTATION, wording };
  const figure = question.figure && figureText(question.figure, notation);
  const line = prompt.kind === "sentence"
    ? sentenceLine(question, prompt, notation, withAnswer)
    : (withAnswer ? solvedLine : formatQuestion)(question, POINT_NOTATION);
  const text = prompt.kind === "sum" ? line.replaceAll(" of ", " × ").replaceAll(ANY_CURRENCY, "") : line;
  return figure ? `[${figure}] ${text}` : text;
}

/** `Which is even? (A) 3 (B) 4 = B`, or `2, 4, □, 8; □ = 6` where the answer has a place inside the sentence. */
function sentenceLine(question: Question, prompt: Sentence, notation: Notation, withAnswer: boolean): string {
  const options = optionsOf(question).map((option, place) =>
    ` (${lettersOf([place])}) ${optionText(option, notation)}`
  );
  if (!withAnswer) return formatQuestion(question, notation) + options.join("");
  const asked = formatSentence(prompt, notation) + options.join("");
  return asked.includes(ONE_BLANK) && options.length === 0
    ? `${asked}; ${ONE_BLANK} = ${formatAnswer(question)}`
    : `${asked.replace(/\s=$/, "")} = ${formatAnswerWithUnit(question, notation)}`;
}

function solvedLine(question: Question, notation: Notation): string {
  const { prompt } = question;
  if (prompt.kind === "sum" && prompt.right) {
    return `${formatSum(prompt, notation)}, ${prompt.relation === "○" ? "○" : "□"} = ${formatAnswer(question)}`;
  }
  const asked = prompt.kind === "sum" ? formatExpression(prompt.left) : (prompt as OwnText).text;
  return `${asked} = ${formatAnswerWithUnit(question, notation)}`;
}

/** How much of it a person wrote, or could have: the limits on a paper and on a page count these characters. */
export function printedLength(question: Question): number {
  return question.prompt.kind === "sentence" ? 0 : formatQuestion(question).length;
}

/** The same for two questions that ask the same thing, whatever paper they are in. */
export function questionKey(question: Question): string {
  const { prompt, figure, answer } = question;
  // Under a teacher's instructions, one number may be simplified, and later written as a decimal.
  if (prompt.kind === "sum" && !figure) {
    return formatQuestion(question) + (question.instructions ? formatAnswer(question) : "");
  }
  // The same options in another order ask the same.
  const options = optionsOf(question).map(optionKey).sort();
  return JSON.stringify([prompt, figure, options.length > 0 ? options : answer], byKey);
}

function byKey(_: string, value: unknown): unknown {
  if (typeof value !== "object" || !value || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([one], [other]) => one < other ? -1 : 1));
}
