// What a mode of Invaders is made of. The engine knows these shapes, and none of the modes.
import type { Direction, Gift, InvadersState, MissileKind, Motion, ShipName, Species, TimedGift } from "../state.ts";

export interface SpeciesRules {
  points: number;
  /** What it does after a wind-up, when the formation calls on it. */
  attack?: "dive" | "wideBomb" | "forge";
  /** Pixels a tick, downwards, once it has left the ranks. */
  diveSpeed?: number;
  splitsInto?: Species;
  /** No shot harms another species within this many pixels, beside or above it. */
  guardRadius?: number;
  /** Shots pass through it for the last `hiddenTicks` of every `periodTicks`. */
  fades?: { periodTicks: number; hiddenTicks: number };
}

export interface Recruit {
  species: Species;
  armoured: boolean;
}

/** A formation that is yet to arrive. */
export interface Squad {
  /** From the top row down. In a circle, each row is a ring, from the inside out. */
  rows: readonly (readonly (Recruit | null)[])[];
  motion: Motion | "march";
  /** Where the bottom row starts. */
  bottomY: number;
  /** Marching, the pixels of a step. Gliding, a multiple of the usual speed. */
  pace: number;
  direction: Direction;
}

/** What one part of a mothership does, again and again. */
export type Attack =
  & { everyTicks: number }
  & (
    | { kind: "beam" }
    | { kind: "launch"; species: Species }
    /** A row of missiles across the field, with one gap. */
    | { kind: "curtain"; missile: MissileKind; speed: number }
    /** `count` missiles side by side, `spread` pixels a tick apart. Each of `volleys` turns by `sweep` more. */
    | {
      kind: "volley";
      missile: MissileKind;
      speed: number;
      count: number;
      spread: number;
      aimed?: boolean;
      volleys?: number;
      sweep?: number;
    }
  );

export interface PartPlan {
  /** Its centre and its top, from the ship's. */
  x: number;
  y: number;
  halfWidth: number;
  health: number;
  attack: Attack;
}

export interface ShipPlan {
  name: ShipName;
  /** The first is the core. It neither attacks nor can be harmed until the others are gone. */
  parts: readonly PartPlan[];
  /** How far it drifts to each side and downwards, and the ticks that each round trip takes. */
  drift: { x: number; xTicks: number; y: number; yTicks: number };
}

export interface Wave {
  /** They come one after another. */
  squads: readonly Squad[];
  ship?: ShipPlan;
  /** The rest is for a mode with a `campaign`. */
  sky?: number;
  /** A wave that is cleared within this earns the medal for speed. */
  quickTicks?: number;
  /** The power-ups that may fall. One that has not been met falls first. */
  gifts?: readonly Gift[];
}

export interface Content {
  species: Readonly<Record<Species, SpeciesRules>>;
  /** The first wave is 1. The game is won when there is no next one. */
  wave(number: number): Wave | undefined;
  lives: number;
  /** A life is gained at each of these scores. */
  extraLifeScores: readonly number[];
  hasShields: boolean;
  /** The least time between two shots. */
  reloadTicks: number;
  maxBombs: number;
  /** Pixels a tick. */
  bombSpeed(wave: number): number;
  bombReloadTicks(state: Pick<InvadersState, "score" | "wave">): number;
  /** Gives a mode power-ups, medals, motherships and any number of shots in flight. */
  campaign?: {
    wavesPerSky: number;
    killsPerGift: number;
    /** The ticks between two invaders' wind-ups. */
    attackGapTicks: number;
    /** A power-up that never runs out. */
    lastingGift?: TimedGift;
  };
}
