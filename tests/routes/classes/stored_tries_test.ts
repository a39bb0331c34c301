import assert from "node:assert/strict";
import { describe, it } from "node:test";
import * as v from "valibot";
import { StoredTries, toColumns } from "../../../routes/classes/work/stored_tries.ts";

const mark = { right: 7, total: 10, at: 1_800_000_000_000, day: 20_833 };
const skills = [{ skill: "volume", level: 2, right: 3, total: 5 }, { skill: "tables-9", right: 4, total: 5 }];
const TRIES = [
  { work: "A", number: 1, mark: { ...mark, late: true, skills } },
  { work: "A", number: 2, granted: true, waiting: true },
  { work: "B", number: 1, mark: { ...mark, right: 0, uncounted: true } },
  { work: "C", number: 1, mark: { ...mark, onPaper: true, skills: skills.slice(1) } },
  { work: "D", number: 1 },
];

describe("a pupil's tries, stored as columns", () => {
  it("come back as they were", () => {
    assert.deepEqual(JSON.parse(JSON.stringify(v.parse(StoredTries, toColumns(TRIES)))), TRIES);
  });

  it("count as damaged if a column is short or holds anything else, or a result belongs to no mark", () => {
    const faults = [
      ({ tries }) => tries.day.pop(),
      ({ tries }) => tries.right[0] = -1,
      ({ tries }) => tries.at[0] = null,
      ({ tries }) => tries.work[0] = 5,
      ({ skills }) => skills.place[0] = 1,
      ({ skills }) => skills.place[0] = 99,
    ];
    for (const fault of faults) {
      const columns = toColumns(TRIES);
      fault(columns);
      assert.equal(v.safeParse(StoredTries, columns).success, false, `${fault}`);
    }
  });
});
