// Moving a pupil to another of the teacher's classes, with their marks, their practice and their saves.
import type { VNode } from "preact";
import * as v from "valibot";
import type { Catalogue } from "../../_locales/catalogues.ts";
import type { AppContext } from "../../_shell/context.ts";
import { PostForm } from "../../_shell/forms/post_form.tsx";
import { readPost, Text } from "../../_shell/forms/schema.ts";
import { Refusal } from "../../_shell/refusal.ts";
import { localeOf } from "../../_shell/visitor/language.ts";
import { finishMove, moves } from "../../_shell/visitor/moves.ts";
import { redirectWithNotice } from "../../_shell/visitor/notice.ts";
import { addChore, finishChores } from "../term/chores.ts";
import { MAX_PUPILS, playerIdOf, type Pupil, type TermClass, terms, writeClass } from "../term/tables.ts";
import { classDay } from "../work/progress.ts";
import { otherClasses, ownClass, pupilPath, teachPath } from "./access.ts";

export function Transfer(
  { term, pupil, others, words: { term: { pupils: words } } }: {
    term: TermClass;
    pupil: Pupil;
    others: TermClass[];
    words: Catalogue;
  },
): VNode | null {
  return others.length === 0 ? null : (
    <details>
      <summary>{words.move}</summary>
      <PostForm class="field" anyone action={pupilPath(term, pupil, "/move")}>
        <p>{words.moveHow}</p>
        <div class="row">
          {others.map(({ code, name }) => (
            <button key={code} type="submit" name="to" value={code}>{words.moveTo(name)}</button>
          ))}
        </div>
      </PostForm>
    </details>
  );
}

/** One write changes both lists of names, and notes what has yet to follow. */
export async function transferPupil(c: AppContext): Promise<Response> {
  const term = await ownClass(c), { store } = c.env, { errors, names } = localeOf(c).words.term;
  const { to: code } = await readPost(c, v.object({ to: Text }));
  const target = (await otherClasses(c, term)).find((other) => other.code === code);
  const before = [...term.pupils, ...target?.pupils ?? []].find(({ id }) => id === c.req.param("child"));
  if (!target || !before) throw new Refusal(404, errors.noPupil);
  await finishMove(c.env, playerIdOf(term, before));
  await store.transact(async (transaction) => {
    const [{ value: from }, { value: to }] = await Promise.all([
      transaction.read(terms, [term.code]),
      transaction.read(terms, [code]),
    ]);
    const pupil = from?.pupils.find(({ id }) => id === before.id);
    if (!from || !to || !pupil) return;
    if (to.pupils.length >= MAX_PUPILS) throw new Refusal(409, names.tooMany(MAX_PUPILS, to.pupils.length + 1));
    // A pupil who comes back must not get their old player's secret again, which some device may still hold.
    const moved = { ...pupil, group: "", joinedOn: classDay(c, to), resets: (pupil.resets ?? 0) + 1 };
    writeClass(transaction, { ...from, pupils: from.pupils.filter((one) => one !== pupil) }, from);
    writeClass(transaction, { ...to, pupils: [...to.pupils, moved] }, to);
    transaction.set(moves, [playerIdOf(to, moved)], playerIdOf(from, pupil));
    addChore(transaction, code, "carry", [from.code, pupil.id, pupil.joinedOn ?? 0, pupil.group].join(" "));
  });
  const moved = (await store.get(terms, [code]))?.pupils.find(({ id }) => id === before.id);
  if (moved) await finishMove(c.env, playerIdOf(target, moved));
  await finishChores(store, [code, "carry"]);
  return redirectWithNotice(c, teachPath(target, `/pupils/${before.id}`), "transferred");
}
