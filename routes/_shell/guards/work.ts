// All long work runs here, a slice at a time, so that the server answers other requests between the slices.
import { setImmediate, setTimeout } from "node:timers/promises";
import pLimit from "p-limit";
import type { Steps } from "../../../engines/steps.ts";
import type { AppContext } from "../context.ts";
import { busy } from "../refusal.ts";
import { charge, refuseIfSpent } from "./limits.ts";

/** No page waits much longer than this for long work. */
const SLICE_MS = 2;
/** Between immediates Deno may read no socket for long. A timer makes it, but idles for a millisecond. */
const MS_BETWEEN_TIMERS = 5;
/** After other requests have had the process for a while, long work has it for this share of that time, or it starves. */
const SHARE_OF_PAUSE = 0.4;
const MAX_TURN_MS = 50;
const MAX_WAITING_JOBS = 64;

/** One for the process, since it shares out the process's time. A job queues again after each slice, so all take turns. */
const queue = pLimit(1);
let lastTimer = 0;
let turnEnds = 0;

/**
 * Runs `steps` to their end, and charges the visitor's address for the time. Work that fits one slice never waits;
 * more is refused with 429 once the address has had its share, and with 503 while the queue is full.
 */
export async function inSlices<T>(c: AppContext, steps: Steps<T>): Promise<T> {
  let step = slice(c, steps);
  if (step.done) return step.value;
  refuseIfSpent(c, "workMs");
  if (queue.pendingCount + queue.activeCount >= MAX_WAITING_JOBS) throw busy(c, "the queue of long work is full");
  while (!step.done) {
    step = await queue(async () => {
      await pause();
      return slice(c, steps);
    });
  }
  return step.value;
}

async function pause(): Promise<void> {
  const start = performance.now();
  if (start + SLICE_MS < turnEnds) return;
  const needsTimer = start - lastTimer >= MS_BETWEEN_TIMERS;
  await (needsTimer ? setTimeout(0) : setImmediate());
  const end = performance.now();
  if (needsTimer) lastTimer = end;
  turnEnds = end + Math.min((end - start) * SHARE_OF_PAUSE, MAX_TURN_MS);
}

function slice<T>(c: AppContext, steps: Steps<T>): IteratorResult<void, T> {
  const start = performance.now();
  let step: IteratorResult<void, T>;
  do step = steps.next(); while (!step.done && performance.now() - start < SLICE_MS);
  charge(c, "workMs", performance.now() - start);
  return step;
}
