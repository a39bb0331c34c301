import type { Bytes } from "../../../engines/realtime/compression.ts";
import type { GameTypes } from "../../../islands/shared/game.ts";
import type { RunPoint } from "../../../islands/shared/protocol.ts";
import type { Store } from "../../_store/store.ts";
import type { ReplayStart } from "../replay_job.ts";
import type { Save } from "../run_tables.ts";
import type { ServedGame } from "../served_game.ts";
import type { CheckedUpload } from "../upload.ts";

/** An upload, with whose it is and what it needs to be stored. */
export interface PlayerUpload<T extends GameTypes>
  extends CheckedUpload<T>, Pick<ServedGame<T>, "game" | "stateSchema"> {
  store: Store;
  playerId: string;
  runId: string;
  now: number;
  /** For a fork: the inputs up to where it branches off, which its own log starts with. */
  inherited?: Bytes | undefined;
  /** Plays the upload's log in the worker pool, at this visitor's cost. */
  replay(start: ReplayStart<T["state"]>): Promise<T["state"]>;
}

/** A run between two uploads. */
export type Progress = Omit<Save, "state" | "savedAt">;

/** What came of an upload. The browser gets it as a `Receipt`. */
export interface Outcome extends RunPoint, Pick<Save, "ranked" | "unrankedBy" | "award"> {
  revision?: string;
}

export const isAt = (here: RunPoint, there: RunPoint): boolean =>
  here.tick === there.tick && here.digest === there.digest;
