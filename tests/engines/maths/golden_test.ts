import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { describe, it } from "node:test";
import { DEFAULT_OPTIONS, generateQuestions, OPERATORS } from "../../../engines/maths/mod.ts";
import { solved } from "../../support/maths.ts";

const sheet = (options, seed) =>
  generateQuestions({ ...DEFAULT_OPTIONS, ...options }, seed, { repeat: true }).questions.map((each) => solved(each));

// A failure here means that people's bookmarks now open other questions. Mend the generator, not these values.
describe("the same seed and options", () => {
  it("give the same questions for ever", () => {
    assert.deepEqual(sheet({ count: 3, operators: OPERATORS, maxOperators: 3, brackets: true }, 1), [
      "17 × 12 = 204",
      "12 − 2 = 10",
      "16 × (9 + 5 − 1) = 208",
    ]);
  });

  it("give the same questions for every kind of option, whether drawn, listed or repeated", () => {
    const cases = [
      ["d22501c7eb72", {}],
      ["0d557f396c48", { high: 100, operators: OPERATORS, maxOperators: 3, brackets: true }],
      ["f2bd8649b50e", { low: 10, high: 1000, operators: OPERATORS, maxOperators: 10 }],
      ["416ef0191048", { high: 12, operators: OPERATORS, maxOperators: 2, tables: [3, 7] }],
      ["943290cb2d86", { high: 12, operators: ["multiply", "divide"], tables: [7] }],
      ["1d2a648e1cd6", { high: 100, maxResult: 100, carrying: "with" }],
      ["ef3c1537d693", { high: 100, maxOperators: 2, carrying: "without", missingNumber: true }],
      ["ba61a4886cfe", { high: 10, operators: OPERATORS, fractions: "proper" }],
      ["62345f2bf36f", { low: 0, high: 12, operators: OPERATORS, maxOperators: 3, brackets: true, fractions: "mixed" }],
      ["d91b194149e5", { low: 0, high: 2, operators: OPERATORS, maxOperators: 2, brackets: true, missingNumber: true }],
    ];
    const digest = (options) => {
      const lines = [0, 2026, 0xffff_ffff].flatMap((seed) => sheet({ count: 200, ...options }, seed));
      return createHash("sha256").update(lines.join("\n")).digest("hex").slice(0, 12);
    };
    assert.deepEqual(cases.map(([, options]) => digest(options)), cases.map(([expected]) => expected));
  });
});
