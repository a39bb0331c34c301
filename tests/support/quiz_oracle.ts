import { Fraction } from "fraction.js";

const METHODS = { add: "add", subtract: "sub", multiply: "mul", divide: "div" };
const isProduct = (operator) => operator === "multiply" || operator === "divide";

/**
 * Judges an expression by the options, sharing no code with the generator. It gives the `value`, a `key` that
 * ignores swapped sides, the `steps`, and the `faults` found. A blank stands for `missing`.
 */
export function inspect(expression, options, missing) {
  const steps = [];
  const faults = [];
  const inRange = (value, { low, high } = options) => value.gte(low) && value.lte(high);
  let numbers = 0;
  const isFact = (table, other) => options.tables.some((each) => table.equals(each)) && inRange(other);

  function visit(part, parent, side) {
    if (part.kind === "brackets") {
      const [inner, outer] = [isProduct(part.inner.operator), isProduct(parent.operator)];
      if (!options.brackets || (inner === outer ? side === "left" : inner)) faults.push("brackets");
      return visit(part.inner);
    }
    if (part.kind !== "operation") {
      const value = part.text ? new Fraction(part.text.replace("'", " ")) : missing;
      const isTableDividend = options.tables.length > 0 && parent.operator === "divide" && side === "left";
      const isProper = options.fractions === "proper" && value.d > 1n;
      const range = numbers++ > 0 && options.second || options;
      if (isProper ? value.gte(1) : !isTableDividend && !inRange(value, range)) faults.push("range");
      return { value, key: part.text ?? "□" };
    }
    const { operator } = part;
    const sides = [visit(part.left, part, "left"), visit(part.right, part, "right")];
    const [left, right] = sides.map(({ value }) => value);
    const byZero = operator === "divide" && right.equals(0);
    const value = byZero ? new Fraction(-1) : left[METHODS[operator]](right);
    steps.push({ operator, left, right, value });

    if (!options.operators.includes(operator)) faults.push("operator");
    if (value.lt(0) || value.gt(options.maxResult ?? Math.max(options.high ** 2, 100))) faults.push("result");
    if (options.fractions === "none" && value.d > 1n) faults.push("inexact");
    if (options.tables.length > 0 && isProduct(operator)) {
      if (!(operator === "divide" ? isFact(right, value) : isFact(left, right) || isFact(right, left))) {
        faults.push("table");
      }
    }
    if (options.carrying !== "any" && value.gte(0)) {
      if (regroups(operator, left, right, value) !== (options.carrying === "with")) faults.push("carrying");
    }
    const keys = sides.map(({ key }) => key);
    if (operator === "add" || operator === "multiply") keys.sort();
    return { value, key: `(${keys.join(operator)})` };
  }
  return { ...visit(expression), steps, faults };
}

/** Whether any column of a long multiplication comes to ten or more. */
function carriesInColumns(first, second) {
  if (first.d > 1n || second.d > 1n) return false;
  const columns = [];
  for (const [across, upper] of [...`${first}`].entries()) {
    for (const [down, lower] of [...`${second}`].entries()) {
      columns[across + down] = (columns[across + down] ?? 0) + upper * lower;
    }
  }
  return columns.some((column) => column > 9);
}

/** Each carry or borrow changes the sum of the digits. */
function regroups(operator, left, right, value) {
  if (isProduct(operator)) return carriesInColumns(operator === "divide" ? value : left, right);
  const digitSum = (number) => [...`${number.floor()}`].reduce((sum, digit) => sum.add(digit), number.mod(1));
  return !digitSum(left)[METHODS[operator]](digitSum(right)).equals(digitSum(value)) ||
    !left.floor()[METHODS[operator]](right.floor()).equals(value.floor());
}

/** Counts the different whole-number questions that options allow, by trying every tree. */
export function countByBruteForce(options) {
  const bySize = [[]];
  for (let value = options.low; value <= options.high; value++) {
    bySize[0].push({ kind: "number", text: `${value}` });
  }
  const wrap = (part, outer, side) => {
    const [inner, around] = [isProduct(part.operator), isProduct(outer)];
    return part.operator && (inner === around ? side === "right" : around) ? { kind: "brackets", inner: part } : part;
  };
  const keys = new Set();
  for (let size = 1; size <= options.maxOperators; size++) {
    const trees = bySize.flatMap((lefts, leftSize) =>
      lefts.flatMap((left) =>
        bySize[size - 1 - leftSize].flatMap((right) =>
          options.operators.map((operator) => (
            { kind: "operation", operator, left: wrap(left, operator, "left"), right: wrap(right, operator, "right") }
          ))
        )
      )
    );
    bySize.push(trees.filter((tree) => {
      const { key, faults } = inspect(tree, options);
      return faults.length === 0 && keys.add(key);
    }));
  }
  return keys.size;
}
