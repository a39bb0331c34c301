import type { UnrankedBy } from "./protocol.ts";
import type { SaveStatus } from "./saving/outbox.ts";

/** The shell's words. They travel to the browser as JSON. */
export interface ShellWords {
  start: string;
  continue: string;
  replacesSave: string;
  /** Slot: time. */
  played: string;
  /** Slot: game. */
  replacesGame: string;
  startAfresh: string;
  cancel: string;
  controls: string;
  settings: string;
  credits: string;
  book: string;
  scores: string;
  back: string;
  pause: string;
  paused: string;
  resume: string;
  restart: string;
  saveAndQuit: string;
  gameOver: string;
  playAgain: string;
  watchReplay: string;
  leave: string;
  newBest: string;
  /** Slot: place. */
  place: string;
  unranked: string;
  unrankedBy: Record<UnrankedBy, string>;
  volume: string;
  musicVolume: string;
  mute: string;
  shake: string;
  flashes: string;
  speed: string;
  speedHint: string;
  keyboard: string;
  gamepad: string;
  rebindHint: string;
  pressKey: string;
  /** Slots: control, key. */
  changeKey: string;
  /** Slot: control. */
  addKey: string;
  /** What a change did to another control, or why it was not made. Slots: control, key. */
  rebound: Record<"swapped" | "taken" | "onlyKey", string>;
  pressButton: string;
  /** Slots: control, key. */
  changeButton: string;
  /** Slot: control. */
  addButton: string;
  unknownPad: string;
  fullScreen: string;
  resetKeys: string;
  space: string;
  leftClick: string;
  rightClick: string;
  play: string;
  position: string;
  replaySpeed: string;
  brokenReplay: string;
  downloading: string;
  downloadFailed: string;
  status: Record<Exclude<SaveStatus, "none">, string>;
  notSaved: string;
  /** Both have the slot game. */
  thisGame: string;
  newerGame: string;
  /** Slot: days. */
  keptAside: string;
  endedElsewhere: string;
  keepMine: string;
  loadNewer: string;
  discard: string;
}
