// A question with an answer in its place: the right one, a child's, or room for one on paper.
import type { ComponentChildren, VNode } from "preact";
import { formatAnswer, formatAnswerWithUnit, formatQuestion, Question } from "../../engines/maths/mod.ts";
import type { Locale } from "../_locales/locale.ts";
import { viewOf } from "./answers/table.ts";
import { QuestionFigure } from "./figures/table.tsx";
import { Sum } from "./sum.tsx";

interface Props {
  question: Question;
  locale: Locale;
}

interface FilledProps extends Props {
  /** As it was typed and stored. Without it, the right answer. */
  typed?: string;
  /** Sets each part of the answer. */
  slot: (part: string) => ComponentChildren;
}

export function Filled({ question, typed, slot, locale }: FilledProps): VNode {
  const { notation } = locale;
  const answer = typed ?? formatAnswer(question, { decimalComma: notation.decimalComma });
  const parts = viewOf(question).split?.(answer) ?? [answer];
  return (
    <>
      <QuestionFigure question={question} locale={locale} />
      <Sum text={formatQuestion(question, notation)} slots={parts.map(slot)} />
    </>
  );
}

function bold(text: string): VNode {
  return (
    <b>
      <Sum text={text} />
    </b>
  );
}

export function RightAnswer({ question, locale }: Props): VNode {
  return bold(formatAnswerWithUnit(question, locale.notation));
}

export function Solved(props: Props): VNode {
  return <Filled {...props} slot={bold} />;
}
