// Facts to know by heart.
import type { Random } from "../../../../random.ts";
import { askNumber } from "../../../answers/number.ts";
import { askRemainder } from "../../../answers/remainder.ts";
import { minus, over, plus, times } from "../../../arithmetic/build.ts";
import { BLANK, literal } from "../../../arithmetic/expression.ts";
import type { Question } from "../../../question.ts";
import { oneIn, type Range } from "../../digits.ts";
import type { Draw } from "../../skill.ts";

function bond(random: Random, known: number, total: number): Question {
  return askNumber(oneIn(random, 2) ? plus(BLANK, known) : plus(known, BLANK), literal(total));
}

export const bonds = (total: number): Draw => (random) => bond(random, random.int(1, total - 1), total);

/** Both parts are multiples of `step`. */
export const roundBonds = (total: number, step: number): Draw => (random) =>
  bond(random, random.int(1, total / step - 1) * step, total);

export const bondsFromTen: Draw = (random) => bond(random, random.int(10, 19), 20);

export const takeFrom = (total: number): Draw => (random) => {
  const known = random.int(1, total - 1);
  return oneIn(random, 2) ? askNumber(minus(total, known)) : askNumber(minus(total, BLANK), literal(known));
};

export const doubles = (least: number, most: number): Draw => (random) => {
  const half = random.int(least, most);
  return askNumber(oneIn(random, 2) ? over(half * 2, 2) : oneIn(random, 2) ? plus(half, half) : times(half, 2));
};

/** `least` is that of the first number. */
export const addAcrossTen = (least: number): Draw => (random) => {
  const [first, second] = [random.int(least, 9), random.int(2, 9)];
  return first + second > 10 && askNumber(plus(first, second));
};

/** `least` is that of the number taken away. */
export const subtractAcrossTen = (least: number): Draw => (random) => {
  const [taken, left] = [random.int(least, 9), random.int(2, 9)];
  return taken + left > 10 && askNumber(minus(taken + left, taken));
};

export const missingAcrossTen = (operator: "add" | "subtract"): Draw => (random) => {
  const [known, total] = [random.int(2, 9), random.int(11, 18)];
  if (total - known > 9) return false;
  return operator === "add" ? bond(random, known, total) : askNumber(minus(total, BLANK), literal(known));
};

export const tables = (top: number): Draw => (random) => askNumber(times(random.int(2, top), random.int(2, top)));

export const someTables = (chosen: number[], top: number): Draw => (random) => {
  const [table, other] = [random.pick(chosen), random.int(2, top)];
  return askNumber(oneIn(random, 2) ? times(table, other) : times(other, table));
};

/** With no divisors named, any to 12. */
export const divisionFacts = (divisors?: number[]): Draw => (random) => {
  const divisor = divisors ? random.pick(divisors) : random.int(2, 12);
  return askNumber(over(divisor * random.int(2, 12), divisor));
};

export const missingInTables: Draw = (random) => {
  const [known, other] = [random.int(2, 10), random.int(2, 10)];
  const [open, result] = random.pick(
    [
      [times(known, BLANK), known * other],
      [times(BLANK, known), known * other],
      [over(BLANK, known), other],
      [over(known * other, BLANK), known],
    ] as const,
  );
  return askNumber(open, literal(result));
};

export const remainders = (divisors: Range, quotients: Range = [2, 12]): Draw => (random) => {
  const divisor = random.int(...divisors);
  return askRemainder(over(divisor * random.int(...quotients) + random.int(1, divisor - 1), divisor));
};
