import { createRandom, type Random } from "../../random.ts";
import { askNumber } from "../answers/number.ts";
import { times } from "../arithmetic/build.ts";
import { Question } from "../question.ts";
import { CHECK } from "./check_rules.ts";
import { type Fact, factKey } from "./facts.ts";

/** How many questions each table has at least. The harder tables have the most. */
const LEAST_QUESTIONS = { 2: 0, 3: 1, 4: 1, 5: 1, 6: 3, 7: 3, 8: 3, 9: 3, 10: 0, 11: 1, 12: 3 };
/** The tables that are learnt first have three to seven questions together. The shares above allow four at most. */
const FIRST_TABLES = { tables: [2, 5, 10], leastQuestions: 3 };
const TABLES = Object.keys(LEAST_QUESTIONS).map(Number);

export interface TablesCheck {
  /** From the 1 times table, so that they give nothing away. */
  readonly warmUps: Question[];
  readonly questions: Question[];
}

export function drawCheck(seed: number): TablesCheck {
  const random = createRandom(seed);
  const warmUps = random.shuffle([...TABLES]).slice(0, CHECK.warmUps).map((table): Fact => [1, table]);
  for (;;) {
    const questions = pairOff(drawFactors(random), drawFactors(random));
    if (!questions) continue;
    if (questions.filter(([table]) => FIRST_TABLES.tables.includes(table)).length < FIRST_TABLES.leastQuestions) {
      continue;
    }
    return { warmUps: warmUps.map(askProduct), questions: random.shuffle(questions).map(askProduct) };
  }
}

function askProduct([first, second]: Fact): Question {
  return { ...askNumber(times(first, second)), skill: "tables" };
}

/** Gives each first factor a second one, so that no fact comes twice either way round. It may find no way. */
function pairOff(firsts: number[], seconds: number[]): Fact[] | undefined {
  const facts = new Map<string, Fact>();
  for (const first of firsts) {
    const index = seconds.findIndex((second) => !facts.has(factKey([first, second])));
    if (index < 0) return undefined;
    const fact: Fact = [first, seconds.splice(index, 1)[0]!];
    facts.set(factKey(fact), fact);
  }
  return [...facts.values()];
}

/** One side of every question: each table's least share, and one more for some. */
function drawFactors(random: Random): number[] {
  const least = Object.entries(LEAST_QUESTIONS).flatMap(([table, count]) => Array(count).fill(Number(table)));
  return random.shuffle([...least, ...random.shuffle([...TABLES]).slice(0, CHECK.questions - least.length)]);
}
