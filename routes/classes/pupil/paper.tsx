// A pupil's latest try at a piece of work: its questions, or its marks.
import type { VNode } from "preact";
import { latestTry, type Try } from "../../../engines/maths/marks/mod.ts";
import type { Locale } from "../../_locales/locale.ts";
import { Check, CHECKING } from "../../_questions/drill/tables_check.tsx";
import { PLAYING } from "../../_questions/frame.tsx";
import { MarkedList, ScoreCard } from "../../_questions/paper/marked.tsx";
import { PaperForm } from "../../_questions/paper/paper_form.tsx";
import type { AppContext } from "../../_shell/context.ts";
import { PostForm } from "../../_shell/forms/post_form.tsx";
import { localeOf } from "../../_shell/visitor/language.ts";
import { lessonPage } from "../lesson.tsx";
import { joinPath } from "../open/paths.ts";
import { namedWork } from "../work/assign.ts";
import { titleOf } from "../work/labels.tsx";
import { areAnswersShown } from "../work/progress.ts";
import { paperKeyOf, sittingKeyOf, toCorrect } from "../work/sittings.ts";
import { type ClassSitting, markRecords, papers, sittings, type Work } from "../work/tables.ts";
import { classPath, readSession, type SignedIn } from "./session.ts";
import { mayTryAgain, sittingPath } from "./sitting.ts";
import { withSupport } from "./support.ts";

export async function showSitting(c: AppContext): Promise<Response> {
  const session = await readSession(c);
  const code = encodeURIComponent(c.req.param("term")!);
  // An earlier pupil's tab, reloaded, must not turn into this pupil's.
  if (session?.term.code !== code || c.req.query("pupil") !== session.pupil.id) return c.redirect(joinPath(code));
  const { store } = c.env, { term, pupil } = session;
  const [work, tries = []] = await Promise.all([namedWork(c, term), store.get(markRecords, [code, pupil.id])]);
  const latest = latestTry(tries.filter((one) => one.work === work.id));
  if (!latest) return c.redirect(classPath(term));
  const id = { pupilId: pupil.id, work, number: latest.number };
  const [sitting = {}, paper, showAnswers] = await Promise.all([
    store.get(sittings, sittingKeyOf(term, id)),
    store.get(papers, paperKeyOf(term, id)),
    latest.mark !== undefined && areAnswersShown(c, term, work),
  ]);
  const { startedAt, submission, support, onPaper } = sitting;
  if (startedAt === undefined || onPaper) return c.redirect(classPath(term));

  const locale = localeOf(c);
  const title = titleOf(work, locale.words), draft = `${pupil.id}-${work.id}-${startedAt}`;
  const form = {
    title: `${pupil.name} · ${title}`,
    action: sittingPath(session, work),
    hidden: { startedAt: `${startedAt}`, try: `${latest.number}` },
    locale,
  };
  // Its questions are drawn anew on each visit, so they are stored only with their answers.
  if (work.kind === "check" && !submission && !support?.time) {
    const back = <a class="button" href={classPath(term)}>{locale.words.term.desk.mine}</a>;
    return lessonPage(c, { title, ...CHECKING }, <Check {...form} back={back} />);
  }
  if (!paper) return c.redirect(classPath(term));
  return lessonPage(
    c,
    { title, ...PLAYING },
    submission
      ? (
        <div class="quiz-page stack" data-reads-aloud={support?.readAloud}>
          <ScoreCard {...{ submission, draft, locale }} sitting={{ startedAt }} about={<bdi>{form.title}</bdi>}>
            <Afterwards {...{ session, work, latest, sitting, showAnswers, locale }} />
          </ScoreCard>
          <MarkedList {...{ paper, submission, showAnswers, locale }} />
        </div>
      )
      : (
        <PaperForm
          {...form}
          paper={withSupport(paper, support)}
          elapsedMs={support?.time === "none" ? undefined : c.env.now() - startedAt}
          help={support}
          draft={draft}
        />
      ),
  );
}

interface AfterwardsProps {
  session: SignedIn;
  work: Work;
  latest: Try;
  sitting: ClassSitting;
  showAnswers: boolean;
  locale: Locale;
}

function Afterwards({ session, work, latest, sitting, showAnswers, locale }: AfterwardsProps): VNode {
  const { classes: { pupil: words }, term: { desk, corrections } } = locale.words;
  const { term, pupil } = session, left = showAnswers ? toCorrect(sitting).length : 0;
  const misses = latest.mark!.total - latest.mark!.right;
  return (
    <>
      <p class="notice">
        {words.handedIn} {work.retries && (work.retries === "best" ? words.bestCounts : words.firstCounts)}{" "}
        {!showAnswers && !work.hideAnswers && words.answersLater}
      </p>
      {sitting.corrected && (
        <p class="notice" role="status">
          {corrections.count(misses - toCorrect(sitting).length, misses)} {corrections.stands}
        </p>
      )}
      {term.openWork && (
        <p>
          {words.yourPin} <b class="pin">{pupil.pin}</b>
        </p>
      )}
      <PostForm class="actions" action={classPath(term, `/work/${work.id}/start`)}>
        {left > 0 && <a class="button primary" href={sittingPath(session, work, "/corrections")}>{corrections.start}
        </a>}
        {term.openWork
          ? (
            <button
              type="submit"
              class={left > 0 ? undefined : "primary"}
              formaction={classPath(term, "/leave")}
              name="pupil"
              value={pupil.id}
            >
              {words.next}
            </button>
          )
          : <a class={left > 0 ? "button" : "button primary"} href={classPath(term)}>{desk.back}</a>}
        {mayTryAgain(work, latest) && <button type="submit" name="after" value={latest.number}>{words.again}</button>}
      </PostForm>
    </>
  );
}
