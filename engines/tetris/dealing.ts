import { restoreRandom } from "../random.ts";
import { dropDistance, type Field, fits } from "./field.ts";
import { type Kind, KINDS, spawnPiece } from "./pieces.ts";
import type { ActivePiece, Snapshot } from "./state.ts";
import { PREVIEWS, VISIBLE_ROWS } from "./tuning.ts";

/** Takes the next piece off the queue, and adds a shuffled bag of all seven when the previews would run short. */
export function takeNext(dealer: Pick<Snapshot, "queue" | "random">): Kind {
  if (dealer.queue.length <= PREVIEWS) {
    const random = restoreRandom(dealer.random);
    dealer.queue.push(...random.shuffle([...KINDS]));
    dealer.random = random.save();
  }
  return dealer.queue.shift()!;
}

/** A piece as it enters the field, where it falls one row at once if it can. It may overlap the stack. */
export function enterPiece(field: Field, kind: Kind, fromHold: boolean): ActivePiece {
  const spawned = spawnPiece(kind);
  const freeRows = fits(field, spawned, 0, 0) ? dropDistance(field, spawned) : 0;
  const fallen = Math.min(freeRows, 1);
  return {
    kind,
    rotation: 0,
    x: spawned.x,
    y: spawned.y - fallen,
    freeRows: freeRows - fallen,
    fallSteps: 0,
    landedTicks: 0,
    lockResets: 0,
    lowestRow: VISIBLE_ROWS - fallen,
    spin: "none",
    presses: 0,
    fromHold,
  };
}
