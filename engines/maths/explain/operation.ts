import { type Explanation, step } from "./explanation.ts";
import { addInColumns, multiplyInColumns, subtractInColumns } from "./methods/columns.ts";
import { acrossZero, addOnFrames, countUp, FRAMES_HOLD, takeFromFrames } from "./methods/counting.ts";
import { divideToTheEnd } from "./methods/division.ts";
import { addFractions, divideFractions, multiplyFractions } from "./methods/fractions.ts";
import { divideDecimals, multiplyDecimals, shiftDigits, zerosOf } from "./methods/place_value.ts";
import { divisionFact, double, halve, LARGEST_TABLE, tableFact } from "./methods/tables.ts";
import { aligned, type Decimal, type Pair, type Parts } from "./numbers.ts";

// Which method a school would use for one operation, by the size and kind of its two numbers.

const LARGEST_DOUBLE = 100;

export function explainDecimals(pair: Pair<Decimal>, isMoney = false): Explanation | undefined {
  const { operator, left, right } = pair;
  const [first, second, places] = aligned(left, right);
  if (operator === "multiply" || operator === "divide") {
    if (first < 0 || second < 0) return undefined;
    return operator === "multiply" ? product(left, right) : quotient(left, right);
  }
  const change = operator === "add" ? second : -second;
  if (Math.min(first, second, first + change) < 0) return acrossZero({ units: first, places }, change);
  const fitsFrames = places === 0 && Math.max(first, first + change) <= FRAMES_HOLD;
  if (operator === "add") {
    if (fitsFrames) return addOnFrames(first, second);
    const isDouble = places === 0 && first === second && first + second <= LARGEST_DOUBLE;
    return isDouble ? double(first) : addInColumns(left, right);
  }
  if (fitsFrames && second < 10) return takeFromFrames(first, second);
  // Change from a note is counted up, as a shopkeeper does.
  const isChange = isMoney && first % 100 === 0;
  return fitsFrames || isChange ? countUp(second, first, places) : subtractInColumns(left, right);
}

function product(left: Decimal, right: Decimal): Explanation {
  const [rightZeros, leftZeros] = [zerosOf(right), zerosOf(left)];
  if (rightZeros) return shiftDigits(left, rightZeros);
  if (leftZeros) return shiftDigits(right, leftZeros);
  if (left.places + right.places > 0) return multiplyDecimals(left, right);
  const [small, large] = [Math.min(left.units, right.units), Math.max(left.units, right.units)];
  if (small < 2) return { steps: [step("result", `${left.units} × ${right.units} = ${small * large}`)] };
  if (large <= LARGEST_TABLE) return tableFact(left.units, right.units);
  return small === 2 && large * 2 <= LARGEST_DOUBLE ? double(large) : multiplyInColumns(left.units, right.units);
}

function quotient(left: Decimal, right: Decimal): Explanation | undefined {
  const zeros = zerosOf(right);
  if (left.places + right.places > 0) return zeros ? shiftDigits(left, -zeros) : divideDecimals(left, right);
  const [dividend, divisor] = [left.units, right.units];
  // Whole numbers that do not divide are answered with a fraction, which none of these methods gives.
  if (dividend === 0 || dividend % divisor !== 0) return undefined;
  if (Math.max(divisor, dividend / divisor) <= LARGEST_TABLE) return divisionFact(dividend, divisor);
  if (zeros) return shiftDigits(left, -zeros);
  return divisor === 2 && dividend <= LARGEST_DOUBLE ? halve(dividend) : divideToTheEnd(left, divisor);
}

export function explainFractions({ operator, left, right }: Pair<Parts>): Explanation | undefined {
  if (left.bottom === 1 && right.bottom === 1) return undefined;
  if (operator === "multiply") return multiplyFractions(left, right);
  return operator === "divide"
    ? divideFractions(left, right)
    : addFractions(left, operator === "add" ? "+" : "−", right);
}
