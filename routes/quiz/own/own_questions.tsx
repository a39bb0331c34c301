import type { VNode } from "preact";
import { type FileLine, MAX_UPLOAD_BYTES } from "../../../engines/maths/mod.ts";
import * as v from "valibot";
import { EncodingChoice, FILE_ENTRIES, SheetChoice } from "../../_files/fields.tsx";
import type { SheetText } from "../../_files/open_file.ts";
import { describeRefusal } from "../../_files/refusal.ts";
import { parseFields } from "../../_shell/forms/schema.ts";
import { isLanguage, type Language, type Locale } from "../../_locales/locale.ts";
import { quizPage } from "../../_questions/frame.tsx";
import type { FileReading } from "../../_questions/own/file_reading.ts";
import { mendedText } from "../../_questions/own/mending.ts";
import { ownSheet, seenField } from "../../_questions/own/own_source.ts";
import { TextBox } from "../../_questions/own/text_box.tsx";
import { MAX_QUIZ_QUESTIONS } from "../../_questions/paper/paper.ts";
import { malformed, readForm } from "../../_shell/body.ts";
import type { AppContext } from "../../_shell/context.ts";
import { type FormState, HiddenFields, NumberField } from "../../_shell/forms/fields.tsx";
import { PostForm } from "../../_shell/forms/post_form.tsx";
import { hasErrors } from "../../_shell/forms/reading.ts";
import { Alert } from "../../_shell/frame/widgets.tsx";
import { cachedForBack } from "../../_shell/page.tsx";
import { Refusal } from "../../_shell/refusal.ts";
import { localeOf } from "../../_shell/visitor/language.ts";
import { openUpload, reportOn } from "./jobs.ts";
import { LineReport, NumberingChoice } from "./line_report.tsx";

// The page is one form that holds the whole sheet, so every button acts on what is on the screen, and nothing is stored.

/** A file and the text box may both be full, and a browser sends each line end of the box as two bytes. */
const MAX_FORM_BYTES = 4 * MAX_UPLOAD_BYTES;
export const IMPORT_PATH = "/quiz/import";
const FORM_ID = "own";
const PREVIEW_CHARACTERS = 80;

/** Where each use of the questions is served. */
const USES = { quiz: "/quiz", worksheet: "/quiz/worksheet", class: "/classes" };
const ImportForm = v.object({
  ...FILE_ENTRIES,
  use: v.optional(v.picklist(Object.keys(USES) as (keyof typeof USES)[])),
});

/** What the page has to show, beside its form. */
interface Shown {
  reading?: FileReading;
  /** One line, read as numbered and as not. */
  bothWays?: (FileLine | undefined)[];
  /** Those of a workbook that has several. */
  sheets?: SheetText[];
}

export function showImport(c: AppContext): Response {
  return ownPage(c, { fields: new URLSearchParams(), errors: {} });
}

export async function readImport(c: AppContext): Promise<Response> {
  const { words: { files } } = localeOf(c);
  const sent = await readForm(c, MAX_FORM_BYTES).catch((error) => {
    if (!(error instanceof Refusal) || error.status !== 413) throw error;
    // The limit that matters to a teacher is the file's, not the form's.
    throw new Refusal(413, describeRefusal(files, { code: "tooLarge", maxBytes: MAX_UPLOAD_BYTES }));
  });
  const fields = new URLSearchParams(
    [...sent].filter((entry): entry is [string, string] => typeof entry[1] === "string"),
  );
  const parsed = parseFields(ImportForm, sent);
  if (parsed.errors) throw malformed(c);
  const { file, fileLanguage, sheet, use } = parsed.value;
  if (file) return showFile(c, file, fileLanguage, fields);
  if (sheet !== undefined) return ownPageAgain(c, { fields: new URLSearchParams({ text: sheet }), errors: {} });
  // Every button comes here first, so that none passes over a newly chosen file.
  if (use) return c.redirect(USES[use], 307);
  // A change of language sends the form as it is, and an empty one is then no mistake.
  return sent.has("language") && !mendedText(fields) ? showImport(c) : ownPageAgain(c, { fields, errors: {} });
}

/** A file takes the place of what the form held, unless it cannot be read. */
async function showFile(
  c: AppContext,
  file: File,
  language: Language | undefined,
  held: URLSearchParams,
): Promise<Response> {
  const { words, language: reader } = localeOf(c);
  const opened = await openUpload(c, await file.bytes(), { reader, file: language });
  held.set("text", mendedText(held));
  const refused = (cause: string): Response => ownPage(c, { fields: held, errors: { file: cause } });
  if ("code" in opened) return refused(describeRefusal(words.files, opened));
  const { sheets, sheets: [{ text }], encoding, margins } = opened;
  if (sheets.length > 1) return ownPage(c, { fields: held, errors: {} }, { sheets });
  if (!text) return refused(words.quiz.own.nothingGiven);
  const fields = new URLSearchParams({
    text,
    ...encoding && { encoding, fileLanguage: language ?? "" },
    ...margins && { margins },
  });
  return ownPageAgain(c, { fields, errors: {} });
}

/** Reads the sheet that a form holds, and shows how. */
export async function ownPageAgain(c: AppContext, form: FormState): Promise<Response> {
  const locale = localeOf(c);
  const { files, quiz: { own }, quizEngine } = locale.words;
  const fields = new URLSearchParams([...form.fields].filter(([name]) => !name.startsWith("line-")));
  fields.set("text", mendedText(form.fields));
  const refused = (text: string, reading?: FileReading): Response =>
    ownPage(c, { fields, errors: { text } }, { reading });
  const sheet = ownSheet(fields, locale);
  if ("code" in sheet) return refused(describeRefusal(files, sheet));
  if (sheet.text === "") return refused(own.nothingGiven);
  const { reading, bothWays } = await reportOn(c, sheet, locale.id);
  if (reading.count === 0) return refused(quizEngine.noQuestions, reading);
  // The report marks the line that an error about the text would name.
  const { text: unseenFault, ...errors } = form.errors;
  return ownPage(c, { fields, errors: unseenFault ? { form: unseenFault } : errors }, { reading, bothWays });
}

function ownPage(c: AppContext, form: FormState, { reading, bothWays, sheets }: Shown = {}): Response {
  const locale = localeOf(c);
  const { own, worksheet } = locale.words.quiz;
  const margins = form.fields.get("margins");
  const status = hasErrors(form.errors) ? 422 : 200;
  const response = quizPage(
    c,
    { title: own.title, status, styles: ["quiz/own"], unsaved: { form: FORM_ID, path: IMPORT_PATH } },
    <PostForm id={FORM_ID} class="quiz-page stack" action={IMPORT_PATH} enctype="multipart/form-data">
      {/* Enter presses a form's first button, which should read a mended line again and not start the quiz. */}
      <button type="submit" hidden></button>
      <h1>{own.title}</h1>
      {sheets && (
        <section class="panel warning">
          <SheetChoice sheets={sheets.map((sheet) => ({ ...sheet, about: startOf(sheet.text) }))} locale={locale} />
        </section>
      )}
      {margins && <p class="notice">{locale.words.files.margins(margins)}</p>}
      {bothWays && <NumberingChoice form={form} bothWays={bothWays} locale={locale} />}
      {reading && reading.count > 0 && <Uses form={form} reading={reading} locale={locale} />}
      {reading && reading.rows.length > 0 && <LineReport reading={reading} locale={locale} />}
      <Upload form={form} again={!!reading?.count} locale={locale} />
      <a class="back" href="/quiz">{worksheet.back}</a>
    </PostForm>,
  );
  return c.req.method === "POST" ? cachedForBack(response) : response;
}

function startOf(text: string): string {
  const start = text.trim().slice(0, PREVIEW_CHARACTERS).toWellFormed().replace(/\n+/g, " · ");
  return text.trim().length > PREVIEW_CHARACTERS ? `${start}…` : start;
}

function Upload({ form, again, locale }: { form: FormState; again: boolean; locale: Locale }): VNode {
  const { own } = locale.words.quiz;
  const [encoding, language] = [form.fields.get("encoding"), form.fields.get("fileLanguage") ?? ""];
  return (
    <section class="panel">
      {again && <h2>{own.mend}</h2>}
      {encoding && (
        <>
          <HiddenFields fields={[["encoding", encoding]]} />
          <EncodingChoice encoding={encoding} language={isLanguage(language) ? language : undefined} locale={locale} />
        </>
      )}
      <div class="field">
        <label for="file">{own.file}</label>
        <input id="file" name="file" type="file" aria-describedby="file-note" />
        {form.errors.file
          ? <Alert id="file-note">{form.errors.file}</Alert>
          : <p id="file-note" class="hint">{own.fileHint(locale.bytes(MAX_UPLOAD_BYTES))}</p>}
      </div>
      <TextBox form={form} label={own.paste} locale={locale} />
      <div class="actions">
        <button type="submit" class={again ? undefined : "primary"}>{own.read}</button>
      </div>
    </section>
  );
}

/** What can be done with the questions that were read. */
function Uses({ form, reading, locale }: { form: FormState; reading: FileReading; locale: Locale }): VNode {
  const { quiz: { own, options, setup }, classes } = locale.words;
  const { count, unread, doubtful } = reading;
  return (
    <section class="panel">
      <h2>{own.found(count)}</h2>
      {form.errors.form && <Alert>{form.errors.form}</Alert>}
      {unread > 0 && <Alert>{own.unread(unread)}</Alert>}
      {doubtful > 0 && <p class="notice warning">{own.doubtful(doubtful)}</p>}
      {count > MAX_QUIZ_QUESTIONS && <p class="notice">{own.longerThanQuiz(MAX_QUIZ_QUESTIONS)}</p>}
      <HiddenFields fields={[["seen", seenField(reading, form.fields)]]} />
      <details
        open={count > MAX_QUIZ_QUESTIONS ||
          ["from", "to", "minutes"].some((name) => form.fields.get(name) || form.errors[name])}
      >
        <summary>{setup.more}</summary>
        <div class="field-grid">
          <NumberField form={form} name="from" label={own.from} hint={own.rangeHint} />
          <NumberField form={form} name="to" label={own.to} />
          <NumberField form={form} name="minutes" label={options.minutes} hint={options.minutesHint} />
        </div>
      </details>
      <div class="actions">
        <button type="submit" class="primary" name="use" value="quiz">{setup.start}</button>
        <button type="submit" name="use" value="worksheet">{setup.worksheet}</button>
        <button type="submit" name="use" value="class">{classes.create}</button>
      </div>
    </section>
  );
}
