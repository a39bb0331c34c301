// The class's own page: its work as it goes, and how pupils get in.
import type { VNode } from "preact";
import { STATES } from "../../../engines/maths/marks/mod.ts";
import type { Locale } from "../../_locales/locale.ts";
import { type AppContext, shareUrl } from "../../_shell/context.ts";
import { CopyField } from "../../_shell/frame/widgets.tsx";
import { Live } from "../../_shell/live.tsx";
import { localeOf } from "../../_shell/visitor/language.ts";
import { takeNotice } from "../../_shell/visitor/notice.ts";
import { ClassCode } from "../code.tsx";
import { sharePage } from "../open/share.tsx";
import { classPath } from "../pupil/session.ts";
import type { TermClass } from "../term/tables.ts";
import { Dates, titleOf, workPath } from "../work/labels.tsx";
import { type Progress, readProgress, watchProgress } from "../work/progress.ts";
import { listWorks, type Work } from "../work/tables.ts";
import { taughtClass, teachPath } from "./access.ts";
import { classPage } from "./frame.tsx";
import { TeacherKeys } from "./settings.tsx";

/** Older work is in the mark book. */
const WORK_SHOWN = 12;

export async function showClass(c: AppContext): Promise<Response> {
  const term = await taughtClass(c);
  if (term.openWork) return sharePage(c, term, term.openWork);
  const works = (await listWorks(c.env.store, term.code)).slice(0, WORK_SHOWN);
  const progress = await readProgress(c, term);
  const live = watchProgress(
    c,
    term,
    teachPath(term),
    works.map((work) => [work, term.pupils.map((pupil) => progress.cellOf(work, pupil))]),
  );
  if (live.unchanged) return c.body(null, 204);
  const locale = localeOf(c);
  const { term: { home, work: workWords, cards }, classes: { join, share }, room } = locale.words;
  const isNew = works.length === 0;
  return classPage(
    c,
    term,
    { tab: "work" },
    <>
      <div class="class-home">
        <section class="panel">
          <h2>{locale.words.term.tabs.work}</h2>
          <div class="actions">
            <a id="set-work" class="button primary" href={teachPath(term, "/work")}>{workWords.set}</a>
            <a id="room" class="button" href={teachPath(term, "/room")}>{room.title}</a>
          </div>
          {isNew && <p>{home.noWork}</p>}
          <div class="options">
            {works.map((work) => <WorkRow key={work.id} term={term} work={work} progress={progress} locale={locale} />)}
          </div>
          {works.length === WORK_SHOWN && <a href={teachPath(term, "/marks")}>{home.older}</a>}
        </section>
        <section class="panel">
          <h2>{share.forPupils}</h2>
          <p>
            {join.code} <ClassCode code={term.code} />
          </p>
          <CopyField id="class-link" label={share.link} value={shareUrl(c, classPath(term))} locale={locale} />
          <a id="cards" class="button" href={teachPath(term, "/cards")}>{cards.title}</a>
        </section>
      </div>
      {isNew && (
        // Folded away on a later visit, since this page may be on the projector.
        <details open={takeNotice(c) === "created"}>
          <summary>{locale.words.term.settings.link}</summary>
          <TeacherKeys c={c} term={term} />
        </details>
      )}
      {!isNew && <Live watch={live} locale={locale} swap="innerMorph" />}
    </>,
  );
}

function WorkRow(
  { term, work, progress, locale }: { term: TermClass; work: Work; progress: Progress; locale: Locale },
): VNode {
  const { states } = locale.words.term;
  const cells = term.pupils.flatMap((pupil) => progress.cellOf(work, pupil) ?? []);
  const count = (state: string): number => cells.filter((cell) => cell.state === state).length;
  return (
    <a id={`work-${work.id}`} class="option work-row" href={workPath(term, work)}>
      <b>
        <bdi>{titleOf(work, locale.words)}</bdi>
      </b>{" "}
      <Dates work={work} today={progress.today} locale={locale} />
      <progress max={cells.length || 1} value={count("done")} aria-hidden="true" />
      <small>
        {STATES.filter((state) => state !== "excused").map((state) => `${states[state]}: ${count(state)}`).join(" · ")}
      </small>
    </a>
  );
}
