// Factors, multiples and primes.
import type { Random } from "../../../../random.ts";
import { type ChoicesAnswer, choicesAnswer } from "../../../answers/choices.ts";
import { optionKey } from "../../../answers/options.ts";
import { lowestTerms } from "../../../arithmetic/ratio.ts";
import { type Picture, type Step, step } from "../../../explain/explanation.ts";
import { ask, type Asked, type Methods, type Worked } from "../../ask.ts";
import { type Draw, level, skill } from "../../skill.ts";
import { range, some } from "../numerals.ts";
import { jumpsThrough } from "../pictures.ts";

const OPTION_COUNT = 6;
const LARGEST = 100;
const FACTORS = range(0, LARGEST).map((number) => range(1, number).filter((factor) => number % factor === 0));

const isPrime = (number: number): boolean => FACTORS[number]!.length === 2;
const withFactors = (least: number, most: number): number[] =>
  range(least, most).filter((number) => FACTORS[number]!.length > 3);

/** Each pair once, with its smaller factor first. */
function pairsOf(number: number): [number, number][] {
  return FACTORS[number]!.filter((factor) => factor * factor <= number).map((factor) => [factor, number / factor]);
}

/** Two to four of the numbers that fit, among others. */
function ticks(
  random: Random,
  fitting: number[],
  others: number[],
  slipOf: (number: number) => string | undefined,
): ChoicesAnswer {
  const option = (number: number) => ({ text: `${number}`, slip: slipOf(number) });
  const right = some(random, fitting, random.int(2, 4));
  return choicesAnswer(
    random,
    right.map(option),
    some(random, [...new Set(others)], OPTION_COUNT - right.length).map(option),
  );
}

const missingFactor = (numbers: number[]): Draw => (random) => {
  const number = random.pick(numbers);
  const pairs = pairsOf(number);
  const open = random.int(1, pairs.length - 1);
  const listed = pairs.map(([small, large], index) => `${small}\u00a0×\u00a0${index === open ? "□" : large}`);
  return ask("factorPairs", [number, ...listed], pairs[open]![1]);
};

const factors = (numbers: number[]): Draw => (random) => {
  const number = random.pick(numbers);
  const others = [...range(2, 12).filter((other) => number % other), 2 * number];
  const slipOf = (other: number) =>
    other > number && other % number === 0
      ? "multipleForFactor"
      : other === 1 || other === number
      ? "oneAndItself"
      : undefined;
  return ask("tickFactors", [number], ticks(random, FACTORS[number]!, others, slipOf));
};

const multiples: Draw = (random) => {
  const number = random.int(3, 12);
  const fitting = range(1, 12).map((times) => times * number);
  const others = [...FACTORS[number]!.slice(0, -1), ...fitting.map((each) => each + random.int(1, number - 1))];
  return ask(
    "tickMultiples",
    [number],
    ticks(random, fitting, others, (other) => other < number ? "multipleForFactor" : undefined),
  );
};

const commonFactors: Draw = (random) => {
  const shared = random.pick([4, 6, 8, 9, 10, 12]);
  const [first = 0, second = 0] = some(random, range(2, 8), 2).map((times) => times * shared);
  const either = [...FACTORS[first]!, ...FACTORS[second]!];
  const fits = (number: number): boolean => first % number === 0 && second % number === 0;
  const answer = ticks(
    random,
    FACTORS[first]!.filter(fits),
    either.filter((each) => !fits(each)),
    (each) => fits(each) ? undefined : "fitsOnlyOne",
  );
  return answer.options.length > 4 && ask("tickCommonFactors", [first, second], answer);
};

const leastCommon = (first: number, second: number): number => first * lowestTerms(first, second).denominator;

const commonMultiples: Draw = (random) => {
  const first = random.int(2, 8);
  const second = random.int(first + 1, 10);
  const least = leastCommon(first, second);
  const others = range(2, 12).flatMap((times) => [times * first, times * second]).filter((each) => each % least);
  const slipOf = (each: number) => each % least ? "fitsOnlyOne" : undefined;
  return second % first !== 0 && least <= 30 &&
    ask(
      "tickCommonMultiples",
      [first, second],
      ticks(random, range(1, 4).map((times) => times * least), others, slipOf),
    );
};

function primeSlip(number: number): string | undefined {
  if (number <= 2) return number === 1 ? "oneAsPrime" : "twoAsNotPrime";
  return number % 2 && !isPrime(number) ? "oddAsPrime" : undefined;
}

/** Past 20 few of the others are even, or the last digit would be enough. */
function primes(least: number, most: number): Draw {
  const fitting = range(least, most).filter(isPrime);
  const others = range(least, most).filter((number) =>
    !isPrime(number) && (most <= 20 || number % 2 || number % 14 === 0)
  );
  return (random) => ask("tickPrimes", [], ticks(random, fitting, others, primeSlip));
}

export const skills = {
  "factors-multiples": skill("numbers", ["division-facts"], [
    level(8, missingFactor(withFactors(6, 48)), factors(withFactors(6, 36))),
    level(9, multiples),
    level(9, factors(withFactors(36, LARGEST))),
    level(10, commonFactors, commonMultiples),
  ]),
  "primes": skill("numbers", ["factors-multiples"], [
    level(9, primes(1, 20)),
    level(10, primes(11, 50)),
    level(11, primes(41, LARGEST)),
  ]),
};

type Ticked = Asked<number[], undefined, ChoicesAnswer>;

const listed = ({ options }: ChoicesAnswer): number[] => options.map((option) => Number(optionKey(option)));

function soTick(answer: ChoicesAnswer): Step {
  return step(
    "soTick",
    undefined,
    answer.right.map((place) => listed(answer)[place]!).sort((one, other) => one - other).join(", "),
  );
}

const allFactors = (number: number): Step => step("factorsAre", undefined, number, FACTORS[number]!.join(", "));
const arrayOf = ([rows, columns]: [number, number]): Picture => ({ kind: "array", columns, rows: [rows] });
const squarest = (number: number): Picture => arrayOf(pairsOf(number).at(-1)!);

function countIn(size: number, answer: ChoicesAnswer): Worked {
  const counted = range(1, Math.ceil(Math.max(...listed(answer)) / size)).map((times) => times * size);
  return {
    steps: [step("countInSteps", undefined, size, counted.join(", ")), soTick(answer)],
    picture: jumpsThrough(range(0, 4).map((times) => times * size)),
  };
}

export const methods: Methods = {
  factorPairs({ values: [number, ...pairs] }: Asked<[number, ...string[]]>) {
    const [small, large] = pairsOf(number)[pairs.findIndex((pair) => pair.includes("□"))]!;
    return {
      steps: [step("thinkTable", `${number} ÷ ${small} = ${large}`, small, number)],
      picture: arrayOf([small, large]),
      slips: [["wrongOperation", number - small]],
    };
  },
  tickFactors: ({ values: [number = 0], answer }: Ticked) => ({
    steps: [
      step("findPairs", undefined, pairsOf(number).map((pair) => pair.join("\u00a0×\u00a0")).join(", ")),
      soTick(answer),
    ],
    picture: squarest(number),
  }),
  tickMultiples: ({ values: [number = 0], answer }: Ticked) => countIn(number, answer),
  tickCommonFactors: ({ values, answer }: Ticked) => ({
    steps: [...values.map(allFactors), soTick(answer)],
    picture: squarest(values[0]!),
  }),
  tickCommonMultiples({ values: [first = 0, second = 0], answer }: Ticked) {
    const { steps, picture } = countIn(leastCommon(first, second), answer);
    return { steps: [step("firstShared", undefined, leastCommon(first, second)), ...steps], picture };
  },
  tickPrimes({ answer }: Ticked) {
    const split = listed(answer).filter((number) => FACTORS[number]!.length > 2);
    const products = split.map((number) => step("notPrime", `${number} = ${pairsOf(number).at(-1)!.join(" × ")}`));
    return { steps: [step("primeMeans", undefined), ...products, soTick(answer)], picture: squarest(split[0]!) };
  },
};
