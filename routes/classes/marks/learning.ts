// What pupils know, by skill and by fact, from their set work and their daily practice together.
import { isSkillId, Question, questionKey } from "../../../engines/maths/mod.ts";
import type { Catalogue } from "../../_locales/catalogues.ts";
import { paperOf } from "../../_questions/paper/paper.ts";
import { skillTopic, topicText } from "../../_questions/picker/topics.ts";
import type { AppContext } from "../../_shell/context.ts";
import { type PracticeSummary, readPractice } from "../../practice/mod.ts";
import { playerIdOf, type Pupil, type TermClass } from "../term/tables.ts";
import { NO_MARKS } from "../work/record.ts";
import { markRecords } from "../work/tables.ts";

/** A pupil who gets less than this share right needs help. */
const SECURE = 0.6;
/** A smaller change is taken for chance. */
const NOTABLE_CHANGE = 0.1;
/** How many results count as "now". Those before them are what the change is measured against. */
const RECENT_RESULTS = 2;

export interface Result {
  right: number;
  total: number;
}

/** Where a pupil is now, and which way they are going. */
export interface Level extends Result {
  trend?: "up" | "down";
}

export interface Learning {
  pupil: Pupil;
  strands: Map<string, Level>;
  /** The most often missed first. */
  facts: Question[];
  practice: PracticeSummary;
}

export function sumOf(results: readonly Result[]): Result {
  return results.reduce((sum, { right, total }) => ({ right: sum.right + right, total: sum.total + total }), {
    right: 0,
    total: 0,
  });
}

/** Results come oldest first. */
export function levelOf(results: readonly Result[], recent: number = RECENT_RESULTS): Level {
  const split = Math.max(results.length - recent, Math.min(results.length - 1, 1));
  const [before, now] = [sumOf(results.slice(0, split)), sumOf(results.slice(split))];
  const change = now.right / now.total - before.right / before.total;
  return { ...now, trend: change >= NOTABLE_CHANGE ? "up" : change <= -NOTABLE_CHANGE ? "down" : undefined };
}

export function needsHelp(result: Result | undefined): boolean {
  return result !== undefined && result.right < result.total * SECURE;
}

export function strandText(strand: string, words: Catalogue): string {
  return topicText(isSkillId(strand) ? skillTopic([strand]) : { name: strand }, words);
}

/** The pupils of a group, or everyone if none is named. */
export function chosenPupils({ pupils }: TermClass, group: string | null | undefined): Pupil[] {
  return group ? pupils.filter((pupil) => pupil.group === group) : pupils;
}

export async function readLearning(c: AppContext, term: TermClass, pupils: Pupil[]): Promise<Learning[]> {
  const { store } = c.env;
  const [records, practice] = await Promise.all([
    store.readMany(markRecords, pupils.map(({ id }) => [term.code, id])),
    readPractice(store, pupils.map((pupil) => playerIdOf(term, pupil))),
  ]);
  return pupils.map((pupil, index) => {
    const { strands, missed } = records[index]!.value ?? NO_MARKS;
    const inWork = missed.toSorted((one, other) => other[1] - one[1]).map(([question]) => question);
    return {
      pupil,
      strands: new Map(Object.entries(strands).map(([strand, results]) => [strand, levelOf(results)])),
      facts: paperOf("missed", [...inWork, ...practice[index]!.weakFacts]).questions,
      practice: practice[index]!,
    };
  });
}

/** The facts that the most pupils find hard. */
export function weakestFacts(learning: Learning[], most: number): { question: Question; pupils: Pupil[] }[] {
  const pairs = learning.flatMap(({ pupil, facts }) => facts.map((question) => ({ question, pupil })));
  return [...Map.groupBy(pairs, ({ question }) => questionKey(question)).values()].map((same) => ({
    question: same[0]!.question,
    pupils: same.map(({ pupil }) => pupil),
  }))
    .sort((one, other) => other.pupils.length - one.pupils.length).slice(0, most);
}
