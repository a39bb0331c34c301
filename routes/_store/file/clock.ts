// A machine's date can be wrong, and must then cost nothing. So a file judges expiry by a confirmed time: the earliest
// of the dates on its last seven days of use, each carried forward by the time that the site has run since.
// On a site that never stops, that is the present. A leap forward is believed only after seven days of use.
import { existsSync, readFileSync } from "node:fs";
import * as v from "valibot";
import { SetupError } from "../../_shell/settings.ts";
import { callDatabase } from "../calls.ts";
import { CLOCK_KEY } from "../own_keys.ts";
import { DAY_MS } from "../table.ts";
import { lastWritten } from "./disk.ts";
import { dayNotePath } from "./loss.ts";

export const CONFIRMING_DAYS = 7;
/** A day of use is one on which the site has run this long, and stored something. */
export const DAY_OF_USE_MS = 600_000;
/** Longer than any school holiday, and shorter than the slip of a mistyped year. */
const MAX_AHEAD_MS = 300 * DAY_MS;
const MAX_BEHIND_MS = DAY_MS;
/** An earlier date must be wrong, as when a clock has lost its battery. */
const EARLIEST = Date.UTC(2025, 0, 1);

const ClockRecord = v.object({
  /** What time it is by each of the last days of use, the oldest first. */
  times: v.pipe(v.array(v.number()), v.nonEmpty()),
  /** The machine's time when they were last carried forward. */
  carriedAt: v.number(),
  lastDayOfUse: v.string(),
});
export type ClockRecord = v.InferOutput<typeof ClockRecord>;

const dayOf = (time: number): string => new Date(time).toISOString().slice(0, 10);

export function newRecord(confirmed: number, lastUsed: number): ClockRecord {
  return { times: [...Array(CONFIRMING_DAYS - 1).fill(confirmed), lastUsed], carriedAt: lastUsed, lastDayOfUse: "" };
}

/** The record for a database that has none yet. Call it before the file is opened, which changes its date. */
export function firstRecord(path: string, now: number): ClockRecord {
  const written = lastWritten(path);
  if (written === undefined) return newRecord(now, now);
  const noted = existsSync(dayNotePath(path)) && Date.parse(readFileSync(dayNotePath(path), "utf8").trim());
  return noted ? newRecord(Math.min(noted, now), noted) : newRecord(0, written);
}

export async function saveRecord(kv: Deno.Kv, record: ClockRecord): Promise<void> {
  await callDatabase(() => kv.set(CLOCK_KEY, record));
}

async function readRecord(kv: Deno.Kv): Promise<ClockRecord | undefined> {
  const { value } = await callDatabase(() => kv.get(CLOCK_KEY));
  return v.is(ClockRecord, value) ? value : undefined;
}

export class Clock {
  readonly #kv: Deno.Kv;
  #record: ClockRecord;
  /** Since the start, or the last day of use. */
  #use = { ranMs: 0, hasStored: false };

  private constructor(kv: Deno.Kv, record: ClockRecord) {
    this.#kv = kv;
    this.#record = record;
  }

  static async open(kv: Deno.Kv, first: ClockRecord): Promise<Clock> {
    const stored = await readRecord(kv);
    if (!stored) await saveRecord(kv, first);
    return new Clock(kv, stored ?? first);
  }

  /** The confirmed time: the earliest that any day of use gives. */
  get confirmed(): number {
    return Math.min(...this.#record.times);
  }

  /** The latest time that any day of use gives. */
  get latest(): number {
    return Math.max(...this.#record.times);
  }

  /** Refuses a date that would be stored with every write, and is very likely wrong. */
  check(now: number): void {
    const isAhead = now > this.latest + MAX_AHEAD_MS;
    if (!isAhead && now >= this.confirmed - MAX_BEHIND_MS) return;
    throw new SetupError(
      `The clock says ${dayOf(now)}, and the database was last used on ${dayOf(this.latest)}: ` +
        'set the clock or, if it is right, run "deno task accept-clock".',
    );
  }

  /** Takes the host's word that the date is right. What has expired by it still waits for the days of use. */
  async accept(now: number): Promise<void> {
    const times = [...this.#record.times.slice(0, -1).map((time) => Math.min(time, now)), now];
    await saveRecord(this.#kv, this.#record = { ...this.#record, times, carriedAt: now });
  }

  noteWrite(): void {
    this.#use.hasStored = true;
  }

  /** Counts `ranMs` of running, as measured by a clock that cannot be set. */
  async advance(now: number, ranMs: number): Promise<void> {
    let { times, carriedAt, lastDayOfUse } = await readRecord(this.#kv) ?? this.#record;
    // Another process on the same file may have counted some of it.
    const passedMs = Math.min(ranMs, Math.max(0, now - carriedAt));
    times = times.map((time) => time + passedMs);
    this.#use.ranMs += ranMs;
    if (this.#use.ranMs >= DAY_OF_USE_MS && this.#use.hasStored && dayOf(now) !== lastDayOfUse) {
      [times, lastDayOfUse] = [[...times.slice(1), now], dayOf(now)];
      this.#use = { ranMs: 0, hasStored: false };
    }
    await saveRecord(this.#kv, this.#record = { times, carriedAt: now, lastDayOfUse });
  }
}

/** Refuses a date from before Recess existed. */
export function refuseAncient(now: number): void {
  if (now < EARLIEST) throw new SetupError(`The clock says ${dayOf(now)}, which is long past: set the clock.`);
}
