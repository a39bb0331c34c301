import type { VNode } from "preact";
import * as v from "valibot";
import { quizPage } from "../_questions/frame.tsx";
import { MAX_SOURCE_BYTES } from "../_questions/picker/source.ts";
import type { AppContext } from "../_shell/context.ts";
import { type FieldErrors, hasErrors, readFields } from "../_shell/forms/reading.ts";
import { expectFields, MaybeWhole } from "../_shell/forms/schema.ts";
import { download } from "../_shell/page.tsx";
import { FormRefusal, Refusal } from "../_shell/refusal.ts";
import { localeOf } from "../_shell/visitor/language.ts";
import { randomSeed } from "../_shell/visitor/tokens.ts";
import { formAgain } from "../quiz/mod.ts";
import { readSheet, type Sheet, sheetPath, WORKSHEET_PATH } from "./address.ts";
import { type Made, makeSheet, type Output } from "./jobs.ts";
import { sectionPage } from "./section.tsx";
import { Tools, TOOLS_ID } from "./tools.tsx";

// Nothing here touches the database: the sheet comes from the address, or from the form if it is too long for one.

export async function showWorksheet(c: AppContext): Promise<Response> {
  const fields = await readFields(c, MAX_SOURCE_BYTES);
  const { sheet, errors } = readSheet(fields, localeOf(c));
  const { remove: removed } = expectFields(c, v.object({ remove: MaybeWhole }), fields);
  const sections = sheet.sections.filter((_, index, all) => index !== removed || all.length === 1);
  // With a seed in its address, a reload or a bookmark prints the same page.
  const isChanged = fields.has("fresh") || removed !== undefined || fields.has("language") ||
    sheet.seed === undefined;
  const seed = fields.has("fresh") ? randomSeed() : sheet.seed ?? randomSeed();
  const changed = { ...sheet, sections, seed };
  const path = isChanged && !hasErrors(errors) && sheetPath(changed);
  const made = await makeOrRefuse(c, fields, changed, errors, path ? "nothing" : "pages");
  return path ? c.redirect(path, 303) : worksheetPage(c, changed, made, errors);
}

export function worksheetPage(c: AppContext, sheet: Sheet, made: Made, errors: FieldErrors = {}): Response {
  const locale = localeOf(c);
  const { quiz: { worksheet }, quizEngine } = locale.words;
  const { fitting, sections, output, narrowed } = made;
  const repeating = sections.find(({ distinct }) => distinct)?.distinct;
  const unsaved = { form: TOOLS_ID, path: WORKSHEET_PATH };
  return quizPage(
    c,
    { title: worksheet.title, styles: ["worksheets"], htmx: true, scripts: ["routes/worksheets/print"], unsaved },
    <div class="worksheet">
      <div class="panel worksheet-tools">
        <h1>{worksheet.title}</h1>
        <Tools sheet={sheet} made={made} errors={errors} locale={locale} />
      </div>
      <div id="preview" class="stack">
        {repeating && <p class="notice">{quizEngine.repeats(repeating)}</p>}
        {fitting !== undefined && <p class="notice">{worksheet.tooLong(locale.number(fitting))}</p>}
        {narrowed && <p class="notice">{worksheet.narrowed}</p>}
        {output && <Sheets html={output} label={worksheet.preview} />}
      </div>
    </div>,
  );
}

export function Sheets({ html, label }: { html: string; label: string }): VNode {
  // deno-lint-ignore react-no-danger -- Preact rendered and escaped it, a page at a time.
  return (
    <div
      class="sheets"
      tabindex={0}
      role="region"
      aria-label={label}
      dangerouslySetInnerHTML={{ __html: html }}
    />
  );
}

/** A section that cannot be used is refused with its form: the quiz's own, if the fields came from there. */
async function makeOrRefuse(
  c: AppContext,
  fields: URLSearchParams,
  sheet: Sheet,
  errors: FieldErrors,
  output: Output,
): Promise<Made> {
  const isFromQuiz = !fields.has("section");
  if (errors.seed && isFromQuiz) throw await formAgain(c, fields, { seed: errors.seed });
  if (errors.form ?? errors.seed) throw new Refusal(400, (errors.form ?? errors.seed)!);
  const made = await makeSheet(c, { ...sheet, seed: sheet.seed ?? randomSeed() }, output);
  if (!("errors" in made)) return made;
  if (isFromQuiz) throw await formAgain(c, fields, made.errors);
  throw new FormRefusal(sectionPage(c, sheet, made.index, made.errors));
}

export async function downloadWorksheet(c: AppContext): Promise<Response> {
  const fields = await readFields(c, MAX_SOURCE_BYTES);
  const { sheet, errors } = readSheet(fields, localeOf(c));
  const { output } = await makeOrRefuse(c, fields, sheet, errors, "text");
  // The byte order mark tells older Windows programs that × and ÷ are in UTF-8.
  return download(c, "worksheet.txt", "text/plain", `\uFEFF${output}`);
}
