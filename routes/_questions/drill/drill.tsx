import type { ComponentChildren, VNode } from "preact";
import { formatQuestion, isInSigns, type Question } from "../../../engines/maths/mod.ts";
import type { Locale } from "../../_locales/locale.ts";
import { HiddenFields } from "../../_shell/forms/fields.tsx";
import { PostForm } from "../../_shell/forms/post_form.tsx";
import { ReadQuestion } from "../aloud/read_aloud.tsx";
import { AnswerField, mayBeFraction } from "../answers/field.tsx";
import { viewOf } from "../answers/table.ts";
import type { Keyboard } from "../answers/view.tsx";
import { hasWorking, Working } from "../columns/working.tsx";
import { VerdictIcon } from "../paper/marked.tsx";
import { RightAnswer, Solved } from "../solved.tsx";
import { Keypad } from "./keypad.tsx";
import type { Taken, Turn } from "./take_answer.ts";

/** Longer questions are set smaller, to stay on a phone's screen. */
const SHORT_QUESTION_CHARACTERS = 10;
/** Plain text with the field at its end: the only kind that `pace.ts` can set by itself. */
const PLAIN_QUESTION = /^[^/□○]* =$/;

/** The next question, and the answers after which it is sure to be the next. */
export interface DrillAhead {
  question: Question;
  ifAnswer?: string;
  withinMs?: number;
}

interface Props {
  action: string;
  inHand: Turn;
  hidden?: Record<string, string>;
  keyboard: Keyboard;
  ahead?: DrillAhead;
  /** What came of the last answer, and what to say in place of the usual word on it. */
  taken?: Taken;
  remark?: string;
  /** With no clock to beat, a sum may be worked in columns. */
  unhurried?: boolean;
  /** A picture to think with. */
  aid?: ComponentChildren;
  locale: Locale;
  /** Help with this question, which takes the feedback's place. */
  children?: ComponentChildren;
}

/** One question at a time. htmx morphs the page, so the field never leaves it and keeps the focus. */
export function Drill(
  { action, inHand: { turn, question }, hidden, keyboard, ahead, taken, remark, unhurried, aid, locale, children }:
    Props,
): VNode {
  const { drill, paper } = locale.words.quiz;
  const text = formatQuestion(question, locale.notation);
  const next = ahead && formatQuestion(ahead.question, locale.notation);
  const foreseen = next && !question.instructions && !ahead.question.instructions && isPlain(question, text) &&
    isPlain(ahead.question, next) &&
    !(unhurried && [question, ahead.question].some((each) => hasWorking(each, locale))) &&
    { "data-next": next, "data-if-answer": ahead.ifAnswer, "data-within-ms": ahead.withinMs };
  const { isTapped, needsLetters, hint: howTo } = viewOf(question);
  const feedback = taken && feedbackOn(taken, remark, locale);
  const hint = isTapped
    ? howTo?.(locale.words) ?? ""
    : keyboard === "text" && mayBeFraction(question)
    ? paper.fractionHint
    : drill.hint;
  const looks = [
    "panel drill",
    text.length > SHORT_QUESTION_CHARACTERS && "long",
    question.figure && "with-figure",
    children && "helped",
  ];
  return (
    <PostForm
      id="drill"
      class={looks.filter(Boolean).join(" ")}
      action={action}
      data-unread={taken?.outcome === "unread" || undefined}
      {...foreseen}
      hx-boost="true"
      hx-push-url="false"
      hx-sync="this:drop"
      hx-swap="innerMorph show:none"
    >
      <HiddenFields fields={Object.entries({ ...hidden, turn })} />
      <div id="asked" class="asked">
        <AnswerField
          id="answer"
          index={0}
          question={question}
          keyboard={keyboard}
          enterKey="go"
          first
          locale={locale}
        />
        {aid}
        <ReadQuestion question={question} locale={locale} />
        {unhurried && <Working question={question} index={0} locale={locale} />}
        <p class={children ? undefined : "feedback"} role="status">
          {feedback || !children && hint}
          {feedback && !children && <span class="unseen">{` ${drill.next(text)}`}</span>}
        </p>
        {children}
      </div>
      <Keypad keyboard={isTapped || needsLetters ? undefined : keyboard} locale={locale}>
        <button id="check" type="submit" class="primary large">{drill.check}</button>
      </Keypad>
    </PostForm>
  );
}

function isPlain(question: Question, text: string): boolean {
  return isInSigns(question) && PLAIN_QUESTION.test(text);
}

function feedbackOn(taken: Taken, remark: string | undefined, locale: Locale): VNode | undefined {
  const { quiz: { drill, marked }, quizEngine, answers } = locale.words;
  if (taken.outcome === "behind") return <span class="notice">{drill.behind}</span>;
  const { question, mark: { verdict, hint } } = taken;
  if (taken.outcome === "unread") return hint && <span class="notice">{quizEngine.hints[hint]}</span>;
  const word = remark ?? (verdict === "right" ? drill.right : drill.wrong);
  // A sum fits beside the next question, but a sentence or a picture would be taken for it.
  const said = question.prompt.kind !== "sentence"
    ? (
      <>
        {word} <Solved question={question} locale={locale} />
      </>
    )
    : verdict === "right" && !hint
    ? word
    : (
      <>
        {verdict === "right" ? word : answers.lastOneWas} <RightAnswer question={question} locale={locale} />
      </>
    );
  return (
    <>
      <span class={verdict}>
        <VerdictIcon verdict={verdict} label={marked.verdicts[verdict]} />
        {said}
      </span>
      {hint && <span class="hint">{quizEngine.hints[hint]}</span>}
    </>
  );
}
