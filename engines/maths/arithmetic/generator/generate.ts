import { createRandom, type Random } from "../../../random.ts";
import type { Question } from "../../question.ts";
import { OPERATORS } from "../expression.ts";
import { drawQuestions } from "./draw.ts";
import { enumerateTerms } from "./enumerate.ts";
import { checkOptions, defaultMaxResult, MAX_NUMBER, OPTION_LIMITS, type QuizOptions } from "./options.ts";
import { stepRules } from "./step_rules.ts";
import { toQuestion } from "./term.ts";

/** An option that, loosened, allows more questions. */
export type Widening = "range" | "maxResult" | "tables" | "carrying" | "operators" | "maxOperators" | "brackets";

export interface TooFew {
  readonly ok: false;
  /** How many different questions the options allow. */
  readonly available: number;
  readonly widen: readonly Widening[];
}

export interface Generated {
  readonly ok: true;
  readonly questions: Question[];
  /** How many different questions there are. Fewer than `questions.length` means that they repeat. */
  readonly distinct: number;
}

/** A listing goes this far beyond what is needed, so that there is something to choose from. */
const SPARE_QUESTIONS = 2000;

/**
 * The questions for a seed and options that `checkOptions` passes. Bookmarks rely on them never changing.
 * With `repeat`, questions that run out are reshuffled and asked again; it then fails only if there is none at all.
 */
export function generateQuestions(options: QuizOptions, seed: number, { repeat = false } = {}): Generated | TooFew {
  const [problem] = checkOptions(options, MAX_NUMBER);
  if (problem) throw new RangeError(`Expected valid quiz options, found ${problem.code} in ${problem.option}`);
  const rules = stepRules(options);
  const random = createRandom(seed);

  const found = drawQuestions(rules, random);
  // Drawing cannot find the last few or prove that none is left; listing can. Trivial steps are the last resort.
  for (const trivial of [false, true]) {
    if (found.size === rules.count) break;
    for (const term of random.shuffle(enumerateTerms(rules, random, rules.count + SPARE_QUESTIONS, trivial))) {
      if (found.size === rules.count) break;
      if (!found.has(term.key)) found.set(term.key, toQuestion(term));
    }
  }

  const distinct = found.size;
  if (distinct < (repeat ? 1 : rules.count)) return { ok: false, available: distinct, widen: widenings(options) };
  return { ok: true, questions: deal([...found.values()], rules.count, random), distinct };
}

/** Deals whole shuffled rounds, and never one question twice running if there is another. */
export function deal(cards: Question[], count: number, random: Random): Question[] {
  const dealt: Question[] = [];
  while (dealt.length < count) {
    random.shuffle(cards);
    if (cards[0] === dealt.at(-1)) cards.reverse();
    for (const question of cards.slice(0, count - dealt.length)) dealt.push(question);
  }
  return dealt;
}

function widenings(options: QuizOptions): Widening[] {
  const { low, high, maxResult = Infinity, maxOperators } = options;
  const applies: Record<Widening, boolean> = {
    maxResult: maxResult < defaultMaxResult(options),
    range: low > OPTION_LIMITS.low.least || high < OPTION_LIMITS.high.most,
    tables: options.tables.length > 0,
    carrying: options.carrying !== "any",
    operators: OPERATORS.some((operator) => !options.operators.includes(operator)),
    maxOperators: maxOperators < OPTION_LIMITS.maxOperators.most,
    brackets: !options.brackets && maxOperators > 1,
  };
  return (Object.keys(applies) as Widening[]).filter((widening) => applies[widening]);
}
