import * as v from "valibot";
import type { Try } from "../../../engines/maths/marks/mod.ts";
import { Count, DAY_MS } from "../../_store/table.ts";

const MarksByWork = v.object({
  /** By work: nothing while it is being done, and then how many were right, of how many, and the day. */
  marks: v.record(v.string(), v.array(Count)),
  /** By skill: the latest results, oldest first. */
  strands: v.record(v.string(), v.array(v.object({ work: v.string(), right: Count, total: Count }))),
});

/** Format version 1 of a pupil's marks had one try at each piece of work, and no time of day. */
export function triesFromMarks(data: unknown): Try[] {
  const { marks, strands } = v.parse(MarksByWork, data);
  const results = Object.entries(strands).flatMap(([skill, own]) =>
    own.map((result, place) => ({ skill, place, ...result }))
  );
  return Object.entries(marks).map(([work, [right, total, day]]) => {
    if (day === undefined) return { work, number: 1 };
    const own = results.filter((result) => result.work === work);
    const skills = own.map(({ skill, right, total }) => ({ skill, right, total }));
    // A result's place in its skill orders the hand-ins of one day.
    const at = day * DAY_MS + (own[0]?.place ?? 0);
    return { work, number: 1, mark: { right: right!, total: total!, at, day, skills } };
  });
}
