import { isProduct, type Operator, OPERATORS } from "../expression.ts";
import { lowestTerms, type Ratio } from "../ratio.ts";
import { defaultMaxResult, type QuizOptions } from "./options.ts";
import { isCommutative, sizeOf } from "./term.ts";

/** Options with their defaults filled in and their lists in one fixed order. */
export interface StepRules extends QuizOptions {
  readonly maxResult: number;
  /** The largest denominator of a number in a question. */
  readonly maxDenominator: number;
}

/** Written denominators follow the top of the range, within what a primary school uses. */
const DENOMINATOR_LIMITS = { least: 4, most: 12 };
/** No step has a larger denominator, so that answers stay fit to work out by hand. */
const MAX_STEP_DENOMINATOR = 1000;

export function stepRules(options: QuizOptions): StepRules {
  const { count, low, high, second, maxOperators, brackets, carrying, fractions, missingNumber } = options;
  return {
    count,
    low,
    high,
    second,
    maxOperators,
    brackets,
    carrying,
    fractions,
    missingNumber,
    operators: OPERATORS.filter((operator) => options.operators.includes(operator)),
    tables: [...new Set(options.tables)].sort((first, second) => first - second),
    maxResult: options.maxResult ?? defaultMaxResult(options),
    maxDenominator: Math.min(Math.max(high, DENOMINATOR_LIMITS.least), DENOMINATOR_LIMITS.most),
  };
}

/** The result of one step, if the options allow that step. Every generated operation passes through here. */
export function allowedResult(rules: StepRules, operator: Operator, left: Ratio, right: Ratio): Ratio | undefined {
  const denominator = left.denominator * (operator === "divide" ? right.numerator : right.denominator);
  const numerator = rawNumerator(operator, left, right);
  if (denominator === 0 || numerator < 0 || numerator > Number.MAX_SAFE_INTEGER) return undefined;
  if (numerator > rules.maxResult * denominator) return undefined;
  if (rules.fractions === "none" && numerator % denominator !== 0) return undefined;
  const result = lowestTerms(numerator, denominator);
  if (result.denominator > MAX_STEP_DENOMINATOR) return undefined;

  if (isProduct(operator) && rules.tables.length > 0) {
    const fits = operator === "divide"
      ? isTableFact(rules, right, result)
      : isTableFact(rules, left, right) || isTableFact(rules, right, left);
    if (!fits) return undefined;
  }
  if (rules.carrying === "any") return result;
  // A subtraction or a division regroups exactly where the addition or multiplication that checks it carries.
  const carries = (isProduct(operator) ? productCarries : sumCarries)(isCommutative(operator) ? left : result, right);
  return carries === (rules.carrying === "with") ? result : undefined;
}

/** A step that takes no thought: one with a zero, × 1, ÷ 1, a − a or a ÷ a. */
export function isTrivial(operator: Operator, left: Ratio, right: Ratio, result: Ratio): boolean {
  if (left.numerator === 0 || right.numerator === 0 || result.numerator === 0) return true;
  return isProduct(operator) && (sizeOf(right) === 1 || sizeOf(operator === "divide" ? result : left) === 1);
}

function rawNumerator(operator: Operator, left: Ratio, right: Ratio): number {
  if (operator === "multiply") return left.numerator * right.numerator;
  const scaled = left.numerator * right.denominator;
  if (operator === "divide") return scaled;
  return scaled + (operator === "add" ? 1 : -1) * right.numerator * left.denominator;
}

function isTableFact({ tables, low, high }: StepRules, table: Ratio, other: Ratio): boolean {
  return other.numerator >= low && other.numerator <= high && tables.includes(table.numerator);
}

/** Whether adding two numbers carries from any column, the column of fractions included. */
function sumCarries(first: Ratio, second: Ratio): boolean {
  const parts = first.numerator % first.denominator * second.denominator +
    second.numerator % second.denominator * first.denominator;
  if (parts >= first.denominator * second.denominator) return true;
  let [upper, lower] = [Math.floor(sizeOf(first)), Math.floor(sizeOf(second))];
  for (; upper > 0 && lower > 0; upper = Math.floor(upper / 10), lower = Math.floor(lower / 10)) {
    if (upper % 10 + lower % 10 >= 10) return true;
  }
  return false;
}

/** Each carry takes nine from the sum of a product's digits. Fractions are not multiplied in columns, so never carry. */
function productCarries(first: Ratio, second: Ratio): boolean {
  return first.denominator === 1 && second.denominator === 1 &&
    digitSum(first.numerator) * digitSum(second.numerator) !== digitSum(first.numerator * second.numerator);
}

function digitSum(number: number): number {
  return number < 10 ? number : number % 10 + digitSum(Math.floor(number / 10));
}
