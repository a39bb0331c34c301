import { copyField } from "./field.ts";
import type { Snapshot, TetrisEvent, TetrisState } from "./state.ts";
import { MAX_UNDOS } from "./tuning.ts";

/** Notes the position as a piece is dealt. Only Practice keeps a history. */
export function remember(state: TetrisState): void {
  if (state.mode !== "practice" || state.stuck) return;
  state.history.push(copyPosition(state));
  if (state.history.length > MAX_UNDOS + 1) state.history.shift();
}

/** Takes back the last piece that locked. With none to take back, or after a top-out, that piece starts again. */
export function undo(state: TetrisState, events?: TetrisEvent[]): void {
  if (state.mode !== "practice") return;
  if (state.history.length > 1 && !state.stuck) state.history.pop();
  state.stuck = false;
  Object.assign(state, copyPosition(state.history.at(-1)!));
  events?.push({ type: "undo" });
}

function copyPosition(position: Snapshot): Snapshot {
  const { hold, score, rows, level, clearStreak, chained, statistics } = position;
  const { none, mini, full } = statistics.clears;
  return {
    field: copyField(position.field),
    piece: { ...position.piece },
    hold,
    queue: [...position.queue],
    random: [...position.random],
    score,
    rows,
    level,
    clearStreak,
    chained,
    statistics: { ...statistics, clears: { none: [...none], mini: [...mini], full: [...full] } },
  };
}
