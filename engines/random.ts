import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus, xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";

/** Seeds are whole numbers from 0 to this. */
export const MAX_SEED = 0xffff_ffff;

/** A stream of random numbers as plain data, so that a game state that holds one can be copied and stored. */
export type RandomState = number[];

/** A stream of random numbers. Replays and shared links depend on its sequence, which a test pins. */
export interface Random {
  /** A whole number from `low` to `high`, both included. */
  int(low: number, high: number): number;
  /** One item of a list that is not empty. */
  pick<T>(items: readonly T[]): T;
  /** Shuffles a list in place and returns it. */
  shuffle<T>(items: T[]): T[];
  save(): RandomState;
}

export function createRandom(seed: number): Random {
  const generator = xoroshiro128plus(seed);
  generator.jump(); // without it, neighbouring seeds start with neighbouring numbers
  return restoreRandom(generator.getState());
}

export function restoreRandom(state: readonly number[]): Random {
  const generator = xoroshiro128plusFromState(state);
  const int = (low: number, high: number): number => uniformInt(generator, low, high);
  return {
    int,
    pick: (items) => items[int(0, items.length - 1)]!,
    shuffle(items) {
      for (let last = items.length - 1; last > 0; last--) {
        const other = int(0, last);
        [items[last], items[other]] = [items[other]!, items[last]!];
      }
      return items;
    },
    save: () => [...generator.getState()],
  };
}

/** Draws a whole number from `low` to `high` from the stream that a game state holds, and advances it. */
export function drawInt(holder: { random: RandomState }, low: number, high: number): number {
  const generator = xoroshiro128plusFromState(holder.random);
  const value = uniformInt(generator, low, high);
  holder.random = generator.getState() as RandomState;
  return value;
}
