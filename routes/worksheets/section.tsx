import * as v from "valibot";
import { quizPage } from "../_questions/frame.tsx";
import { sourceFields } from "../_questions/picker/choice.ts";
import { CountField, Picker, PICKING } from "../_questions/picker/picker.tsx";
import { isBrowsing } from "../_questions/picker/skill_list.tsx";
import { MAX_SOURCE_BYTES } from "../_questions/picker/source.ts";
import { malformed } from "../_shell/body.ts";
import type { AppContext } from "../_shell/context.ts";
import { HiddenFields, NumberField, TextField } from "../_shell/forms/fields.tsx";
import { PostForm } from "../_shell/forms/post_form.tsx";
import { type FieldErrors, hasErrors, readFields } from "../_shell/forms/reading.ts";
import { emptyOr, expectFields, Whole } from "../_shell/forms/schema.ts";
import { localeOf } from "../_shell/visitor/language.ts";
import { randomSeed } from "../_shell/visitor/tokens.ts";
import {
  MAX_CHARACTERS,
  MAX_SECTIONS,
  readLine,
  readSheet,
  type Sheet,
  sheetPath,
  WORKSHEET_PATH,
  writeSheet,
} from "./address.ts";
import { makeSheet } from "./jobs.ts";
import { worksheetPage } from "./worksheet.tsx";

export const SECTION_PATH = `${WORKSHEET_PATH}/section`;
const FORM_ID = "section";

const SectionForm = v.object({ edit: emptyOr(Whole), sheet: v.optional(v.string()) });

/** Shows the form for the section numbered `edit`, or takes that form. The rest of the sheet travels in it as `sheet`. */
export async function editSection(c: AppContext): Promise<Response> {
  const fields = await readFields(c, MAX_SOURCE_BYTES);
  const locale = localeOf(c);
  const { edit: index = 0, sheet: rest } = expectFields(c, SectionForm, fields);
  const { sheet: read } = readSheet(rest === undefined ? fields : new URLSearchParams(rest), locale);
  const sheet = { ...read, seed: read.seed ?? randomSeed() };
  if (index > sheet.sections.length || index >= MAX_SECTIONS) throw malformed(c);
  if (rest === undefined) return sectionPage(c, sheet, index);
  if (fields.has("language") || isBrowsing(fields)) return sectionPage(c, sheet, index, {}, fields);

  const changed = { ...sheet, sections: [...sheet.sections] };
  if (!fields.has("cancel")) {
    const chosen = sourceFields(fields, locale);
    if (readLine(fields, "heading")) chosen.set("heading", readLine(fields, "heading"));
    changed.sections[index] = { fields: chosen, inColumns: sheet.sections[index]?.inColumns ?? false };
  }
  const path = sheetPath(changed);
  const made = await makeSheet(c, changed, path ? "nothing" : "pages");
  if ("errors" in made) {
    const isThis = made.index === index && !fields.has("cancel");
    return sectionPage(c, isThis ? sheet : changed, made.index, made.errors, isThis ? fields : undefined);
  }
  return path ? c.redirect(path, 303) : worksheetPage(c, changed, made);
}

export function sectionPage(
  c: AppContext,
  sheet: Sheet,
  index: number,
  errors: FieldErrors = {},
  typed?: URLSearchParams,
): Response {
  const locale = localeOf(c);
  const { worksheets: words, quiz: { own } } = locale.words;
  const section = sheet.sections[index];
  const form = { fields: typed ?? section?.fields ?? new URLSearchParams(), errors };
  const carried = [...form.fields].filter(([name]) => name === "seen" || name === "numbering");
  const title = section ? words.changeTitle : words.add;
  return quizPage(
    c,
    { title, ...PICKING, status: hasErrors(errors) ? 422 : 200, unsaved: { form: FORM_ID, path: SECTION_PATH } },
    <PostForm anyone id={FORM_ID} class="quiz-page panel" action={SECTION_PATH} enctype="multipart/form-data">
      <h1>{title}</h1>
      <HiddenFields fields={[["sheet", `${writeSheet(sheet)}`], ["edit", `${index}`], ...carried]} />
      <Picker form={form} withOwn locale={locale} />
      <div class="field-grid">
        <CountField form={form} withOwn locale={locale} />
      </div>
      {(form.fields.get("from") || form.fields.get("to")) && (
        <div class="field-grid">
          <NumberField form={form} name="from" label={own.from} hint={own.rangeHint} />
          <NumberField form={form} name="to" label={own.to} />
        </div>
      )}
      <TextField form={form} name="heading" label={words.heading} maxlength={MAX_CHARACTERS.heading} />
      <div class="actions">
        <button type="submit" class="primary">{words.done}</button>
        <button type="submit" name="cancel">{words.cancel}</button>
      </div>
    </PostForm>,
  );
}
