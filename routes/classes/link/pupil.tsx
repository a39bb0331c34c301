import { typedAnswers } from "../../_questions/answers/field.tsx";
import { PLAYING } from "../../_questions/frame.tsx";
import { MarkedList, ScoreCard } from "../../_questions/paper/marked.tsx";
import { markingOf, markSitting, MAX_ANSWERS_BYTES } from "../../_questions/paper/marking.ts";
import { handInOrHandBack, PaperForm } from "../../_questions/paper/paper_form.tsx";
import type { AppContext } from "../../_shell/context.ts";
import { PostForm } from "../../_shell/forms/post_form.tsx";
import { readFields, wholeField } from "../../_shell/forms/reading.ts";
import { Refusal } from "../../_shell/refusal.ts";
import { localeOf } from "../../_shell/visitor/language.ts";
import { redirectWithNotice } from "../../_shell/visitor/notice.ts";
import { hashToken, isToken } from "../../_shell/visitor/tokens.ts";
import { CODE_LENGTH } from "../codes.ts";
import { lessonPage } from "../lesson.tsx";
import { joinPath, noSuchClass, paperOf, titleOf } from "./access.ts";
import { startTry } from "./join.tsx";
import { keepPupil, lessonAddress, namedPupil, tagOf, withAttempt } from "./pupil_cookie.ts";
import { MAX_TRIES, readClass, readClassPaper, submitPupilAttempt } from "./tables.ts";

// These routes go by the pupil's secret and tell a stranger nothing about a code. So they are not counted as guesses,
// and a classmate who uses up the school's guesses cannot stop anyone handing in.

export async function showLesson(c: AppContext): Promise<Response> {
  const code = codeOf(c);
  const pupil = namedPupil(c);
  if (!pupil) return c.redirect(joinPath(code));
  if (!c.req.query("for")) return c.redirect(lessonAddress(code, pupil.secret));
  const [{ secret, attempt }, classroom, paper] = await Promise.all([
    withAttempt(c, code, pupil),
    readClass(c.env.store, code),
    paperOf(c, code),
  ]);
  if (!classroom) throw noSuchClass(c);
  if (!attempt) return redirectWithNotice(c, joinPath(code), "removed");
  const answersLater = classroom.showAnswers && classroom.answersWait && !classroom.closed;
  const own = `?for=${tagOf(secret)}`;
  const locale = localeOf(c);
  const { pupil: words } = locale.words.classes;
  const { name, number, submission } = attempt;
  const draft = `${attempt.pupilId}-${number}`;
  const title = titleOf(classroom, locale.words);
  return lessonPage(
    c,
    { title, ...PLAYING },
    submission
      ? (
        <div class="quiz-page stack">
          <ScoreCard sitting={attempt} submission={submission} about={<bdi>{name}</bdi>} draft={draft} locale={locale}>
            <p class="notice">
              {words.handedIn} {classroom.retriesCount ? words.bestCounts : words.firstCounts}{" "}
              {answersLater && words.answersLater}
            </p>
            <PostForm class="actions" anyone action={`${joinPath(code)}/leave${own}`}>
              <button type="submit" class="primary">{words.next}</button>
              {!classroom.closed && number < MAX_TRIES && (
                <button type="submit" formaction={`${joinPath(code)}/again${own}`}>{words.again}</button>
              )}
            </PostForm>
          </ScoreCard>
          <MarkedList
            paper={paper}
            submission={submission}
            showAnswers={classroom.showAnswers && !answersLater}
            locale={locale}
          />
        </div>
      )
      : (
        <PaperForm
          title={name}
          paper={paper}
          elapsedMs={c.env.now() - attempt.startedAt}
          action={lessonAddress(code, secret)}
          draft={draft}
          hidden={{ pupil: secret, try: `${number}` }}
          locale={locale}
        />
      ),
  );
}

/** The form names its own pupil, so answers in an older tab still count for whoever typed them. */
export async function submitLesson(c: AppContext): Promise<Response> {
  const fields = await readFields(c, MAX_ANSWERS_BYTES);
  const { store } = c.env;
  const locale = localeOf(c);
  const marking = markingOf(c, fields);
  return handInOrHandBack(c, fields, "lesson", async () => {
    const [code, secret, number] = [codeOf(c), fields.get("pupil") ?? "", wholeField(fields, "try") || 0];
    const [classroom, paper] = await Promise.all([readClass(store, code), readClassPaper(store, code)]);
    const outcome = classroom && paper && isToken(secret)
      ? await submitPupilAttempt(store, [code, hashToken(secret), number], (attempt) => {
        const submission = markSitting(paper, attempt, typedAnswers(fields, paper.questions), marking);
        return { ...submission, late: submission.late || classroom.closed };
      })
      : "missing";
    if (outcome === "missing") throw new Refusal(404, locale.words.classes.errors.attemptGone);
    if (outcome === "marked") keepPupil(c, code, { secret, done: false });
    return c.redirect(lessonAddress(code, secret), 303);
  });
}

export async function tryAgain(c: AppContext): Promise<Response> {
  const { errors } = localeOf(c).words.classes;
  const [code, named] = [codeOf(c), namedPupil(c)];
  const pupil = named && await withAttempt(c, code, named);
  if (!pupil?.attempt) throw new Refusal(404, errors.attemptGone);
  const { pupilId, name, number, submission } = pupil.attempt;
  if (submission && number >= MAX_TRIES) throw new Refusal(403, errors.noMoreTries(MAX_TRIES));
  if (submission) await startTry(c, code, { pupilId, name, number: number + 1 });
  return c.redirect(lessonAddress(code, pupil.secret), 303);
}

/** Hands the device on to the next pupil. */
export async function leave(c: AppContext): Promise<Response> {
  await readFields(c);
  const pupil = namedPupil(c);
  if (pupil) keepPupil(c, codeOf(c), { ...pupil, done: true });
  return c.redirect(joinPath(codeOf(c)), 303);
}

function codeOf(c: AppContext): string {
  const code = c.req.param("code");
  if (!isToken(code, CODE_LENGTH)) throw noSuchClass(c);
  return code;
}
