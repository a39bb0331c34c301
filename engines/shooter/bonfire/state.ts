import type { RandomState } from "../../random.ts";
import type { GameState } from "../../realtime/rules.ts";
import type { Body, Point } from "./geometry.ts";
import type { FoeKind, JourneyEvent, JourneyState, MoveName } from "./journey/state.ts";
import type { ATTACKS, ENEMIES, STATS } from "./tuning.ts";

export type Stat = typeof STATS[number];
export type Levels = Record<Stat, number>;
export type TriangleKind = keyof typeof ENEMIES;
export type TriangleAttack = keyof typeof ATTACKS;
export type EnemyKind = TriangleKind | FoeKind;
export type Attack = TriangleAttack | MoveName;

/** Duel has no options. */
export interface BonfireOptions {
  mode?: "journey" | "gentle";
  /** Only in today's challenge. */
  twist?: string;
}

/** What the player's hands are doing. A press counts down the ticks for which it may still be carried out. */
export interface Controls {
  /** A direction, or null while standing. */
  move: number | null;
  /** A direction, or null when the game aims for the player. */
  aim: number | null;
  firing: boolean;
  firePress: number;
  dodgePress: number;
  drinkPress: number;
  restPress: number;
}

/** A body that faces somewhere and can be knocked back. */
export interface Fighter extends Body {
  facing: Point;
  /** Pixels a tick. */
  knock: Point;
  health: number;
}

/** Every count of ticks here runs down to 0. */
export interface Keeper extends Fighter {
  energy: number;
  flasks: number;
  fireTicks: number;
  drinkTicks: number;
  graceTicks: number;
  /** The dodge and then its cooldown. */
  dodgeTicks: number;
  dodgeDirection: Point;
}

export const ENEMY_MODES = ["idle", "chase", "circle", "windUp", "lunge", "recover", "stagger", "transform"] as const;
export type EnemyMode = typeof ENEMY_MODES[number];

export interface Enemy extends Fighter {
  kind: EnemyKind;
  maxHealth: number;
  mode: EnemyMode;
  /** How long the mode has lasted, and how long it is to last. */
  elapsed: number;
  duration: number;
  attack: Attack;
  /** Lunges made so far in this attack. */
  lunges: number;
  /** Which way it circles: 1 or -1. */
  turn: number;
  hits: number;
  /** Ticks since it was last hit, up to a second. */
  sinceHit: number;
  /** Only in a Journey. */
  status?: { id: number; burnTicks: number; isHidden: boolean };
}

/** A shot of any weapon. A plain fireball has no `flight`. */
export interface Fireball extends Body {
  direction: Point;
  flight?: Flight;
}

export interface Flight {
  /** Factors of the weapon's damage and size. */
  power: number;
  size: number;
  /** Which pull of the trigger sent it, or 0 for a shot that did not follow the aim. */
  pull: number;
  age: number;
  bounces: number;
  /** The ids of the enemies that it cannot hit again. */
  passed: number[];
  /** A small shot made by an ember. It sets off no embers itself. */
  isSpark: boolean;
  /** On its way back to the player, over any wall. */
  isReturning: boolean;
}

export interface Coin extends Body {
  /** Pixels a tick, while it scatters. */
  drift: Point;
  age: number;
  value: number;
}

/** Where an enemy is about to appear. */
export interface Mark extends Point {
  kind: EnemyKind;
  ticks: number;
}

export interface Grave extends Point {
  experience: number;
  /** Only in a Journey. */
  room?: number;
}

const SKILLS = ["move", "fire", "dodge", "drink", "rest"] as const;
export type Skill = typeof SKILLS[number];

/** One character's whole life. It is never `over`: death and rest are modes that an action leaves. */
export interface BonfireState extends GameState {
  random: RandomState;
  mode: "fighting" | "resting" | "dead" | "choosing" | "ending";
  /** Ticks spent fighting, which leaves out the level panel and the game-over screen. */
  clock: number;
  /** When the last boss first fell. Characters are ranked by that clock, and their replay ends at that tick. */
  firstWin: { clock: number; tick: number } | null;
  hitStop: number;
  round: number;
  roundTicks: number;
  won: boolean;
  deaths: number;
  levels: Levels;
  experience: number;
  grave: Grave | null;
  /** What this character has done at least once, so that the prompts can stop teaching it. */
  tried: Record<Skill, boolean>;
  controls: Controls;
  player: Keeper;
  enemies: Enemy[];
  bossPhase: 1 | 2;
  bossDeck: Attack[];
  marks: Mark[];
  fireballs: Fireball[];
  coins: Coin[];
  journey?: JourneyState;
}

/** What happened, and where. */
export type BonfireEvent =
  & Point
  & (
    | { type: "fired" | "blocked" | "dodged" | "drank" | "exhausted" | "staggered" | "transformed" }
    | { type: "rested" | "levelled" | "roundBegan" | "died" | "rose" | "won" }
    | { type: "hurt" | "coin" | "recovered"; amount: number }
    | { type: "burst"; radius: number }
    | { type: "hit" | "grazed"; amount: number; kind: EnemyKind }
    | { type: "marked" | "spawned" | "killed"; kind: EnemyKind }
    | { type: "woundUp" | "lunged"; attack: Attack }
    | JourneyEvent
  );

/** Where a tick reports to. The server passes nothing, and then no event is even built. */
export type Events = BonfireEvent[] | undefined;
