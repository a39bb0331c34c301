// What pupils know, by skill and by fact, from their set work and their daily practice together.
import { factsToWorkOn, type SkillStanding } from "../../../engines/maths/marks/mod.ts";
import { isSkillId, type Question, questionKey } from "../../../engines/maths/mod.ts";
import type { Catalogue } from "../../_locales/catalogues.ts";
import { paperOf } from "../../_questions/paper/paper.ts";
import { skillTopic, topicText } from "../../_questions/picker/topics.ts";
import type { AppContext } from "../../_shell/context.ts";
import { type PracticeSummary, readPractice } from "../../practice/mod.ts";
import { playerIdOf, type Pupil } from "../term/tables.ts";
import { answersOf, readHandedIn, type TryId } from "../work/sittings.ts";
import type { Work } from "../work/tables.ts";
import type { Book, Row } from "./reading.ts";

/** The facts to work on come from this many of a pupil's latest papers. */
const RECENT_PAPERS = 5;

export interface Learning {
  pupil: Pupil;
  skills: Map<string, SkillStanding>;
  /** The most often missed first. */
  facts: Question[];
  /** The work in which they lately missed this question. */
  missedIn(question: Question): Work[];
  practice: PracticeSummary;
}

export function skillText(skill: string, words: Catalogue): string {
  return topicText(isSkillId(skill) ? skillTopic([skill]) : { name: skill }, words);
}

function recentTries({ works }: Book, { pupil, cells }: Row): TryId[] {
  return works.flatMap((work, index) => {
    const counted = cells[index]?.counted;
    return counted ? { pupilId: pupil.id, work, number: counted.number, at: counted.mark!.at } : [];
  }).sort((one, other) => one.at - other.at).slice(-RECENT_PAPERS);
}

export async function readLearning(c: AppContext, book: Book): Promise<Learning[]> {
  const { term, rows } = book;
  const [handedIn, practice] = await Promise.all([
    readHandedIn(c.env.store, term, rows.flatMap((row) => recentTries(book, row))),
    readPractice(c.env.store, rows.map(({ pupil }) => playerIdOf(term, pupil))),
  ]);
  const answers = Map.groupBy(handedIn.flatMap(answersOf), ({ who }) => who);
  return rows.map(({ pupil, skills }, index) => ({
    pupil,
    skills: skills(),
    facts: paperOf("missed", [...factsToWorkOn(answers.get(pupil.id) ?? []), ...practice[index]!.weakFacts]).questions,
    missedIn: (question) =>
      handedIn.filter((one) =>
        one.pupilId === pupil.id &&
        answersOf(one).some((given) =>
          given.verdict === "wrong" && questionKey(given.question) === questionKey(question)
        )
      ).map(({ work }) => work),
    practice: practice[index]!,
  }));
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
