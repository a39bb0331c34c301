import type { Random } from "../../random.ts";
import { askNumber } from "../answers/number.ts";
import { askSign } from "../answers/sign.ts";
import { fraction, minus, over, plus, shareOf, times } from "../arithmetic/build.ts";
import { BLANK, type Literal, literal } from "../arithmetic/expression.ts";
import { lowestTerms, type Ratio } from "../arithmetic/ratio.ts";
import { oneIn } from "./digits.ts";
import { eitherWay } from "./numbers.ts";
import type { Draw } from "./skill.ts";

const DENOMINATORS = [2, 3, 4, 5, 6, 7, 8, 9, 10, 12];
/** A larger common denominator makes a question about multiplying, not about fractions. */
const MAX_COMMON_DENOMINATOR = 40;

/** A fraction below 1, in lowest terms. */
function proper(random: Random): Ratio {
  const denominator = random.pick(DENOMINATORS);
  return lowestTerms(random.int(1, denominator - 1), denominator);
}

function written({ numerator, denominator }: Ratio, scale = 1): Literal {
  return fraction(numerator * scale, denominator * scale);
}

function areUnlike(first: Ratio, second: Ratio): boolean {
  const common = first.denominator * lowestTerms(first.denominator, second.denominator).denominator;
  return first.denominator !== second.denominator && common <= MAX_COMMON_DENOMINATOR;
}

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

export const like: Draw = (random) => {
  const below = random.int(3, 12);
  const [first, second] = [random.int(1, below - 1), random.int(1, below - 1)];
  const [left, right] = [fraction(first, below), fraction(second, below)];
  if (oneIn(random, 2)) return first > second && askNumber(minus(left, right));
  return (first + second <= below || oneIn(random, 3)) && askNumber(plus(left, right));
};

export const unlike: Draw = (random) => {
  const [first, second] = [proper(random), proper(random)];
  const isLarger = first.numerator * second.denominator > second.numerator * first.denominator;
  const operation = isLarger && !oneIn(random, 5) ? minus : plus;
  return areUnlike(first, second) && askNumber(operation(written(first), written(second)));
};

const product = (operation: typeof times): Draw => (random) => {
  const first = written(proper(random));
  const second = oneIn(random, 3) ? literal(random.int(2, 9)) : written(proper(random));
  return first.text !== second.text && askNumber(operation(first, second));
};

export const multiply = product(times);
export const divide = product(over);

export const ofAmount: Draw = (random) => {
  const part = proper(random);
  return askNumber(shareOf(written(part), part.denominator * random.int(2, 12)));
};
