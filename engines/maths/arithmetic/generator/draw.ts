import type { Random } from "../../../random.ts";
import type { Question } from "../../question.ts";
import { isProduct, type Operator } from "../expression.ts";
import { Filler } from "./fill.ts";
import { drawShape } from "./shape.ts";
import type { StepRules } from "./step_rules.ts";
import { hasBrackets, hasFraction, toQuestion, withBlanks } from "./term.ts";

/** After this many failed drafts in a row, the questions that are left are easier to list than to draw. */
const MAX_MISSES = 100;
/** Among large numbers, only about one product in a thousand has no carry. */
const MAX_MISSES_FOR_RARE = 2000;
/** Brackets are insisted on while fewer than one question in this many has them… */
const BRACKETS_ONE_IN = 3;
/** …but for no more drafts than this, as the range may have none left. */
const MISSES_FOR_BRACKETS = 30;
const TRIES_AN_OPERATOR = 6;
/** An operator is never owed more turns than this, or one that has run out of facts would block the others. */
const MAX_TURNS_OWED = 8;

/** Draws different questions without trivial steps, by key, until there are enough or new ones become scarce. */
export function drawQuestions(rules: StepRules, random: Random): Map<string, Question> {
  const found = new Map<string, Question>();
  const filler = new Filler(rules, random);
  const canBracket = rules.brackets && rules.maxOperators > 1;
  let uses = rules.operators.map(() => 0);
  let bracketed = 0;
  const areRare = rules.carrying === "without" && rules.operators.some(isProduct);
  const maxMisses = areRare ? MAX_MISSES_FOR_RARE : MAX_MISSES;

  for (let misses = 0; found.size < rules.count && misses < maxMisses; misses++) {
    const wantsBrackets = canBracket && bracketed * BRACKETS_ONE_IN <= found.size && misses < MISSES_FOR_BRACKETS;
    const size = random.int(wantsBrackets ? 2 : 1, rules.maxOperators);
    const usesAfter = uses.slice();
    const operators = drawOperators(rules, random, size, usesAfter, misses);
    const draft = filler.fill(drawShape(rules, random, operators, canBracket), size * TRIES_AN_OPERATOR);
    if (!draft || (rules.fractions !== "none" && !hasFraction(draft))) continue;
    const isBracketed = canBracket && hasBrackets(draft);
    if (wantsBrackets && !isBracketed) continue;
    const term = rules.missingNumber ? random.pick(withBlanks(draft)) : draft;
    if (found.has(term.key)) continue;

    found.set(term.key, toQuestion(term));
    if (isBracketed) bracketed++;
    uses = forgiveTurns(usesAfter);
    misses = -1;
  }
  return found;
}

function forgiveTurns(uses: number[]): number[] {
  let most = 0;
  for (const count of uses) most = Math.max(most, count);
  for (let index = 0; index < uses.length; index++) uses[index] = Math.max(uses[index]!, most - MAX_TURNS_OWED);
  return uses;
}

/** Favours the operators used least so far, less strictly with each miss, and counts its choices in `uses`. */
function drawOperators(rules: StepRules, random: Random, size: number, uses: number[], misses: number): Operator[] {
  const operators: Operator[] = [];
  const slack = 1 + 2 * misses;
  while (operators.length < size) {
    const first = random.int(0, uses.length - 1);
    let chosen = first;
    for (let step = 1; step < uses.length; step++) {
      const other = (first + step) % uses.length;
      if (uses[other]! < uses[chosen]!) chosen = other;
    }
    if (uses[first]! - uses[chosen]! <= slack) chosen = first;
    uses[chosen]!++;
    operators.push(rules.operators[chosen]!);
  }
  return random.shuffle(operators);
}
