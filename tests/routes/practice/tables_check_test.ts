import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { drawCheck } from "../../../engines/maths/practice/mod.ts";
import { readTablesChecks } from "../../../routes/practice/mod.ts";
import { press } from "../../support/forms.ts";
import { playerIdOf } from "../../support/practice.ts";
import { factorsOf } from "../../support/maths.ts";
import { hiddenOf } from "../../support/quiz.ts";
import { useSite } from "../../support/site.ts";
import { textOf } from "../../support/visitor.ts";

describe("the tables check", () => {
  const site = useSite();

  it("says what it is, and files one result with the facts to work on", async () => {
    const child = site.visitor();
    const page = await child.get("/quiz/tables-check");
    assert.match(textOf(page.text), /needs JavaScript .* unofficial/);
    const questions = drawCheck(Number(Object.fromEntries(hiddenOf(page)).seed)).questions.map(factorsOf);
    const answer = questions.map(([first, second], index) => ["", 1][index] ?? first * second);
    const missed = questions.slice(0, 2).map((fact) => fact.join(" × "));
    await press(child, page, "See my result", { answer, ms: 70_000 });
    const marked = await press(child, page, "See my result", { answer, ms: 70_000 });
    assert.match(textOf(marked.text), new RegExp(`23 of 25 right Time: 1:10 Facts to work on ${missed.join(" ")} `));
    assert.match(
      textOf((await child.get("/quiz/history")).text),
      new RegExp(`Tables check .* work on ${missed.join(", ")}`),
    );

    const [checks] = await readTablesChecks(site.store, [playerIdOf(child)]);
    assert.deepEqual(checks.map((check) => [check.right, check.total, check.missed.map(factorsOf)]), [
      [23, 25, questions.slice(0, 2)],
    ]);
    assert.equal((await child.post(`${marked.path}/retry`, { which: "all" })).status, 400, "no check without a clock");
  });

  it("refuses a check with answers missing", async () => {
    assert.equal((await site.visitor().post("/quiz/tables-check", { seed: 1, ms: 1, answer: 4 })).status, 400);
    assert.deepEqual(await site.entries(), []);
  });
});
