import type { VNode } from "preact";
import type { Locale } from "../_locales/locale.ts";
import { HiddenFields, SelectField, TextField, TickField } from "../_shell/forms/fields.tsx";
import { PostFields, PostForm } from "../_shell/forms/post_form.tsx";
import { type FieldErrors, hasErrors } from "../_shell/forms/reading.ts";
import { IMPORT_PATH } from "../quiz/mod.ts";
import {
  MAX_CHARACTERS,
  MAX_COLUMNS,
  MAX_SECTIONS,
  type Sheet,
  sheetPath,
  VERSIONS,
  WORKSHEET_PATH,
  writeSheet,
} from "./address.ts";
import type { Made } from "./jobs.ts";
import { SECTION_PATH } from "./section.tsx";

export const TOOLS_ID = "sheet-options";

interface Props {
  sheet: Sheet;
  made: Made;
  errors: FieldErrors;
  locale: Locale;
}

/** Everything about the sheet, as one form. htmx swaps only the preview, so nothing that is being typed is disturbed. */
export function Tools(props: Props): VNode {
  const { sheet, made, errors, locale } = props;
  const { quiz: { worksheet, marked }, worksheets: words } = locale.words;
  const form = { fields: writeSheet(sheet), errors };
  const printable = made.fitting === undefined;
  const hasAddress = !!sheetPath(sheet);
  const counts = Array.from({ length: MAX_COLUMNS }, (_, index): [string, string] => [`${index + 1}`, `${index + 1}`]);
  const versions = VERSIONS.map((
    last,
    index,
  ): [string, string] => [`${index + 1}`, index ? `A–${last}` : words.oneVersion]);
  return (
    <>
      <form
        id={TOOLS_ID}
        class="stack"
        action={WORKSHEET_PATH}
        {...hasAddress
          ? { "hx-get": WORKSHEET_PATH, "hx-replace-url": "true" }
          : { "hx-post": WORKSHEET_PATH, method: "post", enctype: "multipart/form-data" }}
        hx-trigger="input delay:200ms"
        hx-sync="this:replace"
        hx-select="#preview"
        hx-target="#preview"
        hx-swap="outerHTML show:none"
      >
        {/* Enter presses a form's first button, which should change no section. */}
        <button type="submit" hidden></button>
        <HiddenFields fields={[["seed", `${sheet.seed}`]]} />
        {!hasAddress && <PostFields anyone />}
        <TextField
          form={form}
          name="title"
          label={words.title}
          maxlength={MAX_CHARACTERS.title}
          placeholder={made.title}
        />
        <Sections {...props} />
        <TickField form={form} name="key" label={worksheet.withKey} />
        <details
          open={hasErrors(errors) || !!sheet.instruction || sheet.versions > 1 || sheet.largePrint || !!sheet.columns}
        >
          <summary>{locale.words.quiz.setup.more}</summary>
          <div class="stack">
            <TextField
              form={form}
              name="instruction"
              label={words.instruction}
              maxlength={MAX_CHARACTERS.instruction}
            />
            <div class="field-grid">
              <SelectField form={form} name="versions" label={words.versions} choices={versions} />
              <SelectField
                form={form}
                name="columns"
                label={worksheet.columns}
                choices={[["", worksheet.automatic], ...counts]}
              />
            </div>
            <TickField form={form} name="large" label={words.largePrint} />
          </div>
        </details>
        <div class="actions">
          {printable && <button type="submit" class="needs-no-script">{worksheet.update}</button>}
          {made.sections.some(({ isDrawn }) => isDrawn) && (
            <button type="submit" name="fresh">{marked.newQuestions}</button>
          )}
          <button type="submit" formaction={`${WORKSHEET_PATH}.txt`}>{worksheet.download}</button>
          {printable && <button id="print" type="button" class="primary needs-script">{worksheet.print}</button>}
        </div>
        {printable && <p class="hint">{worksheet.printHint}</p>}
      </form>
      <Back {...props} />
    </>
  );
}

function Sections({ sheet: { sections }, made, locale }: Props): VNode {
  const words = locale.words.worksheets;
  return (
    <fieldset class="sections">
      <legend>{words.sections}</legend>
      {sections.map(({ fields, inColumns }, index) => {
        const { name, count, fitsColumns } = made.sections[index]!;
        return (
          <div key={index} role="group" aria-labelledby={`section-${index}`}>
            <HiddenFields fields={[["section", `${fields}`]]} />
            <p id={`section-${index}`}>
              <b>{fields.get("heading") || name}</b> <span class="hint">{words.count(count)}</span>
            </p>
            {fitsColumns || inColumns
              ? (
                <select name="layout" aria-label={words.layout}>
                  <option value="line">{words.inLine}</option>
                  <option value="columns" selected={inColumns}>{words.inColumns}</option>
                </select>
              )
              : <HiddenFields fields={[["layout", "line"]]} />}
            <div class="actions">
              <button type="submit" formaction={SECTION_PATH} name="edit" value={index}>{words.change}</button>
              {sections.length > 1 && <button type="submit" name="remove" value={index}>{words.remove}</button>}
            </div>
          </div>
        );
      })}
      {sections.length < MAX_SECTIONS && (
        <button type="submit" formaction={SECTION_PATH} name="edit" value={sections.length}>{words.add}</button>
      )}
    </fieldset>
  );
}

/** Leads to where a sheet of one section came from. A teacher's own questions go along, since nothing else holds them. */
function Back({ sheet: { sections }, made, locale }: Props): VNode | null {
  if (sections.length > 1) return null;
  const { back } = locale.words.quiz.worksheet;
  const { fields } = sections[0]!;
  if (made.sections[0]!.isDrawn) return <a class="back" href={`/quiz?${fields}`}>{back}</a>;
  return (
    <PostForm anyone action={IMPORT_PATH} enctype="multipart/form-data">
      <HiddenFields fields={fields} />
      <button type="submit">{back}</button>
    </PostForm>
  );
}
