import type { Contestant, Pair } from "../../../engines/tetris/versus/rules.ts";
import type { Game } from "../../shared/game.ts";
import type { Binding } from "../../shared/input/types.ts";
import { tetrisGame } from "../game.tsx";
import type { Control } from "../types.ts";
import { againstComputer, suffixOf, twoPlayers } from "./controllers.ts";
import { duelGame } from "./duel_game.tsx";
import { OptionsForm } from "./options_form.tsx";
import type { Duel } from "./types.ts";
import { sizeForBoth } from "./view.ts";

/** Each player has one end of the keyboard. */
export const SHARED_KEYBOARD: Record<Exclude<Control, "undo">, Pair<string>> = {
  left: ["KeyA", "ArrowLeft"],
  right: ["KeyD", "ArrowRight"],
  softDrop: ["KeyS", "ArrowDown"],
  hardDrop: ["KeyW", "ArrowUp"],
  clockwise: ["KeyV", "Period"],
  anticlockwise: ["KeyC", "Comma"],
  halfTurn: ["KeyF", "KeyL"],
  hold: ["KeyB", "Slash"],
};

function bindingsOf(player: Contestant): [string, Binding][] {
  return Object.entries(SHARED_KEYBOARD).map(([control, keys]) => [
    control + suffixOf(player),
    { ...tetrisGame.bindings[control as Control], keys: [keys[player]], pad: player },
  ]);
}

export const computerGame: Game<Duel> = {
  ...duelGame,
  id: "tetris-versus",
  defaultOptions: { ...duelGame.defaultOptions, computer: 1 },
  createController: againstComputer,
  OptionsForm,
};

export const twoPlayersGame: Game<Duel> = {
  ...duelGame,
  id: "tetris-two-players",
  kin: { id: tetrisGame.id, shares: ["preferences"] },
  bindings: Object.fromEntries([...bindingsOf(0), ...bindingsOf(1)]),
  // With four hands on the keys, one of them would press it by mistake.
  restart: undefined,
  size: sizeForBoth,
  createController: twoPlayers,
  OptionsForm,
  TouchControls: undefined,
};
