import { decodeLog, encodeLog } from "../../../engines/realtime/codec.ts";
import { forBoth, mergeLogs } from "../../../engines/tetris/versus/duel.ts";
import { hear } from "../../../engines/tetris/versus/referee.ts";
import { type Pair, versusRules } from "../../../engines/tetris/versus/rules.ts";
import { SMALL_REPLAY_TICKS } from "../../_runs/replay_job.ts";
import { defineJob } from "../../_shell/workers/job.ts";

/** Replays what one player of a match has sent. */
export const replaySide = defineJob("tetris match side", hear, {
  isSmall: (_mine, _theirs, log) => log.to - log.from <= SMALL_REPLAY_TICKS,
});

/** The two devices' encoded logs of a round, as the one log of a duel. */
export const mergeRound = defineJob(
  "tetris match round",
  (logs: Pair<Uint8Array>) => encodeLog(mergeLogs(forBoth((player) => decodeLog(logs[player], 0, versusRules)))),
);
