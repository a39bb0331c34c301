// A sheet may have 10,000 questions. They stay in the worker, which sends back its pages or its text, and a summary.
import { printQuestion } from "../../engines/maths/mod.ts";
import { type Locale, localeById } from "../_locales/locale.ts";
import { isQuickToFind, type Source } from "../_questions/picker/source.ts";
import { topicText } from "../_questions/picker/topics.ts";
import type { AppContext } from "../_shell/context.ts";
import { localeOf } from "../_shell/visitor/language.ts";
import { defineJob } from "../_shell/workers/job.ts";
import { readSheet, type Sheet, VERSIONS, writeSheet } from "./address.ts";
import { type Content, type Faulty, fillSheet } from "./content.ts";
import { printPages } from "./pages.tsx";
import { writtenItem } from "./written.tsx";

/** How many of a section's questions are looked at, to see whether any can be set out in columns. */
const SAMPLE_QUESTIONS = 20;

/** `nothing` only checks that the sheet can be made. */
export type Output = "pages" | "text" | "nothing";

export interface SectionSummary {
  name: string;
  count: number;
  /** How many of them differ, if its options ran out of questions. */
  distinct?: number;
  /** False for a teacher's own questions. */
  isDrawn: boolean;
  fitsColumns: boolean;
}

export interface Made extends Pick<Content, "title" | "fitting"> {
  sections: SectionSummary[];
  /** Pages that are too many to print are left out. */
  output?: string;
  /** Whether some questions were too wide for the columns that were asked for. */
  narrowed?: boolean;
}

const make = defineJob("worksheet", (address: string, localeId: string, output: Output): Made | Faulty => {
  const locale = localeById(localeId);
  const { sheet } = readSheet(new URLSearchParams(address), locale);
  const content = fillSheet(sheet, sheet.seed!, locale);
  if ("errors" in content) return content;
  const { title, fitting, sources } = content;
  const made = { title, fitting, sections: sources.map((source) => summarise(source, locale)) };
  if (output === "text") return { ...made, output: printText(sheet, content, locale) };
  if (output === "nothing" || fitting !== undefined) return made;
  const { html, narrowed } = printPages(sheet, content, locale);
  return { ...made, output: html, narrowed };
}, {
  isSmall(address, localeId) {
    const locale = localeById(localeId);
    const { sections, versions } = readSheet(new URLSearchParams(address), locale).sheet;
    return sections.length === 1 && versions === 1 && isQuickToFind(sections[0]!.fields, locale);
  },
});

export function makeSheet(c: AppContext, sheet: Sheet & { seed: number }, output: Output): Promise<Made | Faulty> {
  return make(c, `${writeSheet(sheet)}`, localeOf(c).id, output);
}

function summarise({ paper: { topic, questions, distinct }, address }: Source, locale: Locale): SectionSummary {
  return {
    name: topicText(topic, locale.words),
    count: questions.length,
    distinct,
    isDrawn: address !== undefined,
    fitsColumns: questions.slice(0, SAMPLE_QUESTIONS).some((question) => writtenItem(question, locale)),
  };
}

function printText({ title, instruction, withKey }: Sheet, { versions }: Content, { words }: Locale): string {
  const lines = [title, instruction].filter(Boolean);
  for (const [index, parts] of versions.entries()) {
    if (versions.length > 1) lines.push("", words.worksheets.version(VERSIONS[index]!));
    let number = 0;
    for (const { heading, questions } of parts) {
      if (heading) lines.push(heading);
      for (const question of questions) lines.push(`${++number}. ${printQuestion(question, words.wording, withKey)}`);
    }
  }
  return lines.map((line) => `${line}\r\n`).join("");
}
