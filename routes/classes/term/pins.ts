import { randomInt } from "node:crypto";
import * as v from "valibot";
import type { AppContext } from "../../_shell/context.ts";
import { postSeed, postToken } from "../../_shell/forms/once.ts";
import { localeOf } from "../../_shell/visitor/language.ts";
import { Count, DAY_MS, defineTable } from "../../_store/table.ts";
import type { Pupil } from "./tables.ts";

export const PUPIL_PIN_DIGITS = 4;
export const TEACHER_PIN_DIGITS = 6;
/** In place of a pupil's id, for the teacher's PIN. */
export const TEACHER = "teacher";

/** Slips of the finger cost nothing. After these, the wait doubles with each wrong PIN. */
const FREE_MISSES = 3;
const FIRST_WAIT_MS = 5000;
const LONGEST_WAIT_MS = 5 * 60_000;

/** In place of a pupil's id, for all tries from devices that are new to the class. */
const NEW_DEVICES = "new-devices";
/** Enough for a whole class's first lesson. One more try is allowed every `NEW_DEVICE_REFILL_MS`. */
const NEW_DEVICE_MISSES = 60;
const NEW_DEVICE_REFILL_MS = 20 * 60_000;

/** Keyed by code and pupil, so that one pupil's misses slow nobody else. */
export const pinMisses = defineTable({
  name: "term-pin-miss",
  version: 1,
  schema: v.object({ misses: Count, waitUntil: Count, lastPost: v.string() }),
  lifetimeMs: DAY_MS,
});

export function randomPin(digits: number): string {
  return `${randomInt(10 ** digits)}`.padStart(digits, "0");
}

/** A PIN for what this post makes, the same for each repeat. */
export function drawPin(c: AppContext, purpose: string, digits: number): string {
  return `${postSeed(c, purpose)}`.padStart(digits, "0").slice(-digits);
}

/** Why a PIN is refused, in the visitor's words; undefined if it is right. */
export function checkPin(
  c: AppContext,
  key: readonly [code: string, who: string],
  pin: string,
  typed: string,
): Promise<string | undefined> {
  const { pins } = localeOf(c).words.term;
  const [now, post] = [c.env.now(), postToken(c)];
  const digits = digitsIn(typed, pin.length);
  if (!digits) return Promise.resolve(pins.form(pin.length));
  return c.env.store.transact(async (transaction) => {
    const { value } = await transaction.read(pinMisses, key);
    const waitMs = (value?.waitUntil ?? 0) - now;
    // A wait that is longer than any that is given comes from a clock that has been set back.
    if (waitMs > 0 && waitMs <= LONGEST_WAIT_MS) return pins.wait(Math.ceil(waitMs / 1000));
    if (digits === pin) {
      if (value) transaction.delete(pinMisses, key);
      return undefined;
    }
    if (value?.lastPost !== post) {
      const misses = (value?.misses ?? 0) + 1;
      const wait = misses <= FREE_MISSES
        ? 0
        : Math.min(FIRST_WAIT_MS * 2 ** (misses - FREE_MISSES - 1), LONGEST_WAIT_MS);
      transaction.set(pinMisses, key, { misses, waitUntil: now + wait, lastPost: post });
    }
    return pins.wrong;
  });
}

/**
 * The one of these pupils whose PIN was typed, on a device that is new to the class. The error is the same for a wrong
 * name as for a wrong PIN, and misses count against the whole class, as a token bucket that is full at `waitUntil`.
 */
export function findByPin(
  c: AppContext,
  code: string,
  pupils: readonly Pupil[],
  typed: string,
): Promise<{ pupil: Pupil } | { error: string }> {
  const { pins } = localeOf(c).words.term;
  const [now, post, digits] = [c.env.now(), postToken(c), digitsIn(typed, PUPIL_PIN_DIGITS)];
  if (!digits) return Promise.resolve({ error: pins.form(PUPIL_PIN_DIGITS) });
  const [pupil, namesake] = pupils.filter(({ pin }) => pin === digits);
  return c.env.store.transact(async (transaction) => {
    const { key, value } = await transaction.read(pinMisses, [code, NEW_DEVICES]);
    const owedMs = Math.max((value?.waitUntil ?? 0) - now, 0);
    const waitMs = owedMs - (NEW_DEVICE_MISSES - 1) * NEW_DEVICE_REFILL_MS;
    if (waitMs > 0) return { error: pins.classWait(Math.ceil(waitMs / 60_000)) };
    const isRight = pupil && !namesake;
    if (value?.lastPost !== post && !isRight) {
      const misses = (value?.misses ?? 0) + 1;
      transaction.set(pinMisses, key, { misses, waitUntil: now + owedMs + NEW_DEVICE_REFILL_MS, lastPost: post });
    }
    return isRight ? { pupil } : { error: pins.mismatch };
  });
}

function digitsIn(typed: string, length: number): string | undefined {
  const digits = typed.normalize("NFKC").replace(/\s/g, "");
  return digits.length === length && !/\D/.test(digits) ? digits : undefined;
}
