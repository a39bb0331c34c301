// Prints papers that are stored, such as a class's set work, each with its key.
import type { VNode } from "preact";
import { localeById } from "../_locales/locale.ts";
import type { Paper } from "../_questions/paper/paper.ts";
import type { AppContext } from "../_shell/context.ts";
import { PrintButton } from "../_shell/frame/widgets.tsx";
import { localeOf } from "../_shell/visitor/language.ts";
import { defineJob } from "../_shell/workers/job.ts";
import { partsOf } from "./content.ts";
import { printPages } from "./pages.tsx";
import { Sheets } from "./worksheet.tsx";

interface Titled {
  title: string;
  paper: Paper;
}

const print = defineJob("papers", (titled: Titled[], localeId: string): string => {
  const locale = localeById(localeId), section = { fields: new URLSearchParams(), inColumns: false };
  return titled.map(({ title, paper }) => {
    const sheet = { title, instruction: "", sections: [section], versions: 1, largePrint: false, withKey: true };
    const versions = [partsOf({ paper }, section, 0, locale.words)];
    return printPages(sheet, { title, sources: [{ paper }], versions }, locale).html;
  }).join("");
});

/** Its page needs the `worksheets` styles and the `routes/worksheets/print` script. */
export async function printedPapers(c: AppContext, titled: Titled[]): Promise<VNode> {
  const { id, words } = localeOf(c);
  return (
    <>
      <p class="unprinted">
        <PrintButton words={words} />
      </p>
      <Sheets html={await print(c, titled, id)} label={words.quiz.worksheet.preview} />
    </>
  );
}
