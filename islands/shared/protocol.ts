// What the browser and the server say to each other about a run. docs/replays.md explains it.
import type { LogFault } from "../../engines/realtime/codec.ts";
import { TICKS_PER_SECOND } from "../../engines/realtime/rules.ts";

/** One upload holds at most this much play; the browser sends a longer stretch in parts. */
export const MAX_UPLOAD_TICKS = 10 * 60 * TICKS_PER_SECOND;
export const MAX_UPLOAD_BYTES = 128 * 1024;
/** The whole log of a ranked run, unpacked. */
export const MAX_LOG_BYTES = 2 * 1024 * 1024;

/** A place in a run: a tick, and the digest of the inputs before it. */
export interface Position {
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
  from: Position;
  /** The inputs since `from`, in base64. */
  log: string;
  packed: boolean;
  /** Whether the player gave up the ranking, by the assist or by a pause. */
  unranked: boolean;
  /** Whether the game has ended, though this upload may hold only a part of it. */
  ended: boolean;
  /** The stamp of the save that this tab knows of and may replace. */
  replaces: string;
}

export interface Receipt extends Position {
  player: string;
  /** The stamp of the save, if this upload made one. */
  stamp?: string;
  ranked: boolean;
  /** The address of the replay, once one is stored. */
  replay?: string;
  /** Whether the result is the player's best so far. */
  best?: boolean;
}

/** Why an upload was turned down. The answer also has `error`, a sentence in the player's language. */
export type Objection =
  | { code: "diverged"; at: Position }
  | { code: "newer-save"; stamp: string }
  | { code: "unknown-run" | "other-player" | "unknown-version" | "too-fast" | "after-the-end" | LogFault };

/** A game in progress, as the server computed it. */
export interface SavedRun<Options = unknown, State = unknown> extends Position {
  id: string;
  seed: number;
  version: number;
  options: Options;
  state: State;
  ranked: boolean;
  stamp: string;
}

export interface StoredReplay<Options = unknown> {
  version: number;
  options: Options;
  seed: number;
  /** The packed log, in base64. */
  log: string;
  /** Whose it is, and what it scored. */
  caption: string;
}
