import type { RandomState } from "../../random.ts";
import type { GameState } from "../../realtime/rules.ts";
import type { PHASE_TICKS, POINTS } from "./tuning.ts";

/** Invaders has one mode and nothing to choose. */
export type InvadersOptions = Record<string, never>;

export type Direction = -1 | 1;
export type Species = keyof typeof POINTS;
export type Phase = keyof typeof PHASE_TICKS;

/** Of anything that moves, `x` is its centre and `y` its top. */
export interface Point {
  x: number;
  y: number;
}

export interface Invader extends Point {
  species: Species;
  column: number;
  /** Armour takes the first hit. */
  armoured: boolean;
  /** Changes with each step. */
  pose: 0 | 1;
}

export interface Formation {
  /** The survivors in marching order: the bottom row first. */
  invaders: Invader[];
  /** The index of the invader that moves next. */
  next: number;
  direction: Direction;
  stride: number;
  /** Whether the step under way goes down. */
  dropping: boolean;
}

export interface Bomb extends Point {
  aimed: boolean;
}

export interface Saucer {
  x: number;
  direction: Direction;
}

/** A shield's rows from the top. Bit n of a row is set while the nth pixel from the left stands. */
export type Shield = number[];

export interface Controls {
  left: boolean;
  right: boolean;
  fire: boolean;
  /** The direction pressed last, which wins while both are held. */
  latest: Direction;
  /** A press that has not moved the cannon yet, so that a tap shorter than a tick counts. */
  tapped: boolean;
  /** Where a pointer has sent the cannon. */
  targetX: number | null;
  /** For how many more ticks a press of the trigger waits for its turn. */
  bufferedTicks: number;
}

export interface InvadersState extends GameState {
  random: RandomState;
  score: number;
  lives: number;
  wave: number;
  phase: Phase;
  /** Ticks until the phase ends; 0 while fighting. */
  phaseTicks: number;
  hitStopTicks: number;
  controls: Controls;
  cannonX: number;
  cannonReloadTicks: number;
  shot: Point | null;
  formation: Formation;
  bombs: Bomb[];
  bombReloadTicks: number;
  saucer: Saucer | null;
  saucerWaitTicks: number;
  shields: Shield[];
}

export type InvadersEvent =
  | { type: "marched" | "waveBegan" | "waveCleared" | "saucerCame" | "lifeGained" | "landed" }
  | { type: "fired" | "bombDropped" | "armourBroke" | "shieldHit" | "shotsMet" | "groundHit" } & Point
  | { type: "cannonHit" | "cannonReturned" } & Point
  | { type: "invaderHit"; species: Species } & Point
  | { type: "saucerHit"; points: number } & Point;

/** Where a tick reports what happened. The server, which only wants the outcome, passes none. */
export type Events = InvadersEvent[] | undefined;
