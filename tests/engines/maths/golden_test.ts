import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { describe, it } from "node:test";
import {
  DEFAULT_OPTIONS,
  drawFromSkill,
  formatAnswer,
  generateQuestions,
  OPERATORS,
  questionKey,
  SKILL_IDS,
  SKILLS,
} from "../../../engines/maths/mod.ts";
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

// A failure here means the same. Mend the skill. A new skill adds its line.
const SKILL_DIGESTS = {
  "bonds-10": "25242f15",
  "bonds-20": "f159e98f",
  "bonds-100": "be5265af",
  "add-20": "0e6646d0",
  "subtract-20": "a4a6dcdf",
  "add-2-digit": "e796ca2b",
  "subtract-2-digit": "3bc872bc",
  "add-4-digit": "cd4d9b75",
  "subtract-4-digit": "eb832b6b",
  "subtract-zeros": "bae6e43f",
  "doubles": "3e5e18d6",
  "tables-9": "cd6eebcc",
  "tables-12": "d42fe4bb",
  "division-facts": "ba0a6dd1",
  "multiply-short": "d891da4f",
  "multiply-long": "8ed513ea",
  "divide-remainder": "e11d7889",
  "divide-short": "db6ebb4c",
  "divide-long": "8aeda4b4",
  "compare-whole": "1e03eb52",
  "round-whole": "3c0b2cb8",
  "negatives": "4a568fef",
  "powers": "edc25f97",
  "order-of-operations": "7cddb98f",
  "compare-fractions": "43075dbd",
  "fractions-equal": "e973103c",
  "fractions-like": "1ed96590",
  "fractions-unlike": "3c8520cf",
  "fractions-multiply": "b9298fe7",
  "fractions-divide": "73c4b891",
  "fraction-of": "26c4f470",
  "times-ten": "3f286d51",
  "compare-decimals": "6cc23c53",
  "round-decimals": "a74db291",
  "decimals-add": "4fc469af",
  "decimals-multiply": "2121e32f",
  "decimals-divide": "25f9340d",
  "percent-of": "f63b4386",
  "money": "61672582",
  "metric-units": "c6ef557e",
  "count-things": "ae53c305",
  "picture-add": "cdbfd168",
  "picture-subtract": "a08567f9",
  "quick-look": "aa402a67",
  "more-or-fewer": "19c6cfc4",
  "number-before-after": "8b77abc6",
  "patterns": "4c6ec644",
  "odd-even": "70f7cf22",
  "base-ten": "219f33d3",
  "digit-value": "2273dc0d",
  "expand-number": "b83a240a",
  "more-less": "b993995d",
  "number-line": "aae9a45a",
  "sequences": "94d9da27",
  "order-numbers": "78dc7f69",
  "number-words": "e50c8b03",
  "roman-numerals": "8e1bb1a3",
  "equal-groups": "b0beec04",
  "add-mental": "626093e0",
  "multiply-tens": "fda400e7",
  "estimate": "a4eff07f",
  "factors-multiples": "cb8faca7",
  "primes": "34a92783",
  "fact-families": "3ba8ec96",
  "solve-letter": "c19952e8",
  "fraction-picture": "e7860d9a",
  "fraction-line": "8f43a744",
  "fractions-simplify": "a5afeb1a",
  "fractions-mixed": "8a312dee",
  "fraction-decimal-percent": "5b4b141d",
  "ratio": "0c48146e",
  "stories-add": "2261ab46",
  "stories-multiply": "bb4a6d20",
  "stories-two-step": "a71eeb41",
  "read-clock": "387dccd9",
  "clock-24": "58098840",
  "time-units": "1ca5f3d5",
  "customary-units": "e589a853",
  "time-elapsed": "8b063a77",
  "calendar": "88cb6b4f",
  "count-coins": "e1670ff8",
  "read-ruler": "29c43c3f",
  "read-scale": "57163b28",
  "perimeter": "2b3afc05",
  "area-squares": "45431575",
  "area-formula": "38f0cd79",
  "volume": "03655ff8",
  "name-shapes": "146fbebd",
  "solids": "61b8fa0c",
  "angle-kinds": "3ce2732c",
  "measure-angle": "fc47d35b",
  "missing-angle": "6b7c4630",
  "symmetry": "6670d3b8",
  "lines": "06bc6af4",
  "coordinates": "be3dbf5d",
  "pictogram": "a64105f8",
  "bar-chart": "d8f71162",
  "line-graph": "1b71ee45",
  "pie-chart": "ed7f4217",
  "mean": "376e9b41",
};

describe("the same seed, skill and level", () => {
  /** All that is asked and marked, at each level and at none. Wording is no part of it. */
  function digestOf(id) {
    const asked = [...SKILLS[id].levels.keys(), -1].flatMap((at) =>
      drawFromSkill(at < 0 ? id : `${id}:${at + 1}`, 10, 1)
    )
      .map((question) => `${questionKey(question)} ${formatAnswer(question)}`);
    return createHash("sha256").update(asked.join("\n")).digest("hex").slice(0, 8);
  }

  it("give the same questions for ever", () => {
    assert.deepEqual(Object.fromEntries(SKILL_IDS.map((id) => [id, digestOf(id)])), SKILL_DIGESTS);
  });
});
