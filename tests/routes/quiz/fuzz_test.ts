import assert from "node:assert/strict";
import { describe, it } from "node:test";
import * as fc from "fast-check";
import { classes } from "../../../routes/classes/mod.ts";
import { quiz } from "../../../routes/quiz/mod.ts";
import { makeClass } from "../../support/quiz.ts";
import { useSite } from "../../support/site.ts";

const NAMES = ("count low high maxResult operators maxOperators brackets tables carrying fractions missingNumber " +
  "minutes seed seconds columns key questions from to answer turn shownAt which text name ticket pupil try code " +
  "title closed since skill level source age browse find mix part prefix").split(" ");
const ODD = ["", "0", "1", "7", "60", "-1", "1e9", "４", "on", "all", "divide", "mixed", "1 + 1 =", "1 ÷ 0 =", "\n"];
const value = fc.oneof(fc.constantFrom(...ODD, "__proto__", "9".repeat(3000)), fc.string({ unit: "binary" }));
const fields = fc.array(fc.tuple(fc.constantFrom(...NAMES), value), { maxLength: 5 });

describe("the quiz and class routes", () => {
  const site = useSite();

  it("answer mangled addresses and forms without a fault", async () => {
    const visitor = site.visitor();
    const { code, secret, link, results } = await makeClass(visitor);
    await site.visitor().post(link, { name: "Ann" });
    const id = (await visitor.post("/quiz")).path.split(/[/?]/)[3];
    const real = { term: code, secret, id, operator: "add", work: results.split("/").at(-1) };
    for (const { method, path } of [...quiz.routes().routes, ...classes.routes().routes].toSorted(deletingLast)) {
      const mangled = fc.option(fc.tuple(fc.constantFrom(...Object.keys(real)), value), { freq: 2 });
      const property = fc.asyncProperty(fields, mangled, async (pairs, change) => {
        const parts = { ...real, ...change && { [change[0]]: change[1] } };
        const address = path.replace(/:(\w+)/g, (_, name) => encodeURIComponent(parts[name]));
        const { status } = method === "GET"
          ? await visitor.get(`${address}?${new URLSearchParams(pairs)}`)
          : await visitor.post(address, pairs);
        assert(status < 500, site.log.at(-1));
      });
      await fc.assert(property, { seed: 7, numRuns: 20 });
    }
  });
});

function deletingLast(one, other) {
  return one.path.endsWith("/delete") - other.path.endsWith("/delete");
}
