// A child may walk away from a sprint, and then no post ever ends it. It counts all the same.
import type { Notation } from "../../../engines/maths/mod.ts";
import type { AppContext } from "../../_shell/context.ts";
import { localeOf } from "../../_shell/visitor/language.ts";
import { markSitting } from "../../_questions/paper/marking.ts";
import { bests, history, type Result, type SprintBest, unexpired, withBest, withResult } from "./records.ts";
import { type Attempt, type Quiz, readOpenSprints, updateAttempt } from "./tables.ts";

/** An answer that was sent just in time still has to cross the network. */
export const GRACE_MS = 1000;

export function endOf({ paper, attempt }: Quiz): number {
  return attempt.startedAt + paper.limitSeconds! * 1000;
}

/** The sprint, marked on the answers that it has. */
export function closeSprint(quiz: Quiz, now: number, notation: Notation): Attempt {
  const { paper, attempt } = quiz;
  const { answers, best } = attempt.sprint!;
  const marking = { at: Math.min(now, endOf(quiz)), notation, count: answers.length };
  return { ...attempt, sprint: { answers: [], best }, submission: markSitting(paper, attempt, answers, marking) };
}

/** The player's results and bests, as they would be if their open sprints ended now. It writes nothing. */
export async function readRecords(
  c: AppContext,
  playerId: string,
): Promise<{ results: Result[]; bests: SprintBest[] }> {
  const { store, now } = c.env;
  const [results = [], held = [], open] = await Promise.all([
    store.get(history, [playerId]),
    store.get(bests, [playerId]),
    readOpenSprints(store, playerId),
  ]);
  return open.reduce((records, { id, quiz }) => {
    const closed = { ...quiz, attempt: closeSprint(quiz, now(), localeOf(c).notation) };
    return { results: withResult(records.results, id, closed), bests: withBest(records.bests, closed) };
  }, { results: unexpired(results, now()), bests: held });
}

/** Hands in the open sprints whose time is over, so that they do not pile up. */
export async function settleSprints(c: AppContext, playerId: string): Promise<void> {
  const { store, now } = c.env;
  for (const { id, quiz } of await readOpenSprints(store, playerId)) {
    if (now() <= endOf(quiz) + GRACE_MS) continue;
    await updateAttempt(store, [playerId, id], (latest) => closeSprint(latest, now(), localeOf(c).notation));
  }
}
