import { encodeLog } from "../../../../engines/realtime/codec.ts";
import { digestLog, emptyLog, sliceLog } from "../../../../engines/realtime/log.ts";
import { toBase64 } from "../../../../engines/realtime/compression.ts";
import { TICKS_PER_SECOND } from "../../../../engines/realtime/rules.ts";
import { HEARTBEAT_MS, type SideReport } from "../../../../engines/tetris/versus/referee.ts";
import type { Side } from "../../../../engines/tetris/versus/side.ts";
import { MAX_PLAY_TICKS, type PlayUpload } from "./protocol.ts";

const HEARTBEAT_TICKS = HEARTBEAT_MS / 1000 * TICKS_PER_SECOND;

/** This tab's play in a round. Its log holds only what the server does not have yet. */
export class OwnRound {
  readonly side: Side;
  /** Whether the server has taken any of this tab's play. */
  isHeard = false;
  private sent: SideReport;

  /** Carries on from where the server has the player. */
  constructor(report: SideReport) {
    this.sent = report;
    this.side = {
      state: structuredClone(report.state),
      attacks: [...report.attacks],
      log: emptyLog(report.state.tick),
    };
  }

  /** Whether there is something to send: a lock, the end, or just that the player is still there. */
  get isDue(): boolean {
    const { state, log } = this.side, known = this.sent.state;
    return state.statistics.pieces > known.statistics.pieces || state.over !== known.over ||
      log.to - log.from >= HEARTBEAT_TICKS;
  }

  get upload(): Pick<PlayUpload, "from" | "log"> {
    const { log } = this.side;
    const part = sliceLog(log, log.from, Math.min(log.to, log.from + MAX_PLAY_TICKS));
    return { from: { tick: log.from, digest: this.sent.digest }, log: toBase64(encodeLog(part)) };
  }

  /** Takes the server's word for how far it has heard. Says no if what it heard was not this tab's play. */
  acknowledge(report: SideReport): boolean {
    const { log } = this.side, { tick } = report.state;
    if (tick < log.from || tick > log.to) return false;
    if (digestLog(sliceLog(log, log.from, tick), this.sent.digest) !== report.digest) return false;
    this.isHeard ||= tick > log.from;
    this.side.log = sliceLog(log, tick);
    this.sent = report;
    return true;
  }
}
