import { type Slot, SLOTS, type Thing, THINGS } from "../_shell/animal/outfit.ts";

/** Each slot's things rise through these. The first is one round's stars, and all together are a school year's. */
const PRICES = [10, 20, 30, 40, 50, 60];

export interface Offer {
  slot: Slot;
  thing: Thing;
  price: number;
}

export const OFFERS: readonly Offer[] = SLOTS.flatMap((slot) =>
  THINGS[slot].map((thing, index, all) => ({
    slot,
    thing,
    price: PRICES[Math.floor(index * PRICES.length / all.length)]!,
  }))
);
