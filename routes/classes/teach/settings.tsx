import * as v from "valibot";
import type { AppContext } from "../../_shell/context.ts";
import { type FormState, HiddenFields, TextField } from "../../_shell/forms/fields.tsx";
import { PostForm } from "../../_shell/forms/post_form.tsx";
import { hasErrors, readFields } from "../../_shell/forms/reading.ts";
import { expectFields, Text } from "../../_shell/forms/schema.ts";
import { localeOf } from "../../_shell/visitor/language.ts";
import { redirectWithNotice } from "../../_shell/visitor/notice.ts";
import { forgetFamily } from "../family/device.ts";
import { storeKey } from "../keys/device.ts";
import { Sharing, TeacherKeys } from "../keys/sharing.tsx";
import { MAX_NAME_CHARACTERS, Name, nameError } from "../names.ts";
import { changeClass, removeClass } from "../term/lifetime.ts";
import { GAME_RULES, isTemporary, TERM_DAYS, type TermClass } from "../term/tables.ts";
import { deviceSecret, isColleague, ownClass, taughtClass, TEACH_PATH, teachPath } from "./access.ts";
import { classPage } from "./frame.tsx";
import { YearEnd } from "./year_end.tsx";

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
  const isOwn = !isColleague(term, deviceSecret(c));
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
        {isOwn && !term.isSample && <Sharing c={c} term={term} />}
      </TeacherKeys>
      <section class="panel">
        <h2>{words.data}</h2>
        {!isTemporary(term) && <p>{words.kept(TERM_DAYS)}</p>}
        <div class="row">
          <a class="button" href={teachPath(term, "/data")} download>{words.download}</a>
        </div>
        {isOwn && !isTemporary(term) && <YearEnd term={term} locale={localeOf(c)} />}
        {isOwn && (
          <details>
            <summary>{settings.delete}</summary>
            <PostForm class="field" anyone action={teachPath(term, "/delete")}>
              <p>{settings.deleteWarning}</p>
              <button type="submit" class="danger">{settings.deleteForGood}</button>
            </PostForm>
          </details>
        )}
      </section>
    </div>,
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

export async function submitDeletion(c: AppContext): Promise<Response> {
  const term = await ownClass(c);
  await removeClass(c.env, term.code);
  storeKey(c, term.code);
  forgetFamily(c, term);
  return redirectWithNotice(c, TEACH_PATH, term.isFamily ? "familyDeleted" : "deleted");
}
