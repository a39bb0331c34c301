// Joining a quiz by link: a typed name always makes a new pupil, and a PIN is the way back.
import * as v from "valibot";
import type { AppContext } from "../../_shell/context.ts";
import { TextField } from "../../_shell/forms/fields.tsx";
import { postToken } from "../../_shell/forms/once.ts";
import { PostForm } from "../../_shell/forms/post_form.tsx";
import { readPost, Text } from "../../_shell/forms/schema.ts";
import { FormRefusal, Refusal } from "../../_shell/refusal.ts";
import { visitorOf } from "../../_shell/visitor/device.ts";
import { localeOf } from "../../_shell/visitor/language.ts";
import { wrongCode } from "../code.tsx";
import { findByCode, findDoor } from "../codes.ts";
import { lessonPage } from "../lesson.tsx";
import { MAX_NAME_CHARACTERS, tidyName } from "../names.ts";
import { classPath, readSession, type SignedIn, signIn } from "../pupil/session.ts";
import { sittingPath, startSitting } from "../pupil/sitting.ts";
import { deviceSecret, pinFor } from "../teach/access.ts";
import { secretIn } from "../keys/device.ts";
import { drawPin, PUPIL_PIN_DIGITS } from "../term/pins.ts";
import { MAX_OPEN_PUPILS, PUPIL_ID_LENGTH, type TermClass, terms } from "../term/tables.ts";
import { namedWork } from "../work/assign.ts";
import { titleOf } from "../work/labels.tsx";
import { markRecords, papers, SHARED, type Work } from "../work/tables.ts";
import { enrol } from "./enrol.ts";
import { joinPath } from "./paths.ts";
import { noteJoined, unfinishedHere } from "./unfinished.ts";

const JoinForm = v.object({ name: Text, carryOn: Text });

export async function showJoin(c: AppContext): Promise<Response> {
  const typed = c.req.param("term")!;
  const door = await findDoor(c, typed);
  if (!door) return wrongCode(c, typed);
  const term = door === joinPath(typed) && await c.env.store.get(terms, [typed]);
  return term ? joinPage(c, term) : c.redirect(door);
}

export async function join(c: AppContext): Promise<Response> {
  const { name: typed, carryOn } = await readPost(c, JoinForm);
  const term = await findByCode(c, terms, c.req.param("term")!);
  if (!term) throw new FormRefusal(wrongCode(c, c.req.param("term")!));
  if (!term.openWork) return c.redirect(classPath(term), 303);
  const work = await namedWork(c, term, term.openWork);
  if (carryOn) {
    const pupil = (await unfinishedHere(c, term)).find(({ id }) => id === carryOn);
    return pupil ? enter(c, { term, pupil }, work) : c.redirect(classPath(term), 303);
  }
  const { errors } = localeOf(c).words.classes;
  const name = tidyName(typed);
  if (!name || [...name].length > MAX_NAME_CHARACTERS) {
    return joinPage(c, term, name, name ? errors.longName(MAX_NAME_CHARACTERS) : errors.noName);
  }
  if (work.closedAt !== undefined) throw new Refusal(403, errors.closed);
  const id = await newPupilId(c, term);
  const after = await enrol(c.env.store, term.code, { id, name, pin: drawPin(c, id, PUPIL_PIN_DIGITS), group: "" });
  const pupil = after?.pupils.find((pupil) => pupil.id === id);
  if (!after || !pupil) throw new Refusal(403, after?.openWork ? errors.full(MAX_OPEN_PUPILS) : errors.closed);
  noteJoined(c, after, pupil);
  return enter(c, { term: after, pupil }, work);
}

/** A double tap makes one pupil. The same form, used again after that pupil has handed in, makes another. */
async function newPupilId(c: AppContext, { code, pupils }: TermClass): Promise<string> {
  for (let round = 0;; round++) {
    const id = postToken(c, `pupil ${round}`, PUPIL_ID_LENGTH);
    const tries = pupils.some((pupil) => pupil.id === id) ? await c.env.store.get(markRecords, [code, id]) : undefined;
    if (!tries?.some(({ mark }) => mark)) return id;
  }
}

async function enter(c: AppContext, session: SignedIn, work: Work): Promise<Response> {
  await Promise.all([signIn(c, session.term, session.pupil), startSitting(c, session, work)]);
  return c.redirect(sittingPath(session, work), 303);
}

async function joinPage(c: AppContext, term: TermClass, typed: string = "", error?: string): Promise<Response> {
  const { code, openWork } = term;
  const [work, paper, unfinished, session] = await Promise.all([
    namedWork(c, term, openWork),
    c.env.store.get(papers, [code, SHARED, openWork!]),
    unfinishedHere(c, term),
    visitorOf(c).pupil?.code === code ? readSession(c) : undefined,
  ]);
  const { words } = localeOf(c);
  const { join, errors } = words.classes;
  const [title, secret] = [titleOf(work, words), deviceSecret(c)];
  const form = { fields: new URLSearchParams({ name: typed }), errors: { name: error } };
  return lessonPage(
    c,
    { title, status: error ? 422 : 200 },
    <section class="panel doorway">
      <h1>
        <bdi>{title}</bdi>
      </h1>
      {paper && (
        <p class="row">
          <span class="badge">{join.questions(paper.questions.length)}</span>
          {paper.limitSeconds && <span class="badge">{join.minutes(paper.limitSeconds / 60)}</span>}
        </p>
      )}
      {secret && secretIn({ code, secret, isLocked: false }, term) && (
        <p class="notice warning" data-private={code}>
          {join.teachersDevice} <b class="pin">{pinFor(term, secret)}</b>
        </p>
      )}
      {work.closedAt !== undefined
        ? <p class="notice warning">{errors.closed}</p>
        : (
          <PostForm class="stack" anyone action={joinPath(code)}>
            <TextField form={form} name="name" label={join.name} hint={join.nameHint} maxlength={MAX_NAME_CHARACTERS} />
            <button type="submit" class="primary large">{words.quiz.setup.start}</button>
          </PostForm>
        )}
      <PostForm class="stack" anyone action={joinPath(code)}>
        {unfinished.map(({ id, name }) => (
          <button key={id} type="submit" name="carryOn" value={id}>{join.carryOn(name)}</button>
        ))}
        {session && !unfinished.some(({ id }) => id === session.pupil.id) && (
          <a class="button" href={sittingPath(session, work)}>{join.marksOf(session.pupil.name)}</a>
        )}
        {!session && <a class="button quiet" href={classPath(term)}>{join.havePin}</a>}
      </PostForm>
    </section>,
  );
}
