import type { GenericSchema } from "valibot";
import type { Board } from "../../engines/realtime/ranking.ts";
import type { ChallengeGame } from "../../islands/shared/challenge/game.ts";
import type { Game, GameModes, GameTypes } from "../../islands/shared/game.ts";
import type { Catalogue } from "../_locales/catalogues.ts";
import type { LookSlot } from "../_shell/animal/outfit.ts";
import type { AppContext } from "../_shell/context.ts";
import { type Feature } from "../_shell/feature.ts";
import type { GameId } from "../_shell/settings.ts";

/** What the server needs to know about a real-time game to render it, save it, verify it and rank it. */
export interface ServedGame<T extends GameTypes = GameTypes> {
  /** The same object that the browser runs; the server uses its rules and ranking, and renders its start screen. */
  game: Game<T>;
  /** The game's page, such as "/shooter/invaders". Its runs and replays live below it. */
  path: string;
  /** Everything that a browser may start a run from. `start` must be safe on whatever passes. */
  optionsSchema: GenericSchema<unknown, T["options"]>;
  /** Every state that any released version of the rules can reach. A save that fails it counts as damaged. */
  stateSchema: GenericSchema<unknown, T["state"]>;
  accent: GameId;
  /** The part of a player's outfit that changes how it is drawn. */
  look?: LookSlot;
  /** The browser entry point, such as "islands/tetris/tetris". */
  script: string;
  /** Names of its style sheets, which follow the shell's. */
  styles: readonly string[];
  words(catalogue: Catalogue): T["words"];
  /** A table's heading on the scores page, and a line that says what it ranks. */
  describeBoard(board: Board, catalogue: Catalogue): { name: string; rule: string };
  /** Only for Today's challenge. `serveChallenge` fills it in. */
  challenge?: { game: ChallengeGame<T>; describe(day: number, catalogue: Catalogue): Twist };
}

/** A day's twist, in words. */
export interface Twist {
  gameTitle: string;
  name: string;
  text: string;
}

/** A real-time game as the scores page and `/me` see it, whatever its types. */
export interface ListedGame extends Pick<ServedGame, "path" | "accent" | "look" | "describeBoard"> {
  game: Pick<Game<GameTypes>, "id" | "versions"> & {
    ranking: Pick<Game<GameTypes>["ranking"], "boards" | "boardFor">;
    modes?: GameModes<GameTypes>;
  };
  words(catalogue: Catalogue): GameTypes["words"];
  challenge?: Pick<NonNullable<ServedGame["challenge"]>, "describe"> & {
    game: Pick<ChallengeGame<GameTypes>, "optionsOn">;
  };
}

/** A feature with real-time games. Listing them here puts their boards on the scores page. */
export interface ArcadeFeature extends Feature {
  games: readonly ListedGame[];
}

export function gamesOf(features: readonly Feature[]): ListedGame[] {
  return features.flatMap((feature) => (feature as Partial<ArcadeFeature>).games ?? []);
}

export function hasGames(feature: Feature): boolean {
  return gamesOf([feature]).length > 0;
}

export function servedGames(c: AppContext): ListedGame[] {
  return gamesOf(c.env.served);
}

/** "Invaders", or "Tetris · Sprint" where a game has several boards. */
export function boardTitle(served: ListedGame, board: Board, catalogue: Catalogue): string {
  const { name } = served.describeBoard(board, catalogue);
  return served.game.ranking.boards.length > 1 ? `${served.words(catalogue).title} · ${name}` : name;
}

export function replayPath({ path }: Pick<ServedGame, "path">, replayId: string): string {
  return `${path}/replays/${replayId}`;
}

/** The game's page with this mode's save, or this board's options, chosen. */
export function startPath({ path }: Pick<ServedGame, "path">, choice: string): string {
  return choice ? `${path}#${choice}` : path;
}
