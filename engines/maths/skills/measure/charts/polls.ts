// The questions that can be asked of any chart of votes: a tally, a table, a pictogram or a bar chart.
import type { Random } from "../../../../random.ts";
import { wordAnswer } from "../../../answers/choice.ts";
import { type Step, step } from "../../../explain/explanation.ts";
import { type Poll, type PollOption, POLLS } from "../../../figures/charts.ts";
import { readingOf } from "../../../figures/measures/scales.ts";
import type { FigureOf } from "../../../figures/table.ts";
import type { Question } from "../../../question.ts";
import { ask, type Asked, type Methods, type Worked } from "../../ask.ts";
import type { Draw } from "../../skill.ts";
import { addition, division, listOf, shown, subtraction, totalOf } from "../working.ts";

export type Chart = FigureOf<"pictogram" | "barChart">;

export function aPoll(random: Random, values: number[]): { poll: Poll; options: PollOption[]; values: number[] } {
  const poll = random.pick(Object.keys(POLLS) as Poll[]);
  return { poll, options: random.shuffle<PollOption>([...POLLS[poll]]).slice(0, values.length), values };
}

/** Four different multiples of `unit`, up to so many of it. */
export function someVotes(random: Random, unit: number, most: number): number[] {
  return random.shuffle(listOf(most, (count) => (count + 1) * unit)).slice(0, 4);
}

/** What a symbol, or the step between two numbers of a scale, is worth. */
const unitOf = (chart: Chart): number => chart.kind === "barChart" ? chart.scale.step : chart.each;

/** `rows` are the chart's, in any order. */
const QUESTIONS = {
  one: (chart, [row]) => ask("votesFor", [chart.options[row]!], chart.values[row]!, chart),
  between: (chart, [row]) =>
    chart.values[row]! % unitOf(chart) > 0 && ask("votesFor", [chart.options[row]!], chart.values[row]!, chart),
  most: (chart) =>
    ask(
      "mostVotes",
      [],
      wordAnswer(chart.options, chart.options[chart.values.indexOf(Math.max(...chart.values))]!),
      chart,
    ),
  more(chart, rows) {
    const [high, low] = rows.slice(0, 2).sort((one, other) => chart.values[other]! - chart.values[one]!) as [
      number,
      number,
    ];
    return ask(
      "votesMore",
      [chart.options[high]!, chart.options[low]!],
      chart.values[high]! - chart.values[low]!,
      chart,
    );
  },
  both: (chart, [one, other]) =>
    ask("votesBoth", [chart.options[one]!, chart.options[other]!], chart.values[one]! + chart.values[other]!, chart),
  all: (chart) => ask("votesInAll", [], totalOf(chart.values), chart),
  twoStep(chart, [one, other, third]) {
    const more = chart.values[one]! + chart.values[other]! - chart.values[third]!;
    return more > 0 && ask("votesBothMore", [one, other, third].map((row) => chart.options[row]!), more, chart);
  },
  rest: (chart, [row]) =>
    ask("votesLeft", [totalOf(chart.values), chart.options[row]!], chart.values[row]!, { ...chart, missing: row }),
  draw(chart, [row]) {
    const [votes, code] = [chart.values[row]!, chart.kind === "barChart" ? "stepsToDraw" : "symbolsToDraw"];
    return votes % unitOf(chart) === 0 &&
      ask(code, [votes, chart.options[row]!], votes / unitOf(chart), { ...chart, missing: row });
  },
} satisfies Record<string, (chart: Chart, rows: [number, number, number]) => Question | false>;

export const about = (make: (random: Random) => Chart, ...questions: (keyof typeof QUESTIONS)[]): Draw => (random) => {
  const chart = make(random);
  return QUESTIONS[random.pick(questions)](chart, random.shuffle([...chart.values.keys()]) as [number, number, number]);
};

function readRow(chart: Chart, row: number): Step {
  const [value, option] = [chart.values[row]!, chart.options[row]!];
  if (chart.kind === "barChart") {
    const { scale } = chart;
    const [below, marks] = readingOf(scale, value);
    return marks === scale.parts
      ? step("rowShows", undefined, option, value)
      : step("rowMakes", `${below} + ${marks} × ${scale.step / scale.parts} = ${value}`, option);
  }
  const each = chart.look === "tallies" ? 5 : chart.each;
  if (each === 1 || value < each) return step("rowShows", undefined, option, value);
  return step(
    "rowMakes",
    `${Math.floor(value / each)} × ${each}${value % each ? ` + ${value % each}` : ""} = ${value}`,
    option,
  );
}

/** The ways to misread every value of a chart. */
function misreadings(chart: Chart): [slip: string, misread: (value: number) => number][] {
  if (chart.kind === "barChart") {
    const { scale } = chart;
    return [
      ["keyIgnored", (value) => value / scale.step],
      ["marksMisread", (value) => value % scale.step ? totalOf(readingOf(scale, value)) : value],
    ];
  }
  const { each, look } = chart;
  if (look === "tallies") return [["bundleAsFour", (value) => value - Math.floor(value / 5)]];
  return [
    ["keyIgnored", (value) => value / each],
    ["keyIgnored", (value) => Math.ceil(value / each)],
    ["halfSymbol", (value) => Math.ceil(value / each) * each],
    ["halfSymbol", (value) => Math.floor(value / each) * each],
    ["halfSymbol", (value) => value % each ? value - value % each + 1 : value],
  ];
}

/** Reads the rows of some options, and works on their values. Misread values give wrong answers by the same work. */
function reading(
  chart: Chart,
  options: readonly PollOption[],
  work: (values: number[]) => [answer: number, ...Step[]],
): Required<Worked> {
  const rows = options.map((option) => chart.options.indexOf(option));
  const values = rows.map((row) => chart.values[row]!);
  const [, ...steps] = work(values);
  return {
    steps: [...rows.map((row) => readRow(chart, row)), ...steps],
    picture: shown(chart, { worked: rows }),
    slips: misreadings(chart).map(([slip, misread]) => [slip, work(values.map(misread))[0]]),
  };
}

const adding = (values: number[]): [number, Step] => [totalOf(values), step("together", addition(values))];
const taking = (
  from: number,
  taken: number,
): [number, Step] => [from - taken, step("findDifference", subtraction(from, taken))];

function drawing({ values: [votes], figure }: Asked<[number], Chart>): Worked {
  return {
    steps: [step("eachStandsFor", division(votes, unitOf(figure)), unitOf(figure))],
    picture: shown(figure, { missing: undefined, worked: [figure.missing!] }),
    slips: [["keyIgnored", votes]],
  };
}

type OfOptions = Asked<PollOption[], Chart>;

export const methods: Methods = {
  votesFor: ({ values, figure }: OfOptions) => reading(figure, values, ([value]) => [value!]),
  mostVotes({ figure }: OfOptions) {
    const row = figure.values.indexOf(Math.max(...figure.values));
    return { steps: [step("longestRow", undefined), readRow(figure, row)], picture: shown(figure, { worked: [row] }) };
  },
  votesMore({ values, figure }: OfOptions) {
    const [high = 0, low = 0] = values.map((option) => figure.values[figure.options.indexOf(option)]!);
    const worked = reading(figure, values, ([high, low]) => taking(high!, low!));
    return { ...worked, slips: [["addedForMore", high + low], ["stoppedEarly", high], ...worked.slips] };
  },
  votesBoth: ({ values, figure }: OfOptions) => reading(figure, values, adding),
  votesInAll: ({ figure }: OfOptions) => reading(figure, figure.options, adding),
  votesBothMore: ({ values, figure }: OfOptions) =>
    reading(figure, values, ([one = 0, other = 0, third = 0]) => {
      const [more, last] = taking(one + other, third);
      return [more, adding([one, other])[1], last];
    }),
  votesLeft: ({ values: [total], figure }: Asked<[number], Chart>) =>
    reading(figure, figure.options.toSpliced(figure.missing!, 1), (values) => {
      const [left, last] = taking(total, totalOf(values));
      return [left, adding(values)[1], last];
    }),
  symbolsToDraw: drawing,
  stepsToDraw: drawing,
};
