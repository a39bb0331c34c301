import type { VNode } from "preact";
import type { Locale } from "../../_locales/locale.ts";
import { MAX_SOURCE_BYTES } from "../../_questions/picker/source.ts";
import { malformed } from "../../_shell/body.ts";
import { type AppContext, shareUrl } from "../../_shell/context.ts";
import { makeOnce, REPEAT_MS } from "../../_shell/forms/once.ts";
import { PostForm } from "../../_shell/forms/post_form.tsx";
import { readFields } from "../../_shell/forms/reading.ts";
import { CopyField, QrCode } from "../../_shell/frame/widgets.tsx";
import { ensurePlayer, playersOf } from "../../_shell/player.ts";
import { Refusal } from "../../_shell/refusal.ts";
import { localeOf } from "../../_shell/visitor/language.ts";
import { redirectWithNotice, takeNotice } from "../../_shell/visitor/notice.ts";
import { hashToken } from "../../_shell/visitor/tokens.ts";
import { readQuizSource } from "../../quiz/mod.ts";
import { ClassCode } from "../code.tsx";
import { claimCode, CODE_LENGTH } from "../codes.ts";
import { MAX_NAME_CHARACTERS } from "../names.ts";
import { isLinked, joinPath, makersSecret, type OpenClass, teacherPath, teachersClass } from "./access.ts";
import { changedSettings, SettingsForm } from "./settings.tsx";
import {
  addLink,
  classrooms,
  deleteClass,
  expiryOf,
  listClasses,
  MAX_CLASSES_PER_TEACHER,
  updateClass,
  writeClass,
} from "./tables.ts";
import { resultsPath, teacherPage } from "./teacher_frame.tsx";

/** Only the questions are stored with a class. Its seed is forgotten here, so no page can give it away. */
export async function makeClass(c: AppContext): Promise<Response> {
  const source = await readQuizSource(c, await readFields(c, MAX_SOURCE_BYTES));
  const { store, now } = c.env;
  const teacherId = await ensurePlayer(c);
  if ((await listClasses(store, teacherId)).length >= MAX_CLASSES_PER_TEACHER) {
    throw new Refusal(409, localeOf(c).words.classes.errors.tooManyClasses(MAX_CLASSES_PER_TEACHER));
  }
  const { paper } = source;
  const settings = { title: "", closed: false, retriesCount: false, showAnswers: false };
  const secretOf = (code: string): string => makersSecret(playersOf(c)[0]!, code);
  const { code } = await makeOnce(c, async (code) => {
    const secretHashes = [hashToken(secretOf(code))];
    const classroom = { code, secretHashes, teacherId, topic: paper.topic, createdAt: now(), ...settings };
    const held = await store.transact((transaction) =>
      claimCode(transaction, classrooms, code, () => writeClass(transaction, classroom, paper))
    );
    return held?.teacherId === teacherId && now() - held.createdAt < REPEAT_MS ? held : undefined;
  }, CODE_LENGTH);
  return c.redirect(teacherPath({ code, secret: secretOf(code) }), 303);
}

export async function showClass(c: AppContext): Promise<Response> {
  return sharePage(c, await teachersClass(c));
}

export async function saveSettings(c: AppContext): Promise<Response> {
  const classroom = await teachersClass(c);
  const changes = changedSettings(await readFields(c));
  const { title = "" } = changes;
  if ([...title].length > MAX_NAME_CHARACTERS) {
    return sharePage(c, classroom, { title, error: localeOf(c).words.classes.errors.longName(MAX_NAME_CHARACTERS) });
  }
  await updateClass(c.env.store, classroom.code, changes);
  return redirectWithNotice(c, teacherPath(classroom), "saved");
}

export async function makeLink(c: AppContext): Promise<Response> {
  const classroom = await teachersClass(c);
  await addLink(c.env.store, classroom.code, classroom.secret);
  return c.redirect(teacherPath(classroom), 303);
}

export async function setClosed(c: AppContext): Promise<Response> {
  const classroom = await teachersClass(c);
  const closed = (await readFields(c)).get("closed");
  if (closed !== "yes" && closed !== "no") throw malformed(c);
  await updateClass(c.env.store, classroom.code, { closed: closed === "yes" });
  return c.redirect(teacherPath(classroom), 303);
}

export async function removeClass(c: AppContext): Promise<Response> {
  await deleteClass(c.env.store, await teachersClass(c));
  return redirectWithNotice(c, "/classes", "deleted");
}

function sharePage(c: AppContext, classroom: OpenClass, refused?: { title: string; error: string }): Response {
  const locale = localeOf(c);
  const { share, join } = locale.words.classes;
  const link = shareUrl(c, joinPath(classroom.code));
  const saved = takeNotice(c) === "saved";
  return teacherPage(
    c,
    classroom,
    { tab: "share", status: refused ? 422 : 200 },
    <>
      <section class="panel invitation">
        <div class="stack">
          <h2>{share.forPupils}</h2>
          <p>
            {join.code} <ClassCode code={classroom.code} />
          </p>
          <CopyField id="class-link" label={share.link} value={link} locale={locale} />
          <div class="actions">
            <a class="button primary" href={`${joinPath(classroom.code)}/projector`} target="_blank">
              {share.projector}
            </a>
          </div>
        </div>
        <QrCode text={link} label={share.qr} />
      </section>
      <div class="columns">
        <SettingsForm classroom={classroom} saved={saved} refused={refused} locale={locale} />
        <section class="panel">
          <h2>{share.forYou}</h2>
          {isLinked(classroom)
            ? (
              <CopyField
                id="results-link"
                label={share.secretLink}
                value={shareUrl(c, resultsPath(classroom))}
                locale={locale}
              />
            )
            : (
              <PostForm class="field" anyone action={`${teacherPath(classroom)}/link`}>
                <button type="submit">{share.makeLink}</button>
              </PostForm>
            )}
          <p class="hint">{share.secretHint(locale.date(expiryOf(classroom)))}</p>
          <Ending classroom={classroom} locale={locale} />
        </section>
      </div>
    </>,
  );
}

function Ending({ classroom, locale }: { classroom: OpenClass; locale: Locale }): VNode {
  const { settings } = locale.words.classes;
  const path = teacherPath(classroom);
  return (
    <>
      <PostForm class="field" anyone action={`${path}/closed`} hx-boost="true" hx-push-url="false">
        <button id="closing" type="submit" name="closed" value={classroom.closed ? "no" : "yes"}>
          {classroom.closed ? settings.reopen : settings.close}
        </button>
        <p class="hint">{settings.closeHint}</p>
      </PostForm>
      <details>
        <summary>{settings.delete}</summary>
        <PostForm class="field" anyone action={`${path}/delete`}>
          <p>{settings.deleteWarning}</p>
          <button type="submit" class="danger">{settings.deleteForGood}</button>
        </PostForm>
      </details>
    </>
  );
}
