import type { Bindings } from "../../_shell/context.ts";
import { finishMove, moves } from "../../_shell/visitor/moves.ts";
import { changeClass } from "./lifetime.ts";
import { pinMisses } from "./pins.ts";
import { playerIdOf, type Pupil, type TermClass } from "./tables.ts";

/** Gives a pupil a new PIN, and moves their player to a new secret, so that no copy of the old one opens anything. */
export async function replacePin(site: Bindings, term: TermClass, pupil: Pupil, pin: string): Promise<void> {
  await finishMove(site, playerIdOf(term, pupil));
  const changed = await changeClass(site.store, term.code, ({ pupils }, transaction) => ({
    pupils: pupils.map((before) => {
      if (before.id !== pupil.id || before.pin === pin) return before;
      const after = { ...before, pin, resets: (before.resets ?? 0) + 1 };
      transaction.set(moves, [playerIdOf(term, after)], playerIdOf(term, before));
      transaction.delete(pinMisses, [term.code, pupil.id]);
      return after;
    }),
  }));
  const after = changed?.pupils.find(({ id }) => id === pupil.id);
  if (after) await finishMove(site, playerIdOf(term, after));
}
