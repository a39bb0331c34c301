// The class's home: its week, who needs help today, and how pupils get in.
import type { VNode } from "preact";
import { type Mark, needsHelp } from "../../../engines/maths/marks/mod.ts";
import type { Locale } from "../../_locales/locale.ts";
import { accuracyText } from "../../_questions/paper/marking.ts";
import { type AppContext, shareUrl } from "../../_shell/context.ts";
import { HiddenFields } from "../../_shell/forms/fields.tsx";
import { PostForm } from "../../_shell/forms/post_form.tsx";
import { CopyField } from "../../_shell/frame/widgets.tsx";
import { Live } from "../../_shell/live.tsx";
import { localeOf } from "../../_shell/visitor/language.ts";
import { takeNotice } from "../../_shell/visitor/notice.ts";
import { ClassCode } from "../code.tsx";
import { FamilyWeek } from "../family/week.tsx";
import { sharePage } from "../open/share.tsx";
import { classPath } from "../pupil/session.ts";
import { CopyButtons } from "../results/actions.tsx";
import { otherClasses, taughtClass, teachPath } from "../teach/access.ts";
import { classPage } from "../teach/frame.tsx";
import { TeacherKeys } from "../keys/sharing.tsx";
import type { Pupil, TermClass } from "../term/tables.ts";
import { titleOf, workPath } from "../work/labels.tsx";
import { type Progress, readProgress, watchProgress } from "../work/progress.ts";
import { listWorks, type Work } from "../work/tables.ts";
import { DAYS_SHOWN, daysFrom, weekPath } from "./days.ts";
import { isOn, type Piece, PieceLink, pieceOf, WeekGrid } from "./grid.tsx";

const MAX_WEEKS_AWAY = 60;
/** Work and marks of this many days before today are still news. */
const RECENT_DAYS = 7;
const HELP_SHOWN = 5;
const UNFINISHED_SHOWN = 4;

interface Need {
  pupil: Pupil;
  work: Work;
  number: number;
  mark: Mark;
}

export async function showClass(c: AppContext): Promise<Response> {
  const term = await taughtClass(c);
  if (term.openWork) return sharePage(c, term, term.openWork);
  const [works, progress, others] = await Promise.all([
    listWorks(c.env.store, term.code),
    readProgress(c, term),
    otherClasses(c, term),
  ]);
  const weeks = Math.max(-MAX_WEEKS_AWAY, Math.min(Math.trunc(Number(c.req.param("weeks"))) || 0, MAX_WEEKS_AWAY));
  const { today, cellOf } = progress, first = today + weeks * DAYS_SHOWN;
  const piece = (work: Work): Piece => pieceOf(work, term.pupils.map((pupil) => cellOf(work, pupil)));
  const pieces = works.filter((work) => !work.origin && daysFrom(first).some((day) => isOn(work, day))).reverse().map(
    piece,
  );
  const unfinished = works.filter(({ kind, opens, due = opens, closedAt }) =>
    kind !== "practice" && closedAt === undefined && weeks === 0 && opens < today && due >= today - RECENT_DAYS
  ).map(piece).filter(({ done, given }) => done < given);
  const needs = needsOf(term, works, progress);
  const live = watchProgress(c, term, weekPath(term, first, today), [today, pieces, unfinished, needs]);
  if (live.unchanged) return c.body(null, 204);

  const locale = localeOf(c);
  const { term: { week, home, work: words, cards, settings }, classes: { join, share }, room } = locale.words;
  const isNew = works.length === 0, isJustMade = takeNotice(c) === "created";
  // A family starts with its daily practice alone, which has a table of its own.
  const hasGrid = !term.isFamily || works.length > 1;
  return classPage(
    c,
    term,
    { tab: "work" },
    <>
      {term.isFamily && <FamilyWeek {...{ term, progress, locale }} />}
      <div class="row spread">
        <div class="row">
          <a id="set-work" class={term.isFamily ? "button" : "button primary"} href={teachPath(term, "/work")}>
            {words.set}
          </a>
          {!term.isFamily && (
            <>
              <a id="plan" class="button" href={teachPath(term, weeks > 0 ? `/plan?weeks=${weeks}` : "/plan")}>
                {week.plan}
              </a>
              <a id="room" class="button" href={teachPath(term, "/room")}>{room.title}</a>
            </>
          )}
        </div>
        {hasGrid && (
          <nav class="row" aria-label={week.title}>
            <a id="earlier" class="button quiet" href={weekPath(term, first - DAYS_SHOWN, today)}>‹ {week.earlier}</a>
            <a id="later" class="button quiet" href={weekPath(term, first + DAYS_SHOWN, today)}>{week.later} ›</a>
          </nav>
        )}
      </div>
      {isNew && <p>{home.noWork}</p>}
      {hasGrid && <WeekGrid {...{ term, pieces, first, today, locale }} />}
      <div class="week-notes">
        {!isNew && (!term.isFamily || needs.length > 0) && <Help term={term} needs={needs} locale={locale} />}
        {unfinished.length > 0 && (
          <section class="panel">
            <h2>{week.unfinished}</h2>
            <div>
              {unfinished.slice(0, UNFINISHED_SHOWN)
                .map((piece) => (
                  <PieceLink key={piece.work.id} {...{ term, piece, today, locale }} day={piece.work.opens} />
                ))}
            </div>
          </section>
        )}
        {!term.isFamily && (
          <section class="panel">
            <div class="row spread">
              <p>
                {join.code} <ClassCode code={term.code} />
              </p>
              <a id="cards" class="button" href={teachPath(term, "/cards")}>{cards.title}</a>
            </div>
            <CopyField id="class-link" label={share.link} value={shareUrl(c, classPath(term))} locale={locale} />
          </section>
        )}
      </div>
      {!term.isFamily && pieces.some(({ work }) => work.opens >= first) && (
        <details id="copying">
          <summary>{week.copy}</summary>
          <PostForm class="row" anyone action={teachPath(term, "/copy")}>
            <HiddenFields fields={[["from", `${first}`]]} />
            <CopyButtons others={others} weekly locale={locale} />
          </PostForm>
        </details>
      )}
      {(isNew || isJustMade) && (
        // Folded away on a later visit, since this page may be on the projector.
        <details open={isJustMade}>
          <summary>{settings.link}</summary>
          <TeacherKeys c={c} term={term} />
        </details>
      )}
      {!isNew && !isJustMade && <Live watch={live} locale={locale} swap="innerMorph" />}
    </>,
  );
}

/** Each pupil whose latest mark is recent and low, the lowest first. */
function needsOf({ pupils }: TermClass, works: Work[], { today, cellOf, triesOf }: Progress): Need[] {
  const byId = new Map(works.map((work) => [work.id, work]));
  return pupils.flatMap((pupil) => {
    const latest = triesOf(pupil).findLast((one) =>
      one.mark && byId.has(one.work) && cellOf(byId.get(one.work)!, pupil)?.counted === one
    );
    const { number = 1, mark } = latest ?? {};
    return mark && needsHelp(mark) && mark.day >= today - RECENT_DAYS
      ? { pupil, work: byId.get(latest!.work)!, number, mark }
      : [];
  }).sort(({ mark: one }, { mark: other }) => one.right / one.total - other.right / other.total);
}

function Help({ term, needs, locale }: { term: TermClass; needs: Need[]; locale: Locale }): VNode {
  const { week } = locale.words.term;
  return (
    <section class="panel">
      <h2>{week.help}</h2>
      {needs.length === 0 ? <p class="hint">{week.noHelp}</p> : (
        <ul class="needs plain-list">
          {needs.slice(0, HELP_SHOWN).map(({ pupil, work, number, mark }) => (
            <li key={pupil.id}>
              <a href={workPath(term, work, `/pupils/${pupil.id}?try=${number}`)}>
                <bdi>{pupil.name}</bdi>{" "}
                <small>
                  <bdi>{titleOf(work, locale.words)}</bdi>
                </small>{" "}
                <b>{accuracyText(mark, locale)}</b>
              </a>
            </li>
          ))}
        </ul>
      )}
      {needs.length > HELP_SHOWN && <a href={teachPath(term, "/skills")}>{week.moreHelp(needs.length - HELP_SHOWN)}</a>}
    </section>
  );
}
