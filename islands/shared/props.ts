import type { GameTypes } from "./game.ts";
import type { SavedRun, StoredReplay } from "./protocol.ts";
import type { ShellWords } from "./words.ts";

/** The ids of the island's root element, and of the element that holds its props as JSON. */
export const ROOT_ID = "arcade";
export const PROPS_ID = "arcade-props";

/** What the server gives the island. */
export interface ShellProps<T extends GameTypes> {
  /** The game's page. */
  path: string;
  /** Where "Leave" leads from a stored replay, and where the scores are. */
  scoresUrl: string;
  language: string;
  shellWords: ShellWords;
  words: T["words"];
  /** The player's public name, or "" for a new visitor. */
  player: string;
  /** Whether the device has other players too. */
  sharesDevice: boolean;
  /** The latest save, and those of other modes. */
  saved?: SavedRun<T["options"], T["state"]>;
  olderSaves?: SavedRun<T["options"], T["state"]>[];
  /** What the player has met in earlier games. */
  met?: readonly string[];
  /** Makes the island a replay viewer. */
  replay?: StoredReplay<T["options"]>;
}
