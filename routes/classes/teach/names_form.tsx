// Names are read, shown for mending, and only then stored. Nothing else of a file ever leaves the request that brought it.
import type { ComponentChildren, VNode } from "preact";
import * as v from "valibot";
import { DAMAGED_MARK } from "../../../engines/text.ts";
import { EncodingChoice, FILE_ENTRIES, type OfferedSheet, SheetChoice } from "../../_files/fields.tsx";
import { describeRefusal } from "../../_files/refusal.ts";
import type { Language, Locale } from "../../_locales/locale.ts";
import { malformed, readForm } from "../../_shell/body.ts";
import type { AppContext } from "../../_shell/context.ts";
import { postToken } from "../../_shell/forms/once.ts";
import { PostForm } from "../../_shell/forms/post_form.tsx";
import { parseFields, Text } from "../../_shell/forms/schema.ts";
import { Alert } from "../../_shell/frame/widgets.tsx";
import type { PageOptions } from "../../_shell/page.tsx";
import { localeOf } from "../../_shell/visitor/language.ts";
import { MAX_FILE_BYTES, readLists } from "../name_list/job.ts";
import type { NameList } from "../name_list/read_names.ts";
import { MAX_NAME_CHARACTERS } from "../names.ts";
import { drawPin, PUPIL_PIN_DIGITS } from "../term/pins.ts";
import { MAX_PUPILS, type Pupil, PUPIL_ID_LENGTH } from "../term/tables.ts";

const FORM_ID = "names-form";
const MAX_LINES_QUOTED = 5;
const MAX_QUOTED_CHARACTERS = 60;

const NamesFields = v.object({ ...FILE_ENTRIES, names: Text });

/** The names as they stand in the form, and what there is to say of them. */
export interface Names {
  text: string;
  /** They have been read, one a line, so they can be stored. */
  isChecked?: boolean;
  error?: string;
  notes?: string[];
  /** The encoding that was guessed for their file, and the language that the teacher gave it. */
  guess?: { encoding: string; language?: Language };
  /** Those of a workbook that has several, to choose from. */
  sheets?: OfferedSheet[];
}

export function readNamesForm(c: AppContext): Promise<FormData> {
  return readForm(c, 2 * MAX_FILE_BYTES);
}

/** Reads the file or the box. `pupils` is given once the teacher has confirmed names that can be stored beside `present`. */
export async function takeNames(
  c: AppContext,
  form: FormData,
  present: readonly Pupil[],
): Promise<Names & { pupils?: Pupil[] }> {
  const locale = localeOf(c);
  const { names: words } = locale.words.term;
  const parsed = parseFields(NamesFields, form);
  if (parsed.errors) throw malformed(c);
  const { file, fileLanguage, sheet, names: typed } = parsed.value;
  if (form.has("language") && !file) return { text: typed };
  const isConfirmed = form.has("confirm") && !file;
  const read = await readLists(
    c,
    file
      ? { bytes: await file.bytes(), languages: { reader: locale.language, file: fileLanguage } }
      : { text: sheet ?? typed, isOneALine: isConfirmed || sheet !== undefined },
  );
  if ("code" in read) {
    return {
      text: typed,
      error: read.code === "openQuote" ? words.openQuote : describeRefusal(locale.words.files, read),
    };
  }
  if (read.lists.length > 1) return { text: typed, sheets: read.lists.map((list) => offered(list, locale)) };
  const [list] = read.lists;
  const { names } = list!;
  const guess = read.encoding === undefined ? undefined : { encoding: read.encoding, language: fileLanguage };
  if (names.length === 0) return { text: typed, error: words.none, guess };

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
  const notes = [...namesakes.length > 0 ? [words.namesakes(quoted(namesakes))] : [], ...notesOn(list!, locale)];
  const text = names.join("\n");
  return { text, isChecked: true, error, notes, guess, pupils: isConfirmed && !error ? pupils : undefined };
}

function notesOn({ names, leftOut, isOrderGuessed, hasBlocks }: NameList, { words }: Locale): string[] {
  const { names: notes } = words.term;
  return [
    names.some((name) => name.includes(DAMAGED_MARK)) && words.quizEngine.problems.damagedText,
    isOrderGuessed && notes.order,
    hasBlocks && notes.blocks,
    leftOut.length > 0 && notes.leftOut(leftOut.length, quoted(leftOut)),
  ].filter((note) => typeof note === "string");
}

function offered(list: NameList & { sheet: string }, locale: Locale): OfferedSheet {
  const { sheet, names } = list;
  const start = names.length > 0 ? [`${quoted(names)} (${locale.number(names.length)})`] : [];
  return { name: sheet, text: names.join("\n"), about: [...start, ...notesOn(list, locale)].join(" ") };
}

function quoted(lines: string[]): string {
  return lines.slice(0, MAX_LINES_QUOTED).map((line) => line.slice(0, MAX_QUOTED_CHARACTERS).toWellFormed()).join(
    " · ",
  );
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
  const { text, isChecked, error, notes = [], guess, sheets } = names;
  const count = text.split("\n").length;
  return (
    <PostForm id={FORM_ID} class="narrow panel" anyone action={action} enctype="multipart/form-data">
      {children}
      {sheets && <SheetChoice sheets={sheets} locale={locale} />}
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
      {guess && <EncodingChoice {...guess} locale={locale} />}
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
