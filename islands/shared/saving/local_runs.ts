import { decodeLog, encodeLog } from "../../../engines/realtime/codec.ts";
import { sliceLog } from "../../../engines/realtime/log.ts";
import { fromBase64, toBase64 } from "../../../engines/realtime/compression.ts";
import type { Run } from "./run.ts";
import { readStored, RUN_KEY_PREFIX, storedKeys, writeStored } from "../storage.ts";

const FORMAT = 1;
const LIFETIME_MS = 400 * 24 * 60 * 60 * 1000;
/** The server checks a log against the game's real limits. */
const NO_LIMITS = { actionCount: Infinity, maxActionsPerTick: Infinity };

export type Conflict =
  /** A game, this one or another, was saved since this tab loaded; the player chooses which stays. */
  | "newerSave"
  /** This same game went on or ended somewhere else, and what was played here can no longer be saved. */
  | "diverged"
  | "refused";

/** A run that has to reach the server, up to `tick`. */
export interface PendingUpload {
  run: Run;
  tick: number;
  /** The revision of the save that it may replace. */
  replaces: string;
  /** Whether it holds a result or an ending, and so must be sent even after a later save. */
  settled: boolean;
  /** Whether the player has chosen a newer save over it. */
  aside?: boolean;
  /** Why it waits for the player to decide. */
  conflict?: Conflict;
}

interface StoredUpload extends Omit<PendingUpload, "run"> {
  format: number;
  player: string;
  keptAt: number;
  run: Omit<Run, "log">;
  log: string;
}

/** Where the browser keeps what the server has not acknowledged. */
export interface LocalRuns {
  /** Says whether the browser could keep it. */
  keep(upload: PendingUpload, player: string): boolean;
  forget(upload: PendingUpload): void;
  /** This player's uploads, and any made before the device had a player, oldest first. */
  load(player: string): PendingUpload[];
}

export function localRuns(game: string): LocalRuns {
  const prefix = `${RUN_KEY_PREFIX}${game}:`;
  return {
    keep(upload, player) {
      const { log, ...run } = upload.run;
      const stored: StoredUpload = {
        ...upload,
        format: FORMAT,
        player,
        keptAt: Date.now(),
        run: { ...run, digestBefore: run.sent.digest },
        log: toBase64(encodeLog(sliceLog(log, run.sent.tick))),
      };
      return writeStored(prefix + run.id, stored);
    },
    forget({ run, tick }) {
      // Another tab may have kept a later stretch of the same run.
      const stored = readStored(prefix + run.id) as StoredUpload | null;
      if (!stored || stored.tick <= tick) writeStored(prefix + run.id, null);
    },
    load(player) {
      const found: (PendingUpload & StoredTime)[] = [];
      for (const key of storedKeys(prefix)) {
        const stored = readStored(key) as StoredUpload | null;
        const upload = stored && Date.now() - stored.keptAt < LIFETIME_MS && open(stored);
        if (!upload) writeStored(key, null);
        else if (stored.player === player || stored.player === "") found.push(upload);
      }
      return found.sort((first, second) => first.keptAt - second.keptAt);
    },
  };
}

type StoredTime = Pick<StoredUpload, "keptAt">;

function open(stored: StoredUpload): (PendingUpload & StoredTime) | null {
  const { format, run, log, tick, replaces, settled, aside, conflict, keptAt } = stored;
  try {
    const inputs = decodeLog(fromBase64(log), run.sent.tick, NO_LIMITS);
    if (format !== FORMAT || inputs.to !== tick || run.state.tick !== tick) return null;
    // A copy may say only that its run was not ranked, and not why.
    const unranked = run.unranked as unknown === true ? (run.issued || run.forkOf ? "other" : "offline") : run.unranked;
    return { run: { ...run, unranked, log: inputs }, tick, replaces, settled, aside, conflict, keptAt };
  } catch {
    return null;
  }
}
