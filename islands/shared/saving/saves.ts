import type { GameRuns, GameTypes } from "../game.ts";
import type { ShellProps } from "../props.ts";
import type { RunOf } from "../session/play.ts";
import { localRuns } from "./local_runs.ts";
import { Outbox } from "./outbox.ts";
import { post } from "./post.ts";
import { modeOf, resumeRun, type Run } from "./run.ts";
import { createTickets, type Tickets } from "./tickets.ts";

/** A page's dealings with the server: where its runs come from, where they go, and which can be continued. */
export class Saves<T extends GameTypes> {
  readonly outbox: Outbox;
  readonly tickets: Tickets;
  /** Whether a saved game may be continued. One that may not is replaced without a question. */
  isOffered = (_run: RunOf<T>): boolean => true;
  /** The latest first. A save stays listed until the server has replaced it, since the next game may end unsent. */
  private runs: RunOf<T>[];
  private readonly revisions: Record<string, string>;
  private readonly modeOf = ({ options }: Pick<Run, "options">): string => modeOf(this.game, options);

  constructor(private readonly game: GameRuns<T>, props: ShellProps<T>, onChange: () => void) {
    const url = `${props.path}/runs`, saved = props.saved ? [props.saved, ...props.olderSaves ?? []] : [];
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
    for (const { run, replaces } of this.outbox.pending) {
      const stored = this.runs.find(({ id }) => id === run.id), revision = this.revisions[this.modeOf(run)];
      if (stored ? run.state.tick >= stored.state.tick : !revision || replaces === revision) this.putFirst(run);
    }
    this.outbox.flush();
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

  private putFirst(run: Run): void {
    const others = this.runs.filter(({ id, state }) => id !== run.id && !state.over);
    this.runs = [run as RunOf<T>, ...others];
  }

  private forgetReplaced(saved: Run): void {
    const isWaiting = (run: Run): boolean => this.outbox.pending.some((upload) => upload.run === run);
    this.runs = this.runs.filter((run) => this.modeOf(run) !== this.modeOf(saved) || isWaiting(run));
    if (!this.runs.includes(saved)) this.runs.push(saved);
  }
}
