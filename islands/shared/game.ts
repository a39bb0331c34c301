// What a game fills in to run in the shared shell. The server renders the shell too, so none of it may touch the DOM
// when imported; only `createController` and `createView` are never called there.
import type { ComponentType } from "preact";
import type { Ranking } from "../../engines/realtime/ranking.ts";
import type { Action, GameState, Rules } from "../../engines/realtime/rules.ts";
import type { Device } from "./input/input.ts";
import type { Binding, InputFrame, InputSink, Point } from "./input/types.ts";
import type { Sound, Tune } from "./sound/types.ts";

/** The types of one game, gathered so that everything shared takes a single type parameter. */
export interface GameTypes {
  /** What a run starts from. Plain JSON, stored with the run. */
  options: unknown;
  state: GameState;
  event: unknown;
  /** The names of the things that a key or button does. "pause" and "restart" belong to the shell. */
  control: string;
  /** The game's own settings, such as handling: a flat record of numbers, strings and booleans. */
  preferences: object;
  words: GameWords<string>;
}

/** The words that the shell needs from every game. A game's own type adds the rest. */
export interface GameWords<Control extends string> {
  title: string;
  /** One line under the title. */
  tagline: string;
  credits: string;
  controls: Record<Control, string>;
}

export interface Size {
  width: number;
  height: number;
}

/** What the game's components, controller and view all get. The shell keeps it up to date, so read it when needed. */
export interface GameContext<T extends GameTypes> {
  words: T["words"];
  /** A public name for the player, or "" for a new visitor. */
  player?: string;
  /** A BCP 47 tag, for `Intl`. */
  language: string;
  preferences: T["preferences"];
  /** All that `Game.met` has named in this player's games. It is brought up to date whenever play stops. */
  met: ReadonlySet<string>;
  /** Whether the player allows them. Both start off under `prefers-reduced-motion`. */
  shake: boolean;
  flashes: boolean;
  /** The picture's size in the game's units: what `Game.size` last answered. */
  size: Size;
  /** What the player used last. */
  device: Device;
  /** The name of the first key, or gamepad button, bound to a control, for prompts. */
  keyName(control: T["control"]): string;
  formatNumber(value: number): string;
}

/** Turns what the player does into actions. A new one is made for each run. */
export interface Controller<T extends GameTypes> {
  /**
   * Called before each tick. A pause releases everything, so where the state holds what is pressed, compare with the
   * state and send the difference. Actions past `maxActionsPerTick` are dropped.
   */
  actions(input: InputFrame<T["control"]>, state: T["state"]): Action[];
  /** Called in place of `actions` for each tick of a countdown, so that a held key can charge. */
  wait?(input: InputFrame<T["control"]>): void;
}

export interface Effects {
  /** `pitch` multiplies the playing rate. */
  play(sound: Sound, pitch?: number): void;
  /** Holds the ticks for a moment, while drawing goes on. */
  hitStop(ms: number): void;
}

export interface Frame extends Size {
  /** How far the clock has gone from the last tick towards the next, 0 to 1: draw `before + (now - before) * blend`. */
  blend: number;
  /** Game time since the last frame, for particles: 0 while paused, and scaled by the assist and the replay's speed. */
  elapsedMs: number;
  /** Device pixels for each of the game's units. */
  scale: number;
  phase: Phase;
  /** Where the mouse is, in the game's units, while it is being used to play. */
  pointer: Point | null;
}

export type Phase = "title" | "countdown" | "playing" | "panel" | "paused" | "over" | "replay";

/** Draws and sounds a game, and never changes its state. A new one is made for each run and after each seek. */
export interface View<T extends GameTypes> {
  /** Called before each tick, to note the positions to blend from. */
  beforeTick?(state: T["state"]): void;
  /** Called after each tick, for each thing that happened in it. */
  onEvent(event: T["event"], state: T["state"], effects: Effects): void;
  /** The canvas comes scaled to the game's units and not cleared. */
  draw(canvas: CanvasRenderingContext2D, state: T["state"], frame: Frame): void;
}

export interface StateProps<T extends GameTypes> {
  state: T["state"];
  options: T["options"];
  context: GameContext<T>;
}

export interface FormProps<T extends GameTypes, Value> {
  value: Value;
  onChange(value: Value): void;
  context: GameContext<T>;
}

export interface OptionsProps<T extends GameTypes> extends FormProps<T, T["options"]> {
  /** The modes that have a saved game. */
  savedModes?: readonly string[];
  /** Does what the "Start" button does. */
  start?(): void;
  /** Makes "Start" wait for `isReady`, and do nothing if it answers no. Null lets it go again. */
  holdStart?(isReady: (() => Promise<boolean>) | null): void;
}

export interface PanelProps<T extends GameTypes> extends StateProps<T> {
  /** Plays one tick with these actions. */
  send(actions: Action[]): void;
}

export interface TouchProps<T extends GameTypes> {
  input: InputSink<T["control"]>;
  options: T["options"];
  context: GameContext<T>;
}

/** A game's modes, each of which keeps a save of its own. */
export interface GameModes<T extends GameTypes> {
  /** Stored with the saves, so never renamed. */
  all: readonly string[];
  of(options: T["options"]): string;
  name(options: T["options"], words: T["words"]): string;
}

/** How a game's runs begin, and when they are saved and ranked. */
export interface GameRuns<T extends GameTypes> {
  /** Such as "tetris". The shell's root has the class `arcade-<id>`. */
  id: string;
  /** For another way of playing a game: that game, whose class it has too, and which of its settings it shares. */
  kin?: { id: string; shares: readonly ("keys" | "buttons" | "preferences")[] };
  /** Every released version of the rules, oldest first. New runs use the last. */
  versions: readonly Rules<T["options"], T["state"], T["event"]>[];
  ranking: Ranking<T["options"], T["state"]>;
  defaultOptions: T["options"];
  modes?: GameModes<T>;
  countdownMs: number;
  /** What "Play again" starts after a game has ended, if not the same options. */
  nextOptions?(state: T["state"], options: T["options"]): T["options"];
  /** Ids of the foes, places and finds that a run has met so far. They are stored for the player, so never renamed. */
  met?(state: T["state"]): readonly string[];
  /**
   * The part of the game that a first visit leaves out. It is downloaded once play begins, or at once for a saved game.
   * The book, a replay and any state that `isNeeded` names wait for it; a game in play is paused and saved first.
   */
  later?: {
    /** Fetches it with `import()`, and puts it to use. */
    load(): Promise<unknown>;
    /** Whether drawing this state, or playing one more tick of it, may use the part. */
    isNeeded(state: T["state"]): boolean;
  };
  /** Whether this event is a moment to save, as a rest is. A settled result, a defeat and the end always are. */
  savesOn?(event: T["event"]): boolean;
  /**
   * For a run that outlives its deaths and is never `over`. While `isDown`, the game-over screen shows, and "Play again"
   * sends `revive`. Starting afresh over a save then asks first, with the words that `warning` gives.
   */
  character?: {
    isDown(state: T["state"]): boolean;
    revive: Action;
    warning(context: GameContext<T>): string;
    /** The heading over its ranked result, which comes while play goes on. */
    resultTitle?(context: GameContext<T>): string;
  };
}

/** How a game is played, and what its player may adjust. */
export interface GameInput<T extends GameTypes> {
  bindings: Record<T["control"], Binding>;
  /** Gives the game a restart on these keys. */
  restart?: Binding;
  /** Plays the next tick early when a key goes down, so that it shows in the next frame. For views that do not blend. */
  ticksOnPress?: boolean;
  defaultPreferences: T["preferences"];
  /** Offers the assist that slows the game, and the switches for shake and flashes. */
  offers?: { assist?: boolean; shake?: boolean; flashes?: boolean };
  createController(context: GameContext<T>): Controller<T>;
  /** Shown on touch screens during play. */
  TouchControls?: ComponentType<TouchProps<T>>;
}

/** What is drawn and heard. */
export interface GameMedia<T extends GameTypes> {
  /** The picture's size in the game's units, given the room for it in CSS pixels. It is scaled to fit, and centred. */
  size(room: Size): Size;
  hidesWhenPaused?: boolean;
  /** The view paints every pixel, so the browser need not blend the canvas with what lies behind it. */
  opaque?: boolean;
  createView(context: GameContext<T>, options: T["options"]): View<T>;
  /** What should be playing; `state` is null on the start screen. Asked every frame, so return constants. */
  music(state: T["state"] | null): Tune | null;
  /** Sounds to build ahead. Any other is built when it is first played, which can cost a frame. */
  sounds?: readonly Sound[];
}

/** A game's parts of the shell's text and menus. */
export interface GameScreens<T extends GameTypes> {
  /** The real text beside the canvas. Rendered again after every frame in which the state changed. */
  Hud: ComponentType<StateProps<T>>;
  /** On the start screen. The choice is remembered. */
  OptionsForm?: ComponentType<OptionsProps<T>>;
  /** How far a saved game has come, such as "Wave 3", to stand beside "Continue". */
  progress?(state: T["state"], context: GameContext<T>): string;
  /** In the settings, on the start screen and in the pause menu. */
  PreferencesForm?: ComponentType<FormProps<T, T["preferences"]>>;
  /** Above the list of keys: how to play by mouse, sticks and touch. */
  Help?: ComponentType<{ context: GameContext<T> }>;
  /** Lists what has been met. The start screen and the pause menu lead to it once there is something. */
  Book?: ComponentType<{ context: GameContext<T> }>;
  /** At the foot of the pause menu: what the player holds. */
  Belongings?: ComponentType<StateProps<T>>;
  /** On the start screen, in place of the link to the scores. */
  Exit?: ComponentType<{ context: GameContext<T> }>;
  /** On the game-over screen. */
  Summary: ComponentType<StateProps<T>>;
  /** The game-over screen's heading, if not "Game over". */
  endTitle?(state: T["state"], context: GameContext<T>): string | null;
  /** A menu that the state opens. Ticks stop and keys are free until it closes; Escape and `closeControl` send `close`. */
  panel?: {
    isOpen(state: T["state"]): boolean;
    close: Action;
    closeControl?: T["control"];
    Panel: ComponentType<PanelProps<T>>;
  };
}

/** All that the shell knows of a game. Each part of the shell asks only for the parts of this that it needs. */
export interface Game<T extends GameTypes> extends GameRuns<T>, GameInput<T>, GameMedia<T>, GameScreens<T> {}
