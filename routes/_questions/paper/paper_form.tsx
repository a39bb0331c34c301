import type { VNode } from "preact";
import { formatQuestion, isInSigns } from "../../../engines/maths/mod.ts";
import type { Locale } from "../../_locales/locale.ts";
import { type AppContext, wantsFragment } from "../../_shell/context.ts";
import { HiddenFields } from "../../_shell/forms/fields.tsx";
import { HandedBack } from "../../_shell/forms/handed_back.tsx";
import { PostForm } from "../../_shell/forms/post_form.tsx";
import { reportFailure } from "../../_shell/frame/errors.tsx";
import { Alert } from "../../_shell/frame/widgets.tsx";
import { type PageOptions, uncached } from "../../_shell/page.tsx";
import { localeOf } from "../../_shell/visitor/language.ts";
import { ReadQuestion } from "../aloud/read_aloud.tsx";
import { AnswerField, joinParts, keyboardFor, mayBeFraction, sentParts } from "../answers/field.tsx";
import { viewOf } from "../answers/table.ts";
import { Working } from "../columns/working.tsx";
import { Aid } from "../explain/aid.tsx";
import { Explanation } from "../explain/explanation.tsx";
import { MAX_EXPLAINED } from "../explain/show_how.tsx";
import { PLAYING, quizPage } from "../frame.tsx";
import { Clock } from "./clock.tsx";
import { MAX_QUIZ_QUESTIONS, type Paper } from "./paper.ts";

/** The longest question that still leaves room for a second beside it on a wide screen. */
const SHORT_QUESTION_CHARACTERS = 18;

interface Props {
  title: string;
  paper: Paper;
  /** Without it there is no clock. */
  elapsedMs?: number;
  /** Beside each question: a picture to think with, or how it is worked. `readAloud` reads each one unasked. */
  help?: { pictures?: boolean; how?: boolean; readAloud?: boolean };
  action: string;
  /** Under this name the browser keeps what is typed, until a marked page names it too. */
  draft: string;
  hidden?: Record<string, string>;
  locale: Locale;
}

/** A whole quiz to fill in and hand in. */
export function PaperForm({ title, paper, elapsedMs, action, draft, hidden = {}, help = {}, locale }: Props): VNode {
  const { words } = locale;
  const { questions } = paper;
  const keyboard = keyboardFor(questions);
  const hints = new Set(questions.flatMap((question) => viewOf(question).hint?.(words) ?? []));
  const short = !help.pictures && !help.how &&
    questions.every((question) =>
      isInSigns(question) && !question.instructions && formatQuestion(question).length <= SHORT_QUESTION_CHARACTERS
    );
  return (
    <PostForm
      class="quiz-page stack"
      action={action}
      data-draft={draft}
      data-reads-aloud={help.readAloud}
      hx-boost="true"
      hx-push-url="false"
      hx-sync="this:drop"
      hx-swap="innerHTML show:top showTarget:body"
    >
      {/* Enter presses a form's first button. This one is disabled, so Enter cannot hand in early without JavaScript. */}
      <button type="submit" disabled hidden></button>
      <HiddenFields fields={Object.entries({ ...hidden, worked: "" })} />
      <div class="play-bar">
        <h1>{title}</h1>
        {elapsedMs !== undefined && <Clock elapsedMs={elapsedMs} limitSeconds={paper.limitSeconds} locale={locale} />}
        <progress
          id="answered"
          class="needs-script"
          max={questions.length}
          value={0}
          aria-label={words.quiz.paper.answered}
        />
        {paper.limitSeconds && <p id="time-up" class="notice" role="status" hidden>{words.quiz.paper.timeUp}</p>}
      </div>
      {paper.distinct && <p class="notice">{words.quizEngine.repeats(paper.distinct)}</p>}
      {paper.limitSeconds && <p class="hint needs-no-script">{words.quiz.paper.submitInTime}</p>}
      {keyboard === "text" && questions.some(mayBeFraction) && <p class="hint">{words.quiz.paper.fractionHint}</p>}
      {[...hints].map((hint) => <p key={hint} class="hint">{hint}</p>)}
      <ol class={short ? "questions short" : "questions"}>
        {questions.map((question, index) => (
          <li key={question.id}>
            <AnswerField
              id={`answer-${question.id}`}
              question={question}
              previous={questions[index - 1]}
              index={index}
              locale={locale}
              keyboard={keyboard}
              enterKey="next"
              first={index === 0}
            />
            <ReadQuestion question={question} previous={questions[index - 1]} locale={locale} />
            <Working question={question} index={index} locale={locale} />
            {help.pictures && <Aid question={question} locale={locale} />}
            {help.how && index < MAX_EXPLAINED && question.prompt.kind !== "text" && (
              <details class="working">
                <summary>{words.explain.showHow}</summary>
                <Explanation question={question} locale={locale} />
              </details>
            )}
          </li>
        ))}
      </ol>
      <button id="hand-in" type="submit" class="primary large hand-in">{words.quiz.paper.submit}</button>
    </PostForm>
  );
}

/**
 * Runs a hand-in. If it fails, htmx leaves the page as it was; without JavaScript the page is gone,
 * so the answers come back in a form of their own, which needs nothing from the database.
 */
export async function handInOrHandBack(
  c: AppContext,
  fields: URLSearchParams,
  layout: PageOptions["layout"],
  handIn: () => Promise<Response>,
): Promise<Response> {
  try {
    return await handIn();
  } catch (error) {
    if (wantsFragment(c)) throw error;
    const { status, message, id } = reportFailure(c, error);
    const { quiz: { paper }, shell } = localeOf(c).words;
    return uncached(quizPage(
      c,
      { title: paper.notSubmitted, status, layout, styles: PLAYING.styles },
      <PostForm class="narrow panel" action={c.req.path}>
        <h1>{paper.notSubmitted}</h1>
        <Alert>{message}</Alert>
        <p>{paper.kept}</p>
        <ol class="kept-answers">
          {sentParts(fields, MAX_QUIZ_QUESTIONS).map((parts, index) => (
            <li key={index}>{joinParts(undefined, parts) || "–"}</li>
          ))}
        </ol>
        <HandedBack c={c} fields={[...fields]} />
        <button type="submit" class="primary large">{paper.submit}</button>
        <p class="hint">{shell.errors.reference(id)}</p>
      </PostForm>,
    ));
  }
}
