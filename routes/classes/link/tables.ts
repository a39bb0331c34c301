import * as v from "valibot";
import { Paper, PAPER_FORMAT, Sitting, type Submission } from "../../_questions/paper/paper.ts";
import { hashToken } from "../../_shell/visitor/tokens.ts";
import { amend, moveEntries } from "../../_store/moving.ts";
import type { Store, Transaction } from "../../_store/store.ts";
import { Count, DAY_MS, defineTable } from "../../_store/table.ts";

/** Everything of a class expires together, this long after it was made. */
export const CLASS_DAYS = 180;
export const MAX_CLASSES_PER_TEACHER = 100;
export const MAX_ATTEMPTS_PER_CLASS = 400;
export const MAX_TRIES = 5;
const keepMs = CLASS_DAYS * DAY_MS;

const Classroom = v.object({
  /** What pupils type. */
  code: v.string(),
  /** The hashes of the secrets in the teacher's links. */
  secretHashes: v.array(v.string()),
  teacherId: v.string(),
  topic: Paper.entries.topic,
  /** The teacher's name for it; may be empty. */
  title: v.string(),
  createdAt: Count,
  closed: v.boolean(),
  retriesCount: v.boolean(),
  showAnswers: v.boolean(),
  /** The answers show only once the class is closed, so that a blank paper does not fetch them. */
  answersWait: v.optional(v.boolean()),
});
export type Classroom = v.InferOutput<typeof Classroom>;

const PupilAttempt = v.object({
  ...Sitting.entries,
  /** The hash of a secret that the pupil's browser holds. A pupil is not a player, and a name identifies nobody. */
  pupilId: v.string(),
  /** 1 for the first try. */
  number: Count,
  name: v.string(),
});
export type PupilAttempt = v.InferOutput<typeof PupilAttempt>;
export type PupilAttemptKey = readonly [code: string, pupilId: string, number: number];

/** Both keyed by code. */
export const classrooms = defineTable({
  name: "class",
  version: 2,
  schema: Classroom,
  keepMs,
  // Version 1 held the secret itself.
  migrate(data): unknown {
    const { secret, ...rest } = v.parse(v.looseObject({ secret: v.string() }), data);
    return { ...rest, secretHashes: [hashToken(secret)] };
  },
});
const papers = defineTable({ name: "class-paper", ...PAPER_FORMAT, keepMs });
/** Each pupil writes only keys of their own, so a whole class can hand in at once without one waiting for another. */
const attempts = defineTable({ name: "class-attempt", version: 1, schema: PupilAttempt, keepMs });
/** Keyed by code: written whenever an attempt changes, so that the results page has one key to wait on. */
export const pulses = defineTable({ name: "class-pulse", version: 1, schema: Count, keepMs });
/** Keyed by code and part. Their sum is the number of attempts, in parts so that pupils who start together seldom collide. */
const counts = defineTable({ name: "class-count", version: 1, schema: Count, keepMs });
const COUNT_PARTS = Array.from({ length: 10 }, (_, part) => part);
/** Keyed by teacher and code. */
const taught = defineTable({ name: "class-taught", version: 1, schema: v.string(), keepMs });

export function expiryOf({ createdAt }: Classroom): number {
  return createdAt + keepMs;
}

export function writeClass(transaction: Transaction, classroom: Classroom, paper: Paper): Classroom {
  const { code, teacherId } = classroom;
  transaction.set(classrooms, [code], classroom, expiryOf(classroom));
  transaction.set(papers, [code], paper, expiryOf(classroom));
  transaction.set(taught, [teacherId, code], code, expiryOf(classroom));
  return classroom;
}

export function readClass(store: Store, code: string): Promise<Classroom | undefined> {
  return store.get(classrooms, [code]);
}

export function readClassPaper(store: Store, code: string): Promise<Paper | undefined> {
  return store.get(papers, [code]);
}

/** Lets one more link open a class. */
export function addLink(store: Store, code: string, secret: string): Promise<void> {
  return store.transact((transaction) =>
    amend(transaction, classrooms, [code], ({ secretHashes, ...rest }) => ({
      ...rest,
      secretHashes: [...new Set([...secretHashes, hashToken(secret)])],
    }))
  );
}

/** Whoever had the teacher's old recovery code could see their links, so those end with it. */
export async function moveClasses(store: Store, from: string, to: string): Promise<void> {
  await moveEntries(
    store,
    taught,
    [from],
    [to],
    (transaction, { value: code }) =>
      amend(transaction, classrooms, [code], (classroom) => ({ ...classroom, teacherId: to, secretHashes: [] })),
  );
}

export function updateClass(store: Store, code: string, changes: Partial<Classroom>): Promise<void> {
  return store.transact((transaction) => amend(transaction, classrooms, [code], (value) => ({ ...value, ...changes })));
}

/** Closes it first, so that nobody joins meanwhile, and removes it last, so that a failed deletion can be repeated. */
export async function deleteClass(store: Store, { code, teacherId }: Classroom): Promise<void> {
  await updateClass(store, code, { closed: true });
  await Promise.all([attempts, counts, pulses].map((table) => store.deleteAll(table, [code])));
  await store.transact((transaction) => {
    transaction.delete(classrooms, [code]);
    transaction.delete(papers, [code]);
    transaction.delete(taught, [teacherId, code]);
  });
}

/** Newest first. */
export async function listClasses(store: Store, teacherId: string): Promise<Classroom[]> {
  const codes = await store.list(taught, [teacherId]);
  const entries = await store.readMany(classrooms, codes.map(({ value }) => [value]));
  return entries.flatMap(({ value }) => value ?? []).sort((one, other) => other.createdAt - one.createdAt);
}

/** In the order in which they were started. */
export async function listAttempts(store: Store, code: string): Promise<PupilAttempt[]> {
  const rows = await store.list(attempts, [code]);
  return rows.map(({ value }) => value).sort((one, other) => one.startedAt - other.startedAt);
}

export async function latestAttempt(store: Store, code: string, pupilId: string): Promise<PupilAttempt | undefined> {
  const [row] = await store.list(attempts, [code, pupilId], { reverse: true, limit: 1 });
  return row?.value;
}

/** Starts an attempt unless it exists, and gives the one that is stored. */
export async function startPupilAttempt(
  store: Store,
  code: string,
  attempt: PupilAttempt,
): Promise<PupilAttempt | "closed" | "full"> {
  // Counted outside the transaction: pupils who start in the same instant may pass the bound, but never collide.
  const parts = await store.readMany(counts, COUNT_PARTS.map((part) => [code, part]));
  const full = parts.reduce((sum, { value = 0 }) => sum + value, 0) >= MAX_ATTEMPTS_PER_CLASS;
  const key = [code, attempt.pupilId, attempt.number] as const;
  return store.transact(async (transaction) => {
    const [{ value: classroom, expiresAt }, { value: existing }] = await Promise.all([
      transaction.read(classrooms, [code]),
      transaction.read(attempts, key),
    ]);
    if (!classroom || classroom.closed) return "closed";
    if (existing || full) return existing ?? "full";
    transaction.set(attempts, key, attempt, expiresAt);
    await recount(transaction, key, 1, expiresAt);
    return attempt;
  });
}

/** Stores the marks that `mark` gives, unless the attempt has some already. */
export function submitPupilAttempt(
  store: Store,
  key: PupilAttemptKey,
  mark: (attempt: PupilAttempt) => Submission,
): Promise<"marked" | "repeated" | "missing"> {
  return store.transact(async (transaction) => {
    const { value, expiresAt } = await transaction.read(attempts, key);
    if (!value) return "missing";
    if (value.submission) return "repeated";
    transaction.set(attempts, key, { ...value, submission: mark(value) }, expiresAt);
    transaction.set(pulses, [key[0]], 0, expiresAt);
    return "marked";
  });
}

export function removePupilAttempt(store: Store, key: PupilAttemptKey): Promise<void> {
  return store.transact(async (transaction) => {
    const { value, expiresAt } = await transaction.read(attempts, key);
    if (!value) return;
    transaction.delete(attempts, key);
    await recount(transaction, key, -1, expiresAt);
  });
}

async function recount(
  transaction: Transaction,
  [code, pupilId]: PupilAttemptKey,
  change: number,
  expiresAt?: number,
): Promise<void> {
  const key = [code, pupilId.charCodeAt(0) % COUNT_PARTS.length];
  const { value = 0 } = await transaction.read(counts, key);
  transaction.set(counts, key, Math.max(0, value + change), expiresAt);
  transaction.set(pulses, [code], 0, expiresAt);
}
