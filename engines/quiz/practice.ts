// Adaptive practice: each fact sits on a level, and the level says how many questions pass before it is asked again.

export const PRACTICE_OPERATORS = ["add", "multiply"] as const;
export type PracticeOperator = typeof PRACTICE_OPERATORS[number];

/** Two numbers to add or multiply. Either way round, it is the same fact. */
export type Fact = readonly [number, number];
export type Outcome = "quick" | "slow" | "missed";
export type Mastery = "new" | "learning" | "known" | "mastered";

export interface Progress {
  /** How many questions have been answered. */
  readonly turn: number;
  /** The facts met so far, by `factKey`, each with the turn on which it is due. */
  readonly facts: Readonly<Record<string, { readonly level: number; readonly due: number }>>;
  readonly last?: { readonly fact: Fact; readonly outcome: Outcome };
}

export const NO_PROGRESS: Progress = { turn: 0, facts: {} };

/** Longer than this, reading and typing included, and the answer was worked out rather than remembered. */
export const SLOW_MS = 6000;
/** By level: missed, slow, known, then mastered ever more firmly. */
const TURNS_UNTIL_DUE = [3, 6, 14, 50, 150, 400];
const KNOWN_LEVEL = 2;
const MASTERED_LEVEL = 3;
/** No new fact is brought in while this many are still being learnt. */
const MAX_LEARNING = 6;

/** The numbers of each grid, from the easiest to the hardest. */
const EASIEST_FIRST: Record<PracticeOperator, number[]> = {
  add: [1, 2, 10, 3, 5, 4, 9, 6, 8, 7],
  multiply: [2, 10, 5, 3, 4, 11, 9, 6, 8, 7, 12],
};

export function gridNumbers(operator: PracticeOperator): number[] {
  return EASIEST_FIRST[operator].toSorted((first, second) => first - second);
}

/** Every fact once, in the order in which they are brought in. */
export function allFacts(operator: PracticeOperator): Fact[] {
  const numbers = EASIEST_FIRST[operator];
  const difficulty = ([first, second]: Fact): number => numbers.indexOf(first) + numbers.indexOf(second);
  return numbers.flatMap((first, index) => numbers.slice(index).map((second): Fact => [first, second]))
    .sort((one, other) => difficulty(one) - difficulty(other));
}

export function factKey([first, second]: Fact): string {
  return `${Math.min(first, second)},${Math.max(first, second)}`;
}

export function masteryOf(progress: Progress, fact: Fact): Mastery {
  const level = progress.facts[factKey(fact)]?.level;
  if (level === undefined) return "new";
  return level >= MASTERED_LEVEL ? "mastered" : level >= KNOWN_LEVEL ? "known" : "learning";
}

/** The weakest fact that is due; failing that a new one; failing that the one due soonest. Never one twice running. */
export function nextFact(operator: PracticeOperator, progress: Progress): Fact {
  const { turn, facts, last } = progress;
  const all = allFacts(operator);
  const met = all.filter((fact) => !last || factKey(fact) !== factKey(last.fact))
    .flatMap((fact) => facts[factKey(fact)] ? { fact, ...facts[factKey(fact)]! } : [])
    .sort((one, other) => one.due - other.due);
  const [weakest] = met.filter(({ due }) => due <= turn).sort((one, other) => one.level - other.level);
  const learning = all.filter((fact) => masteryOf(progress, fact) === "learning").length;
  const fresh = learning < MAX_LEARNING ? all.find((fact) => masteryOf(progress, fact) === "new") : undefined;
  const [first, second] = weakest?.fact ?? fresh ?? met[0]!.fact;
  // An uneven rhythm, so that a fact that keeps coming back is seen both ways round.
  return turn % 5 % 2 === 0 ? [first, second] : [second, first];
}

export function recordAnswer(progress: Progress, fact: Fact, right: boolean, elapsedMs: number): Progress {
  const outcome = !right ? "missed" : elapsedMs > SLOW_MS ? "slow" : "quick";
  const { turn, facts } = progress;
  // A fact that is answered quickly the first time it is met starts as known.
  const before = facts[factKey(fact)]?.level ?? KNOWN_LEVEL - 1;
  const level = { missed: 0, slow: 1, quick: Math.min(before + 1, TURNS_UNTIL_DUE.length - 1) }[outcome];
  return {
    turn: turn + 1,
    facts: { ...facts, [factKey(fact)]: { level, due: turn + TURNS_UNTIL_DUE[level]! } },
    last: { fact, outcome },
  };
}

export function countMastered(operator: PracticeOperator, progress: Progress): number {
  return allFacts(operator).filter((fact) => masteryOf(progress, fact) === "mastered").length;
}
