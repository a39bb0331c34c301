import { markQuestion, type Notation } from "../../../engines/quiz/mod.ts";
import { malformed } from "../../_shell/body.ts";
import { type AppContext, wantsFragment } from "../../_shell/context.ts";
import { PostForm } from "../../_shell/forms/post_form.tsx";
import { readFields, wholeField } from "../../_shell/forms/reading.ts";
import { uncached } from "../../_shell/page.tsx";
import { currentPlayerId } from "../../_shell/player.ts";
import { localeOf } from "../../_shell/visitor/language.ts";
import { Drill, Feedback } from "../drill/drill.tsx";
import { PLAYING, quizPage } from "../frame.tsx";
import { keyboardFor } from "../paper/answer_field.tsx";
import { Clock } from "../paper/clock.tsx";
import { storedQuestion, typedAnswers } from "../paper/marking.ts";
import { keepingAnswers } from "../paper/paper_form.tsx";
import { MAX_QUIZ_QUESTIONS } from "../paper/paper.ts";
import { topicText } from "../setup/presets.ts";
import { SPRINT_SECONDS } from "../setup/setup.tsx";
import { readQuizSource } from "../setup/source.ts";
import { attemptPath, beginAttempt, updateOwnAttempt } from "./access.ts";
import { closeSprint, endOf, GRACE_MS, readRecords, settleSprints } from "./open_sprints.ts";
import { findBest } from "./records.ts";
import { resultPage } from "./result.tsx";
import type { Attempt, Quiz } from "./tables.ts";

export async function startSprint(c: AppContext): Promise<Response> {
  const fields = await readFields(c);
  const seconds = wholeField(fields, "seconds") ?? NaN;
  if (!SPRINT_SECONDS.includes(seconds)) throw malformed(c);
  // A best only means something on fresh questions, against others of the same options.
  for (const name of ["seed", "minutes", "questions", "text", "source"]) fields.delete(name);
  fields.set("count", `${MAX_QUIZ_QUESTIONS}`);
  const source = await readQuizSource(c, fields, "sprint");
  for (const name of ["seed", "count"]) source.address!.delete(name);
  const address = `${source.address}`;
  const playerId = currentPlayerId(c);
  if (playerId) await settleSprints(c, playerId);
  const best = playerId && findBest((await readRecords(c, playerId)).bests, address, seconds)?.right || 0;
  const keyboard = keyboardFor(source.paper.questions.map(storedQuestion));
  const sprint = { answers: [], best, right: 0, keyboard };
  return beginAttempt(c, { ...source.paper, limitSeconds: seconds }, { address, sprint });
}

export async function answerSprint(c: AppContext): Promise<Response> {
  const fields = await readFields(c);
  const id = c.req.param("id")!;
  const sent = { turn: wholeField(fields, "turn"), answer: typedAnswers(fields)[0] ?? "", at: c.env.now() };
  return keepingAnswers(c, fields, "page", async () => {
    const quiz = await updateOwnAttempt(c, (quiz) => {
      if (!quiz.attempt.sprint) throw malformed(c);
      return advance(quiz, sent, localeOf(c).notation);
    });
    // Against the clock, htmx is spared the round trip of a redirect.
    return wantsFragment(c) ? sprintPage(c, id, quiz) : c.redirect(attemptPath(id), 303);
  });
}

/** Takes the answer if it is for the question in hand and in time, and ends the sprint once time or questions run out. */
function advance(quiz: Quiz, sent: { turn?: number; answer: string; at: number }, notation: Notation): Attempt {
  const { paper } = quiz;
  const { turn, answer, at } = sent;
  const sprint = quiz.attempt.sprint!;
  const taken = answer !== "" && turn === sprint.answers.length && at <= endOf(quiz) + GRACE_MS;
  const answers = taken ? [...sprint.answers, answer] : sprint.answers;
  const right = rightSoFar(quiz, notation) + Number(taken && isRight(quiz, turn, answer, notation));
  const attempt = taken ? { ...quiz.attempt, sprint: { ...sprint, answers, right } } : quiz.attempt;
  return at < endOf(quiz) && answers.length < paper.questions.length
    ? attempt
    : closeSprint({ paper, attempt }, at, notation);
}

function isRight({ paper }: Quiz, turn: number, answer: string, notation: Notation): boolean {
  return markQuestion(storedQuestion(paper.questions[turn]!), answer, notation).verdict === "right";
}

function rightSoFar(quiz: Quiz, notation: Notation): number {
  const { right, answers } = quiz.attempt.sprint!;
  return right ?? answers.filter((answer, turn) => isRight(quiz, turn, answer, notation)).length;
}

export function sprintPage(c: AppContext, id: string, quiz: Quiz): Response | Promise<Response> {
  const { paper, attempt } = quiz;
  if (attempt.submission) return resultPage(c, id, quiz, attempt.submission);
  const locale = localeOf(c);
  const { words, notation } = locale;
  const { answers, best, keyboard } = attempt.sprint!;
  const [turn, action] = [answers.length, `${attemptPath(id)}/answer`];
  const elapsedMs = c.env.now() - attempt.startedAt;
  const secondsLeft = Math.ceil(paper.limitSeconds! - elapsedMs / 1000);
  const [last, question, next] = [turn - 1, turn, turn + 1]
    .map((index) => paper.questions[index]).map((text) => text === undefined ? undefined : storedQuestion(text));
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
            turn={turn}
            question={question!}
            keyboard={keyboard ?? keyboardFor([question!])}
            ahead={next && { question: next }}
            feedback={last && (
              <Feedback question={last} mark={markQuestion(last, answers.at(-1)!, notation)} locale={locale} />
            )}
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
        <b>{words.quiz.sprint.rightSoFar(rightSoFar(quiz, notation))}</b>
        {best > 0 && <span>{words.quiz.sprint.best(best)}</span>}
      </p>
      {paper.distinct && turn >= paper.distinct && <p class="notice">{words.quizEngine.repeats(paper.distinct)}</p>}
    </div>,
  ));
}
