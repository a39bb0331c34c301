import type { VNode } from "preact";
import { quizPage } from "../../_questions/frame.tsx";
import type { AppContext } from "../../_shell/context.ts";
import { TimeAgo } from "../../_shell/frame/widgets.tsx";
import { currentPlayerId, playersOf } from "../../_shell/player.ts";
import { localeOf } from "../../_shell/visitor/language.ts";
import { takeNotice } from "../../_shell/visitor/notice.ts";
import type { Store } from "../../_store/store.ts";
import { makersSecret, titleOf } from "./access.ts";
import { deleteClass, listAttempts, listClasses, readClassPaper } from "./tables.ts";
import { resultsPath } from "./teacher_frame.tsx";

// The classes that a player has made.

export async function taughtSection(c: AppContext, playerId: string): Promise<VNode | null> {
  const classrooms = (await listClasses(c.env.store, playerId))
    .map((classroom) => ({ ...classroom, secret: makersSecret(playersOf(c)[0]!, classroom.code) }));
  if (classrooms.length === 0) return null;
  const locale = localeOf(c);
  const { taught, share } = locale.words.classes;
  return (
    <section class="panel" data-accent="quiz">
      <h2>{taught.yours}</h2>
      <div class="options">
        {classrooms.map((classroom) => (
          <a key={classroom.code} class="option" href={resultsPath(classroom)}>
            <b>{titleOf(classroom, locale.words)}</b> {classroom.closed && <span class="badge">{share.closed}</span>}
            <small>
              {classroom.code} · <TimeAgo time={classroom.createdAt} now={c.env.now()} locale={locale} />
            </small>
          </a>
        ))}
      </div>
    </section>
  );
}

export async function showTaught(c: AppContext): Promise<Response> {
  const { taught } = localeOf(c).words.classes;
  const playerId = currentPlayerId(c);
  const section = playerId && await taughtSection(c, playerId);
  return quizPage(
    c,
    { title: taught.title },
    <div class="narrow stack">
      <h1>{taught.title}</h1>
      {takeNotice(c) === "deleted" && <p class="notice" role="status">{taught.deleted}</p>}
      {section || <p>{taught.none}</p>}
      <p>
        <a class="button primary" href="/quiz">{taught.setUp}</a>
      </p>
    </div>,
  );
}

export async function exportTaught(store: Store, playerId: string): Promise<Record<string, unknown>> {
  const classes = [];
  for (const { teacherId: _, secretHashes: _hashes, ...classroom } of await listClasses(store, playerId)) {
    const [paper, attempts] = await Promise.all([
      readClassPaper(store, classroom.code),
      listAttempts(store, classroom.code),
    ]);
    classes.push({ ...classroom, paper, attempts });
  }
  return { classes };
}

export async function forgetTaught(store: Store, playerId: string): Promise<void> {
  for (const classroom of await listClasses(store, playerId)) await deleteClass(store, classroom);
}
