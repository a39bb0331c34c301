// A class. Its pupils' names stand in its one entry and nowhere else, so one write erases them.
import * as v from "valibot";
import { SECRET_LENGTH } from "../../_shell/player.ts";
import { deriveToken, hashToken } from "../../_shell/visitor/tokens.ts";
import type { Transaction } from "../../_store/store.ts";
import { Count, DAY_MS, defineTable } from "../../_store/table.ts";

/** A class is kept this long after its last use. */
export const TERM_DAYS = 400;
export const MAX_PUPILS = 200;
/** A quiz by link is kept this long after it was made, and this many may join it. */
export const OPEN_DAYS = 180;
export const MAX_OPEN_PUPILS = 400;
export const MAX_GROUP_CHARACTERS = 20;
export const PUPIL_ID_LENGTH = 8;
/** Use is noted once a day, so the entry lasts a day longer. */
export const TERM_LIFETIME_MS = (TERM_DAYS + 1) * DAY_MS;

export const GAME_RULES = ["all", "afterWork", "none"] as const;

/** Help that a pupil always gets. */
export const Support = v.object({
  time: v.optional(v.picklist(["more", "none"])),
  readAloud: v.optional(v.boolean()),
  pictures: v.optional(v.boolean()),
  fewer: v.optional(v.boolean()),
});
export type Support = v.InferOutput<typeof Support>;

const Pupil = v.object({
  id: v.string(),
  name: v.string(),
  pin: v.string(),
  /** Empty for none. */
  group: v.string(),
  /** How often their PIN has been reset. Each time, their player gets a new secret. */
  resets: v.optional(Count),
  support: v.optional(Support),
  /** In a family, where each child has their own. */
  age: v.optional(Count),
  /** The day on which that age was given, or moved up. It goes up by itself a year later. */
  ageOn: v.optional(Count),
  /** The day on which they were added, if the class was there before them. */
  joinedOn: v.optional(Count),
  /** In a migrated quiz by link: stands for the secret in their device's cookie. */
  cookieHash: v.optional(v.string()),
});
export type Pupil = v.InferOutput<typeof Pupil>;

const TermClass = v.object({
  /** What pupils type. */
  code: v.string(),
  name: v.string(),
  /** The hash of the secret in the teacher's link. */
  secretHash: v.string(),
  /** That secret is its teacher's for all their classes. Otherwise it was given out for this class alone. */
  isLinked: v.optional(v.boolean()),
  /** A second link and PIN, which can do all but erase the class or its pupils, or change who may open it. */
  colleague: v.optional(v.object({ hash: v.string(), salt: v.string(), pin: v.string() })),
  /** Earlier links that still open it, each with its own PIN. */
  otherLinks: v.optional(v.array(v.object({ hash: v.string(), pin: v.string() }))),
  /** Opens the teacher's pages again on a device that a pupil has used. */
  teacherPin: v.string(),
  /** Each pupil's player follows from this, so that any device can become them. */
  seed: v.string(),
  pupils: v.array(Pupil),
  /** In a quiz by link: its one piece of work. Anyone who has the code can then join. */
  openWork: v.optional(v.string()),
  /** The age that names its school year. */
  age: v.optional(Count),
  /** How often it has moved up a year. */
  yearsUp: v.optional(Count),
  isFamily: v.optional(v.boolean()),
  isSample: v.optional(v.boolean()),
  /** Its teacher can still read it, but no pupil can sign in. */
  isArchived: v.optional(v.boolean()),
  games: v.picklist(GAME_RULES),
  /** The teacher's, which says when a day begins. */
  timeZone: v.string(),
  createdAt: Count,
  usedAt: Count,
  /** When its work and marks expire. It is moved on a month at a time, since that rewrites them all. */
  keptUntil: Count,
});
export type TermClass = v.InferOutput<typeof TermClass>;

/** Keyed by code. */
export const terms = defineTable({
  name: "term",
  version: 1,
  schema: TermClass,
  cached: true,
  lifetimeMs: TERM_LIFETIME_MS,
});

/** Keyed by code: written whenever work or marks change, so that the teacher's page has one key to wait on. */
export const termPulses = defineTable({ name: "term-pulse", version: 1, schema: Count, lifetimeMs: DAY_MS });
/** Under the code, a pulse for work alone. Pupils wait on this, so a classmate's hand-in wakes none of them. */
export const NEW_WORK = "work";

/** Belongs in every write that changes a class's work. */
export function announceWork(transaction: Transaction, code: string): void {
  for (const key of [[code], [code, NEW_WORK]]) transaction.set(termPulses, key, 0);
}

/** Keyed by the hash of a teacher's secret, and code. */
export const linkedClasses = defineTable({
  name: "term-link",
  version: 1,
  schema: v.literal(true),
  lifetimeMs: TERM_LIFETIME_MS,
});

/** A quiz by link or a sample goes whole at its `keptUntil`, however much it is used. */
export function isTemporary({ openWork, isSample }: TermClass): boolean {
  return openWork !== undefined || !!isSample;
}

/** Stores a class, or with none deletes it, and keeps its teacher's index in step. */
export function writeClass(transaction: Transaction, term: TermClass | undefined, before?: TermClass): void {
  if (before?.isLinked && before.secretHash !== term?.secretHash) {
    transaction.delete(linkedClasses, [before.secretHash, before.code]);
  }
  if (!term) return before && transaction.delete(terms, [before.code]);
  const expiresAt = isTemporary(term) ? term.keptUntil : term.usedAt + TERM_LIFETIME_MS;
  transaction.set(terms, [term.code], term, expiresAt);
  if (term.isLinked) transaction.set(linkedClasses, [term.secretHash, term.code], true, expiresAt);
}

/** In a class that lasts, a pupil's answers have their table's own lifetime. */
export function answersExpiry(term: TermClass): number | undefined {
  return isTemporary(term) ? term.keptUntil : undefined;
}

/** A part of every secret that a new PIN must end. */
export function resetsOf({ resets }: Pupil): string[] {
  return resets ? [`${resets}`] : [];
}

export function playerSecretOf({ seed }: Pick<TermClass, "seed">, pupil: Pupil): string {
  return deriveToken([seed, pupil.id, "player", ...resetsOf(pupil)], SECRET_LENGTH);
}

export function playerIdOf(term: Pick<TermClass, "seed">, pupil: Pupil): string {
  return hashToken(playerSecretOf(term, pupil));
}

export function byName(pupils: readonly Pupil[], language: string): Pupil[] {
  const { compare } = new Intl.Collator(language, { numeric: true });
  return pupils.toSorted((one, other) => compare(one.name, other.name));
}

export function groupsOf({ pupils }: TermClass): string[] {
  return [...new Set(pupils.map(({ group }) => group))].filter(Boolean).sort();
}
