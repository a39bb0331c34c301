// A class's pages read every try of every pupil. As columns, a year of them is several times quicker to parse and check.
import * as v from "valibot";
import type { Try } from "../../../engines/maths/marks/mod.ts";
import { Counts } from "../../_store/table.ts";

/** Part of the stored format: the bits of a try's `flags`. */
const BITS = { granted: 1, waiting: 2, marked: 4, late: 8, uncounted: 16, onPaper: 32 };

const Texts = v.custom<string[]>((list) => Array.isArray(list) && list.every((item) => typeof item === "string"));

const Columns = v.object({
  /** A try with no mark has 0 in the last four. */
  tries: v.object({
    work: Texts,
    number: Counts,
    flags: Counts,
    right: Counts,
    total: Counts,
    at: Counts,
    day: Counts,
  }),
  /** `place` is that of the try. A result at no one level has 0. */
  skills: v.object({ place: Counts, skill: Texts, level: Counts, right: Counts, total: Counts }),
});
type Columns = v.InferOutput<typeof Columns>;

export const StoredTries = v.pipe(Columns, v.check(isWhole), v.transform(fromColumns));

function isWhole({ tries, skills }: Columns): boolean {
  const isEven = (columns: unknown[][]): boolean => columns.every(({ length }) => length === columns[0]!.length);
  return isEven(Object.values(tries)) && isEven(Object.values(skills)) &&
    skills.place.every((place) => (tries.flags[place] ?? 0) & BITS.marked);
}

export function toColumns(tries: readonly Try[]): Columns {
  const scores = tries.flatMap(({ mark }, place) => mark?.skills?.map((score) => ({ ...score, place })) ?? []);
  const ofMarks = (part: "right" | "total" | "at" | "day"): number[] => tries.map(({ mark }) => mark?.[part] ?? 0);
  const ofScores = (part: "place" | "level" | "right" | "total"): number[] => scores.map((score) => score[part] ?? 0);
  return {
    tries: {
      work: tries.map(({ work }) => work),
      number: tries.map(({ number }) => number),
      flags: tries.map(flagsOf),
      right: ofMarks("right"),
      total: ofMarks("total"),
      at: ofMarks("at"),
      day: ofMarks("day"),
    },
    skills: {
      place: ofScores("place"),
      skill: scores.map(({ skill }) => skill),
      level: ofScores("level"),
      right: ofScores("right"),
      total: ofScores("total"),
    },
  };
}

function flagsOf({ granted, waiting, mark }: Try): number {
  const bit = (name: keyof typeof BITS, isSet: unknown): number => isSet ? BITS[name] : 0;
  return bit("granted", granted) + bit("waiting", waiting) + bit("marked", mark) + bit("late", mark?.late) +
    bit("uncounted", mark?.uncounted) + bit("onPaper", mark?.onPaper);
}

function fromColumns({ tries: { work, number, flags, right, total, at, day }, skills }: Columns): Try[] {
  const has = (place: number, bit: number): true | undefined => (flags[place]! & bit) > 0 || undefined;
  const tries = work.map((id, place): Try => ({
    work: id,
    number: number[place]!,
    granted: has(place, BITS.granted),
    waiting: has(place, BITS.waiting),
    mark: has(place, BITS.marked) && {
      right: right[place]!,
      total: total[place]!,
      at: at[place]!,
      day: day[place]!,
      late: has(place, BITS.late),
      uncounted: has(place, BITS.uncounted),
      onPaper: has(place, BITS.onPaper),
      skills: undefined,
    },
  }));
  skills.place.forEach((place, row) => {
    const mark = tries[place]!.mark!, level = skills.level[row] || undefined;
    const score = { skill: skills.skill[row]!, level, right: skills.right[row]!, total: skills.total[row]! };
    mark.skills = mark.skills ? [...mark.skills, score] : [score];
  });
  return tries;
}
