import { formatDuration } from "../../_questions/paper/duration.ts";
import { MarkedList } from "../../_questions/paper/marked.tsx";
import { accuracyText } from "../../_questions/paper/marking.ts";
import { scoreOf } from "../../_questions/paper/paper.ts";
import type { AppContext } from "../../_shell/context.ts";
import { PostForm } from "../../_shell/forms/post_form.tsx";
import { Refusal } from "../../_shell/refusal.ts";
import { localeOf } from "../../_shell/visitor/language.ts";
import { type OpenClass, paperOf, teacherPath, teachersClass } from "./access.ts";
import { labelsOf } from "./result_rows.ts";
import { listAttempts, type PupilAttempt, type PupilAttemptKey, removePupilAttempt } from "./tables.ts";
import { resultsPath, teacherPage } from "./teacher_frame.tsx";

// One pupil's attempt, as the teacher sees it.

export function pupilAttemptPath(classroom: OpenClass, { pupilId, number }: PupilAttempt): string {
  return `${teacherPath(classroom)}/attempts/${pupilId}/${number}`;
}

export async function showPupilAttempt(c: AppContext): Promise<Response> {
  const classroom = await teachersClass(c);
  const [code, pupilId, number] = keyOf(c, classroom);
  const [attempts, paper] = await Promise.all([listAttempts(c.env.store, code), paperOf(c, code)]);
  const attempt = attempts.find((found) => found.pupilId === pupilId && found.number === number);
  if (!attempt) throw removed(c);
  const locale = localeOf(c);
  const { classes: { results }, quiz: { marked } } = locale.words;
  const { submission } = attempt;
  const score = submission && scoreOf(attempt, submission);
  return teacherPage(
    c,
    classroom,
    {},
    <>
      <section class="panel">
        <h2>
          <bdi>{labelsOf(attempts).get(pupilId)}</bdi> {number > 1 && <span class="badge">{results.try(number)}</span>}
        </h2>
        {score
          ? (
            <p class="score-figures">
              <b>{marked.accuracy(accuracyText(score, locale))}</b>{" "}
              <span>{marked.count(score.right, score.total)}</span> <span>{marked.time(formatDuration(score.ms))}</span>
            </p>
          )
          : <p>{results.working}</p>}
        {submission?.late && <p class="notice warning">{marked.late}</p>}
        <details>
          <summary>{results.remove}</summary>
          <PostForm class="row" anyone action={`${pupilAttemptPath(classroom, attempt)}/remove`}>
            <button type="submit" class="danger">{results.removeForGood}</button>
          </PostForm>
        </details>
      </section>
      {submission && <MarkedList paper={paper} submission={submission} showAnswers locale={locale} />}
    </>,
  );
}

export async function removeAttempt(c: AppContext): Promise<Response> {
  const classroom = await teachersClass(c);
  await removePupilAttempt(c.env.store, keyOf(c, classroom));
  return c.redirect(resultsPath(classroom), 303);
}

function keyOf(c: AppContext, { code }: OpenClass): PupilAttemptKey {
  const [pupilId, number] = [c.req.param("pupil")!, c.req.param("number")!];
  if (!/^[\w-]{43}$/.test(pupilId) || !/^\d{1,3}$/.test(number)) throw removed(c);
  return [code, pupilId, Number(number)];
}

function removed(c: AppContext): Refusal {
  return new Refusal(404, localeOf(c).words.classes.errors.removed);
}
