import type { GenericSchema } from "valibot";
import type { Game, GameTypes } from "../../islands/shared/game.ts";

/** What the server needs to know about a real-time game to render it, save it, verify it and rank it. */
export interface ServedGame<T extends GameTypes = GameTypes> {
  /** The same object that the browser runs; the server uses its rules and ranking, and renders its start screen. */
  game: Game<T>;
  /** The game's page, such as "/shooter/invaders". Its runs and replays live below it. */
  path: string;
  /** Everything that a browser may start a run from. `start` must be safe on whatever passes. */
  optionsSchema: GenericSchema<unknown, T["options"]>;
}
