// Facts to know by heart.
import { askNumber } from "../answers/number.ts";
import { askRemainder } from "../answers/remainder.ts";
import { minus, over, plus, times } from "../arithmetic/build.ts";
import { BLANK, literal } from "../arithmetic/expression.ts";
import { oneIn } from "./digits.ts";
import type { Draw } from "./skill.ts";

export const bonds = (total: number): Draw => (random) => {
  const known = random.int(1, total - 1);
  return askNumber(oneIn(random, 2) ? plus(BLANK, known) : plus(known, BLANK), literal(total));
};

export const doubles: Draw = (random) => {
  const half = random.int(2, 50);
  return askNumber(oneIn(random, 2) ? over(half * 2, 2) : oneIn(random, 2) ? plus(half, half) : times(half, 2));
};

export const addAcrossTen: Draw = (random) => {
  const [first, second] = [random.int(2, 9), random.int(2, 9)];
  return first + second > 10 && askNumber(plus(first, second));
};

export const subtractAcrossTen: Draw = (random) => {
  const [taken, left] = [random.int(2, 9), random.int(2, 9)];
  return taken + left > 10 && askNumber(minus(taken + left, taken));
};

export const tables = (top: number): Draw => (random) => askNumber(times(random.int(2, top), random.int(2, top)));

export const divisionFacts: Draw = (random) => {
  const divisor = random.int(2, 12);
  return askNumber(over(divisor * random.int(2, 12), divisor));
};

export const remainders: Draw = (random) => {
  const divisor = random.int(2, 9);
  return askRemainder(over(divisor * random.int(2, 12) + random.int(1, divisor - 1), divisor));
};
