import type { Random } from "../../../../random.ts";
import { askNumber, askRounded } from "../../../answers/number.ts";
import { askSign } from "../../../answers/sign.ts";
import { inBrackets, minus, over, plus, times } from "../../../arithmetic/build.ts";
import { type Expression, literal } from "../../../arithmetic/expression.ts";
import { Question } from "../../../question.ts";
import { oneIn, POWERS_OF_TEN, type Range, withDigits } from "../../digits.ts";
import type { Draw } from "../../skill.ts";

// What numbers are like: their order, their nearest round number, below zero and multiplied by themselves.

export function eitherWay(random: Random, first: Expression, second: Expression): Question {
  return oneIn(random, 2) ? askSign(first, second) : askSign(second, first);
}

export const compareWhole: Draw = (random) => {
  if (oneIn(random, 3)) {
    // The same digits, with the last two changing places.
    const [start, tens, ones] = [random.int(0, 30) * 100, random.int(1, 9), random.int(1, 9)];
    return tens !== ones && askSign(literal(start + tens * 10 + ones), literal(start + ones * 10 + tens));
  }
  return compareWithSum(random);
};

/** Two numbers in the range that differ in a place or two, or one time in eight not at all. */
export const compareClose = ([least, most]: Range): Draw => (random) => {
  const first = random.int(least, most);
  const place = POWERS_OF_TEN[random.int(0, `${most}`.length - 2)]!;
  const second = oneIn(random, 8) ? first : first + random.int(1, 9) * place + random.int(0, place - 1);
  return second <= most && eitherWay(random, literal(first), literal(second));
};

export function compareWithSum(random: Random): Question {
  const [small, other, large] = [random.int(3, 9), random.int(3, 9), random.int(12, 60)];
  const [sum, value] = random.pick<[Expression, number]>([
    [times(small, other), small * other],
    [plus(large, small), large + small],
    [minus(large, small), large - small],
  ]);
  return eitherWay(random, sum, literal(value + random.pick([-2, -1, 0, 0, 1, 2])));
}

/** Moves one number in six to exactly half way, where the rule decides. */
export function sometimesHalfWay(random: Random, number: number, nearest: number): number {
  return oneIn(random, 6) ? number - number % nearest + nearest / 2 : number;
}

export const roundWhole = (...places: number[]): Draw => (random) => {
  const nearest = random.pick(places);
  const number = sometimesHalfWay(random, withDigits(random, `${nearest}`.length + random.int(0, 1)), nearest);
  return number % nearest !== 0 && askRounded(literal(number), literal(nearest));
};

export const negatives: Draw = (random) => {
  const near = random.int(1, 15);
  const far = near + random.int(1, 15);
  return askNumber(oneIn(random, 2) ? minus(near, far) : plus({ kind: "negation", inner: literal(near) }, far));
};

export const downPastZero: Draw = (random) => {
  const start = random.int(1, 10);
  return askNumber(minus(start, start + random.int(1, 10)));
};

export const upFromBelow: Draw = (random) =>
  askNumber(plus({ kind: "negation", inner: literal(random.int(1, 10)) }, random.int(1, 15)));

export const power = (exponent: number, bases: Range): Draw => (random) =>
  askNumber({ kind: "power", inner: literal(random.int(...bases)), exponent });

export const powers: Draw = (random) => {
  const [base, exponent] = oneIn(random, 3) ? [random.int(2, 10), 3] : [random.int(2, 20), 2];
  return askNumber({ kind: "power", inner: literal(base), exponent });
};

/** In each, working from left to right or ignoring the brackets goes wrong. No step is negative or inexact. */
const ORDERS: ((a: number, b: number, c: number, d: number) => Expression)[] = [
  (a, b, c) => plus(a, times(b, c)),
  (a, b, c) => minus(a + b * c, times(b, c)),
  (a, b, c) => plus(a, over(b * c, c)),
  (a, b, c) => minus(a + b * c, over(b * c, c)),
  (a, b, c) => times(inBrackets(plus(a, b)), c),
  (a, b, c) => times(a, inBrackets(minus(b + c, c))),
  (a, b, c) => over(inBrackets(minus(a * b + c, c)), b),
  (a, b, c) => over(a * (b + c), inBrackets(plus(b, c))),
  (a, b, c, d) => plus(times(a, b), times(c, d)),
  (a, b, c, d) => plus(over(a * b, b), times(c, d)),
  (a, b, c, d) => plus(a, times(b, inBrackets(minus(c + d, d)))),
  (a, b, c, d) => times(inBrackets(plus(a, b)), inBrackets(minus(c + d, d))),
];

/** Each sort is four of the orders in a row. */
const SORTS = { plain: 0, bracketed: 4, long: 8 };

export const orderOfOperations = (sort?: keyof typeof SORTS): Draw => (random) => {
  const order = random.pick(sort ? ORDERS.slice(SORTS[sort], SORTS[sort] + 4) : ORDERS);
  return askNumber(order(random.int(2, 9), random.int(2, 9), random.int(2, 9), random.int(2, 9)));
};
