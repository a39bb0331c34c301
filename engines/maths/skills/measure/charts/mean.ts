import { step } from "../../../explain/explanation.ts";
import { ask, type Asked, type Methods } from "../../ask.ts";
import { type Draw, level, skill } from "../../skill.ts";
import { addition, division, listOf, product, shown, subtraction, totalOf } from "../working.ts";

const meanOf = (counts: number[], most: number, isWhole: boolean = true): Draw => (random) => {
  const numbers = listOf(random.pick(counts), () => random.int(1, most));
  const mean = totalOf(numbers) / numbers.length;
  return Number.isInteger(mean) === isWhole && new Set(numbers).size > 2 && ask("meanOf", numbers, mean);
};

const missing: Draw = (random) => {
  const [mean, given] = [random.int(5, 15), listOf(random.int(2, 4), () => random.int(1, 20))];
  const last = mean * (given.length + 1) - totalOf(given);
  return last > 0 && last <= 25 && last !== mean && ask("missingFromMean", [mean, ...given], last);
};

export const skills = {
  "mean": skill("charts", ["divide-short"], [
    level(10, meanOf([3], 12)),
    level(10, meanOf([4, 5, 6], 30)),
    level(11, meanOf([4, 5], 20, false)),
    level(11, missing),
  ]),
};

export const methods: Methods = {
  meanOf({ values }: Asked<number[]>) {
    const [total, count, sorted] = [totalOf(values), values.length, values.toSorted((one, other) => one - other)];
    return {
      steps: [step("together", addition(values)), step("onePart", division(total, count), count)],
      picture: shown({ kind: "levelled", values }),
      slips: [["notShared", total], ["otherCount", total / 2], ["otherCount", total / (count - 1)], [
        "middleForMean",
        sorted[count >> 1]!,
      ]],
    };
  },
  missingFromMean({ values: [mean, ...given] }: Asked<[number, ...number[]]>) {
    const [count, known] = [given.length + 1, totalOf(given)];
    return {
      steps: [
        step("totalFromMean", product(count, mean)),
        step("together", addition(given)),
        step("findDifference", subtraction(count * mean, known)),
      ],
      picture: shown({ kind: "levelled", values: [...given, count * mean - known] }),
      slips: [["stoppedEarly", count * mean], ["otherCount", (count - 1) * mean - known]],
    };
  },
};
