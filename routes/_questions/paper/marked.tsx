import type { ComponentChildren, VNode } from "preact";
import { markQuestion, type Question } from "../../../engines/maths/mod.ts";
import type { Locale } from "../../_locales/locale.ts";
import type { RenderContext } from "../../_shell/context.ts";
import { nameSlip } from "../explain/explanation.tsx";
import { explainedPlaces, ShowHow } from "../explain/show_how.tsx";
import { Instructions } from "../instructions.tsx";
import { Filled, RightAnswer } from "../solved.tsx";
import { formatDuration } from "./duration.ts";
import { accuracyOf, accuracyText, type Verdict, verdictAt } from "./marking.ts";
import { type Paper, scoreOf, type Sitting, type Submission } from "./paper.ts";

const VERDICT_PATHS = { right: "m5 13 5 5 9-11", wrong: "m7 7 10 10M17 7 7 17", unanswered: "M7 12h10" };
/** The least accuracy that earns each word of praise. */
const PRAISE = [["perfect", 1], ["great", 0.8], ["good", 0.6], ["keepGoing", 0]] as const;

export function VerdictIcon({ verdict, label }: { verdict: Verdict; label: string }): VNode {
  return (
    <svg class={`verdict ${verdict}`} viewBox="0 0 24 24" role="img" aria-label={label}>
      <path d={VERDICT_PATHS[verdict]} />
    </svg>
  );
}

interface ScoreProps {
  sitting: Sitting;
  submission: Submission;
  /** Stands above the heading. */
  about: ComponentChildren;
  /** Takes the place of the praise. */
  heading?: ComponentChildren;
  /** The draft of these answers, which the browser may now forget. */
  draft?: string;
  locale: Locale;
  children?: ComponentChildren;
}

export function ScoreCard({ sitting, submission, about, heading, draft, locale, children }: ScoreProps): VNode {
  const { marked } = locale.words.quiz;
  const score = scoreOf(sitting, submission);
  const accuracy = accuracyOf(score);
  const [praise] = PRAISE.find(([, least]) => accuracy >= least)!;
  return (
    <section class={`panel score-card ${praise}`} data-marked={draft}>
      <svg class="score-ring" viewBox="0 0 100 100" aria-hidden="true">
        <circle cx="50" cy="50" r="43" />
        {score.right > 0 && (
          <circle cx="50" cy="50" r="43" pathLength="100" stroke-dasharray={`${(accuracy * 100).toFixed(1)} 100`} />
        )}
        <text x="50" y="57" font-size="21">{accuracyText(score, locale)}</text>
      </svg>
      <div>
        <p class="hint">{about}</p>
        <h1 tabindex={-1} data-focus>{heading ?? marked.praise[praise]}</h1>
        <p class="score-figures" role="status">
          <b>{marked.accuracy(accuracyText(score, locale))}</b> <span>{marked.count(score.right, score.total)}</span>
          {" "}
          <span>{marked.time(formatDuration(score.ms))}</span>
        </p>
      </div>
      {submission.late && <p class="notice warning">{marked.late}</p>}
      {children}
    </section>
  );
}

interface ListProps {
  paper: Paper;
  submission: Submission;
  /** False for a pupil whose teacher holds the answers back. */
  showAnswers: boolean;
  locale: Locale;
}

export function MarkedList(props: ListProps, { c }: RenderContext): VNode {
  const { paper, submission, locale } = props;
  const asked = paper.questions.slice(0, submission.verdicts.length);
  const explained = explainedPlaces(c, asked, submission.verdicts);
  return (
    <ol class="questions marked" aria-label={locale.words.quiz.marked.questions}>
      {asked.map((question, index) => (
        <MarkedQuestion key={index} {...props} {...{ index, explained }} question={question} />
      ))}
    </ol>
  );
}

function MarkedQuestion(
  { paper, question, index, explained, submission, showAnswers, locale }: ListProps & {
    question: Question;
    index: number;
    explained: number[];
  },
): VNode {
  const { quiz: { marked }, quizEngine } = locale.words;
  const verdict = verdictAt(submission, index);
  const typed = submission.answers[index] ?? "";
  const { hint } = markQuestion(question, typed, submission);
  const slip = showAnswers && verdict === "wrong" && nameSlip(question, typed, submission, locale);
  return (
    <li class={verdict}>
      <Instructions question={question} previous={paper.questions[index - 1]} />
      <div class="question">
        <Filled
          question={question}
          locale={locale}
          typed={typed}
          slot={(part) => <bdi class="given">{part || "?"}</bdi>}
        />
      </div>
      <VerdictIcon verdict={verdict} label={marked.verdicts[verdict]} />
      {hint && <p class="hint working">{quizEngine.hints[hint]}</p>}
      {showAnswers && (verdict !== "right" || hint) && (
        <div class="working">
          <p>
            {marked.answer} <RightAnswer question={question} locale={locale} />
          </p>
          {slip && <p class="slip">{slip.told}</p>}
          {verdict !== "right" && question.prompt.kind !== "text" && (
            <ShowHow question={question} index={index} explained={explained} locale={locale} />
          )}
        </div>
      )}
    </li>
  );
}
