import type { InvadersEvent } from "../../../engines/shooter/invaders/events.ts";
import type {
  Gift,
  InvadersOptions,
  InvadersState,
  MEDALS,
  ShipName,
  Species,
} from "../../../engines/shooter/invaders/state.ts";
import type { GameWords } from "../../shared/game.ts";
import type { Device } from "../../shared/input/input.ts";

export type Control = "left" | "right" | "fire";

export type BookId = Species | ShipName | Gift | "armour" | "saucer";

export interface InvadersWords extends GameWords<Control> {
  score: string;
  lives: string;
  wave: string;
  /** Has the slot `{wave}`. */
  waveBegins: string;
  waveCleared: string;
  extraLife: string;
  /** The game-over heading when an invader reaches the ground. */
  landed: string;
  /** On the touch stick. */
  move: string;
  /** Names the list of what each invader scores. */
  worth: string;
  /** One line on the start screen. May have the slots `{left}`, `{right}` and `{fire}`. */
  help: Record<Device, string>;
  otherDevices: string;
  /** Has the slot `{score}`. */
  finalScore: string;
  /** Has the slot `{wave}`. */
  waveReached: string;
  mode: string;
  /** Each mode's name, and a few words under it. */
  modes: Record<"campaign" | "classic" | "pair", readonly [name: string, goal: string]>;
  startIn: string;
  skies: readonly string[];
  /** Above a mothership's name. */
  shipComes: string;
  medals: Record<typeof MEDALS[number], string>;
  /** Has the slots `{won}` and `{total}`. */
  medalCount: string;
  /** The heading after the last wave. */
  won: string;
  /** Has the slot `{sky}`. */
  resumesIn: string;
  chapters: Record<"invaders" | "ships" | "gifts" | "skies", string>;
  book: Record<BookId, readonly [name: string, text: string]>;
}

export interface InvadersTypes {
  options: InvadersOptions;
  state: InvadersState;
  event: InvadersEvent;
  /** A `Control`, with a suffix for a second player. */
  control: string;
  preferences: Record<string, never>;
  words: InvadersWords;
}
