// A pupil's own page: what is to do, what is done, and their marks.
import type { VNode } from "preact";
import { type Cell, isOpen } from "../../../engines/maths/marks/mod.ts";
import { isSkillChoice, SKILLS, splitChoice } from "../../../engines/maths/mod.ts";
import type { Locale } from "../../_locales/locale.ts";
import { AREA_SIGNS } from "../../_questions/picker/cards.tsx";
import type { AppContext } from "../../_shell/context.ts";
import { PostForm } from "../../_shell/forms/post_form.tsx";
import { Live, watch } from "../../_shell/live.tsx";
import { localeOf } from "../../_shell/visitor/language.ts";
import { hashToken } from "../../_shell/visitor/tokens.ts";
import { PRACTICE_PATHS } from "../../practice/mod.ts";
import { lessonPage } from "../lesson.tsx";
import { roomCodes, roomPath } from "../room/tables.ts";
import { NEW_WORK, termPulses, terms } from "../term/tables.ts";
import { cellText, Dates, titleOf } from "../work/labels.tsx";
import { readProgress } from "../work/progress.ts";
import { listWorks, type Work } from "../work/tables.ts";
import { classPath, type SignedIn } from "./session.ts";
import { sittingPath } from "./sitting.ts";

const DONE_SHOWN = 20;
const POLL_MS = 10_000;
const KIND_SIGNS = { quiz: "? = ?", practice: "★ ★ ★", check: "7 × 8" };

interface Task {
  work: Work;
  cell: Cell;
}

export interface Desk {
  today: number;
  /** The soonest due first. */
  toDo: Task[];
  /** The latest only. */
  done: Task[];
  mayPlay: boolean;
}

/** A try that was begun or granted can be finished after the work has closed. */
function isToDo(work: Work, { state, mark }: Cell, today: number): boolean {
  return state === "working" || (state === "waiting" && (isOpen(work, today) || mark !== undefined));
}

export async function readDesk(c: AppContext, { term, pupil }: SignedIn): Promise<Desk> {
  const [works, { today, cellOf }] = await Promise.all([
    c.env.store.untilWritten(termPulses, [term.code, NEW_WORK], () => listWorks(c.env.store, term.code)),
    readProgress(c, term, pupil),
  ]);
  const tasks = works.flatMap((work) => {
    const cell = cellOf(work, pupil);
    return cell ? { work, cell } : [];
  });
  const dueOf = ({ work }: Task): number => work.kind === "practice" ? today : work.due ?? today;
  const toDo = tasks.filter(({ work, cell }) => isToDo(work, cell, today)).reverse()
    .sort((one, other) => dueOf(one) - dueOf(other));
  // Work that is due on a later day is not today's.
  const mayPlay = term.games === "all" || (term.games === "afterWork" && toDo.every((task) => dueOf(task) > today));
  return { today, toDo, done: tasks.filter(({ cell }) => cell.state === "done").slice(0, DONE_SHOWN), mayPlay };
}

export async function deskPage(c: AppContext, session: SignedIn): Promise<Response> {
  const { term, pupil } = session;
  const [desk, roomCode] = await Promise.all([readDesk(c, session), c.env.store.get(roomCodes, [term.code])]);
  const { today, toDo, done, mayPlay } = desk;
  const live = watch(c, {
    path: classPath(term),
    revision: hashToken(JSON.stringify([pupil.id, desk, roomCode])),
    keys: [[roomCodes, [term.code]], [termPulses, [term.code, NEW_WORK]], [terms, [term.code]]],
    pollMs: POLL_MS,
  });
  if (live.unchanged) return c.body(null, 204);
  const locale = localeOf(c);
  const { term: { desk: words }, room, quiz } = locale.words;
  return lessonPage(
    c,
    { title: term.name, htmx: true, scripts: ["routes/_shell/browser/time_zone"] },
    <div class="narrow stack">
      <PostForm class="row spread" anyone action={classPath(term, "/leave")}>
        <h1>
          <bdi>{pupil.name}</bdi>
        </h1>
        <button id="leave" type="submit" name="pupil" value={pupil.id}>{words.next}</button>
      </PostForm>
      {roomCode && (
        <PostForm class="stack" action={roomPath(roomCode, "/join")}>
          <button id="room" type="submit" class="primary large" data-announce>{room.joinClass}</button>
        </PostForm>
      )}
      <PostForm class="panel">
        <h2>{words.toDo}</h2>
        {toDo.length === 0 && <p>{words.nothing}</p>}
        {toDo.map(({ work, cell }, index) => (
          <button
            key={work.id}
            id={`work-${work.id}`}
            type="submit"
            class={index === 0 && !roomCode ? "task primary" : "task"}
            formaction={classPath(term, `/work/${work.id}/start`)}
          >
            <span class="task-sign" aria-hidden="true" data-sign={signOf(work)} />
            <bdi>{titleOf(work, locale.words)}</bdi>{" "}
            {cell.state === "working" && <span class="badge">{locale.words.home.continue}</span>}
            <Dates work={work} today={today} locale={locale} />
          </button>
        ))}
        <div class="actions">
          {mayPlay && !term.openWork && (
            <a id="games" class={toDo.length > 0 ? "button" : "button primary"} href="/">{words.games}</a>
          )}
          {toDo.length === 0 && !term.openWork && (
            <a id="practice" class="button" href={PRACTICE_PATHS.today}>{quiz.tabs.practice}</a>
          )}
        </div>
        {!mayPlay && term.games === "afterWork" && <p class="hint">{words.gamesLater}</p>}
      </PostForm>
      {done.length > 0 && <Done session={session} tasks={done} locale={locale} />}
      <Live watch={live} locale={locale} swap="innerMorph" />
    </div>,
  );
}

/** What a child who cannot read its title knows a piece of work by. */
function signOf({ kind, topic }: Work): string {
  const [choice] = topic?.name === "skills" ? topic.detail!.split(" ") : [topic?.name];
  return isSkillChoice(choice) ? AREA_SIGNS[SKILLS[splitChoice(choice).skill].area] : KIND_SIGNS[kind];
}

function Done({ session, tasks, locale }: { session: SignedIn; tasks: Task[]; locale: Locale }): VNode {
  return (
    <section class="panel">
      <h2>{locale.words.term.desk.done}</h2>
      <div class="options">
        {tasks.map(({ work, cell }) => (
          <a
            key={work.id}
            id={`work-${work.id}`}
            class="option choice spread"
            href={work.kind === "practice"
              ? PRACTICE_PATHS.progress
              : cell.mark?.onPaper
              ? undefined
              : sittingPath(session, work)}
          >
            <bdi>{titleOf(work, locale.words)}</bdi> <b>{cellText(cell, locale)}</b>
          </a>
        ))}
      </div>
    </section>
  );
}
