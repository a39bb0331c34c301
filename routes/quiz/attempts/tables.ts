import * as v from "valibot";
import { Paper, PAPER_FORMAT, Sitting, Topic } from "../../_questions/paper/paper.ts";
import { REPEAT_MS } from "../../_shell/forms/once.ts";
import type { Store, Transaction } from "../../_store/store.ts";
import { Count, DAY_MS, defineTable, PLAYER_DATA_MS } from "../../_store/table.ts";
import { bests, history, MAX_HISTORY, withBest, withResult } from "./records.ts";

const MAX_UNFINISHED = 20;
/** How long a quiz waits to be handed in. */
const OPEN_MS = 7 * DAY_MS;

const Attempt = v.object({
  ...Sitting.entries,
  /** The query that sets up these questions again, unless they were a teacher's own. */
  address: v.optional(v.string()),
  /** A sprint's answers so far, and the best that it set out to beat. */
  sprint: v.optional(v.object({ answers: v.array(v.string()), best: Count })),
});
export type Attempt = v.InferOutput<typeof Attempt>;

const Unfinished = v.object({ id: v.string(), topic: v.optional(Topic), at: v.optional(Count) });
export type Unfinished = v.InferOutput<typeof Unfinished>;

/** Both keyed by player and attempt. Once handed in, they are stored for as long as the history lists them. */
const papers = defineTable({ name: "quiz-paper", ...PAPER_FORMAT, cached: true, lifetimeMs: OPEN_MS });
const attempts = defineTable({ name: "quiz-attempt", version: 1, schema: Attempt, lifetimeMs: OPEN_MS });
/** Keyed by player: the quizzes that wait to be handed in, newest first. Version 1 held only the newest one's id. */
const unfinished = defineTable({
  name: "quiz-unfinished",
  version: 2,
  schema: v.array(Unfinished),
  lifetimeMs: OPEN_MS,
  migrate: (id) => [{ id }],
});
/** Keyed by player and attempt: the sprints that have an answer and have not been handed in. */
const openSprints = defineTable({
  name: "quiz-sprint",
  version: 1,
  schema: v.literal(true),
  lifetimeMs: PLAYER_DATA_MS,
});

export const ATTEMPT_TABLES = [papers, attempts, unfinished, openSprints, history, bests];

export type AttemptKey = readonly [playerId: string, attemptId: string];

export interface Quiz {
  paper: Paper;
  attempt: Attempt;
}

/** True once the attempt is stored, by this post or a repeat of it. False if the key holds one that is done or old. */
export function startAttempt(store: Store, key: AttemptKey, { paper, attempt }: Quiz): Promise<boolean> {
  return store.transact(async (transaction) => {
    const [{ value: held }, { value: others = [] }] = await Promise.all([
      transaction.read(attempts, key),
      transaction.read(unfinished, [key[0]]),
    ]);
    if (held) return !held.submission && attempt.startedAt - held.startedAt < REPEAT_MS;
    transaction.set(papers, key, paper);
    transaction.set(attempts, key, attempt);
    if (!attempt.sprint) {
      const all = [{ id: key[1], topic: paper.topic, at: attempt.startedAt }, ...others];
      transaction.set(unfinished, [key[0]], all.slice(0, MAX_UNFINISHED));
    }
    return true;
  });
}

export async function readAttempt(store: Store, key: AttemptKey): Promise<Quiz | undefined> {
  const [paper, attempt] = await Promise.all([store.get(papers, key), store.get(attempts, key)]);
  return paper && attempt && { paper, attempt };
}

/** Changes an attempt that is still open. A change that hands it in also enters it in the history, exactly once. */
export function updateAttempt(
  store: Store,
  key: AttemptKey,
  change: (quiz: Quiz) => Attempt,
): Promise<Quiz | undefined> {
  return store.transact(async (transaction) => {
    const [{ value: paper }, { value: before }] = await Promise.all([
      transaction.read(papers, key),
      transaction.read(attempts, key),
    ]);
    if (!paper || !before) return undefined;
    const attempt = before.submission ? before : change({ paper, attempt: before });
    if (attempt === before) return { paper, attempt };
    if (attempt.submission) await record(transaction, key, { paper, attempt });
    else storeSprint(transaction, key, { paper, attempt });
    return { paper, attempt };
  });
}

/** From its first answer on, a sprint is stored as long as a result, as it may never be handed in. */
function storeSprint(transaction: Transaction, key: AttemptKey, { paper, attempt }: Quiz): void {
  const expiresAt = attempt.startedAt + PLAYER_DATA_MS;
  transaction.set(attempts, key, attempt, expiresAt);
  if (attempt.sprint?.answers.length !== 1) return;
  transaction.set(papers, key, paper, expiresAt);
  transaction.set(openSprints, key, true, expiresAt);
}

/** Stores a quiz that is already marked, unless a repeat of its post has. */
export function fileAttempt(store: Store, key: AttemptKey, quiz: Quiz): Promise<void> {
  return store.transact(async (transaction) => {
    if (!(await transaction.read(attempts, key)).value) await record(transaction, key, quiz);
  });
}

async function record(transaction: Transaction, key: AttemptKey, quiz: Quiz): Promise<void> {
  const [playerId, id] = key;
  const { paper, attempt } = quiz;
  const { at } = attempt.submission!;
  const [{ value: results = [] }, { value: open = [], expiresAt }] = await Promise.all([
    transaction.read(history, [playerId]),
    transaction.read(unfinished, [playerId]),
    attempt.sprint && recordSprint(transaction, key, quiz),
  ]);
  transaction.set(papers, key, paper, at + PLAYER_DATA_MS);
  transaction.set(attempts, key, attempt, at + PLAYER_DATA_MS);
  const stillOpen = open.filter((other) => other.id !== id);
  if (stillOpen.length < open.length) transaction.set(unfinished, [playerId], stillOpen, expiresAt);

  const all = withResult(results, id, quiz);
  transaction.set(history, [playerId], all.slice(0, MAX_HISTORY));
  for (const dropped of all.slice(MAX_HISTORY)) {
    transaction.delete(papers, [playerId, dropped.id]);
    transaction.delete(attempts, [playerId, dropped.id]);
  }
}

async function recordSprint(transaction: Transaction, key: AttemptKey, quiz: Quiz): Promise<void> {
  const { value: before = [] } = await transaction.read(bests, [key[0]]);
  const after = withBest(before, quiz);
  if (after !== before) transaction.set(bests, [key[0]], after);
  transaction.delete(openSprints, key);
}

export async function readOpenSprints(store: Store, playerId: string): Promise<{ id: string; quiz: Quiz }[]> {
  const ids = (await store.list(openSprints, [playerId])).map(({ key }) => `${key[1]}`);
  const quizzes = await Promise.all(ids.map((id) => readAttempt(store, [playerId, id])));
  return quizzes.flatMap((quiz, index) => quiz && !quiz.attempt.submission ? { id: ids[index]!, quiz } : []);
}

export async function readUnfinished(store: Store, playerId: string, now: number): Promise<Unfinished[]> {
  return (await store.get(unfinished, [playerId]) ?? []).filter(({ at = now }) => at + OPEN_MS > now);
}
