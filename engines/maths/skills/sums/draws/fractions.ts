import type { Random } from "../../../../random.ts";
import { askNumber } from "../../../answers/number.ts";
import { askSign } from "../../../answers/sign.ts";
import { fraction, minus, over, plus, shareOf, times } from "../../../arithmetic/build.ts";
import { BLANK, type Literal, literal } from "../../../arithmetic/expression.ts";
import { lowestTerms, type Ratio } from "../../../arithmetic/ratio.ts";
import { oneIn } from "../../digits.ts";
import { eitherWay } from "./numbers.ts";
import type { Draw } from "../../skill.ts";

const DENOMINATORS = [2, 3, 4, 5, 6, 7, 8, 9, 10, 12];
/** A larger common denominator makes a question about multiplying, not about fractions. */
const MAX_COMMON_DENOMINATOR = 40;

/** A fraction below 1, in lowest terms. */
function proper(random: Random, denominators = DENOMINATORS): Ratio {
  const denominator = random.pick(denominators);
  return lowestTerms(random.int(1, denominator - 1), denominator);
}

function written({ numerator, denominator }: Ratio, scale = 1): Literal {
  return fraction(numerator * scale, denominator * scale);
}

function areUnlike(first: Ratio, second: Ratio): boolean {
  const common = first.denominator * lowestTerms(first.denominator, second.denominator).denominator;
  return first.denominator !== second.denominator && common <= MAX_COMMON_DENOMINATOR;
}

/** One denominator is a multiple of the other. */
function areRelated(first: Ratio, second: Ratio): boolean {
  const [one, other] = [first.denominator, second.denominator];
  return one !== other && (one % other === 0 || other % one === 0);
}

export const compareSameBottom: Draw = (random) => {
  const below = random.pick(DENOMINATORS);
  const [first, second] = [random.int(1, below), random.int(1, below)];
  return first !== second && askSign(fraction(first, below), fraction(second, below));
};

export const compareSameTop: Draw = (random) => {
  const [above, first, second] = [random.int(1, 5), random.pick(DENOMINATORS), random.pick(DENOMINATORS)];
  return first !== second && above < Math.min(first, second) &&
    askSign(fraction(above, first), fraction(above, second));
};

export const compareRelated: Draw = (random) => {
  const [first, scale] = [proper(random, [2, 3, 4, 5, 6]), random.int(2, 3)];
  const above = first.numerator * scale + random.int(-1, 1);
  return eitherWay(random, written(first), fraction(above, first.denominator * scale));
};

export const compare: Draw = (random) => {
  const [first, second] = [proper(random), proper(random)];
  if (oneIn(random, 8)) return eitherWay(random, written(first), written(first, random.int(2, 4)));
  return areUnlike(first, second) && askSign(written(first), written(second));
};

export const equal: Draw = (random) => {
  const [part, scale] = [proper(random), random.int(2, 6)];
  const [given, asked] = oneIn(random, 3) ? [scale, 1] : [1, scale];
  const open = oneIn(random, 2) ? over(BLANK, part.denominator * asked) : over(part.numerator * asked, BLANK);
  return askNumber(written(part, given), { ...open, written: "fraction" });
};

/** From lowest terms to larger ones. */
export const scaleUp = (denominators: number[] | undefined, mostScale: number): Draw => (random) => {
  const [part, scale] = [proper(random, denominators), random.int(2, mostScale)];
  const open = oneIn(random, 2) ? over(BLANK, part.denominator * scale) : over(part.numerator * scale, BLANK);
  return askNumber(written(part), { ...open, written: "fraction" });
};

/** With `pastOne`, the larger of the three numbers is above a whole. */
export const likeSums = (pastOne: boolean): Draw => (random) => {
  const below = random.int(3, 12);
  const [first, second] = [random.int(1, below - 1), random.int(1, below - 1)];
  const [other, total] = [fraction(second, below), first + second];
  return (total > below) === pastOne &&
    askNumber(oneIn(random, 2) ? plus(fraction(first, below), other) : minus(fraction(total, below), other));
};

export const like: Draw = (random) => {
  const below = random.int(3, 12);
  const [first, second] = [random.int(1, below - 1), random.int(1, below - 1)];
  const [left, right] = [fraction(first, below), fraction(second, below)];
  if (oneIn(random, 2)) return first > second && askNumber(minus(left, right));
  return (first + second <= below || oneIn(random, 3)) && askNumber(plus(left, right));
};

export const unlike = (sort?: "related" | "unrelated"): Draw => (random) => {
  const [first, second] = [proper(random), proper(random)];
  const isLarger = first.numerator * second.denominator > second.numerator * first.denominator;
  const operation = isLarger && !oneIn(random, 5) ? minus : plus;
  if (sort && areRelated(first, second) !== (sort === "related")) return false;
  return areUnlike(first, second) && askNumber(operation(written(first), written(second)));
};

const product = (operation: typeof times) => (by?: "whole" | "fraction"): Draw => (random) => {
  const first = written(proper(random));
  const second = (by ? by === "whole" : oneIn(random, 3)) ? literal(random.int(2, 9)) : written(proper(random));
  return first.text !== second.text && askNumber(operation(first, second));
};

export const multiply = product(times);
export const divide = product(over);

export const ofAmount = (denominators?: number[]): Draw => (random) => {
  const part = proper(random, denominators);
  return askNumber(shareOf(written(part), part.denominator * random.int(2, 12)));
};

export const unitOfAmount: Draw = (random) => {
  const below = random.pick(DENOMINATORS);
  return askNumber(shareOf(fraction(1, below), below * random.int(2, 12)));
};
