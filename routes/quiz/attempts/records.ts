// A player's results and sprint bests.
import * as v from "valibot";
import { Question } from "../../../engines/maths/mod.ts";
import { questionFromLine } from "../../_questions/paper/migration.ts";
import { scoreOf, TABLES_CHECK, Topic } from "../../_questions/paper/paper.ts";
import type { Store } from "../../_store/store.ts";
import { Count, defineTable, PLAYER_DATA_MS } from "../../_store/table.ts";
import type { Quiz } from "./tables.ts";

export const MAX_HISTORY = 100;
const MAX_SPRINT_BESTS = 40;

const Result = v.object({
  id: v.string(),
  topic: Topic,
  sprint: v.boolean(),
  at: Count,
  right: Count,
  total: Count,
  ms: Count,
  late: v.boolean(),
  /** The facts that were missed. Only a tables check has it. */
  toWorkOn: v.optional(v.array(Question)),
});
export type Result = v.InferOutput<typeof Result>;

const SprintBest = v.object({ address: v.string(), seconds: Count, topic: Topic, right: Count, at: Count });
export type SprintBest = v.InferOutput<typeof SprintBest>;

/** Both keyed by player, newest first. */
export const history = defineTable({
  name: "quiz-history",
  version: 2,
  schema: v.array(Result),
  compressed: true,
  lifetimeMs: PLAYER_DATA_MS,
  migrate: (data) =>
    v.parse(v.array(v.looseObject({ toWorkOn: v.optional(v.array(v.string())) })), data)
      .map((result) => ({ ...result, toWorkOn: result.toWorkOn?.map(questionFromLine) })),
});
export const bests = defineTable({
  name: "quiz-bests",
  version: 1,
  schema: v.array(SprintBest),
  lifetimeMs: PLAYER_DATA_MS,
});

/** The results that have not expired, with a marked quiz among them. */
export function withResult(results: Result[], id: string, quiz: Quiz): Result[] {
  const { paper: { topic }, attempt } = quiz;
  const { at, late } = attempt.submission!;
  const result = { id, topic, sprint: !!attempt.sprint, at, late, ...scoreOf(attempt, attempt.submission!) };
  const toWorkOn = factsToWorkOn(quiz);
  return [toWorkOn ? { ...result, toWorkOn } : result, ...unexpired(results, at)].sort((one, other) =>
    other.at - one.at
  );
}

/** Undefined for anything but a marked tables check. */
export function factsToWorkOn({ paper, attempt: { submission } }: Quiz): Question[] | undefined {
  if (paper.topic.name !== TABLES_CHECK || !submission) return undefined;
  return paper.questions.filter((_, index) => submission.verdicts[index] !== "r");
}

/** The same list, unless a marked sprint beats its best. */
export function withBest(all: SprintBest[], { paper, attempt }: Quiz): SprintBest[] {
  const [{ topic, limitSeconds: seconds = 0 }, { address = "", submission }] = [paper, attempt];
  const { right } = scoreOf(attempt, submission!);
  const old = findBest(all, address, seconds);
  if (right <= (old?.right ?? 0)) return all;
  const others = all.filter((best) => best !== old).slice(0, MAX_SPRINT_BESTS - 1);
  return [{ address, seconds, topic, right, at: submission!.at }, ...others];
}

export function findBest(all: SprintBest[], address = "", seconds = 0): SprintBest | undefined {
  return all.find((best) => best.address === address && best.seconds === seconds);
}

export function unexpired(results: Result[], now: number): Result[] {
  return results.filter(({ at }) => at + PLAYER_DATA_MS > now);
}

/** Each player's handed-in results, newest first, in one round trip. */
export async function readResults(store: Store, playerIds: readonly string[]): Promise<Result[][]> {
  return (await store.readMany(history, playerIds.map((id) => [id]))).map(({ value }) => value ?? []);
}
