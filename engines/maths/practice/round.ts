import { Question } from "../question.ts";
import { isSkillChoice } from "../skills/choice.ts";
import { drawFromSkill } from "../skills/generate.ts";
import { type Day, masteryOf, type Outcome, reviewFact, reviewSkill } from "./cards.ts";
import { chooseCard } from "./choose.ts";
import { factsFarBelow } from "./choose_fact.ts";
import { factQuestion, operatorOfFact } from "./facts.ts";
import type { Learner, Round, RoundOptions } from "./learner.ts";
import { place, probeOf } from "./placement.ts";
import { countFacts, mondayOf } from "./summary.ts";

const ROUND_MS = 5 * 60_000;
/** An answer counts for at least this long, to read the next question, and no longer than this: the child has gone. */
const LEAST_ANSWER_MS = 3000;
const MOST_ANSWER_MS = 45_000;
const MAX_MISSES_CARRIED = 20;
/** As long as a player's data is stored. */
const CALENDAR_DAYS = 400;

export interface RoundAnswer {
  readonly typed: string;
  readonly right: boolean;
  readonly elapsedMs: number;
}

/** Goes on with the day's unfinished round of this kind, or else begins one. */
export function openRound(learner: Learner, day: Day, options: RoundOptions = {}): Learner {
  const { round } = learner;
  if (round?.asking && round.day === day && round.focus === options.focus) return learner;
  const knownBefore = countFacts(learner, ["known", "mastered"]);
  const missedBefore = round ? missesOf(round) : [];
  return ask(learner, { ...options, day, missedBefore, answers: [], spentMs: 0, stars: [], knownBefore });
}

export function lengthMs({ isShort }: Round): number {
  return isShort ? ROUND_MS / 2 : ROUND_MS;
}

/** A round's misses, and those of the round before that it did not get to. */
function missesOf({ answers, missedBefore = [] }: Round): string[] {
  const waiting = missedBefore.filter((id) => !answers.some((answer) => answer.id === id));
  const missed = answers.filter(({ outcome }) => outcome === "missed").map(({ id }) => id);
  return [...new Set([...missed, ...waiting])].slice(0, MAX_MISSES_CARRIED);
}

/** Takes an answer to the question on screen. Only its first answer counts, and only the right one moves on. */
export function answerRound(learner: Learner, answer: RoundAnswer): Learner {
  const { round } = learner;
  if (!round?.asking) return learner;
  const correcting = round.missedWith !== undefined;
  if (correcting && !answer.right) {
    return answer.typed === round.missedWith ? learner : { ...learner, round: { ...round, missedWith: answer.typed } };
  }

  const spentMs = round.spentMs + Math.round(Math.min(Math.max(answer.elapsedMs, LEAST_ANSWER_MS), MOST_ANSWER_MS));
  const after = correcting ? learner : record(learner, round, round.asking, outcomeOf(learner, round.asking, answer));
  if (!answer.right) return { ...after, round: { ...after.round!, spentMs, missedWith: answer.typed } };
  return ask({ ...after, turn: learner.turn + 1 }, { ...after.round!, spentMs, missedWith: undefined });
}

export function withFinishedDay(learner: Learner, day: Day): Learner {
  return { ...learner, finishedDays: withDay(learner.finishedDays, day) };
}

function withDay(days: readonly Day[], day: Day): Day[] {
  return [...new Set([...days, day])].filter((other) => other > day - CALENDAR_DAYS).sort((one, other) => one - other);
}

/** Makes a card's question the one on screen, whatever the round would have chosen. */
export function putQuestion(learner: Learner, id: string): Learner {
  const question = questionOfCard(id, learner.turn, learner.round?.cash);
  return { ...learner, round: { ...learner.round!, asking: id, question, missedWith: undefined } };
}

export function questionOfCard(id: string, turn: number, cash?: string): Question {
  return isSkillChoice(id) ? drawFromSkill(id, 1, turn, cash)[0]! : factQuestion(id, turn);
}

function ask(learner: Learner, round: Round): Learner {
  const asking = round.spentMs < lengthMs(round) ? chooseCard(learner, round) : undefined;
  if (asking) return putQuestion({ ...learner, round }, asking);
  return { ...learner, round: { ...round, asking, question: undefined } };
}

function outcomeOf({ quickSeconds }: Learner, id: string, { right, elapsedMs }: RoundAnswer): Outcome {
  if (!right) return "missed";
  return operatorOfFact(id) && quickSeconds > 0 && elapsedMs > quickSeconds * 1000 ? "slow" : "quick";
}

function record(before: Learner, round: Round, id: string, outcome: Outcome): Learner {
  const { day } = round;
  const operator = operatorOfFact(id);
  const outgrown = factsFarBelow(before, round);
  const placed = operator && probeOf(before, operator, outgrown) === id
    ? place(before, operator, outgrown, outcome === "quick", day)
    : before;
  const old = before.cards[id];
  const card = operator ? reviewFact(old, outcome, day) : reviewSkill(old, outcome !== "missed", day);
  const starred = masteryOf(card) === "mastered" && (masteryOf(old) !== "mastered" || round.stars.includes(id));
  const stars = round.stars.filter((other) => other !== id).concat(starred ? id : []);
  return markCalendar(
    {
      ...placed,
      cards: { ...placed.cards, [id]: card },
      round: { ...round, answers: [...round.answers, { id, outcome }], stars },
    },
    day,
    (masteryOf(card) === "mastered") !== (masteryOf(old) === "mastered"),
  );
}

function markCalendar(learner: Learner, day: Day, isCountChanged: boolean): Learner {
  const monday = mondayOf(day);
  if (!isCountChanged && learner.days.at(-1) === day && learner.weeks.at(-1)?.monday === monday) return learner;
  const weeks = learner.weeks.filter((week) => week.monday < monday && week.monday > day - CALENDAR_DAYS);
  return {
    ...learner,
    days: withDay(learner.days, day),
    weeks: [...weeks, { monday, stars: countFacts(learner, ["mastered"]) }],
  };
}
