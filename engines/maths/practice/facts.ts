import { askNumber } from "../answers/number.ts";
import { minus, over, plus, times } from "../arithmetic/build.ts";
import { type Operator, OPERATORS } from "../arithmetic/expression.ts";
import { Question } from "../question.ts";

// A fact is a pair of numbers and an operation. 7 × 8 and 8 × 7 are one fact, and so are 56 ÷ 7 and 56 ÷ 8.

export type Fact = readonly [number, number];

const ADDENDS = [1, 2, 10, 3, 5, 4, 9, 6, 8, 7];
const FACTORS = [2, 10, 5, 3, 4, 11, 9, 6, 8, 7, 12];
/** The numbers of each grid, from the easiest to the hardest. Subtraction and division use those that they undo. */
const EASIEST_FIRST: Record<Operator, number[]> = {
  add: ADDENDS,
  subtract: ADDENDS,
  multiply: FACTORS,
  divide: FACTORS,
};

/** Sums up to 5 are taught at four, those up to 10 at five, and the rest at six. */
const LARGEST_SUMS = { 4: 5, 5: 10, 6: 20 };
const TABLES_BY_AGE = { 6: [2, 5, 10], 7: [3, 4, 8], 8: FACTORS };

function ageOfPair(operator: Operator, [first, second]: Fact): number {
  const [age] = operator === "add" || operator === "subtract"
    ? Object.entries(LARGEST_SUMS).find(([, largest]) => first + second <= largest)!
    : Object.entries(TABLES_BY_AGE).find(([, tables]) => tables.includes(first) || tables.includes(second))!;
  return Number(age);
}

/** Every pair once, in the order in which they are brought in. */
function pairsOf(operator: Operator): Fact[] {
  const numbers = EASIEST_FIRST[operator];
  const difficulty = ([first, second]: Fact): number => numbers.indexOf(first) + numbers.indexOf(second);
  return numbers.flatMap((first, index) => numbers.slice(index).map((second): Fact => [first, second]))
    .sort((one, other) => ageOfPair(operator, one) - ageOfPair(operator, other) || difficulty(one) - difficulty(other));
}

export function factKey([first, second]: Fact): string {
  return `${Math.min(first, second)},${Math.max(first, second)}`;
}

export function factId(operator: Operator, pair: Fact): string {
  return `${operator}:${factKey(pair)}`;
}

/** The ids of each operation's facts, from the easiest to the hardest. */
export const LADDERS = Object.fromEntries(
  OPERATORS.map((operator) => [operator, pairsOf(operator).map((pair) => factId(operator, pair))]),
) as Record<Operator, string[]>;

const FACTS = new Map(
  OPERATORS.flatMap((operator) =>
    pairsOf(operator).map((pair) =>
      [factId(operator, pair), { operator, pair, age: ageOfPair(operator, pair) }] as const
    )
  ),
);

export const FACT_IDS: readonly string[] = [...FACTS.keys()];

/** Undefined for the id of a skill. */
export function operatorOfFact(id: string): Operator | undefined {
  return FACTS.get(id)?.operator;
}

export function ageOfFact(id: string): number | undefined {
  return FACTS.get(id)?.age;
}

/** Every school learns these. Some stop before 10, 11 and 12. */
export function isOfSingleDigits(id: string): boolean {
  return Math.max(...FACTS.get(id)!.pair) < 10;
}

/** The numbers along each side of an operation's grid. */
export function sideOf(operator: Operator): number[] {
  return EASIEST_FIRST[operator].toSorted((first, second) => first - second);
}

/** Such as `56 ÷ 7`. The turns have an uneven rhythm, so that a fact that keeps coming back is seen both ways round. */
export function factQuestion(id: string, turn = 0): Question {
  const { operator, pair } = FACTS.get(id)!;
  const [first, second] = turn % 5 % 2 === 0 ? pair : [pair[1], pair[0]];
  const sums = {
    add: plus(first, second),
    subtract: minus(first + second, first),
    multiply: times(first, second),
    divide: over(first * second, first),
  };
  return askNumber(sums[operator]);
}
