import assert from "node:assert/strict";
import { describe, it } from "node:test";
import * as fc from "fast-check";
import { drawCheck } from "../../../../engines/maths/practice/mod.ts";
import { MAX_SEED } from "../../../../engines/random.ts";
import { factorsOf } from "../../../support/maths.ts";

describe("the tables check", () => {
  it("asks 3 and then 25 different facts of tables 2 to 12, mostly of 6, 7, 8, 9 and 12", async () => {
    const property = fc.property(fc.nat(MAX_SEED), (seed) => {
      const [warmUps, questions] = ["warmUps", "questions"].map((part) => drawCheck(seed)[part].map(factorsOf));
      assert.deepEqual([warmUps.length, questions.length], [3, 25]);
      assert.equal(new Set([...warmUps, ...questions].map((fact) => fact.toSorted().join())).size, 28);
      assert(questions.flat().every((factor) => factor >= 2 && factor <= 12));
      assert(questions.filter(([table]) => [6, 7, 8, 9, 12].includes(table)).length >= 15);
      const early = questions.filter(([table]) => [2, 5, 10].includes(table)).length;
      assert(early >= 3 && early <= 7, `${early} are from the tables of 2, 5 and 10`);
      assert.deepEqual(drawCheck(seed).questions.map(factorsOf), questions);
    });
    await fc.assert(property, { seed: 1, numRuns: 300 });
  });
});
