// A log as bytes: a row of base-128 numbers, low bits first. An odd number 2a + 1 is action a, done in the current
// tick; an even number 2n moves on by n ticks. Every log ends by moving on, so two logs join by joining their bytes.
import { emptyLog, type InputLog } from "./log.ts";

const MORE = 0x80, DIGIT_MASK = 0x7f, DIGIT_BITS = 7;
const MAX_NUMBER_BITS = 28;

export type LogFault = "malformed" | "too-many-ticks" | "too-many-actions" | "unknown-action" | "too-large";

export class LogError extends Error {
  constructor(readonly fault: LogFault, detail: string) {
    super(detail);
  }
}

export interface LogLimits {
  actionCount: number;
  maxActionsPerTick: number;
}

export function encodeLog(log: InputLog): Uint8Array<ArrayBuffer> {
  const bytes: number[] = [];
  const write = (value: number): void => {
    for (; value >= MORE; value >>>= DIGIT_BITS) bytes.push(value & DIGIT_MASK | MORE);
    bytes.push(value);
  };
  let now = log.from;
  log.ticks.forEach((tick, index) => {
    if (tick > now) write((tick - now) * 2);
    now = tick;
    write(log.actions[index]! * 2 + 1);
  });
  if (log.to > now) write((log.to - now) * 2);
  return Uint8Array.from(bytes);
}

/** Reads a log that starts at tick `from`. Throws a `LogError` at the first byte that breaks the format or a limit. */
export function decodeLog(bytes: Uint8Array, from: number, limits: LogLimits, maxTicks = Infinity): InputLog {
  const log = emptyLog(from);
  let value = 0, shift = 0, actionsThisTick = 0;
  for (let index = 0; index < bytes.length; index++) {
    const byte = bytes[index]!;
    value |= (byte & DIGIT_MASK) << shift;
    if (byte & MORE) {
      shift += DIGIT_BITS;
      if (shift >= MAX_NUMBER_BITS) throw new LogError("malformed", `the number at byte ${index} is too long`);
      continue;
    }
    const amount = value >> 1;
    if (value & 1) {
      if (amount >= limits.actionCount) {
        throw new LogError("unknown-action", `expected an action below ${limits.actionCount}, found ${amount}`);
      }
      if (++actionsThisTick > limits.maxActionsPerTick) {
        throw new LogError("too-many-actions", `tick ${log.to} has more than ${limits.maxActionsPerTick} actions`);
      }
      log.ticks.push(log.to);
      log.actions.push(amount);
    } else {
      if (amount === 0) throw new LogError("malformed", `byte ${index} moves on by no ticks`);
      log.to += amount;
      if (log.to - from > maxTicks) throw new LogError("too-many-ticks", `the log is longer than ${maxTicks} ticks`);
      actionsThisTick = 0;
    }
    value = shift = 0;
  }
  if (shift > 0 || actionsThisTick > 0) throw new LogError("malformed", "the log ends in the middle of a tick");
  return log;
}
