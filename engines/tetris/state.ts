import type { RandomState } from "../random.ts";
import type { GameState } from "../realtime/rules.ts";
import type { Cell, ClearedRow, Field } from "./field.ts";
import type { Kind, Piece } from "./pieces.ts";
import type { DIG_ROWS } from "./tuning.ts";

export const MODES = ["marathon", "sprint", "ultra", "practice", "dig"] as const;
export type Mode = typeof MODES[number];

/** A position to practise. Its queue is dealt first, and bags follow. */
export interface Diagram {
  /** Rows from the floor up. */
  cells: Cell[][];
  hold: Kind | null;
  queue: Kind[];
}

export type TetrisOptions =
  | { mode: "marathon"; level: number; endless: boolean }
  | { mode: "sprint" }
  | { mode: "ultra" }
  | { mode: "practice"; diagram?: Diagram }
  | { mode: "dig"; rows: typeof DIG_ROWS[number] };

export const SPINS = ["none", "mini", "full"] as const;
export type Spin = typeof SPINS[number];

/** The piece in play, with what has happened to it so far. */
export interface ActivePiece extends Piece {
  /** How far it can fall: 0 once it has landed, and otherwise where its ghost is. */
  freeRows: number;
  /** Progress towards the next row, in `STEPS_PER_ROW`. */
  fallSteps: number;
  landedTicks: number;
  lockResets: number;
  lowestRow: number;
  /** What a lock at this moment would count as. */
  spin: Spin;
  /** Presses that moved or turned it, or tried to. */
  presses: number;
  fromHold: boolean;
}

export interface Statistics {
  pieces: number;
  keys: number;
  finesseFaults: number;
  /** Locks, by the kind of spin and then by the rows cleared. */
  clears: Record<Spin, number[]>;
  backToBacks: number;
  emptyFields: number;
  longestCombo: number;
}

/** All that Undo takes back. */
export interface Snapshot {
  field: Field;
  piece: ActivePiece;
  hold: Kind | null;
  /** The pieces to come: the previews at least. */
  queue: Kind[];
  random: RandomState;
  score: number;
  rows: number;
  level: number;
  /** How many pieces in a row have cleared something. */
  clearStreak: number;
  /** Whether the last clear was a four or a T-spin, so that another would be back-to-back. */
  chained: boolean;
  statistics: Statistics;
}

/** The grey rows of a Dig game. Those on the field are its lowest rows. */
export interface Dig {
  total: number;
  cleared: number;
  onField: number;
  /** The column of the lowest row's hole. */
  hole: number;
  random: RandomState;
}

/** Rows that an opponent has sent, which have not risen yet. */
export interface Attack {
  rows: number;
  hole: number;
  dueTick: number;
}

/** One player's side of the exchange of rows in a versus game. */
export interface Garbage {
  /** Oldest first. */
  waiting: Attack[];
  random: RandomState;
  /** How many quarters of a row are sent for each row earned: 4, or fewer under a handicap. */
  quartersPerRow: number;
  quartersEarned: number;
  rowsSent: number;
  attacksReceived: number;
}

export interface TetrisState extends GameState, Snapshot {
  mode: Mode;
  startLevel: number;
  /** The game is won at this many rows. */
  goalRows: number | null;
  /** Whether the game ended at its goal or its time limit, and not by topping out. */
  completed: boolean;
  /** Whether a Practice game has topped out, and waits to be taken back or given up. */
  stuck: boolean;
  /** In Practice, the position as each recent piece was dealt. The last is that of the piece in play. */
  history: Snapshot[];
  dig?: Dig;
  garbage?: Garbage;
}

/** What one lock earned. */
export interface Award {
  points: number;
  backToBack: boolean;
  /** 0 for the first of successive clears. */
  combo: number;
}

export interface LockEvent extends Award {
  type: "lock";
  piece: Piece;
  /** How far a hard drop took it. */
  droppedRows: number;
  cleared: ClearedRow[];
  spin: Spin;
  emptiedField: boolean;
  finesseFault: boolean;
}

export type TetrisEvent =
  | LockEvent
  | { type: "turn"; spin: Spin }
  | { type: "level"; level: number }
  | { type: "attack" | "rise"; rows: number }
  | { type: "over"; completed: boolean }
  | { type: "shift" | "softDrop" | "hold" | "undo" };
