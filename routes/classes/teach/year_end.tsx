// At the year's end a class moves up, or is archived.
import type { VNode } from "preact";
import * as v from "valibot";
import { withAgeNow } from "../../../engines/maths/practice/mod.ts";
import { type Locale, schoolYear } from "../../_locales/locale.ts";
import { AGES } from "../../_questions/picker/listing.ts";
import type { AppContext } from "../../_shell/context.ts";
import { HiddenFields, TickField } from "../../_shell/forms/fields.tsx";
import { PostForm } from "../../_shell/forms/post_form.tsx";
import { readPost, Text } from "../../_shell/forms/schema.ts";
import { redirectWithNotice } from "../../_shell/visitor/notice.ts";
import { addChore, finishChores } from "../term/chores.ts";
import { changeClass } from "../term/lifetime.ts";
import { announceWork, NEW_WORK, type Pupil, type TermClass, termPulses } from "../term/tables.ts";
import { classDay, closedWork } from "../work/progress.ts";
import { listWorks, works } from "../work/tables.ts";
import { ownClass, teachPath } from "./access.ts";

const olderBy = (age: number | undefined): number | undefined => age && Math.min(age + 1, AGES.at(-1)!);

/** A child whose age has gone up by itself since the last move does not gain a second year. */
function movedUp(pupil: Pupil, today: number): Pupil {
  if (!pupil.age) return pupil;
  return { ...pupil, age: Math.max(olderBy(pupil.age)!, withAgeNow(pupil, today).age!), ageOn: today };
}

export function YearEnd({ term, locale }: { term: TermClass; locale: Locale }): VNode {
  const { yearEnd: words } = locale.words.term, form = { fields: new URLSearchParams(), errors: {} };
  return (
    <details open={term.isArchived}>
      <summary>{words.title}</summary>
      {!term.isArchived && (
        <PostForm class="field" anyone action={teachPath(term, "/move-up")}>
          <HiddenFields fields={[["year", `${term.yearsUp ?? 0}`]]} />
          <p>{words.moveUpHow}</p>
          {!term.isFamily && <TickField form={form} name="clear" label={words.clear} hint={words.clearHint} />}
          <button type="submit">
            {term.age ? words.moveUpTo(schoolYear(olderBy(term.age)!, locale)) : words.moveUp}
          </button>
        </PostForm>
      )}
      {!term.isFamily && (
        <PostForm class="field" anyone action={teachPath(term, "/archive")}>
          <p>{words.archiveHow}</p>
          <button type="submit" name="archived" value={term.isArchived ? "" : "yes"}>
            {term.isArchived ? words.restore : words.archive}
          </button>
        </PostForm>
      )}
    </details>
  );
}

/** The form names the year that it was shown in, so a repeat moves nobody up twice. */
export async function moveUp(c: AppContext): Promise<Response> {
  const { code } = await ownClass(c), { store } = c.env;
  const { year, clear } = await readPost(c, v.object({ year: Text, clear: Text }));
  await changeClass(store, code, async (term, transaction) => {
    const { yearsUp = 0, age, pupils, isFamily, keptUntil } = term;
    if (year !== `${yearsUp}`) return {};
    await transaction.read(termPulses, [code, NEW_WORK]);
    // A family's daily practice goes on.
    for (const work of isFamily ? [] : await listWorks(store, code)) {
      if (work.opens > classDay(c, term)) continue;
      if (clear) transaction.delete(works, [code, work.id]);
      else if (!work.closedAt) transaction.set(works, [code, work.id], closedWork(c, term, work), keptUntil);
    }
    if (clear) addChore(transaction, code, "clear");
    announceWork(transaction, code);
    return {
      yearsUp: yearsUp + 1,
      age: olderBy(age),
      pupils: pupils.map((pupil) => movedUp(pupil, classDay(c, term))),
    };
  });
  await finishChores(store, [code, "clear"]);
  return redirectWithNotice(c, teachPath({ code }, "/settings"), "movedUp");
}

export async function archive(c: AppContext): Promise<Response> {
  const { code } = await ownClass(c);
  const { archived } = await readPost(c, v.object({ archived: Text }));
  await changeClass(c.env.store, code, () => ({ isArchived: archived ? true : undefined }));
  return redirectWithNotice(c, teachPath({ code }, "/settings"), "saved");
}
