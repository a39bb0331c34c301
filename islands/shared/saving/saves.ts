import type { GameRuns, GameTypes } from "../game.ts";
import type { ShellProps } from "../props.ts";
import type { SavedRun, SaveList } from "../protocol.ts";
import type { RunOf } from "../session/play.ts";
import { localRuns } from "./local_runs.ts";
import { Outbox } from "./outbox.ts";
import { post } from "./post.ts";
import { modeOf, resumeRun, type Run } from "./run.ts";
import { createTickets, type Tickets } from "./tickets.ts";

/** How long "Continue" waits to hear of a newer save. After that, any is met when the game is next saved. */
const ASK_TIMEOUT_MS = 3_000;

/** A page's dealings with the server: where its runs come from, where they go, and which can be continued. */
export class Saves<T extends GameTypes> {
  readonly outbox: Outbox;
  readonly tickets: Tickets;
  /** Whether a saved game may be continued. One that may not is replaced without a question. */
  isOffered = (_run: RunOf<T>): boolean => true;
  /** The latest first. A save stays listed until the server has replaced it, since the next game may end unsent. */
  private runs: RunOf<T>[];
  private readonly revisions: Record<string, string>;
  private readonly url: string;
  private readonly modeOf = ({ options }: Pick<Run, "options">): string => modeOf(this.game, options);

  constructor(private readonly game: GameRuns<T>, props: ShellProps<T>, onChange: () => void) {
    const url = `${props.path}/runs`, saved = props.saved ? [props.saved, ...props.olderSaves ?? []] : [];
    this.url = `${props.path}/saves`;
    this.runs = saved.map(resumeRun);
    this.revisions = Object.fromEntries(saved.map((save) => [this.modeOf(save), save.revision]));
    this.outbox = new Outbox({
      url,
      player: props.player,
      local: localRuns(game.id),
      post,
      modeOf: this.modeOf,
      revisions: this.revisions,
      onSaved: (run) => this.forgetReplaced(run),
      onChange,
    });
    this.tickets = createTickets(url, this.outbox, post);
  }

  /** The game that each mode would continue, the latest first. */
  get all(): RunOf<T>[] {
    const open = this.runs.filter((run) => !run.state.over && this.isOffered(run));
    return open.filter((run) => run === open.find((other) => this.modeOf(other) === this.modeOf(run)));
  }

  ofMode(options: T["options"]): RunOf<T> | undefined {
    return this.all.find((run) => this.modeOf(run) === this.modeOf({ options }));
  }

  /** Takes up what an earlier visit could not send, and lists whatever of it follows from the server's saves. */
  open(): void {
    this.outbox.load();
    for (const { run, replaces } of this.outbox.pending.filter(({ aside }) => !aside)) {
      const stored = this.runs.find(({ id }) => id === run.id), revision = this.revisions[this.modeOf(run)];
      if (stored ? run.state.tick >= stored.state.tick : !revision || replaces === revision) this.putFirst(run);
    }
    this.outbox.flush();
  }

  /** The save of this run's mode as it stands now, since the game may have gone on or ended elsewhere. */
  async latest(run: RunOf<T>): Promise<RunOf<T> | undefined> {
    const mode = this.modeOf(run);
    const answer = this.isUnsent(run) ? null : await post(this.url, undefined, ASK_TIMEOUT_MS);
    const list = answer?.status === 200 ? answer.body as SaveList : undefined;
    if (list?.player !== this.outbox.player) return run;
    const save = list.saves.find((save) => this.modeOf(save) === mode) as
      | SavedRun<T["options"], T["state"]>
      | undefined;
    if (save?.id === run.id && save.digest === run.sent.digest && save.tick === run.state.tick) return run;
    this.runs = this.runs.filter((other) => this.modeOf(other) !== mode);
    this.revisions[mode] = save?.revision ?? "";
    if (save) this.putFirst(resumeRun(save));
    return this.ofMode(run.options);
  }

  /** Has the server set aside the save that a new game with these options replaces. If it cannot, the save stays. */
  async clear(options: T["options"]): Promise<void> {
    const { outbox } = this, old = this.ofMode(options);
    if (!old) return;
    await outbox.flush();
    const revision = this.revisions[this.modeOf(old)];
    if (this.isUnsent(old) || !revision?.startsWith(old.id)) return;
    const answer = await post(`${this.url}/clear`, { player: outbox.player, revision }, ASK_TIMEOUT_MS);
    if (answer?.status === 200) this.runs = this.runs.filter((run) => run !== old);
  }

  save(run: RunOf<T>, settled: boolean): void {
    this.putFirst(run);
    this.outbox.save(run, settled);
  }

  /** Saves this tab's game over a newer save. */
  keepMine(): void {
    const { conflicting } = this.outbox;
    if (conflicting) this.putFirst(conflicting.run);
    this.outbox.keepMine();
  }

  private isUnsent(run: Run): boolean {
    return this.outbox.pending.some((upload) => upload.run === run);
  }

  private putFirst(run: Run): void {
    const others = this.runs.filter(({ id, state }) => id !== run.id && !state.over);
    this.runs = [run as RunOf<T>, ...others];
  }

  private forgetReplaced(saved: Run): void {
    this.runs = this.runs.filter((run) => this.modeOf(run) !== this.modeOf(saved) || this.isUnsent(run));
    if (!this.runs.includes(saved)) this.runs.push(saved);
  }
}
