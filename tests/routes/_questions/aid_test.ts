import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { h } from "preact";
import { renderToString } from "preact-render-to-string";
import { drawFromSkill, formatAnswer, formatQuestion, SKILL_IDS } from "../../../engines/maths/mod.ts";
import { LOCALES } from "../../../routes/_locales/locale.ts";
import { Aid } from "../../../routes/_questions/explain/aid.tsx";
import { textOf } from "../../support/visitor.ts";

describe("a picture before the answer", () => {
  it("is there for sums, tables and fractions, and never prints the answer", () => {
    const aided = new Set();
    for (const question of SKILL_IDS.flatMap((skill) => drawFromSkill(skill, 20, 1))) {
      const html = renderToString(h(Aid, { question, locale: LOCALES.en })), answer = formatAnswer(question);
      if (!html) continue;
      aided.add(question.skill);
      assert(
        !textOf(html).split(" ").includes(answer) || formatQuestion(question).includes(answer),
        formatQuestion(question),
      );
    }
    for (const skill of ["add-20", "subtract-20", "tables-9", "fractions-like"]) assert(aided.has(skill), skill);
  });

  it("is there for every sum and difference up to 20", () => {
    for (const question of ["add-20", "subtract-20"].flatMap((skill) => drawFromSkill(skill, 60, 1))) {
      assert(renderToString(h(Aid, { question, locale: LOCALES.en })), formatQuestion(question));
    }
  });
});
