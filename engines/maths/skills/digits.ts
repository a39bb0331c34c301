import type { Random } from "../../random.ts";

export const POWERS_OF_TEN = [1, 10, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000];

/** Both ends are included. */
export type Range = readonly [least: number, most: number];

export function oneIn(random: Random, chances: number): boolean {
  return random.int(1, chances) === 1;
}

/** A number of so many digits. One in four has a zero in the middle, where pupils lose their place. */
export function withDigits(random: Random, digits: number): number {
  const number = random.int(POWERS_OF_TEN[digits - 1]! + 1, POWERS_OF_TEN[digits]! - 1);
  if (digits < 3 || !oneIn(random, 4)) return number;
  const place = POWERS_OF_TEN[random.int(1, digits - 2)]!;
  return number - Math.floor(number / place) % 10 * place;
}

/** How many columns carry when two numbers are added. Taking one from their total borrows in the same columns. */
export function countCarries(first: number, second: number): number {
  let carries = 0;
  for (let place = 10; place / 10 <= Math.max(first, second); place *= 10) {
    if (first % place + second % place >= place) carries++;
  }
  return carries;
}

/** `decimal(345, 2)` is 3.45, written from whole numbers so that it is exact. It keeps zeros at its end. */
export function decimal(units: number, places: number): string {
  if (places === 0) return `${units}`;
  const digits = `${units}`.padStart(places + 1, "0");
  return `${digits.slice(0, -places)}.${digits.slice(-places)}`;
}

/** A whole number up to `most` that does not end in zero, so that as a decimal it needs all its places. */
export function notRound(random: Random, most: number): number {
  return random.int(0, Math.floor(most / 10) - 1) * 10 + random.int(1, 9);
}
