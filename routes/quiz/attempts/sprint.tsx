import * as v from "valibot";
import { markQuestion, type Notation, Question } from "../../../engines/maths/mod.ts";
import { keyboardFor } from "../../_questions/answers/field.tsx";
import { Drill } from "../../_questions/drill/drill.tsx";
import {
  type DrillState,
  sentAnswer,
  takeAnswer,
  type Taken,
  takenBefore,
} from "../../_questions/drill/take_answer.ts";
import { PLAYING, quizPage } from "../../_questions/frame.tsx";
import { Clock } from "../../_questions/paper/clock.tsx";
import { MAX_QUIZ_QUESTIONS } from "../../_questions/paper/paper.ts";
import { handInOrHandBack } from "../../_questions/paper/paper_form.tsx";
import { withoutSeed } from "../../_questions/picker/address.ts";
import { isBrowsing } from "../../_questions/picker/skill_list.tsx";
import { topicText } from "../../_questions/picker/topics.ts";
import { malformed } from "../../_shell/body.ts";
import { type AppContext, wantsFragment } from "../../_shell/context.ts";
import { PostForm } from "../../_shell/forms/post_form.tsx";
import { readFields } from "../../_shell/forms/reading.ts";
import { expectFields, numberFrom } from "../../_shell/forms/schema.ts";
import { uncached } from "../../_shell/page.tsx";
import { currentPlayerId } from "../../_shell/player.ts";
import { localeOf } from "../../_shell/visitor/language.ts";
import { goToPlace } from "../setup/places.ts";
import { readQuizSource } from "../setup/refusing.ts";
import { SPRINT_SECONDS } from "../setup/setup.tsx";
import { attemptPath, beginAttempt, updateOwnAttempt } from "./access.ts";
import { closeSprint, endOf, GRACE_MS, readRecords, settleSprints } from "./open_sprints.ts";
import { findBest } from "./records.ts";
import { resultPage } from "./result.tsx";
import type { Attempt, Quiz } from "./tables.ts";

export async function startSprint(c: AppContext): Promise<Response> {
  const fields = await readFields(c);
  if (isBrowsing(fields)) return goToPlace(c, "sprint", fields);
  const { seconds } = expectFields(c, v.object({ seconds: numberFrom(SPRINT_SECONDS) }), fields);
  // A best only means something on fresh questions, against others of the same options.
  for (const name of ["seed", "minutes", "text"]) fields.delete(name);
  fields.set("count", `${MAX_QUIZ_QUESTIONS}`);
  const source = await readQuizSource(c, fields, "sprint");
  const options = withoutSeed(source.address);
  options.delete("count");
  const address = `${options}`;
  const playerId = currentPlayerId(c);
  if (playerId) await settleSprints(c, playerId);
  const best = playerId && findBest((await readRecords(c, playerId)).bests, address, seconds)?.right || 0;
  return beginAttempt(c, { ...source.paper, limitSeconds: seconds }, { address, sprint: { answers: [], best } });
}

export async function answerSprint(c: AppContext): Promise<Response> {
  const fields = await readFields(c);
  const [id, at, { notation }] = [c.req.param("id")!, c.env.now(), localeOf(c)];
  return handInOrHandBack(c, fields, "page", async () => {
    let taken: Taken | undefined;
    const quiz = await updateOwnAttempt(c, (quiz) => {
      if (!quiz.attempt.sprint) throw malformed(c);
      taken = takeAnswer(sentAnswer(fields), drillOf(quiz, notation), notation);
      return advance(quiz, taken, at, notation);
    });
    // Against the clock, htmx is spared the round trip of a redirect.
    const hasRemark = !quiz.attempt.submission && (taken?.outcome === "behind" || taken?.outcome === "unread");
    return wantsFragment(c) || hasRemark ? sprintPage(c, id, quiz, taken) : c.redirect(attemptPath(id), 303);
  });
}

function drillOf({ paper: { questions }, attempt }: Quiz, notation: Notation): DrillState {
  const { answers } = attempt.sprint!;
  const [last, question] = [questions[answers.length - 1], questions[answers.length]];
  return {
    inHand: question && { turn: `${answers.length}`, question },
    previous: last &&
      { turn: `${answers.length - 1}`, question: last, isRight: isRight(last, answers.at(-1)!, notation) },
  };
}

/** Adds an answer that counts and is in time, and ends the sprint once time or questions run out. */
function advance(quiz: Quiz, taken: Taken, at: number, notation: Notation): Attempt {
  const { paper } = quiz;
  const sprint = quiz.attempt.sprint!;
  const counts = taken.outcome === "counted" && at <= endOf(quiz) + GRACE_MS;
  const answers = counts ? [...sprint.answers, taken.typed] : sprint.answers;
  const attempt = counts ? { ...quiz.attempt, sprint: { ...sprint, answers } } : quiz.attempt;
  return at < endOf(quiz) && answers.length < paper.questions.length
    ? attempt
    : closeSprint({ paper, attempt }, at, notation);
}

function isRight(question: Question, typed: string, notation: Notation): boolean {
  return markQuestion(question, typed, notation).verdict === "right";
}

/** `taken` is what came of an answer that was just sent. Without it, the page speaks of the last one that counted. */
export function sprintPage(c: AppContext, id: string, quiz: Quiz, taken?: Taken): Response | Promise<Response> {
  const { paper, attempt } = quiz;
  if (attempt.submission) return resultPage(c, id, quiz, attempt.submission);
  const locale = localeOf(c);
  const { words, notation } = locale;
  const { answers, best } = attempt.sprint!;
  const [turn, action] = [answers.length, `${attemptPath(id)}/answer`];
  const elapsedMs = c.env.now() - attempt.startedAt;
  const secondsLeft = Math.ceil(paper.limitSeconds! - elapsedMs / 1000);
  const { inHand, previous } = drillOf(quiz, notation);
  const next = paper.questions[turn + 1];
  const right = answers.filter((typed, index) => isRight(paper.questions[index]!, typed, notation)).length;
  const title = topicText(paper.topic, words);
  const refresh = secondsLeft > 0 ? { seconds: secondsLeft, path: attemptPath(id) } : undefined;
  return uncached(quizPage(
    c,
    { title, ...PLAYING, refresh },
    <div id="sprint" class="drill-page stack">
      <div class="play-bar">
        <h1>{title}</h1>
        {refresh && <Clock elapsedMs={elapsedMs} limitSeconds={paper.limitSeconds} locale={locale} />}
      </div>
      <p id="time-up" class="notice" role="alert" hidden>{words.quiz.paper.timeUp}</p>
      {refresh
        ? (
          <Drill
            action={action}
            inHand={inHand!}
            keyboard={keyboardFor(paper.questions)}
            ahead={next && { question: next }}
            taken={taken ?? (previous && takenBefore(previous.question, answers.at(-1)!, notation))}
            locale={locale}
          />
        )
        : (
          <PostForm class="panel centred" action={action}>
            <h2>{words.quiz.sprint.timeUp}</h2>
            <button type="submit" class="primary large" autofocus>{words.quiz.sprint.seeResult}</button>
          </PostForm>
        )}
      <p class="row spread tally">
        <b>{words.quiz.sprint.rightSoFar(right)}</b>
        {best > 0 && <span>{words.quiz.sprint.best(best)}</span>}
      </p>
      {paper.distinct && turn >= paper.distinct && <p class="notice">{words.quizEngine.repeats(paper.distinct)}</p>}
    </div>,
  ));
}
