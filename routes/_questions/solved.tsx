// A question with an answer in its place: the right one, a child's, or room for one on paper.
import type { ComponentChildren, VNode } from "preact";
import {
  formatAnswer,
  formatAnswerWithUnit,
  formatQuestion,
  optionsOf,
  Question,
  readPlaces,
  withoutUnit,
} from "../../engines/maths/mod.ts";
import type { Locale } from "../_locales/locale.ts";
import { MarkedOptions, OptionFace } from "./answers/options.tsx";
import { viewOf } from "./answers/table.ts";
import { DrawnFigure } from "./figures/table.tsx";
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
  // The unit is set after the slot, so one that was typed is not shown again.
  const answer = typed !== undefined
    ? withoutUnit(typed, question.answer.unit)
    : formatAnswer(question, { decimalComma: notation.decimalComma });
  const { split, markOn } = viewOf(question);
  const slots = markOn ? [] : (split?.(answer) ?? [answer]).map(slot);
  const asked = <Sum text={formatQuestion(question, notation)} slots={slots} />;
  if (!question.figure && !markOn) return asked;
  return (
    <span class="pictured">
      {question.figure && <DrawnFigure figure={question.figure} locale={locale} />}
      {asked}
      {markOn && <MarkedOptions question={question} typed={answer} markOn={markOn} locale={locale} />}
    </span>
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
  const options = optionsOf(question);
  const places = readPlaces(formatAnswer(question), options.length);
  if (!places) return bold(formatAnswerWithUnit(question, locale.notation));
  const between = locale.notation.decimalComma ? "; " : ", ";
  return (
    <b class="picked">
      {places.map((
        place,
        turn,
      ) => [turn > 0 && between, <OptionFace key={place} option={options[place]!} locale={locale} />])}
    </b>
  );
}

export function Solved(props: Props): VNode {
  return <Filled {...props} slot={bold} />;
}
