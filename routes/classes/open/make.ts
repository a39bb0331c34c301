// A quiz by link is a class with one piece of work, which anyone who has its code can join.
import { MAX_SOURCE_BYTES } from "../../_questions/picker/source.ts";
import { topicText } from "../../_questions/picker/topics.ts";
import type { AppContext } from "../../_shell/context.ts";
import { postToken } from "../../_shell/forms/once.ts";
import { readFields } from "../../_shell/forms/reading.ts";
import { localeOf } from "../../_shell/visitor/language.ts";
import { redirectWithNotice } from "../../_shell/visitor/notice.ts";
import { DAY_MS } from "../../_store/table.ts";
import { readQuizSource } from "../../quiz/mod.ts";
import { MAX_NAME_CHARACTERS, tidyName } from "../names.ts";
import { taughtClass, teachPath } from "../teach/access.ts";
import { createClass } from "../teach/create.ts";
import { addChore, finishChores } from "../term/chores.ts";
import { changeClass, keptUntil } from "../term/lifetime.ts";
import { OPEN_DAYS } from "../term/tables.ts";
import { classDay } from "../work/progress.ts";
import { papers, SHARED, WORK_ID_LENGTH, works } from "../work/tables.ts";

/** Only the questions are stored. Their seed is forgotten here, so no page can give it away. */
export async function makeQuizByLink(c: AppContext): Promise<Response> {
  const { paper } = await readQuizSource(c, await readFields(c, MAX_SOURCE_BYTES));
  const [id, now, { topic }] = [postToken(c, "work", WORK_ID_LENGTH), c.env.now(), paper];
  const name = tidyName(topicText(topic, localeOf(c).words)).slice(0, MAX_NAME_CHARACTERS).toWellFormed();
  const details = { name, pupils: [], openWork: id, keptUntil: now + OPEN_DAYS * DAY_MS };
  const made = await createClass(c, details, (transaction, term) => {
    const work = { id, title: "", topic, createdAt: now, opens: classDay(c, term), eachOwn: false };
    transaction.set(works, [term.code, id], { ...work, kind: "quiz", retries: "first" }, term.keptUntil);
    transaction.set(papers, [term.code, SHARED, id], paper, term.keptUntil);
  });
  return c.redirect(teachPath(made), 303);
}

/** Ends open enrolment, and keeps the pupils, their PINs and their marks as any class's are. */
export async function keepClass(c: AppContext): Promise<Response> {
  await readFields(c);
  const { code } = await taughtClass(c);
  const now = c.env.now();
  await changeClass(c.env.store, code, ({ openWork }, transaction) => {
    if (!openWork) return {};
    addChore(transaction, code, "keep");
    return { openWork: undefined, usedAt: now, keptUntil: keptUntil(now) };
  });
  await finishChores(c.env.store, [code]);
  return redirectWithNotice(c, teachPath({ code }), "kept");
}
