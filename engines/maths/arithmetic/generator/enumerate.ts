import type { Random } from "../../../random.ts";
import { isProduct, type Operator } from "../expression.ts";
import { lowestTerms } from "../ratio.ts";
import { allowedResult, isTrivial, type StepRules } from "./step_rules.ts";
import { isCommutative, needsBrackets, numberTerm, operationTerm, sizeOf, type Term, withBlanks } from "./term.ts";

/** Terms of one value and one precedence: a step that suits one of them suits them all. */
type Group = [Term, ...Term[]];

/** Pairs of groups looked at before the search gives up, so that no options can hold it for long. */
const MAX_PAIRS = 10_000_000;
/** Ranges that hold more numbers than this are only drawn from. */
const MAX_LISTED_RANGE = 1000;
/** Bounds are rounded outwards by this much, which leaves the exact test to the step rules. */
const MARGIN = 1e-6;

/**
 * Lists the different questions that the options allow, fewest operators first, until it has `limit`.
 * Every part of a valid question is valid too, so each size is built from the smaller ones.
 */
export function enumerateTerms(rules: StepRules, random: Random, limit: number, trivial: boolean): Term[] {
  const { second } = rules;
  if ([rules, second ?? rules].some(({ low, high }) => high - low > MAX_LISTED_RANGE)) return [];
  const questions = new Map<string, Term>();
  const bySize: Group[][] = [groupByValue(numbers(rules))];
  // A part of a question with two ranges is not a question itself, so only those of one operator are listed.
  const seconds = second && groupByValue(numbers({ ...rules, ...second }));
  let pairs = 0;

  for (let size = 1; size <= (second ? 1 : rules.maxOperators); size++) {
    const terms = new Map<string, Term>();
    for (const [operator, lefts, candidates] of pairings(rules, random, bySize, seconds)) {
      const [left] = lefts;
      for (let index = firstInReach(rules, operator, sizeOf(left), candidates); index < candidates.length; index++) {
        if (++pairs > MAX_PAIRS) return [...questions.values()];
        const rights = candidates[index]!;
        const [right] = rights;
        if (isPastReach(rules, operator, sizeOf(left), sizeOf(right))) break;
        const result = allowedResult(rules, operator, left, right);
        if (!result || (!trivial && isTrivial(operator, left, right, result))) continue;
        for (const first of lefts) {
          for (const other of rights) {
            const swap = size === 1 && !second && isCommutative(operator) && random.int(0, 1) === 1;
            const term = operationTerm(operator, swap ? other : first, swap ? first : other, result);
            if (terms.has(term.key)) continue;
            terms.set(term.key, term);
            for (const question of rules.missingNumber ? withBlanks(term) : [term]) {
              questions.set(question.key, question);
            }
            if (questions.size >= limit) return [...questions.values()];
          }
        }
      }
    }
    bySize.push(groupByValue(terms.values()));
  }
  return [...questions.values()];
}

/** For the next size: each operator and left side, in random order, with the right sides that may follow, ascending. */
function pairings(
  rules: StepRules,
  random: Random,
  bySize: Group[][],
  seconds?: Group[],
): [Operator, Group, Group[]][] {
  const list: [Operator, Group, Group[]][] = [];
  for (const operator of rules.operators) {
    const fitting = (groups: Group[], side: "left" | "right"): Group[] =>
      rules.brackets ? groups : groups.filter((group) => !needsBrackets(group[0], operator, side));
    for (const [leftSize, groups] of bySize.entries()) {
      const isTableDivision = operator === "divide" && rules.tables.length > 0;
      let rights = fitting(seconds ?? bySize[bySize.length - 1 - leftSize]!, "right");
      if (isTableDivision) rights = rights.filter(([term]) => rules.tables.includes(term.numerator));
      if (rights.length === 0) continue;
      const lefts = isTableDivision && leftSize === 0 ? groupByValue(dividends(rules)) : fitting(groups, "left");
      for (const left of lefts) list.push([operator, left, rights]);
    }
  }
  return random.shuffle(list);
}

/** The first right side that is large enough to bring a difference or a quotient down to the ceiling. */
function firstInReach(rules: StepRules, operator: Operator, left: number, rights: Group[]): number {
  if (isCommutative(operator)) return 0;
  const ceiling = rules.maxResult + MARGIN;
  const least = operator === "subtract" ? left - ceiling : left / ceiling;
  let [from, to] = [0, rights.length];
  while (from < to) {
    const middle = (from + to) >> 1;
    if (sizeOf(rights[middle]![0]) < least) from = middle + 1;
    else to = middle;
  }
  return from;
}

/** Whether this right side, and so every larger one, is too large. */
function isPastReach(rules: StepRules, operator: Operator, left: number, right: number): boolean {
  if (operator === "add") return left + right > rules.maxResult + MARGIN;
  if (operator === "multiply") return left * right > rules.maxResult + MARGIN;
  return right > left && (operator === "subtract" || (rules.fractions === "none" && left > 0));
}

function groupByValue(terms: Iterable<Term>): Group[] {
  const groups = new Map<string, Group>();
  for (const term of terms) {
    const key = `${term.numerator}/${term.denominator}${term.parts && isProduct(term.parts.operator)}`;
    if (!groups.get(key)?.push(term)) groups.set(key, [term]);
  }
  return [...groups.values()].sort((first, second) => sizeOf(first[0]) - sizeOf(second[0]));
}

function* numbers({ low, high, fractions, maxDenominator }: StepRules): Generator<Term> {
  for (let whole = low; whole <= high; whole++) yield numberTerm(whole);
  if (fractions === "none") return;
  const [from, to] = fractions === "proper" ? [0, 1] : [low, high];
  for (let denominator = 2; denominator <= maxDenominator; denominator++) {
    for (let numerator = from * denominator + 1; numerator < to * denominator; numerator++) {
      if (lowestTerms(numerator, denominator).denominator === denominator) yield numberTerm(numerator, denominator);
    }
  }
}

/** The products in the chosen tables, which may lie beyond the range. */
function dividends({ tables, low, high }: StepRules): Term[] {
  const products = new Set<number>();
  for (const table of tables) for (let quotient = low; quotient <= high; quotient++) products.add(table * quotient);
  return [...products].map((product) => numberTerm(product));
}
