import type { Random } from "../../../../random.ts";
import { askNumber } from "../../../answers/number.ts";
import { minus, over, plus, times } from "../../../arithmetic/build.ts";
import { countCarries, oneIn, POWERS_OF_TEN, type Range, withDigits } from "../../digits.ts";
import type { Draw } from "../../skill.ts";

// Sums that are worked in columns.

const MAX_FOUR_DIGITS = 9999;

export const addTwoDigits: Draw = (random) => {
  const [first, second] = [random.int(11, 89), random.int(11, 79)];
  return first % 10 + second % 10 >= 10 && askNumber(plus(first, second));
};

export const subtractTwoDigits: Draw = (random) => {
  const [total, taken] = [random.int(21, 98), random.int(11, 89)];
  return total - taken > 2 && total % 10 < taken % 10 && askNumber(minus(total, taken));
};

/** Two numbers of so many digits, whose sum carries so many times. */
export const addDigits = (digits: number, [least, most]: Range): Draw => (random) => {
  const [first, second] = [withDigits(random, digits), withDigits(random, digits)];
  const carries = countCarries(first, second);
  return carries >= least && carries <= most && askNumber(plus(first, second));
};

export const subtractDigits = (digits: number, [least, most]: Range): Draw => (random) => {
  const [total, taken] = [withDigits(random, digits), withDigits(random, digits)];
  const borrows = total - taken > 2 ? countCarries(total - taken, taken) : -1;
  return borrows >= least && borrows <= most && askNumber(minus(total, taken));
};

/** The ones carry, and the tens either do too or do not. */
export const addWithCarry = (pastHundred: boolean): Draw => (random) => {
  const [first, second] = [random.int(11, 99), random.int(11, 99)];
  return first % 10 + second % 10 >= 10 && (first + second > 100) === pastHundred && askNumber(plus(first, second));
};

/** From a number of so many digits, all but the first of them zeros. */
export const subtractFromRound = (digits: number): Draw => (random) => {
  const [total, taken] = [random.int(2, 9) * POWERS_OF_TEN[digits - 1]!, withDigits(random, digits)];
  return taken < total && taken % 10 !== 0 && askNumber(minus(total, taken));
};

/** Two numbers of three or four digits, the larger first. */
function largePair(random: Random): [number, number] {
  const [first, second] = [withDigits(random, oneIn(random, 4) ? 3 : 4), withDigits(random, random.int(3, 4))];
  return [Math.max(first, second), Math.min(first, second)];
}

export const addFourDigits: Draw = (random) => {
  const [first, second] = largePair(random);
  return countCarries(first, second) >= random.int(1, 3) && askNumber(plus(first, second));
};

export const subtractFourDigits: Draw = (random) => {
  const [total, taken] = largePair(random);
  return total - taken > 20 && countCarries(total - taken, taken) >= random.int(1, 2) && askNumber(minus(total, taken));
};

/** The ones must borrow, and the tens have nothing to lend. `range` is that of the hundreds. */
export const subtractAcrossZero = (range?: Range): Draw => (random) => {
  const hundreds = range
    ? random.int(...range)
    : random.pick([random.int(2, 9), random.int(1, 9) * 10, random.int(11, 99)]);
  const ones = random.int(0, 8);
  const taken = random.int(10, hundreds * 10 - 3) * 10 + random.int(ones + 1, 9);
  return askNumber(minus(hundreds * 100 + ones, taken));
};

export const multiplyShort = (digits: Range, mostFactor = 9): Draw => (random) => {
  const number = withDigits(random, random.int(...digits));
  return number > 12 && number % 10 !== 0 && askNumber(times(number, random.int(2, mostFactor)));
};

export const multiplyLong = (digits: Range): Draw => (random) => {
  const [number, factor] = [withDigits(random, random.int(...digits)), random.int(12, 99)];
  return number > 12 && number % 10 !== 0 && factor % 10 !== 0 && askNumber(times(number, factor));
};

export const divideShort: Draw = (random) => {
  const [divisor, quotient] = [random.int(2, 9), withDigits(random, random.int(2, 4))];
  return quotient > 12 && divisor * quotient <= MAX_FOUR_DIGITS && askNumber(over(divisor * quotient, divisor));
};

export const divideLong: Draw = (random) => {
  const [divisor, quotient] = [random.int(12, oneIn(random, 2) ? 39 : 99), withDigits(random, random.int(2, 3))];
  return divisor % 10 !== 0 && divisor * quotient <= MAX_FOUR_DIGITS && askNumber(over(divisor * quotient, divisor));
};

/** A dividend of so many digits, which leaves nothing over and lies beyond the tables. */
export const divideDigits = (digits: number, divisors: Range): Draw => (random) => {
  const [divisor, number] = [random.int(...divisors), withDigits(random, digits)];
  const quotient = Math.ceil(number / divisor);
  return quotient > 12 && divisor % 10 !== 0 && divisor * quotient < POWERS_OF_TEN[digits]! &&
    askNumber(over(divisor * quotient, divisor));
};
