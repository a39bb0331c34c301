import { Act } from "../../engines/tetris/actions.ts";
import { EMPTY, GREY, isFilled } from "../../engines/tetris/field.ts";
import { Kind } from "../../engines/tetris/pieces.ts";
import { act, tetrisRules } from "../../engines/tetris/rules.ts";
import { COLUMNS } from "../../engines/tetris/tuning.ts";

const MOVES = {
  left: Act.left,
  right: Act.right,
  cw: Act.clockwise,
  ccw: Act.anticlockwise,
  flip: Act.halfTurn,
  down: Act.sinkToFloor,
  drop: Act.hardDrop,
};

/** Cells from their picture: rows from the top of the stack down, `#` filled and `.` empty. */
export function cellsIn(board) {
  return board.map((row) => [...row].map((mark) => mark === "#" ? GREY : EMPTY)).reverse();
}

export function boardOf(field) {
  return field.rows.map((_, y) => Array.from({ length: COLUMNS }, (_, x) => isFilled(field, x, y) ? "#" : ".").join(""))
    .reverse();
}

/** A Practice game on a pictured board, which deals the named pieces first. */
export function practise(board, pieces) {
  const diagram = { cells: cellsIn(board), hold: null, queue: [...pieces].map((name) => Kind[name]) };
  return tetrisRules.start({ mode: "practice", diagram }, 0);
}

/** Makes named moves with no time passing, and returns the events. */
export function makeMoves(state, moves) {
  const events = [];
  for (const move of moves) if (!state.over) act(state, MOVES[move] ?? Act[move], events);
  return events;
}

/** Plays one piece on a pictured board through the real engine. */
export function playCase({ board, piece, moves }) {
  const state = practise(board, piece);
  const lock = makeMoves(state, moves).findLast((event) => event.type === "lock");
  return { board: boardOf(state.field), lines: state.rows, spin: lock?.spin ?? "none" };
}
