import ipaddr from "ipaddr.js";
import { DAY_MS } from "../../_store/table.ts";
import type { AppContext } from "../context.ts";
import { Refusal } from "../refusal.ts";
import { localeOf } from "../visitor/language.ts";

/** How many of each one address may spend in a minute. A whole school shares one address. */
export const RATES_PER_MINUTE = {
  writes: 120_000,
  replayChecks: 30_000,
  wrongCodes: 120,
  /** Milliseconds of long work. */
  workMs: 40_000,
} as const;
/** Each player is stored for over a year, so new players are limited by the day. */
export const RATES_PER_DAY = { newPlayers: 10_000 } as const;
export type Rate = keyof typeof RATES;

const MINUTE_MS = 60_000;
const RATES = { ...RATES_PER_MINUTE, ...RATES_PER_DAY };
const periodMs = (rate: Rate): number => rate in RATES_PER_DAY ? DAY_MS : MINUTE_MS;
const MAX_BUCKETS = 50_000;
/** One household or school holds a whole IPv6 /64, which is four of an address's eight parts. */
const NETWORK_PARTS = 4;

/** Token buckets, in this process's memory. Each is held as the time at which it will be full again. */
export class RateLimiter {
  readonly #fullAt = new Map<string, number>();

  /** The milliseconds until the bucket holds a token; 0 if it does now. */
  wait(rate: Rate, address: string, now: number): number {
    return Math.max(0, this.#debtMs(rate, address, now, 1) - periodMs(rate));
  }

  /** Takes `cost` tokens, even if that leaves the bucket in debt. */
  charge(rate: Rate, address: string, now: number, cost: number): void {
    const key = `${rate} ${address}`;
    const debtMs = this.#debtMs(rate, address, now, cost);
    this.#fullAt.delete(key); // a Map keeps its order, so the longest unused bucket comes first
    this.#fullAt.set(key, now + debtMs);
    if (this.#fullAt.size > MAX_BUCKETS) this.#fullAt.delete(this.#fullAt.keys().next().value!);
  }

  #debtMs(rate: Rate, address: string, now: number, cost: number): number {
    const fullAt = this.#fullAt.get(`${rate} ${address}`) ?? now;
    return Math.max(fullAt - now, 0) + cost * periodMs(rate) / RATES[rate];
  }
}

/** Counts this request against a rate, and refuses it with 429 when the visitor's address has spent too much. */
export function limit(c: AppContext, rate: Rate): void {
  refuseIfSpent(c, rate);
  charge(c, rate, 1);
}

export function refuseIfSpent(c: AppContext, rate: Rate): void {
  const waitMs = c.env.limiter.wait(rate, addressOf(c), c.env.uptime());
  if (waitMs === 0) return;
  throw new Refusal(429, localeOf(c).words.shell.errors.tooMany, Math.ceil(waitMs / 1000), `over the rate of ${rate}`);
}

export function charge(c: AppContext, rate: Rate, cost: number): void {
  c.env.limiter.charge(rate, addressOf(c), c.env.uptime(), cost);
}

/**
 * Looks up a code that someone typed.
 * Only wrong codes count. Past the limit, right ones are refused too, or guessing would still work.
 */
export async function guessCode<T>(c: AppContext, lookUp: () => Promise<T | undefined>): Promise<T | undefined> {
  refuseIfSpent(c, "wrongCodes");
  const found = await lookUp();
  refuseIfSpent(c, "wrongCodes"); // guesses that were sent together have all passed the first check
  if (found === undefined) charge(c, "wrongCodes", 1);
  return found;
}

function addressOf(c: AppContext): string {
  let address = c.get("address");
  if (address === undefined) {
    const forwarded = c.env.settings.trustProxy && c.req.header("x-forwarded-for")?.split(",").at(-1)?.trim();
    const peer = c.env.connection?.remoteAddr;
    c.set("address", address = networkOf(forwarded || (peer && "hostname" in peer ? peer.hostname : "unknown")));
  }
  return address;
}

/** What counts as one address. A host may give something that is no IP address at all. */
export function networkOf(address: string): string {
  if (!address.includes(":") || !ipaddr.isValid(address)) return address;
  const parsed = ipaddr.process(address);
  return "parts" in parsed ? parsed.parts.slice(0, NETWORK_PARTS).join(":") : parsed.toString();
}
