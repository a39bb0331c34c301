import type { VNode } from "preact";
import {
  formatAnswer,
  formatQuestion,
  type Option,
  optionsOf,
  optionText,
  type Question,
} from "../../engines/maths/mod.ts";
import type { Locale } from "../_locales/locale.ts";
import { viewOf } from "../_questions/answers/table.ts";
import type { AnswerView } from "../_questions/answers/view.tsx";
import { figureSizeEm } from "../_questions/figures/table.tsx";
import { Filled } from "../_questions/solved.tsx";
import { Sum } from "../_questions/sum.tsx";
import { type Size, widthOf } from "./page_plan.ts";
import { writtenItem } from "./written.tsx";

/** The shortest line to write an answer on. */
const ANSWER_LINE_EM = 2.6;
const LONG_LINE_EM = 5.6;
const WIDE_BOX_EM = 3.8;
/** The height of a line of text, of one with stacked fractions, and of one with a box in a fraction. */
const LINE_EM = { plain: 1.5, stacked: 2, boxed: 2.9 };
/** A sentence wraps down to this width. One that would take over three lines there has a row to itself. */
const SENTENCE_EM = 14;
/** What an option takes beside its face: its letter, its box and the gaps. */
const OPTION_EM = 3.3;
const PICTURE_GAP_EM = 0.8;
/** Under a question in words, there is room to work it out. */
const WORKING_EM = 2;

/** A question as a page sets it. */
export interface Item extends Size {
  number: number;
  view(solved: boolean): VNode;
}

/** The question and its key take the same room, so that a key can be laid beside a pupil's page. */
export function questionItem(question: Question, number: number, inColumns: boolean, locale: Locale): Item {
  return { number, ...(inColumns && writtenItem(question, locale)) || lineItem(question, locale) };
}

function lineItem(question: Question, locale: Locale): Omit<Item, "number"> {
  const { prompt, figure } = question;
  const [text, answer] = [formatQuestion(question, locale.notation), formatAnswer(question, locale.notation)];
  const isInFraction = /□\/|\/□/.test(text);
  const room = viewOf(question).onPaper ?? usualRoom(question, answer, isInFraction);
  const [figureWidthEm = 0, figureHeightEm = 0] = figure ? figureSizeEm(figure) : [];
  const options = optionsOf(question).map((option) => optionSize(option, locale));
  const textEm = widthOf(text) + (options.length > 0 ? 0 : Math.max(room.widthEm, widthOf(answer) * 1.15 + 0.6));
  const isSentence = prompt.kind === "sentence";
  const ownRow = prompt.kind === "text" || (isSentence && !figure && textEm > 3 * SENTENCE_EM);
  return {
    widthEm: Math.max(isSentence ? SENTENCE_EM : textEm, figureWidthEm, ...options.map(([width]) => width)),
    textEm,
    options,
    lineEm: LINE_EM[isInFraction ? "boxed" : `${text}${answer}`.includes("/") ? "stacked" : "plain"],
    extraEm: figureHeightEm + (figure || options.length > 0 ? PICTURE_GAP_EM : ownRow ? WORKING_EM : 0),
    ownRow,
    view: (solved) => (
      <Filled
        question={question}
        locale={locale}
        typed={solved ? undefined : ""}
        slot={(part) => <b class={room.class}>{solved && <Sum text={part} />}</b>}
      />
    ),
  };
}

function optionSize(option: Option, { notation }: Locale): [widthEm: number, heightEm: number] {
  const text = optionText(option, notation);
  const [width, height] = "figure" in option
    ? figureSizeEm(option.figure)
    : [widthOf(text), LINE_EM[text.includes("/") ? "stacked" : "plain"]];
  return [width! + OPTION_EM, height! + 0.3];
}

/** A box inside an equation or a fraction, and otherwise a line. */
function usualRoom(
  { prompt, figure, answer: { unit } }: Question,
  answer: string,
  isInFraction: boolean,
): NonNullable<AnswerView["onPaper"]> {
  if (prompt.kind === "sentence" && !figure && answer.length > 4) {
    return { class: "answer-line long", widthEm: LONG_LINE_EM };
  }
  const isWide = !!unit || answer.length > 3;
  const isInside = isInFraction || (prompt.kind === "sum" && prompt.relation === "=" && prompt.right);
  const box = isWide ? "answer-box wide" : "answer-box";
  return { class: isInside ? box : "answer-line", widthEm: isWide ? WIDE_BOX_EM : ANSWER_LINE_EM };
}

/** An answer alone, for the one key of several versions. */
export function answerItem(question: Question, number: number, { notation }: Locale): Item {
  const answer = formatAnswer(question, notation);
  return {
    number,
    widthEm: widthOf(answer),
    lineEm: LINE_EM[answer.includes("/") ? "stacked" : "plain"],
    extraEm: 0,
    view: () => <Sum text={answer} />,
  };
}
