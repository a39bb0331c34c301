import type { Action } from "./rules.ts";

/** What a player did from tick `from` up to, and not including, tick `to`: `actions[i]` was done in `ticks[i]`. */
export interface InputLog {
  from: number;
  to: number;
  ticks: number[];
  actions: Action[];
}

export function emptyLog(from = 0): InputLog {
  return { from, to: from, ticks: [], actions: [] };
}

/** Adds one tick, with or without actions, to the end of a log. */
export function recordTick(log: InputLog, actions: readonly Action[]): void {
  for (const action of actions) {
    log.ticks.push(log.to);
    log.actions.push(action);
  }
  log.to++;
}

/** The index of the first action that was done in `tick` or later. */
export function indexAt(log: InputLog, tick: number): number {
  let low = 0, high = log.ticks.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (log.ticks[middle]! < tick) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function sliceLog(log: InputLog, from: number, to = log.to): InputLog {
  const first = indexAt(log, from), end = indexAt(log, to);
  return { from, to, ticks: log.ticks.slice(first, end), actions: log.actions.slice(first, end) };
}

const FNV_PRIME = 0x0100_0193;

/**
 * A fingerprint of a run's inputs, carried on from the fingerprint of those before `log.from` (0 at the start).
 * It tells a repeated upload from another tab's. It guards against accidents only: no score depends on it.
 */
export function digestLog(log: InputLog, earlier: number): number {
  let digest = earlier;
  for (let index = 0; index < log.ticks.length; index++) {
    digest = Math.imul(digest ^ (log.ticks[index]! + 1), FNV_PRIME);
    digest = Math.imul(digest ^ (digest >>> 15) ^ log.actions[index]!, FNV_PRIME);
  }
  return digest >>> 0;
}
