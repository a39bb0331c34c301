import { Fraction } from "fraction.js";
import type { Random } from "../../../../random.ts";
import { numberAnswer } from "../../../answers/number.ts";
import { step } from "../../../explain/explanation.ts";
import type { PollOption } from "../../../figures/charts.ts";
import type { FigureOf } from "../../../figures/table.ts";
import { ask, type Asked, type Methods } from "../../ask.ts";
import { type Draw, level, skill } from "../../skill.ts";
import { addition, division, listOf, product, shown, subtraction, totalOf } from "../working.ts";
import { aPoll } from "./polls.ts";

type Pie = FigureOf<"pie">;

/** By its unit: the whole, and into how many equal parts it is first cut. Each sector takes some of those. */
const CUTS = { "%": [100, 20], "°": [360, 12] } as const;

function aPie(random: Random, unit?: keyof typeof CUTS): [Pie, row: number, parts: number] {
  const marks = random.pick([6, 8, 10, 12]);
  const [whole, parts] = unit ? CUTS[unit] : [marks, marks];
  // A sector is wide enough for its label.
  const shares = listOf(random.int(3, 4), () => parts > 10 && unit ? 2 : 1);
  while (totalOf(shares) < parts) shares[Math.min(random.int(0, shares.length), shares.length - 1)]!++;
  const poll = aPoll(random, random.shuffle(shares).map((share) => share * whole / parts));
  return [{ kind: "pie", whole, ...unit && { unit }, ...poll }, random.int(0, shares.length - 1), parts];
}

const share: Draw = (random) => {
  const [figure, row] = aPie(random);
  return ask(
    "pieShare",
    [figure.options[row]!],
    numberAnswer(new Fraction(figure.values[row]!, figure.whole).toFraction()),
    figure,
  );
};

const amount = (unit?: keyof typeof CUTS): Draw => (random) => {
  const [figure, row, parts] = aPie(random, unit);
  const total = parts * random.int(2, 10);
  return total !== figure.whole &&
    ask("pieAmount", [total, figure.options[row]!], total * figure.values[row]! / figure.whole, figure);
};

const rest: Draw = (random) => {
  const [figure, row] = aPie(random, "%");
  return ask("pieRest", [figure.options[row]!], numberAnswer(`${figure.values[row]}`, "%"), {
    ...figure,
    missing: row,
  });
};

export const skills = {
  "pie-chart": skill("charts", ["fraction-of", "bar-chart"], [
    level(10, share),
    level(10, amount()),
    level(11, rest, amount("%")),
    level(11, amount("°")),
  ]),
};

function sectorOf(figure: Pie, option: PollOption): { row: number; value: number; lowest: Fraction; sum: string } {
  const row = figure.options.indexOf(option);
  const value = figure.values[row]!;
  const [given, lowest] = [`${value}/${figure.whole}`, new Fraction(value, figure.whole)];
  return { row, value, lowest, sum: [...new Set([given, lowest.toFraction()])].join(" = ") };
}

export const methods: Methods = {
  pieShare({ values: [option], figure }: Asked<[PollOption], Pie>) {
    const { row, value, sum } = sectorOf(figure, option);
    return {
      steps: [step("shareOfCircle", sum, option)],
      picture: shown(figure, { worked: [row] }),
      slips: [["partOverRest", `${value}/${figure.whole - value}`], ["sectorsAsEqual", `1/${figure.values.length}`]],
    };
  },
  pieAmount({ values: [total, option], figure }: Asked<[number, PollOption], Pie>) {
    const { row, value, lowest, sum } = sectorOf(figure, option);
    const [top, bottom] = [Number(lowest.n), Number(lowest.d)];
    return {
      steps: [
        step("shareOfCircle", sum, option),
        step("onePart", division(total, bottom), bottom),
        ...top > 1 ? [step("parts", product(top, total / bottom), top)] : [],
      ],
      picture: shown(figure, { worked: [row] }),
      slips: [["shareForAmount", value], ["stoppedEarly", total / bottom], [
        "sectorsAsEqual",
        total / figure.values.length,
      ]],
    };
  },
  pieRest({ figure }: Asked<[PollOption], Pie>) {
    const others = figure.values.toSpliced(figure.missing!, 1);
    return {
      steps: [step("together", addition(others)), step("wholeCircle", subtraction(100, totalOf(others)))],
      picture: shown(figure, { missing: undefined, worked: [figure.missing!] }),
      slips: [["stoppedEarly", totalOf(others)]],
    };
  },
};
