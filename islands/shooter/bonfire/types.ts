import type { Mode } from "../../../engines/shooter/bonfire/ranking.ts";
import type { BonfireEvent, BonfireOptions, BonfireState, Stat } from "../../../engines/shooter/bonfire/state.ts";
import type { GameContext, GameWords } from "../../shared/game.ts";
import type { Device } from "../../shared/input/input.ts";

/** "fire" goes where the player aims, and "autoFire" at the nearest enemy. */
export type Control = "up" | "down" | "left" | "right" | "fire" | "autoFire" | "dodge" | "drink" | "rest";

export interface BonfireWords extends GameWords<Control> {
  help: Record<Device, string>;
  selfAim: string;
  mode: string;
  modes: Record<Mode, readonly [name: string, text: string]>;
  /** The name of Journey's first place, which shows before the rest of its words have arrived. */
  firstPlace: string;
  room: string;

  newCharacterWarning: string;
  health: string;
  energy: string;
  flasks: string;
  experience: string;
  round: string;
  time: string;
  /** Slot: {round}. */
  roundBanner: string;
  victory: string;
  /** The slot {key} is the key or button to press; moving by keyboard and firing have {keys} and {autoKey}. */
  prompts: {
    move: Record<Device, string>;
    fire: Record<Device, string>;
    dodge: string;
    /** In place of `dodge`, while there is too little energy for one. */
    breathe: string;
    drink: string;
    rest: string;
    spend: string;
    recover: string;
    nextRound: string;
    hunted: string;
  };
  /** The labels of the touch controls. */
  touch: Record<"move" | "aim" | "dodge" | "drink" | "rest", string>;
  panel: {
    title: string;
    level: string;
    nextPrice: string;
    stats: Record<Stat, string>;
    damage: string;
    speed: string;
    /** Slot: {stat}. */
    raise: string;
    lower: string;
    confirm: string;
    leave: string;
    discard: string;
    /** Slot: {amount}. */
    short: string;
    affordable: string;
    unconfirmed: string;
    highest: string;
  };
  fallen: string;
  /** Slot: {amount}. */
  dropped: string;
  /** Slot: {amount}. */
  lost: string;
  kept: string;
  firstWin: string;
  rankingRule: string;
}

export interface BonfireTypes {
  options: BonfireOptions;
  state: BonfireState;
  event: BonfireEvent;
  control: Control;
  preferences: { selfAim: boolean };
  words: BonfireWords;
}

export type BonfireContext = GameContext<BonfireTypes>;
