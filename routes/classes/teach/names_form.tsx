// Names are read, shown for mending, and only then stored. Nothing else of a file ever leaves the request that brought it.
import type { ComponentChildren, VNode } from "preact";
import type { Locale } from "../../_locales/locale.ts";
import { readForm, textField } from "../../_shell/body.ts";
import type { AppContext } from "../../_shell/context.ts";
import { postToken } from "../../_shell/forms/once.ts";
import { PostForm } from "../../_shell/forms/post_form.tsx";
import { Alert } from "../../_shell/frame/widgets.tsx";
import type { PageOptions } from "../../_shell/page.tsx";
import { localeOf } from "../../_shell/visitor/language.ts";
import { defineJob } from "../../_shell/workers/job.ts";
import { MAX_NAME_CHARACTERS, tidyName } from "../names.ts";
import { drawPin, PUPIL_PIN_DIGITS } from "../term/pins.ts";
import { MAX_PUPILS, type Pupil, PUPIL_ID_LENGTH } from "../term/tables.ts";
import { decodeList, type ListText, MAX_LIST_BYTES, type NameList, readNames } from "./read_names.ts";

const FORM_ID = "names-form";
const MAX_LINES_QUOTED = 5;
/** Up to this length, reading takes less time than the trip to a worker. */
const SHORT_LIST_BYTES = 1000;

/** The names as they stand in the form, and what there is to say of them. */
export interface Names {
  text: string;
  /** They have been read, one a line, so they can be stored. */
  isChecked?: boolean;
  error?: string;
  notes?: string[];
}

/** A list that the teacher has confirmed is one name a line, whatever it looks like. */
const readList = defineJob(
  "names",
  (source: Uint8Array | string, isConfirmed: boolean): { list: NameList; guessed?: string } => {
    const { text, guessed }: ListText = typeof source === "string" ? { text: source } : decodeList(source);
    if (!isConfirmed) return { list: readNames(text), guessed };
    return {
      list: { names: text!.split(/[\r\n]+/).map(tidyName).filter(Boolean), leftOut: [], isOrderGuessed: false },
    };
  },
  { isSmall: (source) => source.length <= SHORT_LIST_BYTES },
);

export function readNamesForm(c: AppContext): Promise<FormData> {
  return readForm(c, MAX_LIST_BYTES);
}

/** Reads the file or the box. `pupils` is given once the teacher has confirmed names that can be stored beside `present`. */
export async function takeNames(
  c: AppContext,
  form: FormData,
  present: readonly Pupil[],
): Promise<Names & { pupils?: Pupil[] }> {
  const { names: words } = localeOf(c).words.term;
  const [file, typed] = [form.get("file"), textField(form, "names")];
  const hasFile = file instanceof File && file.name !== "";
  if (form.has("language") && !hasFile) return { text: typed };
  const isConfirmed = form.has("confirm") && !hasFile;
  const { list, guessed } = await readList(c, hasFile ? await file.bytes() : typed, isConfirmed);
  if ("problem" in list) return { text: typed, error: words[list.problem] };
  const { names, leftOut, isOrderGuessed } = list;
  if (names.length === 0) return { text: typed, error: words.none };

  const pupils = names.slice(0, MAX_PUPILS + 1).map((name, index) => ({
    id: postToken(c, `pupil ${index}`, PUPIL_ID_LENGTH),
    name,
    pin: drawPin(c, `pin ${index}`, PUPIL_PIN_DIGITS),
    group: "",
  }));
  // A repeat of this post finds its own pupils in the class already.
  const all = [
    ...present.filter(({ id }) => !pupils.some((pupil) => pupil.id === id)).map(({ name }) => name),
    ...names,
  ];
  const long = names.find((name) => name.length > MAX_NAME_CHARACTERS);
  const error = all.length > MAX_PUPILS
    ? words.tooMany(MAX_PUPILS, all.length)
    : long && words.tooLong(long.slice(0, MAX_NAME_CHARACTERS).toWellFormed(), MAX_NAME_CHARACTERS);
  const namesakes = namesakesIn(all);
  const notes = [
    guessed !== undefined && words.encoding(guessed),
    namesakes.length > 0 && words.namesakes(namesakes.slice(0, MAX_LINES_QUOTED).join(" · ")),
    isOrderGuessed && words.order,
    leftOut.length > 0 && words.leftOut(leftOut.length, leftOut.slice(0, MAX_LINES_QUOTED).join(" · ")),
  ].filter((note) => note !== false);
  return { text: names.join("\n"), isChecked: true, error, notes, pupils: isConfirmed && !error ? pupils : undefined };
}

export function namesakesIn(names: readonly string[]): string[] {
  return [...Map.groupBy(names, (name) => name.toLowerCase()).values()].flatMap(([name, other]) => other ? name! : []);
}

/** The names in the form are stored nowhere yet, so a change of language takes them along. */
export function unsavedNames(path: string): PageOptions["unsaved"] {
  return { form: FORM_ID, path };
}

interface Props {
  action: string;
  names: Names;
  /** The label of the button that stores the names. */
  confirm: string;
  locale: Locale;
  children: ComponentChildren;
}

export function NamesForm({ action, names, confirm, locale, children }: Props): VNode {
  const { names: words } = locale.words.term;
  const { text, isChecked, error, notes = [] } = names;
  const count = text.split("\n").length;
  return (
    <PostForm id={FORM_ID} class="narrow panel" anyone action={action} enctype="multipart/form-data">
      {children}
      <div class="field">
        <label for="names">{words.label}</label>
        {error
          ? <Alert id="names-note">{error}</Alert>
          : (
            <p id="names-note" class="hint" role={isChecked ? "status" : undefined}>
              {isChecked ? words.found(count) : words.hint}
            </p>
          )}
        {notes.map((note) => <p key={note} class="notice warning">{note}</p>)}
        <textarea
          id="names"
          name="names"
          rows={Math.min(Math.max(count + 1, 6), 16)}
          spellcheck={false}
          autocomplete="off"
          aria-describedby="names-note"
          aria-invalid={error ? true : undefined}
        >
          {text}
        </textarea>
      </div>
      {isChecked && <button type="submit" class="primary large" name="confirm">{confirm}</button>}
      <div class="field">
        <label for="file">{words.file}</label>
        <input id="file" name="file" type="file" aria-describedby="file-note" />
        <p id="file-note" class="hint">{words.fileHint}</p>
      </div>
      {/* In place, since Back cannot return to a page that a post made and no cache may keep. */}
      <button
        type="submit"
        class={isChecked ? undefined : "primary large"}
        hx-post={action}
        hx-encoding="multipart/form-data"
      >
        {words.check}
      </button>
    </PostForm>
  );
}
