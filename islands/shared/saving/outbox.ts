import type { NewerSave, Objection, Receipt } from "../protocol.ts";
import type { Conflict, LocalRuns, PendingUpload } from "./local_runs.ts";
import type { Post } from "./post.ts";
import { fork, leavesNothing, type Run } from "./run.ts";
import { canCarryOnFrom, nextUpload } from "./upload.ts";

const UPLOAD_TIMEOUT_MS = 20_000;
const FIRST_RETRY_MS = 2_000;
const LAST_RETRY_MS = 60_000;

export type SaveStatus =
  | "none"
  | "saving"
  | "saved"
  /** Not sent, but safe in the browser. */
  | "waiting"
  /** Not sent, and the browser would not keep it either. */
  | "unkept"
  | "otherPlayer"
  | Conflict;

export interface OutboxParts {
  /** The address that issues this game's runs. */
  url: string;
  player: string;
  local: LocalRuns;
  post: Post;
  modeOf(run: Run): string;
  /** The revisions of the saves that the page came with, by mode. */
  revisions: Record<string, string>;
  /** The server has made this run its mode's save. */
  onSaved?(run: Run): void;
  onChange?(): void;
}

/** Keeps saves and results in the browser first, and sends them one at a time until the server has them all. */
export class Outbox {
  status: SaveStatus = "none";
  player: string;
  pending: PendingUpload[] = [];
  /** The newer saves that stand in the way. */
  readonly newerSaves = new WeakMap<PendingUpload, NewerSave>();
  private kept = true;
  private sending: Promise<void> | null = null;
  private retryMs = FIRST_RETRY_MS;
  private retryTimer?: ReturnType<typeof setTimeout>;

  constructor(private readonly parts: OutboxParts) {
    this.player = parts.player;
  }

  /** Takes up whatever an earlier visit could not send. */
  load(): void {
    this.pending = this.parts.local.load(this.player);
  }

  save(run: Run, settled: boolean): Promise<void> {
    const { modeOf, revisions } = this.parts;
    let upload = this.pending.find((waiting) => waiting.run === run);
    if (!upload && (run.log.to === run.sent.tick || (leavesNothing(run) && run.sent.tick === 0))) {
      return Promise.resolve();
    }
    if (!upload) this.pending.push(upload = { run, tick: 0, replaces: revisions[modeOf(run)] ?? "", settled });
    upload.settled ||= settled;
    this.keep(upload);
    // A mode has one save, and the start screen has said that this game takes its place.
    for (const other of this.pending) {
      const isReplaced = other !== upload && !run.state.over && modeOf(other.run) === modeOf(run);
      if (isReplaced && !other.settled && !other.conflict) this.drop(other);
    }
    return this.flush();
  }

  /** What the warning on screen is about. */
  get conflicting(): PendingUpload | undefined {
    return this.pending.findLast(({ conflict }) => conflict === this.status);
  }

  /** Answers "newerSave" by saving this tab's game over the other. */
  keepMine(): Promise<void> {
    const upload = this.conflicting;
    if (upload) upload.replaces = this.newerSaves.get(upload)?.revision ?? upload.replaces;
    return this.flush();
  }

  /** Answers "newerSave" by having the server keep this tab's game among the replaced ones. */
  setAside(upload: PendingUpload): Promise<void> {
    this.keep(Object.assign(upload, { aside: true, settled: true, conflict: undefined }));
    return this.flush();
  }

  /** Gives up a game that the server has not stored. Only the player may ask for that. */
  drop(upload: PendingUpload): void {
    this.pending = this.pending.filter((other) => other !== upload);
    this.parts.local.forget(upload);
  }

  /** Clears the news of the last game, unless it is still on its way. */
  clearStatus(): void {
    if (this.pending.length === 0) this.status = "none";
  }

  flush(): Promise<void> {
    this.stop();
    if (this.pending.length > 0) this.sending ??= this.sendAll();
    return this.sending ?? Promise.resolve();
  }

  stop(): void {
    clearTimeout(this.retryTimer);
  }

  private get holdsAnything(): boolean {
    return this.pending.some(({ run }) => !leavesNothing(run));
  }

  private async sendAll(): Promise<void> {
    if (!this.holdsAnything) this.report("none");
    // A warning stays up through the retries, or it would blink and be read aloud each time.
    else if (this.status !== "waiting" && this.status !== "unkept") this.report("saving");
    let trouble: SaveStatus | null = null, hasStored = false;
    // An upload that waits for the player's choice does not hold up the results behind it.
    const passed = new Set<PendingUpload>();
    for (let upload; (upload = this.pending.find((waiting) => !passed.has(waiting)));) {
      const { run } = upload, body = await nextUpload(upload, this.player);
      const answer = await this.parts.post(`${this.parts.url}/${run.id}`, body, UPLOAD_TIMEOUT_MS);
      if (!answer || answer.status === 429 || answer.status >= 500) {
        this.retryTimer = setTimeout(() => this.flush(), Math.max(this.retryMs, answer?.retryMs ?? 0));
        this.retryMs = Math.min(this.retryMs * 2, LAST_RETRY_MS);
        if (this.holdsAnything) trouble = this.kept ? "waiting" : "unkept";
        break;
      }
      this.retryMs = FIRST_RETRY_MS;
      if (answer.status === 200) {
        this.acknowledge(upload, answer.body as Receipt);
        hasStored = !leavesNothing(run);
        continue;
      }
      const refusal = this.mend(upload, answer.body as Objection);
      if (refusal) passed.add(upload);
      trouble = refusal ?? trouble;
    }
    this.sending = null;
    this.report(trouble ?? (hasStored ? "saved" : "none"));
  }

  private acknowledge(upload: PendingUpload, receipt: Receipt): void {
    const { run, replaces } = upload, { modeOf, revisions, onSaved } = this.parts;
    this.player = receipt.player;
    upload.conflict = run.forkOf = undefined;
    run.sent = { tick: receipt.tick, digest: receipt.digest };
    run.receipt = { ...run.receipt, ...receipt };
    run.unranked ||= !receipt.ranked && (receipt.unrankedBy ?? "other");
    if (receipt.revision) {
      revisions[modeOf(run)] = receipt.revision;
      for (const other of this.pending) if (other.replaces === replaces) other.replaces = receipt.revision;
      onSaved?.(run);
    }
    if (receipt.tick >= upload.tick) this.drop(upload);
  }

  /** Readies a refused upload for another try and answers null, or says why it has to wait. */
  private mend(upload: PendingUpload, refusal: Objection): SaveStatus | null {
    const { run } = upload, { code } = refusal;
    const isOvertaken = code === "diverged" || code === "unknown-run";
    if (code === "other-player") return "otherPlayer";
    if (code === "newer-save") this.newerSaves.set(upload, refusal);

    if (code === "diverged" && canCarryOnFrom(upload, refusal.at)) {
      run.sent = refusal.at;
    } else if (leavesNothing(run)) {
      this.drop(upload);
    } else if (code === "unknown-run" && (run.issued || run.forkOf) && run.log.from === 0) {
      // The server no longer has its start, but this tab has all its inputs. It can be stored, without a ranking.
      Object.assign(run, { issued: false, forkOf: undefined, sent: { tick: 0, digest: 0 } });
      run.unranked ||= "clock";
    } else if (isOvertaken && !run.forkOf) {
      // As a game of its own its result is stored or, if it goes on, the player chooses between it and the newer save.
      this.parts.local.forget(upload);
      fork(run);
      this.keep(upload);
    } else {
      upload.conflict = code === "newer-save" ? "newerSave" : isOvertaken ? "diverged" : "refused";
      this.keep(upload);
      return upload.conflict;
    }
    return null;
  }

  /** Writes the run to the browser's storage as it is now, and extends the upload to the same tick. */
  private keep(upload: PendingUpload): void {
    upload.tick = upload.run.log.to;
    this.kept = this.parts.local.keep(upload, this.player);
  }

  private report(status: SaveStatus): void {
    this.status = status;
    this.parts.onChange?.();
  }
}
