import type { Random } from "../../../../random.ts";
import { numberAnswer } from "../../../answers/number.ts";
import { step } from "../../../explain/explanation.ts";
import { SERIES, type Series, timeAt } from "../../../figures/charts.ts";
import type { FigureOf } from "../../../figures/table.ts";
import { ask, type Asked, type Methods, type Worked } from "../../ask.ts";
import { type Draw, level, skill } from "../../skill.ts";
import { readScale } from "../measures/scales.ts";
import { listOf, shown, subtraction } from "../working.ts";

type Graph = FigureOf<"lineGraph">;

const POINTS = 6;
/** What lies between two numbers of the scale, for plain graphs and for those that are read between the numbers. */
const STEPS: Record<Series, [plain: number[], fine: number[]]> = {
  temperature: [[2, 4], [5]],
  plant: [[1, 2, 5], [5, 10]],
  tank: [[5, 10], [10, 50, 100]],
};

/** A plant grows, a tank drains, and a day warms and then cools. No two values are alike. */
function aGraph(random: Random, isFine: boolean): Graph {
  const series = random.pick(Object.keys(SERIES) as Series[]);
  const [step, parts, steps] = [random.pick(STEPS[series][+isFine]!), isFine ? 5 : 1, isFine ? 5 : 8];
  const rising = random.shuffle(listOf(steps * parts, (mark) => (mark + 1) * step / parts)).slice(0, POINTS).sort((
    one,
    other,
  ) => one - other);
  const values =
    { plant: rising, tank: rising.toReversed(), temperature: [0, 1, 3, 5, 4, 2].map((rank) => rising[rank]!) }[series];
  return { kind: "lineGraph", series, scale: { low: 0, high: steps * step, step, parts }, values };
}

const value = (isFine: boolean): Draw => (random) => {
  const [figure, place] = [aGraph(random, isFine), random.int(0, POINTS - 1)];
  if (isFine && figure.values[place]! % figure.scale.step === 0) return false;
  return ask(
    "graphValue",
    [figure.series, place],
    numberAnswer(`${figure.values[place]}`, SERIES[figure.series].unit),
    figure,
  );
};

const when: Draw = (random) => {
  const [figure, first, right] = [aGraph(random, false), random.int(0, POINTS - 4), random.int(0, 3)];
  const { series, values } = figure;
  const options = listOf(4, (place) => ({ text: timeAt(series, first + place) }));
  return ask("graphWhen", [`${values[first + right]} ${SERIES[series].unit}`, first + right], {
    kind: "choice",
    options,
    right,
  }, figure);
};

const change = (isFine: boolean): Draw => (random) => {
  const [figure, from] = [aGraph(random, isFine), random.int(0, POINTS - 2)];
  const [{ series, values }, to] = [figure, random.int(from + 1, POINTS - 1)];
  const rise = values[to]! - values[from]!;
  return ask(
    rise > 0 ? "graphRise" : "graphFall",
    [series, from, to],
    numberAnswer(`${Math.abs(rise)}`, SERIES[series].unit),
    figure,
  );
};

export const skills = {
  "line-graph": skill("charts", ["bar-chart"], [
    level(8, value(false), when),
    level(8, change(false)),
    level(9, value(true)),
    level(10, change(true)),
  ]),
};

function difference({ values: [series, from, to], figure }: Asked<[Series, number, number], Graph>): Worked {
  const [first, second] = [figure.values[from]!, figure.values[to]!];
  return {
    steps: [
      step("upThenAcross", undefined, series, from, first),
      step("upThenAcross", undefined, series, to, second),
      step("findDifference", subtraction(Math.max(first, second), Math.min(first, second))),
    ],
    picture: shown(figure, { worked: [from, to] }),
    slips: [["stoppedEarly", second], [
      "keyIgnored",
      Math.abs(second - first) / figure.scale.step * figure.scale.parts,
    ]],
  };
}

export const methods: Methods = {
  graphValue({ values: [series, place], figure }: Asked<[Series, number], Graph>) {
    const { values, scale } = figure;
    const { steps, slips } = readScale(scale, values[place]!);
    return {
      steps: [...steps.length > 1 ? steps : [], step("upThenAcross", undefined, series, place, values[place]!)],
      picture: shown(figure, { worked: [place] }),
      slips: [
        ...slips,
        ...values.filter((_, other) => Math.abs(other - place) === 1).map((value) => ["nextPoint", value] as const),
      ],
    };
  },
  graphWhen: ({ values: [amount, place], figure }: Asked<[string, number], Graph>) => ({
    steps: [step("acrossThenDown", undefined, amount, figure.series, place)],
    picture: shown(figure, { worked: [place] }),
  }),
  graphRise: difference,
  graphFall: difference,
};
