import type { VNode } from "preact";
import { type FileLine, MAX_UPLOAD_BYTES } from "../../../engines/maths/mod.ts";
import type { Locale } from "../../_locales/locale.ts";
import { describeRefusal } from "../../_locales/quiz_wording.ts";
import { quizPage } from "../../_questions/frame.tsx";
import type { FileReading } from "../../_questions/own/file_reading.ts";
import { mendedText } from "../../_questions/own/mending.ts";
import { ownSheet, seenField } from "../../_questions/own/own_source.ts";
import { TextBox } from "../../_questions/own/text_box.tsx";
import { MAX_QUIZ_QUESTIONS } from "../../_questions/paper/paper.ts";
import { readForm } from "../../_shell/body.ts";
import type { AppContext } from "../../_shell/context.ts";
import { type FormState, HiddenFields, NumberField } from "../../_shell/forms/fields.tsx";
import { PostForm } from "../../_shell/forms/post_form.tsx";
import { hasErrors } from "../../_shell/forms/reading.ts";
import { Alert } from "../../_shell/frame/widgets.tsx";
import { Refusal } from "../../_shell/refusal.ts";
import { localeOf } from "../../_shell/visitor/language.ts";
import { reportOn, uploadedText } from "./jobs.ts";
import { LineReport, NumberingChoice } from "./line_report.tsx";

// The page is one form that holds the whole sheet, so every button acts on what is on the screen, and nothing is stored.

/** A file and the text box may both be full, and a browser sends each line end of the box as two bytes. */
const MAX_FORM_BYTES = 4 * MAX_UPLOAD_BYTES;
export const IMPORT_PATH = "/quiz/import";
const FORM_ID = "own";

export function showImport(c: AppContext): Response {
  return ownPage(c, { fields: new URLSearchParams(), errors: {} });
}

export async function readImport(c: AppContext): Promise<Response> {
  const { quiz: { own }, quizEngine } = localeOf(c).words;
  const sent = await readForm(c, MAX_FORM_BYTES).catch((error) => {
    if (!(error instanceof Refusal) || error.status !== 413) throw error;
    // The limit that matters to a teacher is the file's, not the form's.
    throw new Refusal(413, describeRefusal(quizEngine, { code: "tooLarge", maxBytes: MAX_UPLOAD_BYTES }));
  });
  const fields = new URLSearchParams(
    [...sent].filter((entry): entry is [string, string] => typeof entry[1] === "string"),
  );
  const file = sent.get("file");
  if (!(file instanceof File && file.name)) {
    // A change of language sends the form as it is, and an empty one is then no mistake.
    return sent.has("language") && !mendedText(fields) ? showImport(c) : ownPageAgain(c, { fields, errors: {} });
  }
  const text = await uploadedText(c, await file.bytes());
  if (text && typeof text === "string") return ownPageAgain(c, { fields: new URLSearchParams({ text }), errors: {} });
  fields.set("text", mendedText(fields));
  return ownPage(c, {
    fields,
    errors: { file: typeof text === "string" ? own.nothingGiven : describeRefusal(quizEngine, text) },
  });
}

/** Reads the sheet that a form holds, and shows how. */
export async function ownPageAgain(c: AppContext, form: FormState): Promise<Response> {
  const locale = localeOf(c);
  const { quiz: { own }, quizEngine } = locale.words;
  const fields = new URLSearchParams([...form.fields].filter(([name]) => !name.startsWith("line-")));
  fields.set("text", mendedText(form.fields));
  const refused = (text: string, reading?: FileReading): Response => ownPage(c, { fields, errors: { text } }, reading);
  const sheet = ownSheet(fields, locale);
  if ("code" in sheet) return refused(describeRefusal(quizEngine, sheet));
  if (sheet.text === "") return refused(own.nothingGiven);
  const { reading, bothWays } = await reportOn(c, sheet, locale.id);
  if (reading.count === 0) return refused(quizEngine.noQuestions, reading);
  // The report marks the line that an error about the text would name.
  const { text: unseenFault, ...errors } = form.errors;
  return ownPage(c, { fields, errors: unseenFault ? { form: unseenFault } : errors }, reading, bothWays);
}

function ownPage(c: AppContext, form: FormState, reading?: FileReading, bothWays?: (FileLine | undefined)[]): Response {
  const locale = localeOf(c);
  const { own, worksheet } = locale.words.quiz;
  const status = hasErrors(form.errors) ? 422 : 200;
  return quizPage(
    c,
    { title: own.title, status, styles: ["quiz/own"], unsaved: { form: FORM_ID, path: IMPORT_PATH } },
    <PostForm id={FORM_ID} class="quiz-page stack" action={IMPORT_PATH} enctype="multipart/form-data">
      {/* Enter presses a form's first button, which should read a mended line again and not start the quiz. */}
      <button type="submit" hidden></button>
      <h1>{own.title}</h1>
      {bothWays && <NumberingChoice form={form} bothWays={bothWays} locale={locale} />}
      {reading && reading.count > 0 && <Uses form={form} reading={reading} locale={locale} />}
      {reading && reading.rows.length > 0 && <LineReport reading={reading} locale={locale} />}
      <Upload form={form} again={!!reading?.count} locale={locale} />
      <a class="back" href="/quiz">{worksheet.back}</a>
    </PostForm>,
  );
}

function Upload({ form, again, locale }: { form: FormState; again: boolean; locale: Locale }): VNode {
  const { own } = locale.words.quiz;
  return (
    <section class="panel">
      {again && <h2>{own.mend}</h2>}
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
        <button type="submit" class="primary" formaction="/quiz">{setup.start}</button>
        <button type="submit" formaction="/quiz/worksheet">{setup.worksheet}</button>
        <button type="submit" formaction="/classes">{classes.create}</button>
      </div>
    </section>
  );
}
