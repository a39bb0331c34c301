import type { Random } from "../../../random.ts";
import { isProduct, type Operator } from "../expression.ts";
import type { StepRules } from "./step_rules.ts";

/** A question before it has numbers: its operations, and bounds on the value that each part can take. */
export interface Shape {
  readonly least: number;
  readonly most: number;
  readonly parts: { readonly operator: Operator; readonly left: Shape; readonly right: Shape } | undefined;
}

/** Groups operators, in the order they will be written: at random with `brackets`, and otherwise by precedence. */
export function drawShape(rules: StepRules, random: Random, operators: readonly Operator[], brackets: boolean): Shape {
  const smallest = rules.fractions === "none" ? 1 : 1 / rules.maxDenominator;
  const least = rules.fractions === "proper" ? smallest : Math.max(rules.low, smallest);
  const most = rules.fractions === "proper" ? Math.max(rules.high, 1) : rules.high;
  const number: Shape = { least, most, parts: undefined };
  const later = rules.second
    ? { least: Math.max(rules.second.low, 1), most: rules.second.high, parts: undefined }
    : number;

  const group = (start: number, end: number): Shape => {
    if (start === end) return start === 0 ? number : later;
    const last = brackets && end - start > 1 ? random.int(start, end - 1) : lastWorked(operators, start, end);
    return join(rules, operators[last]!, group(start, last), group(last + 1, end));
  };
  return group(0, operators.length);
}

/** Without brackets, the last + or − is worked last, or failing that the last operator. */
function lastWorked(operators: readonly Operator[], start: number, end: number): number {
  for (let index = end - 1; index >= start; index--) if (!isProduct(operators[index]!)) return index;
  return end - 1;
}

function join(rules: StepRules, operator: Operator, left: Shape, right: Shape): Shape {
  const whole = rules.fractions === "none";
  const bounded = (least: number, most: number): Shape => ({
    least: Math.max(least, whole ? 1 : 1 / rules.maxDenominator / rules.maxDenominator),
    most: Math.min(most, rules.maxResult),
    parts: { operator, left, right },
  });
  // Trivial steps are avoided, so a whole factor, divisor or quotient is at least 2.
  const factor = whole ? 2 : 0;
  switch (operator) {
    case "add":
      return bounded(left.least + right.least, left.most + right.most);
    case "subtract":
      return bounded(left.least - right.most, left.most - right.least);
    case "multiply":
      return bounded(Math.max(left.least, factor) * Math.max(right.least, factor), left.most * right.most);
    case "divide":
      if (rules.tables.length > 0) return bounded(Math.max(rules.low, factor), rules.high);
      return bounded(Math.max(left.least / right.most, factor), left.most / Math.max(right.least, factor));
  }
}
