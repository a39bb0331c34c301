// What a handed-in paper adds to a pupil's marks.
import { questionKey } from "../../../engines/maths/mod.ts";
import { verdictAt } from "../../_questions/paper/marking.ts";
import { Paper, type Submission, TABLES_CHECK } from "../../_questions/paper/paper.ts";
import type { MarkRecord } from "./tables.ts";

const RESULTS_PER_STRAND = 8;
const MAX_MISSED = 40;
/** A longer question is not a fact to learn. */
const FACT_CHARACTERS = 16;

export const NO_MARKS: MarkRecord = { marks: {}, strands: {}, missed: [] };

export function withSubmission(
  before: MarkRecord,
  work: string,
  { topic, questions }: Paper,
  submission: Submission,
  day: number,
): MarkRecord {
  const isRight = (index: number): boolean => verdictAt(submission, index) === "right";
  const places = questions.map((_, index) => index);
  const results = [...Map.groupBy(places, (index) => questions[index]!.skill)].flatMap(([strand, own]) => {
    const result = { work, right: own.filter(isRight).length, total: own.length };
    return strand ? [[strand, [...before.strands[strand] ?? [], result].slice(-RESULTS_PER_STRAND)]] : [];
  });
  const missed = new Map(before.missed.map((entry) => [questionKey(entry[0]), entry]));
  for (const [index, question] of questions.entries()) {
    const text = questionKey(question);
    const count = missed.get(text)?.[1] ?? 0;
    // In the tables check, a blank means that the answer did not come in time.
    if (verdictAt(submission, index) === "unanswered" && topic.name !== TABLES_CHECK) continue;
    missed.delete(text); // so that the latest come last, and are the ones kept
    if (!isRight(index) && text.length <= FACT_CHARACTERS) missed.set(text, [question, count + 1]);
  }
  return {
    marks: { ...before.marks, [work]: [places.filter(isRight).length, questions.length, day] },
    strands: { ...before.strands, ...Object.fromEntries(results) },
    missed: [...missed.values()].slice(-MAX_MISSED),
  };
}

export function withoutWork({ marks: { ...marks }, strands, missed }: MarkRecord, work: string): MarkRecord {
  delete marks[work];
  const kept = Object.entries(strands).map(([strand, results]) =>
    [strand, results.filter((result) => result.work !== work)] as const
  );
  return { marks, strands: Object.fromEntries(kept.filter(([, results]) => results.length > 0)), missed };
}
