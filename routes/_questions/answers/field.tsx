// The fields of a question of any kind, and reading what they send.
import type { VNode } from "preact";
import { formatAnswer, formatQuestion, Question } from "../../../engines/maths/mod.ts";
import { DrawnFigure } from "../figures/table.tsx";
import { Instructions } from "../instructions.tsx";
import { viewOf } from "./table.ts";
import { type FieldProps, type Keyboard, MAX_ANSWER_CHARACTERS, partName } from "./view.tsx";

/** A question with its instructions and figure, and with fields where its answer belongs. In a list, `previous` is the one above. */
export function AnswerField({ previous, ...props }: FieldProps & { previous?: Question }): VNode {
  return (
    <>
      <Instructions question={props.question} previous={previous} />
      <PicturedFields {...props} />
    </>
  );
}

function PicturedFields(props: FieldProps): VNode {
  const { question, locale } = props;
  const { Fields } = viewOf(question);
  const fields = <Fields {...props} text={formatQuestion(question, locale.notation)} />;
  if (!question.figure) return fields;
  return (
    <div class="pictured">
      <DrawnFigure figure={question.figure} locale={locale} />
      {fields}
    </div>
  );
}

/**
 * The smallest phone keyboard that can type every answer: only the full one has a slash and a minus.
 * It is chosen for the whole paper, as a choice for each question would give something of its answer away.
 */
export function keyboardFor(questions: readonly Question[]): Keyboard {
  const answers = questions.filter((question) => !viewOf(question).isTapped && !viewOf(question).needsLetters).map((
    question,
  ) => formatAnswer(question));
  const hasSign = (sign: RegExp): boolean => answers.some((answer) => sign.test(answer));
  return hasSign(/[-/]/) ? "text" : hasSign(/\./) ? "decimal" : "numeric";
}

/** Whether it is typed in one field, and not in words, so that a hint on typing fractions may apply. */
export function mayBeFraction(question: Question): boolean {
  const { isTapped, needsLetters, split } = viewOf(question);
  return !isTapped && !needsLetters && !split;
}

/** The values of each question's fields, in the order of the questions. */
export function sentParts(fields: URLSearchParams, most: number): string[][] {
  return fields.getAll("answer").slice(0, most)
    .map((answer, index) => [answer, ...fields.getAll(partName(index))].map((part) => part.trim()));
}

/** An answer as it is marked and stored. One that is cut short ends in an ellipsis, so that it cannot become right. */
export function joinParts(question: Question | undefined, parts: string[] = []): string {
  const typed = (question && viewOf(question).join?.(parts, question)) ?? parts.join(" ");
  const answer = typed.trim();
  return answer.length > MAX_ANSWER_CHARACTERS
    ? `${answer.slice(0, MAX_ANSWER_CHARACTERS - 1).toWellFormed()}…`
    : answer;
}

/** What a form holds for these questions, as one text for each. */
export function typedAnswers(fields: URLSearchParams, questions: readonly Question[]): string[] {
  const sent = sentParts(fields, questions.length);
  return questions.map((question, index) => joinParts(question, sent[index]));
}
