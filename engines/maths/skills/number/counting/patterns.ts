// Things that repeat: a row of shapes, and odd and even numbers.
import { type ChoiceAnswer, choiceAnswer, wordAnswer } from "../../../answers/choice.ts";
import { type ChoicesAnswer, choicesAnswer } from "../../../answers/choices.ts";
import { optionKey } from "../../../answers/options.ts";
import { step } from "../../../explain/explanation.ts";
import { PATTERN_SHAPES } from "../../../figures/number/counters.ts";
import type { FigureOf } from "../../../figures/table.ts";
import { ask, type Asked, type Methods, type Worked } from "../../ask.ts";
import { oneIn } from "../../digits.ts";
import { type Draw, level, skill } from "../../skill.ts";
import { range, some } from "../numerals.ts";
import { pictured } from "../pictures.ts";

/** A unit such as `001` says which of three shapes repeat. The row shows it twice before its end. */
const pattern = (units: string[], gapAnywhere: boolean): Draw => (random) => {
  const [unit, three] = [random.pick(units), some(random, PATTERN_SHAPES, 3)];
  const length = 2 * unit.length + random.int(1, unit.length > 3 ? 2 : 3);
  const row = range(0, length - 1).map((place) => three[Number(unit[place % unit.length])]!);
  const open = gapAnywhere ? random.int(unit.length, length - 1) : length - 1;
  const option = (shape: typeof three[number]) => ({ figure: { kind: "shapeRow" as const, shapes: [shape] } });
  const wrong = three.map((shape) => ({ ...option(shape), slip: shape === row[open - 1] ? "copiedLast" : undefined }));
  const shapes = row.map((shape, place) => place === open ? null : shape);
  const code = open === length - 1 ? "whatComesNext" : "whichShapeIsMissing";
  return ask(code, [unit.length], choiceAnswer(random, option(row[open]!), wrong), { kind: "shapeRow", shapes });
};

const parityOf = (number: number): string => number % 2 ? "odd" : "even";
const misleads = (number: number): boolean => Number(`${number}`[0]) % 2 !== number % 2;

const oddOrEven = (least: number, most: number, inPairs: boolean): Draw => (random) => {
  const count = random.int(least, most);
  const answer = wordAnswer(["odd", "even"], parityOf(count));
  return ask("oddOrEven", [count], answer, inPairs ? { kind: "tenFrames", count, inPairs } : undefined);
};

const tickOddOrEven: Draw = (random) => {
  const [wanted, numbers] = [Number(oneIn(random, 2)), range(1, 5).map(() => random.int(100, 9999))];
  const options = (rest: number) =>
    numbers.filter((number) => number % 2 === rest)
      .map((number) => ({ text: `${number}`, slip: misleads(number) ? "wentByFirstDigit" : undefined }));
  const [fitting, others] = [options(wanted), options(1 - wanted)];
  return new Set(numbers).size === 5 && fitting.length > 0 && others.length > 0 &&
    ask(wanted ? "tickOdd" : "tickEven", [], choicesAnswer(random, fitting, others));
};

export const skills = {
  "patterns": skill("counting", [], [
    level(4, pattern(["01"], false)),
    level(5, pattern(["001", "011", "012"], false)),
    level(6, pattern(["012", "0011", "0102", "0112", "0001"], true)),
  ]),
  "odd-even": skill("counting", ["count-things"], [
    level(6, oddOrEven(1, 20, true)),
    level(7, oddOrEven(21, 100, false)),
    level(8, tickOddOrEven),
  ]),
};

function findRepeat({ values: [repeat], figure }: Asked<[number], FigureOf<"shapeRow">>): Worked {
  const shapes = figure.shapes.map((_, place) => figure.shapes[place % repeat]!);
  return {
    steps: [step("findRepeat", undefined, repeat), step("gapTakes", undefined, shapes[figure.shapes.indexOf(null)]!)],
    picture: pictured({ ...figure, shapes, repeat }),
  };
}

const lastDigitStep = (number: number) => step(number % 2 ? "endsOdd" : "endsEven", undefined, number, number % 10);
const pairsOf = (count: number) => pictured({ kind: "tenFrames", count, inPairs: true });

function byLastDigits({ answer: { options, right } }: Asked<[], undefined, ChoicesAnswer>): Worked {
  const numbers = options.map((option) => Number(optionKey(option)));
  return { steps: numbers.map(lastDigitStep), picture: pairsOf(numbers[right[0]!]! % 10 || 10) };
}

export const methods: Methods = {
  whatComesNext: findRepeat,
  whichShapeIsMissing: findRepeat,
  oddOrEven({ values: [count], figure, answer }: Asked<[number], unknown, ChoiceAnswer>) {
    const inPairs = step(count % 2 ? "oneUnpaired" : "allPaired", undefined, count);
    return {
      steps: [figure ? inPairs : lastDigitStep(count)],
      picture: pairsOf(figure ? count : count % 10 || 10),
      slips: misleads(count) ? [["wentByFirstDigit", answer.right ? "A" : "B"]] : [],
    };
  },
  tickOdd: byLastDigits,
  tickEven: byLastDigits,
};
