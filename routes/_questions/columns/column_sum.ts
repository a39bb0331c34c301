// Which questions can be set out in columns, on a worksheet or on a screen.
import {
  type Expression,
  formatAnswer,
  formatExpression,
  hasCents,
  type Notation,
  type Operator,
  type Question,
} from "../../../engines/maths/mod.ts";

/** Longer numbers would not fit a page in large print. */
const MAX_DIGITS = 8;

/** Its numbers are in the reader's notation. */
export interface ColumnSum {
  operator: Operator;
  first: string;
  second: string;
  result: string;
  /** Money is worked without its sign, which stands once before the first row. */
  currency: string;
}

/** For one operation on two whole numbers, decimals or amounts of money. */
export function columnSum(question: Question, notation: Notation): ColumnSum | undefined {
  const { prompt, figure } = question;
  if (prompt.kind !== "sum" || prompt.right || figure) return undefined;
  const sum = prompt.left;
  if (sum.kind !== "operation" || sum.written) return undefined;
  const [first, second] = [sum.left, sum.right].map((side) => digitsOf(side, question, notation));
  const result = formatAnswer(question, notation);
  if (!first || !second || /[-/]/.test(result)) return undefined;
  const currency = question.answer.unit ? formatExpression(sum.left, notation).replace(/[\d., ]/g, "") : "";
  return currency && sum.operator === "divide"
    ? undefined
    : { operator: sum.operator, first, second, result, currency };
}

function digitsOf(side: Expression, { answer: { unit } }: Question, notation: Notation): string | undefined {
  const number = side.kind === "measure" && side.unit === unit && hasCents(side.unit) ? side.inner : side;
  const digits = number.kind === "number" ? formatExpression(number, notation) : "";
  return /^[\d.,]+$/.test(digits) && digits.length <= MAX_DIGITS ? digits : undefined;
}

/** Pads numbers on the right, so that their decimal points stand in one column. */
export function alignPoints(numbers: string[]): string[] {
  const tails = numbers.map((number) => /[.,].*/.exec(number)?.[0].length ?? 0);
  return numbers.map((number, index) => number + " ".repeat(Math.max(...tails) - tails[index]!));
}

/** The rows that its working takes, beside the question and the result. */
export function workingRows({ operator, first, second }: ColumnSum): number {
  // Each digit of a quotient takes a product and a difference.
  if (operator === "divide") return 2 * Math.max(Math.min(first.replace(/\D/g, "").length - second.length + 1, 5), 1);
  const factors = operator === "multiply" ? second.replace(/^0[.,]0*|\D/g, "").length : 1;
  return factors > 1 ? factors : 0;
}
