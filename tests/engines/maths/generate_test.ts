import assert from "node:assert/strict";
import { describe, it } from "node:test";
import * as fc from "fast-check";
import {
  CARRYING_CHOICES,
  checkOptions,
  DEFAULT_OPTIONS,
  formatQuestion,
  FRACTION_CHOICES,
  generateQuestions,
  OPERATORS,
  parseQuestion,
} from "../../../engines/maths/mod.ts";
import { valueOf } from "../../support/maths.ts";
import { countByBruteForce, inspect } from "../../support/quiz_oracle.ts";

const EVERYTHING = { high: 100, operators: OPERATORS, maxOperators: 3, brackets: true };
const generate = (options, seed = 1, mode) => generateQuestions({ ...DEFAULT_OPTIONS, ...options }, seed, mode);
const texts = (options, seed, mode) => generate(options, seed, mode).questions.map((each) => formatQuestion(each));

function stepsOf(options) {
  const all = { ...DEFAULT_OPTIONS, ...options };
  return generate(options).questions.flatMap((question) => inspect(question.prompt.left, all).steps);
}

describe("generated questions", () => {
  const anyOptions = fc.record({
    count: fc.integer({ min: 1, max: 40 }),
    low: fc.oneof(fc.nat(2), fc.nat(2), fc.nat(900)),
    span: fc.oneof(fc.nat(12), fc.nat(100)),
    operators: fc.subarray([...OPERATORS], { minLength: 1 }),
    maxOperators: fc.oneof(fc.integer({ min: 1, max: 3 }), fc.integer({ min: 1, max: 10 })),
    brackets: fc.boolean(),
    maxResult: fc.option(fc.nat(200), { nil: undefined, freq: 2 }),
    tables: fc.oneof(fc.constant([]), fc.array(fc.nat(12), { maxLength: 2 })),
    carrying: fc.constantFrom(...CARRYING_CHOICES),
    fractions: fc.constantFrom("none", ...FRACTION_CHOICES),
    missingNumber: fc.boolean(),
  }).map(({ span, ...options }) => ({ ...options, high: options.low + span }))
    .filter((options) => checkOptions(options).length === 0);

  it("obey their options, differ, and read back as the same tree", async () => {
    let inspected = 0;
    const property = fc.property(anyOptions, fc.nat(), (options, seed) => {
      const result = generateQuestions(options, seed);
      if (!result.ok) return assert(result.available < options.count);
      const keys = result.questions.map((question) => {
        const text = formatQuestion(question);
        const { value, key, steps, faults } = inspect(question.prompt.left, options, valueOf(question));
        assert.deepEqual(faults, [], text);
        assert(steps.length >= 1 && steps.length <= options.maxOperators, text);
        assert.equal(text.includes("□"), options.missingNumber, text);
        assert(value.equals(question.prompt.right?.text.replace("'", " ") ?? valueOf(question)), text);
        // The parser refuses a blank that more than one number fits.
        assert.deepEqual(parseQuestion(text).question, question, text);
        inspected++;
        return `${key}=${value}`;
      });
      assert.equal(new Set(keys).size, options.count);
    });
    await fc.assert(property, { seed: 5, numRuns: 200 });
    assert(inspected > 2000, `only ${inspected} questions were made`);
  });

  it("use the operators about equally, and no trivial step while there are others", () => {
    for (const options of [EVERYTHING, { ...EVERYTHING, brackets: false }, { high: 100, operators: OPERATORS }]) {
      const steps = stepsOf({ ...options, count: 600 });
      for (const operator of OPERATORS) {
        const share = steps.filter((step) => step.operator === operator).length / steps.length;
        assert(share > 0.23 && share < 0.27, `${operator}: ${share}`);
      }
      const trivial = steps.filter(({ operator, left, right, value }) =>
        value.equals(0) || (/multiply|divide/.test(operator) && [left, right, value].some((each) => each.equals(1)))
      );
      assert.deepEqual(trivial, []);
    }
  });

  it("have brackets in at least a fifth, however short the quiz", () => {
    for (const high of [10, 100, 1000]) {
      for (let count = 1; count <= 30; count++) {
        const bracketed = texts({ ...EVERYTHING, high, count }, count).filter((text) => text.includes("("));
        assert(bracketed.length >= count / 5, `${bracketed.length} of ${count}`);
      }
    }
  });

  it("find products and quotients without a carry, even among large numbers", () => {
    const large = { count: 20, low: 100_000, high: 999_999, second: { low: 2, high: 9 }, carrying: "without" };
    for (const operator of ["multiply", "divide"]) {
      for (const { left, right, value } of stepsOf({ ...large, operators: [operator] })) {
        assert(
          [...`${operator === "divide" ? value : left}`].every((digit) => digit * right < 10),
          `${left}, ${right}`,
        );
      }
    }
  });

  it("take a table's dividends from beyond the range", () => {
    const sevens = texts({ count: 24, high: 12, tables: [7], operators: ["multiply", "divide"] });
    assert(sevens.includes("56 ÷ 7 =") && sevens.includes("84 ÷ 7 ="));
  });

  it("do not depend on the order in which operators and tables are listed", () => {
    assert.deepEqual(
      texts({ operators: ["divide", "multiply"], tables: [8, 3, 3] }),
      texts({ operators: ["multiply", "divide"], tables: [3, 8] }),
    );
  });
});

describe("options that allow few questions", () => {
  it("yield every one of them, and refuse one more", () => {
    const cases = [
      { high: 9 },
      { low: 0, high: 6, operators: OPERATORS },
      { high: 3, operators: ["add"], maxOperators: 3 },
      { low: 0, high: 4, operators: OPERATORS, maxOperators: 2, brackets: true },
      { low: 2, high: 3, operators: OPERATORS, maxOperators: 3, brackets: true, maxResult: 12 },
      { low: 2, high: 4, operators: OPERATORS, maxOperators: 3 },
      { high: 25, carrying: "with" },
      { high: 12, operators: ["add", "multiply"], tables: [2, 5] },
    ];
    for (const options of cases) {
      const count = countByBruteForce({ ...DEFAULT_OPTIONS, ...options });
      assert.equal(new Set(texts({ ...options, count })).size, count);
      assert.equal(generate({ ...options, count: count + 1 }).available, count);
    }
  });

  it("count each place for a blank, except beside a zero factor", () => {
    const options = { low: 0, high: 1, operators: ["multiply"], missingNumber: true };
    assert.equal(generate({ ...options, count: 3 }).available, 2); // □ × 1 = 0 and □ × 1 = 1
  });

  it("name what to widen", () => {
    assert.deepEqual(generate({ count: 91, high: 9 }).widen, ["range", "operators", "maxOperators"]);
    const options = { count: 500, high: 9, operators: OPERATORS, maxResult: 3, tables: [2], carrying: "with" };
    assert.deepEqual(generate(options).widen, ["maxResult", "range", "tables", "carrying", "maxOperators"]);
  });

  it("can be reshuffled and repeated, a whole round at a time and never twice running", () => {
    const options = { count: 200, high: 4, operators: ["multiply"], tables: [2] };
    const asked = texts(options, 1, { repeat: true });
    assert.equal(generate(options, 1, { repeat: true }).distinct, 4);
    assert.equal(asked.length, 200);
    for (let start = 0; start < 200; start += 4) assert.equal(new Set(asked.slice(start, start + 4)).size, 4);
    assert(asked.every((text, index) => text !== asked[index - 1]));
  });

  it("cannot be repeated when there is no question at all", () => {
    assert.equal(generate({ low: 5, operators: ["add"], maxResult: 9 }, 1, { repeat: true }).available, 0);
  });
});

describe("checking options", () => {
  it("names the option and what is wrong with it", () => {
    const products = { operators: ["multiply"] };
    const cases = [
      [{}, ""],
      [{ count: 0, maxOperators: 11 }, "count outOfRange,maxOperators outOfRange"],
      [{ low: NaN, high: 1001, maxResult: 1.5 }, "low outOfRange,high outOfRange,maxResult outOfRange"],
      [{ low: 21 }, "low rangeReversed"],
      [{ operators: [] }, "operators noOperators"],
      [{ ...products, tables: [21] }, "tables tableOutsideRange"],
      [{ tables: [7] }, "tables tablesNeedProducts"],
      [{ ...products, tables: [7], fractions: "proper" }, "tables tablesWithFractions"],
      [{ low: 20, fractions: "mixed" }, "fractions noRoomForFractions"],
    ];
    for (const [options, expected] of cases) {
      const problems = checkOptions({ ...DEFAULT_OPTIONS, ...options });
      assert.equal(problems.map(({ option, code }) => `${option} ${code}`).join(), expected);
    }
    assert.throws(() => generate({ low: 21 }), /rangeReversed/);
  });
});
