// Numbers at equal steps: on a line, and in a sequence.
import type { Random } from "../../../../random.ts";
import type { NumberAnswer } from "../../../answers/number.ts";
import { step } from "../../../explain/explanation.ts";
import { arrowBetween } from "../../../figures/number/models.ts";
import type { FigureOf } from "../../../figures/table.ts";
import { ask, type Asked, type Methods } from "../../ask.ts";
import { oneIn } from "../../digits.ts";
import { type Draw, level, skill } from "../../skill.ts";
import { exact, exactAnswer, range, shown, valueShown } from "../numerals.ts";
import { jumpsThrough, pictured } from "../pictures.ts";

const TERMS = 5;

/** A line of `steps` steps, with a number at every `every`th mark, which starts so many of those stretches from 0. */
const line = (sizes: number[], steps: number, every: number, [first, last]: number[]): Draw => (random) => {
  const size = random.pick(sizes);
  const start = random.int(first!, last!) * every * size;
  const labels = range(0, steps).map((mark) => mark % every ? "" : shown(start + mark * size));
  const arrow = random.int(1, steps - 1);
  return !labels[arrow] &&
    ask("numberAtArrow", [], exactAnswer(start + arrow * size), { kind: "numberLine", labels, arrow });
};

const sequence = (sizes: number[], lowest: (random: Random, size: number) => number): Draw => (random) => {
  const size = random.pick(sizes);
  const start = lowest(random, size);
  const terms = range(0, TERMS - 1).map((index) => start + index * size);
  if (oneIn(random, start < 0 ? 1 : 3)) terms.reverse();
  const open = oneIn(random, 2) ? TERMS - 1 : random.int(0, TERMS - 2);
  return ask("missingTerm", terms.map((term, index) => index === open ? "□" : shown(term)), exactAnswer(terms[open]!));
};

const multiple = (random: Random, size: number): number => random.int(0, 8) * size;
const belowZero = (random: Random, size: number): number => -random.int(1, 3 * size);
/** It passes a whole or a tenth, where 0.9 is often followed by "0.10". */
const nearRound = (random: Random, size: number): number => (random.int(1, 30) * 10 - random.int(1, 4)) * size;

export const skills = {
  "number-line": skill("placeValue", ["number-before-after"], [
    level(6, line([1], 10, 5, [0, 2])),
    level(7, line([1, 10], 10, 10, [0, 9]), line([2, 5], 10, 5, [0, 2])),
    level(8, line([100, 20, 50], 10, 10, [0, 8]), line([25, 250], 8, 4, [0, 7])),
    level(9, line([1, 2, 5, 10], 10, 5, [-2, -1])),
    level(10, line([0.1, 0.01], 10, 10, [0, 19]), line([0.2], 10, 5, [0, 8]), line([0.25], 8, 4, [0, 8])),
  ]),
  "sequences": skill("counting", ["number-before-after"], [
    level(6, sequence([2, 5, 10], multiple)),
    level(7, sequence([3, 4, 8, 50, 100], multiple)),
    level(8, sequence([6, 7, 9, 25, 1000], multiple)),
    level(8, sequence([1, 2, 3, 5], belowZero), sequence([0.1, 0.01], nearRound)),
    level(10, sequence([7, 9, 12, 15, 75], (random) => random.int(-40, 200)), sequence([0.3, 0.25, 1.5], multiple)),
  ]),
};

const inBrackets = (value: number): string => value < 0 ? `(${shown(value)})` : shown(value);

export const methods: Methods = {
  numberAtArrow({ figure, answer }: Asked<[], FigureOf<"numberLine">, NumberAnswer>) {
    const { steps, after, ...ends } = arrowBetween(figure);
    const [low, high, found] = [valueShown(ends.low), valueShown(ends.high), Number(answer.value)];
    const size = (high - low) / steps;
    return {
      steps: [
        step("stepIsWorth", `${shown(high - low)} ÷ ${steps} = ${shown(size)}`, ends.low, ends.high, steps),
        step("hopOn", `${ends.low} + ${shown(after * size)} = ${shown(found)}`, after, ends.low),
      ],
      picture: pictured({ ...figure, hops: { from: figure.arrow - after, to: shown(found) } }),
      slips: [
        ["lostSign", exact(-found)],
        ["countedInOnes", exact(low + after)],
        ["countedMarks", exact(found + size)],
        ...low < 0 ? [["wrongDirection", exact(low - after * size)] as const] : [],
      ],
    };
  },
  missingTerm({ values, answer }: Asked<string[], undefined, NumberAnswer>) {
    const [open, found] = [values.indexOf("□"), Number(answer.value)];
    const terms = values.map((term, index) => index === open ? found : valueShown(term));
    const pair = terms.slice(open < 2 ? -2 : 0).slice(0, 2);
    const [low, high] = [Math.min(...pair), Math.max(...pair)];
    const from = terms[open === 0 ? 1 : open - 1]!;
    const sign = Math.sign(found - from);
    return {
      steps: [
        step("findStep", `${shown(high)} − ${inBrackets(low)} = ${shown(high - low)}`),
        step(
          "oneStepFrom",
          `${shown(from)} ${sign > 0 ? "+" : "−"} ${shown(high - low)} = ${shown(found)}`,
          shown(from),
        ),
      ],
      picture: jumpsThrough(terms),
      slips: [["lostSign", exact(-found)], ["countedInOnes", exact(from + sign)], [
        "wrongDirection",
        exact(2 * from - found),
      ]],
    };
  },
};
