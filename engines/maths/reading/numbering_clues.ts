/** What a file's lines say about whether the numbers that start them, as in `1.38 * 67`, are numbering. */
export interface Clues {
  /** The would-be question numbers, in order. */
  numbers: number[];
  /** Questions that do not start that way. */
  unnumbered: number;
  /** Lines that read better as numbered, less those that read worse. */
  evidence: number;
  /** Whether the same mark occurs inside other numbers, as it would in a file of decimals. */
  usedInNumbers: boolean;
  /** In how many lines it does. */
  alike?: number;
  /** What would be left of the lines without their numbers. */
  bodies?: string[];
}

/** So many steps of exactly one are no accident. */
const CONVINCING_RUN = 5;
/** Nor are so many steps upwards. */
const CONVINCING_RISES = 9;
/** A teacher might set rising decimals up to this many, but hardly more. */
const MAX_RISING_DECIMALS = 12;
/** The widest step that still passes for skipping in a short count. */
const MAX_SKIP = 5;
/** Numbering may skip or restart, but at least this share of its steps goes up or back to 1. */
const ORDERLY_SHARE = 0.8;

/** A `usual` mark is one that people often number with, so that a short count is enough to go on. */
export function weighClues(clues: Clues, usual: boolean): { numbered: boolean; sure: boolean } {
  const { numbers, unnumbered, evidence, usedInNumbers, alike = 0, bodies = [] } = clues;
  const rises = numbers.slice(1).map((number, index) => number - numbers[index]!);
  const consecutive = rises.filter((rise) => rise === 1).length;
  const upwards = rises.filter((rise) => rise > 0).length;
  const restarts = numbers.slice(1).filter((number, index) => number === 1 && rises[index]! < 0).length;
  const isOrderly = upwards + restarts >= rises.length * ORDERLY_SHARE;

  if (unnumbered * 2 > numbers.length) return { numbered: false, sure: consecutive < CONVINCING_RUN };
  // 1.5 × 2, 2.5 × 2… would all be one question, and in 1.2 + 0.5, 2.4 + 1.3… the other numbers are decimals too.
  const isOneQuestion = bodies.length > 1 && new Set(bodies).size === 1;
  if (evidence <= 0 && (isOneQuestion || (alike > 1 && alike * 2 > numbers.length))) {
    return { numbered: false, sure: true };
  }
  const areHalves = bodies.length > 2 && bodies.every((body) => /^5(?![\d.,/'])/.test(body));
  if (evidence === 0 && areHalves) return { numbered: false, sure: false };
  const isLongCount = (consecutive >= CONVINCING_RUN && consecutive * 2 >= rises.length) ||
    (upwards >= CONVINCING_RISES && upwards >= rises.length * ORDERLY_SHARE);
  // A table such as 1.5 × 2 = 3, 2.5 × 2 = 5… counts up too, but its answers give it away.
  if (isLongCount) {
    return {
      numbered: evidence * 2 > -numbers.length,
      sure: evidence !== 0 || (!usedInNumbers && numbers.length > MAX_RISING_DECIMALS),
    };
  }
  if (evidence > 0) return { numbered: isOrderly || evidence * 2 >= numbers.length, sure: isOrderly };
  if (evidence < 0 || !isOrderly || numbers.includes(0, 1)) return { numbered: false, sure: true };

  // Nothing but a short count speaks for numbering.
  const fromOne = numbers[0] === 1 && upwards > 0 && rises.every((rise) => rise <= MAX_SKIP);
  const steady = numbers[0] !== 0 && consecutive > 1 && consecutive * 2 > rises.length;
  const numbered = usual && (fromOne || steady) && unnumbered === 0 && !usedInNumbers;
  return { numbered, sure: numbers[0] !== 1 && consecutive === 0 && (usedInNumbers || upwards < 2) };
}

/** `1 - 12 + 7`, `2 - 30 - 8`… is numbering if it counts from 1 through the file, and surely so if it would go below zero. */
export function weighDashes(
  { numbers, unnumbered, evidence, bodies = [] }: Clues,
): { numbered: boolean; sure: boolean } {
  const steps = numbers.slice(1).map((number, index) => number === 1 ? 1 : number - numbers[index]!);
  const counts = numbers[0] === 1 && numbers[1] !== 1 && steps.length > 0 &&
    steps.every((step) => step > 0 && step <= MAX_SKIP);
  if (!counts || unnumbered * 2 > numbers.length || evidence * 2 <= -numbers.length) {
    return { numbered: false, sure: true };
  }
  const goesBelowZero = bodies.filter((body, index) => parseFloat(body) > numbers[index]!).length * 2 > bodies.length;
  const isUnbroken = steps.every((step) => step === 1);
  const numbered = evidence > 0 || (numbers.length > 2 && (isUnbroken || goesBelowZero));
  return {
    numbered,
    sure: evidence > 0 || (numbered && isUnbroken && (goesBelowZero || numbers.length > CONVINCING_RUN)),
  };
}
