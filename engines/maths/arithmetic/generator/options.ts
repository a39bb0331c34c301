import { isProduct, type Operator } from "../expression.ts";

export const CARRYING_CHOICES = ["any", "with", "without"] as const;
export const FRACTION_CHOICES = ["none", "proper", "mixed"] as const;

export interface QuizOptions {
  readonly count: number;
  /** The range of every number in a question, both ends included. */
  readonly low: number;
  readonly high: number;
  /** With it, `low` and `high` bound only a question's first number, and this bounds the others. */
  readonly second?: { readonly low: number; readonly high: number };
  /** Their order makes no difference to the questions. */
  readonly operators: readonly Operator[];
  readonly maxOperators: number;
  readonly brackets: boolean;
  /** The ceiling for every step and the answer, or `Infinity` for none. Left out, it is `defaultMaxResult`. */
  readonly maxResult?: number;
  /** Unless empty, each × and ÷ is a fact of one of these tables; the range bounds factors, divisor and quotient. */
  readonly tables: readonly number[];
  /** Whether every step carries or borrows, or none does. */
  readonly carrying: typeof CARRYING_CHOICES[number];
  /** `proper` adds fractions below 1, whatever `low` is. `mixed` adds all that lie in the range, such as 2'3/8. */
  readonly fractions: typeof FRACTION_CHOICES[number];
  /** Whether one number is left out, in place of the answer. */
  readonly missingNumber: boolean;
}

export const DEFAULT_OPTIONS: QuizOptions = {
  count: 10,
  low: 1,
  high: 20,
  operators: ["add", "subtract"],
  maxOperators: 1,
  brackets: false,
  tables: [],
  carrying: "any",
  fractions: "none",
  missingNumber: false,
};

/** The least and the most that each numeric option accepts. */
export const OPTION_LIMITS = {
  count: { least: 1, most: 10_000 },
  low: { least: 0, most: 1000 },
  high: { least: 0, most: 1000 },
  maxOperators: { least: 1, most: 10 },
  maxResult: { least: 0, most: 1_000_000_000 },
} as const;

/** The pages take larger numbers than the command's `-m`. */
export const MAX_NUMBER = 1_000_000;

export type NumericOption = keyof typeof OPTION_LIMITS;

export type OptionProblem =
  | { readonly option: NumericOption; readonly code: "outOfRange"; readonly least: number; readonly most: number }
  | {
    readonly option: "secondLow" | "secondHigh";
    readonly code: "outOfRange";
    readonly least: number;
    readonly most: number;
  }
  | { readonly option: "low" | "secondLow"; readonly code: "rangeReversed" }
  | { readonly option: "secondLow"; readonly code: "secondRangeIsWhole" }
  | { readonly option: "operators"; readonly code: "noOperators" }
  | { readonly option: "tables"; readonly code: "tableOutsideRange" | "tablesNeedProducts" | "tablesWithFractions" }
  | { readonly option: "fractions"; readonly code: "noRoomForFractions" };

/** No question of one step can pass it. */
export function defaultMaxResult({ high, second }: Pick<QuizOptions, "high" | "second">): number {
  const largest = Math.max(high, second?.high ?? 0);
  return Math.max(largest * largest, 100);
}

/** Everything that is wrong with a set of options, each with the option to show it beside. NaN is out of range. */
export function checkOptions(options: QuizOptions, maxNumber: number = OPTION_LIMITS.high.most): OptionProblem[] {
  const problems: OptionProblem[] = [];
  const range = { least: 0, most: maxNumber };
  const maxResult = { least: 0, most: Math.max(OPTION_LIMITS.maxResult.most, maxNumber * maxNumber) };
  const limits = { ...OPTION_LIMITS, low: range, high: range, maxResult };
  for (const option of Object.keys(limits) as NumericOption[]) {
    const [{ least, most }, value] = [limits[option], options[option]];
    const isOpen = value === undefined || (option === "maxResult" && value === Infinity);
    if (!isOpen && !isWithin(value, least, most)) {
      problems.push({ option, code: "outOfRange", least, most });
    }
  }
  const { low, high, operators, tables, fractions } = options;
  problems.push(...checkSecondRange(options, maxNumber));
  if (operators.length === 0) problems.push({ option: "operators", code: "noOperators" });
  if (problems.some(({ option }) => option === "low" || option === "high")) return problems;
  if (low > high) return [...problems, { option: "low", code: "rangeReversed" }];

  if (tables.length > 0) {
    const option = "tables";
    if (!tables.every((table) => isWithin(table, low, high))) problems.push({ option, code: "tableOutsideRange" });
    else if (!operators.some(isProduct)) problems.push({ option, code: "tablesNeedProducts" });
    else if (fractions !== "none") problems.push({ option, code: "tablesWithFractions" });
  }
  if (fractions === "mixed" && low === high) problems.push({ option: "fractions", code: "noRoomForFractions" });
  return problems;
}

function checkSecondRange({ second, tables, fractions }: QuizOptions, most: number): OptionProblem[] {
  if (!second) return [];
  if (!isWithin(second.low, 0, most)) return [{ option: "secondLow", code: "outOfRange", least: 0, most }];
  if (!isWithin(second.high, 0, most)) return [{ option: "secondHigh", code: "outOfRange", least: 0, most }];
  if (second.low > second.high) return [{ option: "secondLow", code: "rangeReversed" }];
  return tables.length > 0 || fractions !== "none" ? [{ option: "secondLow", code: "secondRangeIsWhole" }] : [];
}

function isWithin(value: number, least: number, most: number): boolean {
  return Number.isInteger(value) && value >= least && value <= most;
}
