import { askNumber, askRounded } from "../answers/number.ts";
import { measure, minus, over, plus, shareOf, times } from "../arithmetic/build.ts";
import { BLANK, type Expression, type Literal, literal } from "../arithmetic/expression.ts";
import { decimal, notRound, oneIn, POWERS_OF_TEN } from "./digits.ts";
import { eitherWay, sometimesHalfWay } from "./numbers.ts";
import type { Draw } from "./skill.ts";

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

export const add: Draw = (random) => {
  const [first, second] = [0, 1].map(() => {
    const places = random.pick([1, 1, 2, 2, 3]);
    const units = notRound(random, POWERS_OF_TEN[places]! * random.pick([1, 10, 20]));
    return { number: inPlaces(units, places), thousandths: units * POWERS_OF_TEN[3 - places]! };
  });
  return askNumber((first!.thousandths > second!.thousandths ? minus : plus)(first!.number, second!.number));
};

export const multiply: Draw = (random) => {
  const places = random.int(1, 2);
  const number = inPlaces(notRound(random, POWERS_OF_TEN[places + 1]!), places);
  return askNumber(times(number, inPlaces(random.int(2, 9), random.int(0, 1))));
};

export const divide: Draw = (random) => {
  const [divisor, places] = [random.int(2, 9), random.int(1, 2)];
  const dividend = divisor * notRound(random, POWERS_OF_TEN[places + 1]!);
  if (dividend % 10 !== 0) return askNumber(over(inPlaces(dividend, places), divisor));
  // As in 1.3 ÷ 2, the pupil has to bring down a zero that is not written.
  return places === 2 && dividend % 100 !== 0 && askNumber(over(inPlaces(dividend / 10, 1), divisor));
};

export const percentOf: Draw = (random) => {
  const [percent, amount] = [random.pick(PERCENTAGES), random.int(2, 40) * random.pick([4, 10, 20])];
  return amount !== 100 && percent * amount % 100 === 0 &&
    askNumber(shareOf({ kind: "percent", inner: literal(percent) }, amount));
};

export const money: Draw = (random, currency) => {
  const amount = (cents: number): Expression => measure(inPlaces(cents, 2), currency);
  const price = (most: number): number => oneIn(random, 2) ? random.int(3, most / 5 - 1) * 5 : random.int(11, most - 1);
  const note = random.pick(NOTES_IN_CENTS);
  return oneIn(random, 2)
    ? askNumber(minus(amount(note), amount(price(note))))
    : askNumber(plus(amount(price(1000)), amount(price(1000))));
};

export const metricUnits: Draw = (random) => {
  const [large, small, zeros] = random.pick(CONVERSIONS);
  const places = Math.min(random.pick([0, 0, 1, 1, 2]), zeros);
  const number = places === 0 ? random.int(2, 25) : notRound(random, POWERS_OF_TEN[places + 1]!);
  return oneIn(random, 2)
    ? askNumber(measure(inPlaces(number, places), large), measure(BLANK, small))
    : askNumber(measure(number * POWERS_OF_TEN[zeros - places]!, small), measure(BLANK, large));
};
