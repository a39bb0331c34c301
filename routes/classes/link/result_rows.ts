import { type Score, scoreOf } from "../../_questions/paper/paper.ts";
import type { PupilAttempt } from "./tables.ts";

export interface ResultRow {
  attempt: PupilAttempt;
  /** The pupil's name, with (2), (3)… after it for those who came later with the same one. */
  name: string;
  score: Score | undefined;
  /** Whether this is the try that stands for its pupil. */
  counts: boolean;
}

/** Attempts, given in the order in which they began, by name and then by try. */
export function resultRows(attempts: PupilAttempt[], retriesCount: boolean, language: string): ResultRow[] {
  const labels = labelsOf(attempts);
  const pupils = [...Map.groupBy(attempts, ({ pupilId }) => pupilId)].map(([pupilId, tries]) => ({
    name: labels.get(pupilId)!,
    tries: tries.sort((one, other) => one.number - other.number),
  }));
  const collator = new Intl.Collator(language, { numeric: true });
  return pupils.sort((one, other) => collator.compare(one.name, other.name)).flatMap(({ name, tries }) => {
    const scores = tries.map((attempt) => attempt.submission && scoreOf(attempt, attempt.submission));
    const needed = retriesCount ? Math.max(...scores.map((score) => score?.right ?? 0)) : 0;
    const counted = scores.findIndex((score) => score && score.right >= needed);
    return tries.map((attempt, index) => ({ attempt, name, score: scores[index], counts: index === counted }));
  });
}

/** A label for each pupil that no other has, even one who typed "Anna (2)" as their name. */
export function labelsOf(attempts: PupilAttempt[]): Map<string, string> {
  const labels = new Map<string, string>();
  const taken = new Set<string>();
  for (const { pupilId, name } of attempts) {
    if (labels.has(pupilId)) continue;
    let label = name;
    for (let place = 2; taken.has(label); place++) label = `${name} (${place})`;
    taken.add(label);
    labels.set(pupilId, label);
  }
  return labels;
}
