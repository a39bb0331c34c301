// The retired tables of a quiz by link, and how each of their classes becomes one with open enrolment.
import * as v from "valibot";
import { type Try, withTry } from "../../../engines/maths/marks/mod.ts";
import { migratePaper } from "../../_questions/paper/migration.ts";
import { Paper, Sitting, Topic } from "../../_questions/paper/paper.ts";
import { publicName } from "../../_shell/player.ts";
import { deriveToken, hashToken, randomToken } from "../../_shell/visitor/tokens.ts";
import { moveOut } from "../../_store/migrations.ts";
import type { Row, Store } from "../../_store/store.ts";
import { Count, DAY_MS, defineTable, type Table } from "../../_store/table.ts";
import { PUPIL_PIN_DIGITS, randomPin, TEACHER_PIN_DIGITS } from "../term/pins.ts";
import { OPEN_DAYS, PUPIL_ID_LENGTH, type TermClass, terms } from "../term/tables.ts";
import { sittingKeyOf, summarize } from "../work/sittings.ts";
import { markRecords, papers, SHARED, sittings, type Work, WORK_ID_LENGTH, works } from "../work/tables.ts";
import { withPupils } from "./enrol.ts";

const lifetimeMs = OPEN_DAYS * DAY_MS;

/** Keyed by player and code: the migrated classes that a player made, which My page lists until they expire. */
export const makers = defineTable({ name: "term-maker", version: 1, schema: v.string(), lifetimeMs });

const Classroom = v.object({
  code: v.string(),
  secretHashes: v.array(v.string()),
  teacherId: v.string(),
  topic: Topic,
  title: v.string(),
  createdAt: Count,
  closed: v.boolean(),
  retriesCount: v.boolean(),
  showAnswers: v.boolean(),
});
type Classroom = v.InferOutput<typeof Classroom>;
const Attempt = v.object({ ...Sitting.entries, pupilId: v.string(), number: Count, name: v.string() });
type Attempt = v.InferOutput<typeof Attempt>;

const retired = <T>(name: string, schema: v.GenericSchema<unknown, T>): Table<T> =>
  defineTable({ name, version: 1, schema, lifetimeMs });
const oldPapers = retired("class-paper", v.pipe(v.unknown(), v.transform(migratePaper), Paper));
const attempts = retired("class-attempt", Attempt);
const [pulses, counts] = [retired("class-pulse", Count), retired("class-count", Count)];
const taught = retired("class-taught", v.string());
const classrooms = defineTable({
  name: "class",
  version: 2,
  schema: Classroom,
  lifetimeMs,
  // Format version 1 held the secret itself.
  migrate(data): unknown {
    const { secret, ...rest } = v.parse(v.looseObject({ secret: v.string() }), data);
    return { ...rest, secretHashes: [hashToken(secret)] };
  },
});

const idOf = ({ pupilId }: Attempt): string => deriveToken([pupilId], PUPIL_ID_LENGTH);

export const moveQuizzesByLink = moveOut(classrooms, async (store, row) => {
  const { code, teacherId } = row.value;
  const [paper, rows] = await Promise.all([store.get(oldPapers, [code]), store.list(attempts, [code])]);
  const sat = rows.map(({ value }) => value).sort((one, other) => one.startedAt - other.startedAt);
  const work = workOf(row.value);
  const term = paper && await storeClass(store, row, work, paper, sat);
  for (const own of term ? Map.groupBy(sat, idOf).values() : []) await storeTries(store, term!, work, paper!, own);
  for (const table of [attempts, oldPapers, pulses, counts]) await store.deleteAll(table, [code]);
  await store.delete(taught, [teacherId, code]);
});

function workOf({ code, title, topic, createdAt, closed, retriesCount, showAnswers }: Classroom): Work {
  return {
    id: deriveToken([code, "work"], WORK_ID_LENGTH),
    title,
    topic,
    kind: "quiz",
    createdAt,
    opens: Math.floor(createdAt / DAY_MS),
    closedAt: closed ? createdAt : undefined,
    retries: retriesCount ? "best" : "first",
    eachOwn: false,
    hideAnswers: !showAnswers,
  };
}

/** Gives the class as it is stored, by this run or by an earlier one. */
function storeClass(
  store: Store,
  { key, value: { code, title, secretHashes, teacherId, createdAt }, expiresAt }: Row<Classroom>,
  work: Work,
  paper: Paper,
  sat: Attempt[],
): Promise<TermClass | undefined> {
  return store.transact(async (transaction) => {
    const [old, held] = await Promise.all([transaction.read(classrooms, key), transaction.read(terms, key)]);
    if (held.value || !old.value) return held.value;
    const [secretHash = hashToken(randomToken()), ...others] = secretHashes;
    const teacherPin = randomPin(TEACHER_PIN_DIGITS);
    const pupils = sat.map((attempt) => ({
      id: idOf(attempt),
      name: attempt.name,
      pin: randomPin(PUPIL_PIN_DIGITS),
      group: "",
      cookieHash: publicName(attempt.pupilId),
    }));
    const term: TermClass = {
      code,
      name: title || code,
      secretHash,
      otherLinks: others.map((hash) => ({ hash, pin: teacherPin })),
      teacherPin,
      seed: randomToken(),
      pupils: withPupils([], pupils),
      games: "all",
      timeZone: "UTC",
      openWork: work.id,
      createdAt,
      usedAt: createdAt,
      keptUntil: expiresAt,
    };
    transaction.set(terms, key, term, expiresAt);
    transaction.set(works, [code, work.id], work, expiresAt);
    transaction.set(papers, [code, SHARED, work.id], paper, expiresAt);
    transaction.set(makers, [teacherId, code], code, expiresAt);
    return term;
  });
}

/** One pupil's attempts, numbered afresh since some may have been removed. */
function storeTries(store: Store, term: TermClass, work: Work, paper: Paper, own: Attempt[]): Promise<void> {
  const pupilId = idOf(own[0]!);
  return store.transact(async (transaction) => {
    const { key, value } = await transaction.read(markRecords, [term.code, pupilId]);
    if (value) return;
    let tries: Try[] = [];
    for (const [index, { startedAt, submission }] of own.sort((one, other) => one.number - other.number).entries()) {
      const id = { pupilId, work, number: index + 1 };
      transaction.set(sittings, sittingKeyOf(term, id), { startedAt, submission }, term.keptUntil);
      tries = withTry(tries, summarize(term, id, { startedAt, submission }, paper));
    }
    transaction.set(markRecords, key, tries, term.keptUntil);
  });
}
