import { newInstructions, OPTION_LIMITS, printedLength, Question, shuffleSums } from "../../engines/maths/mod.ts";
import { createRandom, MAX_SEED } from "../../engines/random.ts";
import type { Catalogue } from "../_locales/catalogues.ts";
import type { Locale } from "../_locales/locale.ts";
import { findSource, type Source } from "../_questions/picker/source.ts";
import { topicText } from "../_questions/picker/topics.ts";
import type { FieldErrors } from "../_shell/forms/reading.ts";
import { MAX_CHARACTERS, MAX_SECTIONS, readLine, type Section, type Sheet, shorten } from "./address.ts";

const MAX_PRINTED_QUESTIONS = 1000;
/** A teacher's questions may be long, and stacked fractions take forty times their characters in markup. */
const MAX_PRINTED_CHARACTERS = 100_000;
/** Far enough apart that no section of one question set is a section of the next. */
const SEED_STRIDE = 1_000_003;

/** Questions under one heading. */
export interface Part {
  heading?: string;
  questions: Question[];
  inColumns: boolean;
}

export interface Content {
  /** The title that it has if the teacher types none. */
  title: string;
  /** Each section of the first version. */
  sources: Source[];
  versions: Part[][];
  /** How many questions would fit, if they are too many to print. There is then only one version. */
  fitting?: number;
}

/** A section whose options or questions cannot be used. */
export interface Faulty {
  index: number;
  errors: FieldErrors;
}

export function fillSheet(sheet: Sheet, seed: number, locale: Locale): Content | Faulty {
  const { words } = locale;
  const seedOf = (version: number, index: number): number =>
    (seed + SEED_STRIDE * (version * MAX_SECTIONS + index)) % (MAX_SEED + 1);
  const sources: Source[] = [];
  let room: number = OPTION_LIMITS.count.most;
  for (const [index, { fields }] of sheet.sections.entries()) {
    const found = findSource(fields, Math.max(room, 1), seedOf(0, index), locale);
    if ("errors" in found) return { index, errors: found.errors };
    sources.push(found);
    room -= found.paper.questions.length;
  }
  const fitting = countPrintable(sources);
  const versions: Part[][] = [];
  for (let version = 0; version < (fitting === undefined ? sheet.versions : 1); version++) {
    const parts: Part[] = [];
    for (const [index, section] of sheet.sections.entries()) {
      const first = sources[index]!;
      const redrawn = version > 0 && first.address &&
        findSource(section.fields, first.paper.questions.length, seedOf(version, index), locale);
      const own = partsOf(
        redrawn && "paper" in redrawn ? redrawn : first,
        section,
        sources.length > 1 ? index + 1 : 0,
        words,
      );
      // A teacher's own questions are the same in every version, so they come in another order.
      if (version > 0 && !first.address) {
        for (const part of own) part.questions = shuffleSums(part.questions, createRandom(seedOf(version, index)));
      }
      parts.push(...own);
    }
    versions.push(parts);
  }
  const title = (sources.length === 1 && nameOf(sources[0]!, words)) || words.quiz.worksheet.title;
  return { title, sources, versions, fitting };
}

/** Custom options have no name that is fit for a pupil's page, and nor has a list of skills. */
function nameOf({ paper: { topic } }: Source, words: Catalogue): string | undefined {
  if (topic.name === "skills" && topic.detail?.includes(" ")) return words.worksheets.mixed;
  if (topic.name === "own") return topic.detail && shorten(topic.detail, MAX_CHARACTERS.title);
  return topic.name === "custom" ? undefined : topicText(topic, words);
}

/** One part, or for a teacher's sheet one for each of its own headings. A sheet's only section has no number. */
export function partsOf(source: Source, { fields, inColumns }: Section, number: number, words: Catalogue): Part[] {
  const { questions } = source.paper;
  const heading = readLine(fields, "heading") ||
    (number > 0 && (nameOf(source, words) ?? words.worksheets.part(number)));
  const parts: Part[] = [];
  for (const [index, question] of questions.entries()) {
    const previous = questions[index - 1];
    const lines = [!previous && heading, ...newInstructions(question, previous)].filter(Boolean);
    if (!previous || lines.length > 0) {
      parts.push({ heading: lines.join(" · ") || undefined, questions: [], inColumns });
    }
    parts.at(-1)!.questions.push(question);
  }
  return parts;
}

function countPrintable(sources: Source[]): number | undefined {
  let characters = 0;
  const fitting = sources.flatMap(({ paper }) => paper.questions).findIndex((question, index) =>
    index >= MAX_PRINTED_QUESTIONS || (characters += printedLength(question)) > MAX_PRINTED_CHARACTERS
  );
  return fitting < 0 ? undefined : fitting;
}
