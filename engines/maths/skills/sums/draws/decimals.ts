import { askNumber, askRounded, numberAnswer } from "../../../answers/number.ts";
import { measure, minus, over, plus, shareOf, times } from "../../../arithmetic/build.ts";
import { BLANK, type Expression, type Literal, literal } from "../../../arithmetic/expression.ts";
import { decimal, notRound, oneIn, POWERS_OF_TEN, type Range } from "../../digits.ts";
import { eitherWay, sometimesHalfWay } from "./numbers.ts";
import type { Draw } from "../../skill.ts";

// Decimals, and what is counted in them: per cent, money and measures.

const PERCENTAGES = [1, 5, 10, 10, 15, 20, 25, 25, 30, 35, 40, 50, 50, 60, 70, 75, 80, 90];
const NOTES_IN_CENTS = [100, 200, 500, 500, 1000, 1000, 2000];
/** A unit, a smaller one, and the zeros in how many of the smaller make the larger. */
const CONVERSIONS: [large: string, small: string, zeros: number][] = [
  ["cm", "mm", 1],
  ["m", "cm", 2],
  ["m", "mm", 3],
  ["km", "m", 3],
  ["kg", "g", 3],
  ["l", "ml", 3],
];

const inPlaces = (units: number, places: number): Literal => literal(decimal(units, places));

export const timesTen: Draw = (random) => {
  const [zeros, places] = [random.int(1, 3), random.int(0, 2)];
  const number = notRound(random, oneIn(random, 2) ? 100 : 1000);
  if (oneIn(random, 2)) return askNumber(times(inPlaces(number, places), POWERS_OF_TEN[zeros]!));
  // A whole dividend ends in enough zeros for a whole answer, so that the answer is in decimals only if the question is.
  if (places === 0) return askNumber(over(number * POWERS_OF_TEN[zeros]!, POWERS_OF_TEN[zeros]!));
  return places + zeros <= 3 && askNumber(over(inPlaces(number, places), POWERS_OF_TEN[zeros]!));
};

export const wholeTimesTen: Draw = (random) => {
  const [number, power] = [random.int(2, 99), random.pick([10, 100])];
  return askNumber(oneIn(random, 2) ? times(number, power) : over(number * power, power));
};

/** Its answer is in decimals, where a plain division's would be a fraction. */
export const intoDecimals: Draw = (random) => {
  const [number, zeros] = [notRound(random, 100), random.int(1, 2)];
  return { ...askNumber(over(number, POWERS_OF_TEN[zeros]!)), answer: numberAnswer(decimal(number, zeros)) };
};

export const decimalTimesTen: Draw = (random) => {
  const [zeros, places] = [random.int(1, 3), random.int(1, 2)];
  const operation = places + zeros <= 3 && oneIn(random, 2) ? over : times;
  return askNumber(operation(inPlaces(notRound(random, 1000), places), POWERS_OF_TEN[zeros]!));
};

/** Close numbers with as many places as each other. */
export const compareAlike = (places: number): Draw => (random) => {
  const first = notRound(random, 10 * POWERS_OF_TEN[places]!);
  const second = first + random.int(1, places === 1 ? 12 : 30);
  return eitherWay(random, inPlaces(first, places), inPlaces(second, places));
};

/** The longer number is as often the smaller as the larger. */
export const compare: Draw = (random) => {
  const places = random.int(1, 2);
  const short = notRound(random, POWERS_OF_TEN[places]! * random.pick([1, 10]));
  const long = short * 10 + (oneIn(random, 6) ? 0 : random.pick([-1, 1]) * random.int(1, 9));
  return eitherWay(random, inPlaces(short, places), inPlaces(long, places + 1));
};

export const round: Draw = (random) => {
  const kept = random.int(0, 2);
  const places = Math.min(kept + random.int(1, 2), 3);
  const number = sometimesHalfWay(random, notRound(random, 20 * POWERS_OF_TEN[places]!), POWERS_OF_TEN[places - kept]!);
  return number % 10 !== 0 && askRounded(inPlaces(number, places), inPlaces(1, kept));
};

/** From one place more than is kept. */
export const roundTo = (kept: number): Draw => (random) =>
  askRounded(
    inPlaces(sometimesHalfWay(random, notRound(random, 200 * POWERS_OF_TEN[kept]!), 10), kept + 1),
    inPlaces(1, kept),
  );

export const addAlike = (places: number): Draw => (random) => {
  const [first, second] = [0, 1].map(() => notRound(random, 10 * POWERS_OF_TEN[places]!)) as [number, number];
  return askNumber((first > second ? minus : plus)(inPlaces(first, places), inPlaces(second, places)));
};

export const add: Draw = (random) => {
  const [first, second] = [0, 1].map(() => {
    const places = random.pick([1, 1, 2, 2, 3]);
    const units = notRound(random, POWERS_OF_TEN[places]! * random.pick([1, 10, 20]));
    return { number: inPlaces(units, places), thousandths: units * POWERS_OF_TEN[3 - places]! };
  });
  return askNumber((first!.thousandths > second!.thousandths ? minus : plus)(first!.number, second!.number));
};

/** The ranges are those of each number's decimal places. */
export const multiply = (first: Range, second: Range): Draw => (random) => {
  const places = random.int(...first);
  const number = inPlaces(notRound(random, POWERS_OF_TEN[places + 1]!), places);
  return askNumber(times(number, inPlaces(random.int(2, 9), random.int(...second))));
};

/** The range is that of the answer's decimal places. */
export const divide = (answer: Range): Draw => (random) => {
  const [divisor, places] = [random.int(2, 9), random.int(...answer)];
  const dividend = divisor * notRound(random, POWERS_OF_TEN[places + 1]!);
  if (dividend % 10 !== 0) return askNumber(over(inPlaces(dividend, places), divisor));
  // As in 1.3 ÷ 2, the pupil has to bring down a zero that is not written.
  return places === 2 && dividend % 100 !== 0 && askNumber(over(inPlaces(dividend / 10, 1), divisor));
};

export const percentOf = (percentages = PERCENTAGES): Draw => (random) => {
  const [percent, amount] = [random.pick(percentages), random.int(2, 40) * random.pick([4, 10, 20])];
  return amount !== 100 && percent * amount % 100 === 0 &&
    askNumber(shareOf({ kind: "percent", inner: literal(percent) }, amount));
};

export const money = (sort?: "totals" | "change"): Draw => (random, currency) => {
  const amount = (cents: number): Expression => measure(inPlaces(cents, 2), currency);
  const price = (most: number): number => oneIn(random, 2) ? random.int(3, most / 5 - 1) * 5 : random.int(11, most - 1);
  const note = random.pick(NOTES_IN_CENTS);
  return (sort ? sort === "change" : oneIn(random, 2))
    ? askNumber(minus(amount(note), amount(price(note))))
    : askNumber(plus(amount(price(1000)), amount(price(1000))));
};

export const smallTotals: Draw = (random, currency) => {
  const [first, second] = [0, 1].map(() => measure(inPlaces(random.int(2, 50) * 5, 2), currency));
  return askNumber(plus(first!, second!));
};

/** Each question has one of the `choices` of decimal places. */
export const metricUnits = (choices: number[], to?: "smaller" | "larger"): Draw => (random) => {
  const [large, small, zeros] = random.pick(CONVERSIONS);
  const places = Math.min(random.pick(choices), zeros);
  const number = places === 0 ? random.int(2, 25) : notRound(random, POWERS_OF_TEN[places + 1]!);
  return (to ? to === "smaller" : oneIn(random, 2))
    ? askNumber(measure(inPlaces(number, places), large), measure(BLANK, small))
    : askNumber(measure(number * POWERS_OF_TEN[zeros - places]!, small), measure(BLANK, large));
};
