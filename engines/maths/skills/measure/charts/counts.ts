// Tallies, tables, pictograms, line plots and bar charts.
import type { Random } from "../../../../random.ts";
import { step } from "../../../explain/explanation.ts";
import { inQuarters } from "../../../figures/measures/scales.ts";
import type { FigureOf } from "../../../figures/table.ts";
import { ask, type Asked, type Methods } from "../../ask.ts";
import { type Draw, level, skill } from "../../skill.ts";
import { addition, listOf, shown, totalOf } from "../working.ts";
import { about, aPoll, type Chart, someVotes } from "./polls.ts";

type LinePlot = FigureOf<"linePlot">;

const MOST_SYMBOLS = 7;

const written = (look: "tallies" | "numbers", most: number) => (random: Random): Chart => ({
  kind: "pictogram",
  look,
  each: 1,
  ...aPoll(random, someVotes(random, 1, most)),
});

function symbols(keys: number[], withHalves: boolean = false): (random: Random) => Chart {
  return (random) => {
    const each = random.pick(keys);
    const values = someVotes(random, each, MOST_SYMBOLS);
    const halved = withHalves ? [0, random.int(0, 3)] : [];
    const votes = random.shuffle(values.map((value, row) => halved.includes(row) ? value - each / 2 : value));
    return { kind: "pictogram", look: "symbols", each, ...aPoll(random, votes) };
  };
}

/** Each scale is what lies between two numbers, and the parts that it is cut into. */
const bars = (...scales: [step: number, parts: number][]) => (random: Random): Chart => {
  const [step, parts] = random.pick(scales);
  const steps = parts > 2 ? 4 : 8;
  const scale = { low: 0, high: steps * step, step, parts };
  return {
    kind: "barChart",
    scale,
    sideways: random.int(0, 2) === 0,
    ...aPoll(random, someVotes(random, step / parts, steps * parts - 1)),
  };
};

const onLines = bars([2, 1], [5, 1], [10, 1]);
const betweenLines = bars([2, 2], [4, 2], [10, 2], [20, 2], [10, 5], [100, 4]);

const leaves: Draw = (random) => {
  const counts = listOf(7, () => random.int(0, 5));
  const figure: LinePlot = { kind: "linePlot", low: random.int(1, 4), step: random.pick([0.25, 0.5]), counts };
  const place = random.int(1, 4);
  const length = inQuarters(figure.low + place * figure.step);
  if (counts[place] === 0 || counts.slice(place + 1).filter(Boolean).length < 2) return false;
  return random.int(0, 1)
    ? ask("leavesOfLength", [length, place], counts[place]!, figure)
    : ask("leavesLonger", [length, place], totalOf(counts.slice(place + 1)), figure);
};

export const skills = {
  "pictogram": skill("charts", ["count-things", "equal-groups"], [
    level(6, about(written("tallies", 19), "one", "one", "most"), about(symbols([1]), "one", "more")),
    level(7, about(symbols([2, 5, 10]), "one", "one", "more", "both")),
    level(8, about(symbols([2, 4, 10], true), "one", "more", "both", "all", "twoStep")),
    level(8, about(written("numbers", 60), "more", "all", "rest"), about(symbols([2, 3, 4, 5, 10]), "draw")),
    level(8, leaves),
  ]),
  "bar-chart": skill("charts", ["pictogram", "number-line"], [
    level(7, about(bars([1, 1]), "one", "most", "more")),
    level(7, about(onLines, "one", "one", "more")),
    level(8, about(betweenLines, "between")),
    level(8, about(onLines, "all", "twoStep"), about(betweenLines, "more", "both")),
    level(8, about(onLines, "draw", "rest")),
  ]),
};

export const methods: Methods = {
  leavesOfLength: ({ values: [length, place], figure }: Asked<[string, number], LinePlot>) => ({
    steps: [step("crossesAbove", undefined, length, figure.counts[place]!)],
    picture: shown(figure, { worked: [place] }),
  }),
  leavesLonger({ values: [length, place], figure }: Asked<[string, number], LinePlot>) {
    const longer = figure.counts.slice(place + 1).filter(Boolean);
    return {
      steps: [step("crossesBeyond", addition(longer), length)],
      picture: shown(figure, { worked: [...figure.counts.keys()].slice(place + 1) }),
      slips: [["equalCounted", totalOf(figure.counts.slice(place))]],
    };
  },
};
