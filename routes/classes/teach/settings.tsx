import * as v from "valibot";
import type { VNode } from "preact";
import { type AppContext, shareUrl } from "../../_shell/context.ts";
import { type FormState, HiddenFields, TextField } from "../../_shell/forms/fields.tsx";
import { postToken } from "../../_shell/forms/once.ts";
import { PostForm } from "../../_shell/forms/post_form.tsx";
import { hasErrors, readFields } from "../../_shell/forms/reading.ts";
import { expectFields, Text } from "../../_shell/forms/schema.ts";
import { CopyField } from "../../_shell/frame/widgets.tsx";
import { localeOf } from "../../_shell/visitor/language.ts";
import { redirectWithNotice } from "../../_shell/visitor/notice.ts";
import { hashToken } from "../../_shell/visitor/tokens.ts";
import { MAX_NAME_CHARACTERS, Name, nameError } from "../names.ts";
import { changeClass, removeClass } from "../term/keeping.ts";
import { drawPin, TEACHER_PIN_DIGITS } from "../term/pins.ts";
import { GAME_RULES, TERM_DAYS, type TermClass } from "../term/tables.ts";
import { deviceSecret, keepKey, secretPath, taughtClass, TEACH_PATH, teachPath } from "./access.ts";
import { classPage } from "./frame.tsx";

const SettingsForm = v.object({
  title: Name,
  games: v.optional(v.picklist(GAME_RULES)),
  shownTitle: Text,
  shownGames: Text,
});

export async function showSettings(c: AppContext): Promise<Response> {
  const term = await taughtClass(c);
  return settingsPage(c, term, { fields: new URLSearchParams({ title: term.name, games: term.games }), errors: {} });
}

function settingsPage(c: AppContext, term: TermClass, form: FormState): Response {
  const { term: { settings: words, start }, classes: { settings } } = localeOf(c).words;
  return classPage(
    c,
    term,
    { tab: "settings", status: hasErrors(form.errors) ? 422 : 200 },
    <div class="columns">
      <PostForm class="panel" anyone action={teachPath(term, "/settings")}>
        <h2>{settings.title}</h2>
        <HiddenFields fields={[["shownTitle", term.name], ["shownGames", term.games]]} />
        <TextField form={form} name="title" label={start.className} maxlength={MAX_NAME_CHARACTERS} />
        <fieldset aria-describedby="games-note">
          <legend>{words.games}</legend>
          {GAME_RULES.map((rule) => (
            <label key={rule} class="choice">
              <input type="radio" name="games" value={rule} checked={rule === form.fields.get("games")} />
              {words.gameRules[rule]}
            </label>
          ))}
          <p id="games-note" class="hint">{words.gamesHint}</p>
        </fieldset>
        <div class="row">
          <button type="submit" class="primary">{settings.save}</button>
        </div>
      </PostForm>
      <TeacherKeys c={c} term={term}>
        <PostForm anyone action={teachPath(term, "/lock")}>
          <button type="submit">{words.lock}</button>
        </PostForm>
        <details>
          <summary>{words.handOver}</summary>
          <PostForm class="field" anyone action={teachPath(term, "/link")}>
            <p>{words.handOverHow}</p>
            <button type="submit" class="danger">{words.replace}</button>
          </PostForm>
        </details>
      </TeacherKeys>
      <section class="panel">
        <h2>{words.data}</h2>
        {!term.openWork && <p>{words.kept(TERM_DAYS)}</p>}
        <div class="row">
          <a class="button" href={teachPath(term, "/data")} download>{words.download}</a>
        </div>
        <details>
          <summary>{settings.delete}</summary>
          <PostForm class="field" anyone action={teachPath(term, "/delete")}>
            <p>{settings.deleteWarning}</p>
            <button type="submit" class="danger">{settings.deleteForGood}</button>
          </PostForm>
        </details>
      </section>
    </div>,
  );
}

/** What the teacher must keep: their link, and their PIN. */
export function TeacherKeys({ c, term, children }: { c: AppContext; term: TermClass; children?: VNode[] }): VNode {
  const locale = localeOf(c);
  const { term: { settings: words, lock }, classes: { share } } = locale.words;
  return (
    <section class="panel">
      <h2>{share.forYou}</h2>
      <CopyField
        id="teacher-link"
        label={words.link}
        value={shareUrl(c, secretPath(term.code, deviceSecret(c)!))}
        locale={locale}
      />
      <p class="hint">{words.linkHint}</p>
      <p>
        {lock.pin} <b class="pin">{term.teacherPin}</b>
      </p>
      <p class="hint">{words.pinHint}</p>
      {children}
    </section>
  );
}

/** Only what was changed on the page is stored, so that an older tab does not undo a newer one's choice. */
export async function saveSettings(c: AppContext): Promise<Response> {
  const fields = await readFields(c);
  const term = await taughtClass(c);
  const { title: name, games, shownTitle, shownGames } = expectFields(c, SettingsForm, fields);
  const error = nameError(name, localeOf(c).words);
  if (error) return settingsPage(c, term, { fields, errors: { title: error } });
  await changeClass(c.env.store, term.code, () => ({
    ...name !== shownTitle && { name },
    ...games && games !== shownGames && { games },
  }));
  return redirectWithNotice(c, teachPath(term, "/settings"), "saved");
}

export async function replaceLink(c: AppContext): Promise<Response> {
  await readFields(c);
  // A repeat comes with the old secret, and works out the same new one. Without the old one, nobody can.
  const old = deviceSecret(c);
  const secret = old && postToken(c, `after ${old}`);
  const { code } = await taughtClass(c, secret);
  const teacherPin = drawPin(c, `after ${old}`, TEACHER_PIN_DIGITS);
  await changeClass(c.env.store, code, () => ({ secretHash: hashToken(secret!), otherHashes: undefined, teacherPin }));
  keepKey(c, code, secret);
  return redirectWithNotice(c, teachPath({ code }, "/settings"), "replaced");
}

export async function submitDeletion(c: AppContext): Promise<Response> {
  const { code } = await taughtClass(c);
  await removeClass(c.env, code);
  keepKey(c, code);
  return redirectWithNotice(c, TEACH_PATH, "deleted");
}
