import * as v from "valibot";

export interface Cash {
  /** The sign of the smallest unit, and how many of them make a whole one, where there is a smaller unit. */
  readonly small?: readonly [sign: string, perWhole: number];
  /** In the smallest unit. */
  readonly coins: readonly number[];
  readonly notes: readonly number[];
}

/** The coins and notes that a child meets, by the currency's sign. */
export const CASH = {
  "$": { small: ["¢", 100], coins: [1, 5, 10, 25], notes: [100, 500, 1000, 2000] },
  "£": { small: ["p", 100], coins: [1, 2, 5, 10, 20, 50, 100, 200], notes: [500, 1000, 2000] },
  "€": { small: ["c", 100], coins: [1, 2, 5, 10, 20, 50, 100, 200], notes: [500, 1000, 2000] },
  "¥": { small: ["角", 10], coins: [1, 5, 10], notes: [50, 100, 200, 500] },
  "NT$": { coins: [1, 5, 10, 50], notes: [100, 500, 1000] },
  "Ft": { coins: [5, 10, 20, 50, 100, 200], notes: [500, 1000, 2000] },
  "₩": { coins: [10, 50, 100, 500], notes: [1000, 5000, 10_000] },
} satisfies Record<string, Cash>;

export type CashSign = keyof typeof CASH;

export const coins = {
  schema: v.object({
    kind: v.literal("coins"),
    currency: v.picklist(Object.keys(CASH) as CashSign[]),
    /** In the currency's smallest unit. */
    values: v.array(v.number()),
    /** For an explanation: the total so far stands under each. */
    worked: v.optional(v.boolean()),
  }),
};

/** So many small units, in units that hold `each` of them: `2`, or with all its places, `2.50`. */
export function amountText(value: number, each: number): string {
  return (value / each).toFixed(value % each ? `${each}`.length - 1 : 0);
}

/** An amount as a coin or a price shows it: `20p`, `£2`, `£2.50` or `50 Ft`. */
export function cashText(value: number, currency: CashSign): string {
  const [sign, perWhole]: NonNullable<Cash["small"]> = (CASH[currency] as Cash).small ?? ["", 1];
  if (value < perWhole) return `${value}${sign}`;
  const amount = amountText(value, perWhole);
  return currency === "Ft" ? `${amount} Ft` : currency === "¥" ? `${amount}元` : `${currency}${amount}`;
}
