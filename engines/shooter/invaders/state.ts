import type { RandomState } from "../../random.ts";
import type { GameState } from "../../realtime/rules.ts";
import type { MISSILES, PHASE_TICKS } from "./tuning.ts";

export interface InvadersOptions {
  /** Names the content. Classic has no name here. */
  mode?: string;
  /** The sky to start in, from 0. */
  sky?: number;
  players?: 1 | 2;
}

export const SPECIES_NAMES = [
  "grub",
  "moth",
  "seer",
  "hawk",
  "jelly",
  "drop",
  "warden",
  "toad",
  "ghost",
  "smith",
] as const;
export const MOTIONS = ["sway", "circle", "part", "weave", "eight", "pulse", "wheels", "surf", "flip"] as const;
export const SHIP_NAMES = ["crab", "hive", "whale", "eye"] as const;
export const GIFTS = ["rapid", "spread", "bubble", "mend", "pierce", "nova"] as const;
export const TIMED_GIFTS = ["rapid", "spread", "pierce", "bubble"] as const;
/** A wave's medals are one number, with a bit for each of these. */
export const MEDALS = ["cleared", "unhurt", "quick"] as const;

export type Direction = -1 | 1;
export type Species = typeof SPECIES_NAMES[number];
export type Motion = typeof MOTIONS[number];
export type ShipName = typeof SHIP_NAMES[number];
export type Gift = typeof GIFTS[number];
export type TimedGift = typeof TIMED_GIFTS[number];
export type MissileKind = keyof typeof MISSILES;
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
  /** Only in a formation that glides. */
  flight?: Flight;
}

/** An invader's place in a gliding formation, and how far it is from it. */
export interface Flight {
  /** From the formation's centre line, in pixels. */
  across: number;
  row: number;
  /** How far along its row it stands, and how far along the whole formation, 0 to 1. */
  inRow: number;
  inAll: number;
  /** Ticks since it began to swoop in. It is out of sight while this is below 0. */
  age: number;
  /** Ticks until it attacks; 0 if it is not about to. */
  windUp: number;
  /** Where a dive will end. */
  targetX: number;
  /** Its sideways speed while it dives, and otherwise null. */
  diveX: number | null;
}

export interface Glide {
  motion: Motion;
  /** How far the motion has gone, in ticks at its usual speed. */
  clock: number;
  topY: number;
  /** How many set out. */
  count: number;
  /** Ticks until the next wind-up. */
  attackTicks: number;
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
  /** In place of marching. */
  glide?: Glide;
}

export interface Bomb extends Point {
  aimed: boolean;
  /** A missile has a speed of its own, and cannot be shot down. */
  missile?: { kind: MissileKind; speedX: number; speedY: number };
}

export interface Shot extends Point {
  speedX: number;
  pierces: boolean;
}

export interface Part {
  health: number;
  /** Ticks until it attacks. Below 0, it has been attacking for that long. */
  waitTicks: number;
}

export interface Ship extends Point {
  name: ShipName;
  /** Ticks since it came, and those of them in which it drifted. */
  age: number;
  clock: number;
  parts: Part[];
}

/** Each is the ticks that are left of it. */
export interface Powers extends Record<TimedGift, number> {
  /** Nothing harms a cannon for a moment after its bubble has burst. */
  graceTicks: number;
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

/** One player's cannon. */
export interface Gunner {
  controls: Controls;
  cannonX: number;
  cannonReloadTicks: number;
  /** Only in a campaign. */
  powers?: Powers;
}

/** All that a campaign adds to the state. */
export interface Campaign {
  mode: string;
  sky: number;
  /** Which of the wave's squads is in the sky. */
  squad: number;
  partner: Gunner | null;
  /** Whether it was the partner who was hit last. */
  partnerHit: boolean;
  shots: Shot[];
  gifts: (Point & { gift: Gift })[];
  killsToGift: number;
  ship: Ship | null;
  /** How long this wave has been fought, how long its medal for speed allows, and whether it has cost a life. */
  waveTicks: number;
  quickTicks: number;
  hurt: boolean;
  /** For each wave that was cleared in this run, the latest last. */
  medals: { wave: number; won: number }[];
  /** The skies, species, motions, ships and power-ups so far, in order. */
  met: string[];
  /** When the last of them was met. */
  metTick: number;
  won: boolean;
}

/** The state is also the first player's cannon. Golden replays and saves fix Classic's fields. */
export interface InvadersState extends GameState, Gunner {
  random: RandomState;
  score: number;
  lives: number;
  wave: number;
  phase: Phase;
  /** Ticks until the phase ends; 0 while fighting. */
  phaseTicks: number;
  hitStopTicks: number;
  /** Classic's one shot. */
  shot: Point | null;
  formation: Formation;
  bombs: Bomb[];
  bombReloadTicks: number;
  saucer: Saucer | null;
  saucerWaitTicks: number;
  shields: Shield[];
  campaign?: Campaign;
}
