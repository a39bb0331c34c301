import * as v from "valibot";
import { typedAnswers } from "../../_questions/answers/field.tsx";
import { PLAYING, quizPage } from "../../_questions/frame.tsx";
import { markingOf, markSitting, MAX_ANSWERS_BYTES, verdictAt } from "../../_questions/paper/marking.ts";
import { paperOf, TABLES_CHECK } from "../../_questions/paper/paper.ts";
import { handInOrHandBack, PaperForm } from "../../_questions/paper/paper_form.tsx";
import { isBrowsing } from "../../_questions/picker/skill_list.tsx";
import { MAX_SOURCE_BYTES } from "../../_questions/picker/source.ts";
import { topicText } from "../../_questions/picker/topics.ts";
import { malformed } from "../../_shell/body.ts";
import type { AppContext } from "../../_shell/context.ts";
import { readFields } from "../../_shell/forms/reading.ts";
import { readPost, Text } from "../../_shell/forms/schema.ts";
import { uncached } from "../../_shell/page.tsx";
import { currentPlayerId, ensurePlayer } from "../../_shell/player.ts";
import { localeOf } from "../../_shell/visitor/language.ts";
import { goToPlace } from "../setup/places.ts";
import { readQuizSource } from "../setup/refusing.ts";
import {
  attemptAddress,
  attemptPath,
  beginAttempt,
  findOwnAttempt,
  noSuchAttempt,
  updateOwnAttempt,
} from "./access.ts";
import { resultPage } from "./result.tsx";
import { sprintPage } from "./sprint.tsx";

export async function startQuiz(c: AppContext): Promise<Response> {
  const fields = await readFields(c, MAX_SOURCE_BYTES);
  if (isBrowsing(fields)) return goToPlace(c, "quiz", fields);
  const source = await readQuizSource(c, fields);
  return beginAttempt(c, source.paper, { address: source.address });
}

export async function showAttempt(c: AppContext): Promise<Response> {
  const quiz = await findOwnAttempt(c);
  if (!quiz) {
    const { searchParams } = new URL(c.req.url);
    if (searchParams.has("seed")) return c.redirect(`/quiz?${searchParams}`);
    throw noSuchAttempt(c);
  }
  const id = c.req.param("id")!;
  const { paper, attempt } = quiz;
  if (attempt.sprint) return sprintPage(c, id, quiz);
  if (attempt.submission) return resultPage(c, id, quiz, attempt.submission);
  const locale = localeOf(c);
  const title = topicText(paper.topic, locale.words);
  const elapsedMs = c.env.now() - attempt.startedAt;
  return uncached(quizPage(
    c,
    { title, ...PLAYING },
    <PaperForm title={title} paper={paper} elapsedMs={elapsedMs} action={attemptPath(id)} draft={id} locale={locale} />,
  ));
}

export async function submitQuiz(c: AppContext): Promise<Response> {
  const fields = await readFields(c, MAX_ANSWERS_BYTES);
  const marking = markingOf(c, fields);
  return handInOrHandBack(c, fields, "page", async () => {
    if (currentPlayerId(c)) await ensurePlayer(c);
    const { attempt } = await updateOwnAttempt(c, ({ paper, attempt }) => {
      if (attempt.sprint) throw malformed(c);
      return { ...attempt, submission: markSitting(paper, attempt, typedAnswers(fields, paper.questions), marking) };
    });
    return c.redirect(attemptAddress(c.req.param("id")!, attempt), 303);
  });
}

/** Starts a new quiz of a marked one's questions: those that were missed, or all. */
export async function retryQuiz(c: AppContext): Promise<Response> {
  const all = (await readPost(c, v.object({ which: Text }))).which === "all";
  const quiz = await findOwnAttempt(c);
  if (!quiz) throw noSuchAttempt(c);
  const { paper, attempt: { submission, address, sprint } } = quiz;
  if (!submission || (all && (sprint || paper.topic.name === TABLES_CHECK))) throw malformed(c);
  if (all) return beginAttempt(c, paper, { address });
  const missed = paper.questions.slice(0, submission.verdicts.length)
    .filter((_, index) => verdictAt(submission, index) !== "right");
  if (missed.length === 0) throw malformed(c);
  return beginAttempt(c, paperOf("missed", missed), {});
}
