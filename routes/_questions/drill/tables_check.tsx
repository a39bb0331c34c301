import * as v from "valibot";
import type { VNode } from "preact";
import { formatQuestion } from "../../../engines/maths/mod.ts";
import { CHECK, drawCheck } from "../../../engines/maths/practice/mod.ts";
import { MAX_SEED } from "../../../engines/random.ts";
import type { Locale } from "../../_locales/locale.ts";
import { malformed } from "../../_shell/body.ts";
import type { AppContext } from "../../_shell/context.ts";
import { HiddenFields } from "../../_shell/forms/fields.tsx";
import { PostForm } from "../../_shell/forms/post_form.tsx";
import { expectFields, Whole } from "../../_shell/forms/schema.ts";
import { localeOf } from "../../_shell/visitor/language.ts";
import { sentParts } from "../answers/field.tsx";
import { PLAYING } from "../frame.tsx";
import { MAX_QUIZ_QUESTIONS, Paper, paperOf, TABLES_CHECK } from "../paper/paper.ts";
import { Keypad } from "./keypad.tsx";
import { takeAnswer } from "./take_answer.ts";

// The whole check is in its page, so a slow or broken network takes nothing from the six seconds.

const MAX_DIGITS = 3;

/** What a page with a `Check` on it needs. */
export const CHECKING = {
  htmx: true,
  styles: [...PLAYING.styles, "practice"],
  scripts: ["routes/_questions/browser/check"],
};

interface CheckProps {
  title: string;
  /** A link that leads away. */
  back: VNode;
  /** Where the answers are posted, with these fields, for `readCheck`. */
  action: string;
  hidden?: Record<string, string>;
  locale: Locale;
}

/** A check with newly drawn questions. */
export function Check({ title, back, action, hidden, locale }: CheckProps): VNode {
  const { practice: { check }, quiz } = locale.words;
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  const { warmUps, questions } = drawCheck(seed!);
  const asked = [
    ...warmUps.map((fact, index) => [check.warmUp(index + 1, CHECK.warmUps), formatQuestion(fact, locale.notation)]),
    ...questions.map((
      fact,
      index,
    ) => [check.question(index + 1, CHECK.questions), formatQuestion(fact, locale.notation)]),
  ];
  return (
    <div class="drill-page stack" data-needs-load>
      <div class="play-bar">
        <h1>{title}</h1>
        {back}
      </div>
      <section id="intro" class="panel today centred">
        <p>{check.intro(CHECK.warmUps, CHECK.questions, CHECK.answerMs / 1000, CHECK.pauseMs / 1000)}</p>
        <button id="start" type="button" class="primary large needs-script">{quiz.setup.start}</button>
        <p class="notice needs-no-script">{check.needsScript}</p>
        <p class="hint">{check.unofficial}</p>
      </section>
      <section id="ready" class="panel today centred" hidden>
        <p>{check.ready(CHECK.questions)}</p>
        <button id="begin" type="button" class="primary large">{check.begin}</button>
      </section>
      <form id="asking" class="panel drill" data-asked={JSON.stringify(asked)} data-wait={check.wait} hidden>
        <div class="asked">
          <p id="counter" class="hint" />
          <progress id="time-left" max={CHECK.answerMs} aria-label={quiz.paper.timeLeft} />
          <label class="question">
            <span id="question" aria-live="assertive" />{" "}
            <input
              id="answer"
              class="answer"
              type="text"
              inputmode="numeric"
              maxlength={MAX_DIGITS}
              autocomplete="off"
            />
          </label>
        </div>
        <Keypad keyboard="numeric" locale={locale}>
          <button type="submit" class="primary large">{check.enter}</button>
        </Keypad>
      </form>
      <PostForm
        id="finished"
        class="panel today centred"
        action={action}
        hx-boost="true"
        hx-sync="this:drop"
        hidden
      >
        <HiddenFields fields={Object.entries({ ...hidden, seed: `${seed}` })} />
        <p>{check.finished}</p>
        <button type="submit" class="primary large">{quiz.sprint.seeResult}</button>
      </PostForm>
    </div>
  );
}

/** The questions that a posted check asked, what was typed, and how long that took. */
export function readCheck(
  c: AppContext,
  fields: URLSearchParams,
): { paper: Paper; answers: string[]; ms: number } {
  const { seed, ms } = expectFields(c, v.object({ seed: v.pipe(Whole, v.maxValue(MAX_SEED)), ms: Whole }), fields);
  const sent = sentParts(fields, MAX_QUIZ_QUESTIONS);
  if (sent.length !== CHECK.questions) throw malformed(c);
  const paper = paperOf(TABLES_CHECK, drawCheck(seed).questions);
  const taken = paper.questions.map((question, index) => {
    const turn = `${index}`;
    return takeAnswer({ turn, parts: sent[index]! }, { inHand: { turn, question } }, localeOf(c).notation);
  });
  return {
    paper,
    // The clock moves on whatever was typed, so an unread answer stands too.
    answers: taken.map((answer) => "typed" in answer ? answer.typed : ""),
    ms: Math.min(ms, CHECK.questions * CHECK.answerMs),
  };
}
