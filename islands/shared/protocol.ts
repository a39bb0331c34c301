// What the browser and the server say to each other about a run. docs/replays.md explains it.
import type { LogFault } from "../../engines/realtime/codec.ts";
import { TICKS_PER_SECOND } from "../../engines/realtime/rules.ts";

/** One upload holds at most this much play; the browser sends a longer stretch in parts. */
export const MAX_UPLOAD_TICKS = 10 * 60 * TICKS_PER_SECOND;
export const MAX_UPLOAD_BYTES = 128 * 1024;
/** The whole log of a ranked run, uncompressed. */
export const MAX_LOG_BYTES = 2 * 1024 * 1024;

/** Why a run is not ranked. docs/replays.md says when each applies. */
export const UNRANKED_BY = [
  "options",
  "assist",
  "paused",
  "offline",
  "clock",
  "forked",
  "restored",
  "length",
  "day",
  "other",
] as const;
export type UnrankedBy = typeof UNRANKED_BY[number];

/** A run that lost its ranking to the network, a clock, the date or its saves was played fairly, so its replay is stored. */
export function keepsReplay(unrankedBy: UnrankedBy | false | undefined): boolean {
  return !unrankedBy || ["offline", "clock", "day", "forked", "restored"].includes(unrankedBy);
}

/** How long a save that was moved on or replaced is kept. */
export const KEPT_ASIDE_DAYS = 14;

/** A place in a run: a tick, and the digest of the inputs before it. */
export interface RunPoint {
  tick: number;
  digest: number;
}

/** The server's permission to play one ranked run. */
export interface Ticket {
  id: string;
  seed: number;
  /** A public name for the player, under which the browser keeps what it has not sent yet. */
  player: string;
}

export interface Upload {
  /** Who the page believes is playing, or "" before their first write. */
  player: string;
  version: number;
  options: unknown;
  /** Only for a run that the server did not issue, which is never ranked. */
  seed?: number;
  /** The run that this one branches off at `from`, because that run went on elsewhere. It is never ranked. */
  forkOf?: string;
  from: RunPoint;
  /** The inputs since `from`, in base64. */
  log: string;
  compressed?: boolean;
  /** Why the run is not ranked, if the browser knows that it is not. */
  unrankedBy?: UnrankedBy;
  /** Whether the game has ended, though this upload may hold only a part of it. */
  ended: boolean;
  /** The player chose a newer save over this game, which is only to be kept with the replaced ones. */
  aside?: boolean;
  /** The revision of the save that this tab knows of and may replace. */
  replaces: string;
}

export interface Receipt extends RunPoint {
  player: string;
  /** The revision of the save, if this upload made one. */
  revision?: string;
  ranked: boolean;
  unrankedBy?: UnrankedBy;
  /** The address of the replay, once one is stored. */
  replay?: string;
  /** Whether the result is the player's best so far. */
  best?: boolean;
  /** The place that a new best took on its board. */
  place?: number;
}

/** A save that stands in the way of an upload. */
export type NewerSave = Pick<SavedRun, "revision" | "options" | "state">;

/** Why an upload was turned down. The answer also has `error`, a sentence in the player's language. */
export type Objection =
  | { code: "diverged"; at: RunPoint }
  | ({ code: "newer-save" } & NewerSave)
  | { code: "unknown-run" | "other-player" | "unknown-version" | "after-the-end" | LogFault };

/** What a page that is not a game's own needs, to send what the browser still holds. */
export interface UploadTargets {
  player: string;
  /** Each game's page, by the game's id. */
  paths: Record<string, string>;
}

export const UPLOAD_TARGETS_PATH = "/runs";

/** A game in progress, as the server computed it. */
export interface SavedRun<Options = unknown, State = unknown> extends RunPoint {
  id: string;
  seed: number;
  version: number;
  options: Options;
  state: State;
  ranked: boolean;
  unrankedBy?: UnrankedBy;
  revision: string;
}

/** Whose saves of a game these are, and the saves, the latest first. */
export interface SaveList {
  player: string;
  saves: SavedRun[];
}

export interface StoredReplay<Options = unknown> {
  version: number;
  options: Options;
  seed: number;
  /** The compressed log, in base64. */
  log: string;
  /** Whose it is, and what it scored. */
  caption: string;
}
