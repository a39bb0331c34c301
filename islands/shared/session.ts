import { decodeLog } from "../../engines/realtime/codec.ts";
import { emptyLog, type InputLog, recordTick } from "../../engines/realtime/log.ts";
import { fromBase64, unpack } from "../../engines/realtime/packing.ts";
import type { Action } from "../../engines/realtime/rules.ts";
import { Clock, TICK_MS } from "./clock.ts";
import { Context } from "./context.ts";
import type { Controller, Effects, Game, GameTypes, Phase, View } from "./game.ts";
import { type Device, Input } from "./input.ts";
import type { Binding } from "./input_types.ts";
import type { InputTarget } from "./keyboard.ts";
import { localRuns } from "./local_runs.ts";
import { Outbox } from "./outbox.ts";
import { Playback } from "./playback.ts";
import { post } from "./post.ts";
import type { ShellProps } from "./props.ts";
import { MAX_LOG_BYTES, type StoredReplay } from "./protocol.ts";
import { improviseTicket, resumeRun, type Run } from "./run.ts";
import { FULL_PERCENT, rememberSettings, type Settings } from "./settings.ts";
import { Speaker } from "./speaker.ts";
import { createTickets, type Tickets } from "./tickets.ts";

type RunOf<T extends GameTypes> = Run<T["options"], T["state"]>;
type RulesOf<T extends GameTypes> = Game<T>["versions"][number];

/** A menu's inner pages. */
export type Sheet = "controls" | "settings" | "credits" | "warning";

/** What is on show: a state, and what it began from. */
interface Scene<T extends GameTypes> {
  state: T["state"];
  options: T["options"];
}

/** One visit to a game's page: which phase it is in, and what each menu item, key and tick does to it. */
export class Session<T extends GameTypes> implements InputTarget {
  phase: Phase = "title";
  sheet: Sheet | null = null;
  /** The run being played, and the one that "Continue" takes up. */
  run: RunOf<T> | null = null;
  saved: RunOf<T> | null;
  playback: Playback<T["state"], T["event"]> | null = null;
  replayFailed = false;
  countdownMs = 0;
  readonly context: Context<T>;
  readonly input = new Input<string>();
  readonly clock = new Clock();
  readonly speaker = new Speaker(() => this.context.settings);
  readonly outbox: Outbox;
  /** Set by the shell: to render its menus again, and the text that follows each tick. */
  onChange = (): void => {};
  readonly tickListeners = new Set<() => void>();

  private readonly tickets: Tickets;
  private preview: Scene<T>;
  private rules: RulesOf<T>;
  private controller?: Controller<T>;
  private currentView?: View<T>;
  /** The state at the start of the run's log, to replay it from. */
  private opening?: T["state"];
  private hasResult = false;
  private starting = false;
  private readonly effects: Effects = {
    play: (sound, pitch) => this.speaker.play(sound, pitch),
    hitStop: (ms) => this.clock.hold(ms),
  };

  constructor(readonly game: Game<T>, readonly props: ShellProps<T>) {
    const url = `${props.path}/runs`, { player, saved, replay } = props;
    const onChange = (): void => this.onChange();
    this.context = new Context(game, props);
    this.outbox = new Outbox({ url, player, stamp: saved?.stamp ?? "", local: localRuns(game.id), post, onChange });
    this.tickets = createTickets(url, this.outbox, post);
    this.saved = saved ? resumeRun(saved) : null;
    this.rules = this.rulesFor(replay?.version);
    const { options, seed } = replay ?? { options: game.defaultOptions, seed: 0 };
    this.preview = { options, state: this.rules.start(options, seed) };
    if (replay) this.phase = "replay";
  }

  /** Takes up what only the browser knows: its settings, and what an earlier visit could not send. */
  open(settings: Settings<T>): void {
    this.context.apply(settings);
    if (this.props.replay) return void this.openReplay(this.props.replay);
    this.showOptions();
    this.outbox.load();
    for (const { run, replaces } of this.outbox.parcels) {
      const follows = run.id === this.saved?.id
        ? run.state.tick >= this.saved.state.tick
        : !run.state.over && (!this.props.saved || replaces === this.props.saved.stamp);
      if (follows) this.saved = run.state.over ? null : run;
    }
    this.outbox.flush();
  }

  /** What the text beside the canvas describes. */
  get scene(): Scene<T> {
    const { options } = this.run ?? this.preview;
    return this.playback ? { state: this.playback.state, options } : this.run ?? this.saved ?? this.preview;
  }

  /** What the canvas shows. A game that hides its field in a pause does not show it on the start screen either. */
  get picture(): Scene<T> {
    return this.phase === "title" && this.game.hidesWhenPaused ? this.preview : this.scene;
  }

  get view(): View<T> {
    return this.currentView ??= this.game.createView(this.context, this.picture.options);
  }

  get bindings(): Record<string, Binding> {
    return this.context.bindings;
  }

  get capturing(): boolean {
    return this.phase === "playing" || this.phase === "countdown";
  }

  /** How fast game time passes. */
  get speed(): number {
    if (this.playback) return this.playback.playing || this.playback.ended ? this.playback.speed : 0;
    return this.phase === "paused" ? 0 : this.phase === "playing" ? this.context.settings.speed / FULL_PERCENT : 1;
  }

  use(device: Device): void {
    if (device === this.context.device) return;
    this.context.device = device;
    this.input.pointer = null;
    this.onChange();
  }

  change(changes: Partial<Settings<T>>): void {
    this.context.apply({ ...this.context.settings, ...changes });
    rememberSettings(this.game, changes);
    if ("options" in changes) this.showOptions();
    this.onChange();
  }

  showSheet(sheet: Sheet | null): void {
    this.sheet = sheet;
    this.onChange();
  }

  async start(options = this.context.settings.options): Promise<void> {
    if (this.starting) return;
    this.starting = true;
    const ticket = await this.tickets.take();
    this.starting = false;
    const { id, seed } = ticket ?? improviseTicket();
    const rules = this.rulesFor();
    const place = { log: emptyLog(), digestBefore: 0, sent: { tick: 0, digest: 0 } };
    const state = rules.start(options, seed);
    this.play({ id, seed, issued: !!ticket, unranked: !ticket, version: rules.version, options, state, ...place });
  }

  play(run: RunOf<T>): void {
    this.run = run;
    this.rules = this.rulesFor(run.version);
    this.opening = run.state.tick === run.log.from ? structuredClone(run.state) : undefined;
    this.hasResult = this.game.ranking.result(run.state, run.options) !== null;
    this.controller = this.game.createController(this.context);
    this.playback = null;
    this.currentView = undefined;
    this.outbox.clearStatus();
    if (!this.game.character) this.tickets.fetchAhead();
    if (this.game.character?.isDown(run.state)) this.send([this.game.character.revive]);
    this.resume();
  }

  restart(): boolean {
    if (!this.run || this.sheet || this.playback) return false;
    this.start(this.run.options);
    return true;
  }

  playAgain(): void {
    if (this.game.character) this.send([this.game.character.revive]);
    else this.restart();
  }

  resume(): void {
    this.countdownMs = this.game.countdownMs;
    const phase = this.phaseOfState();
    this.enter(phase === "playing" && this.countdownMs > 0 ? "countdown" : phase);
  }

  pause(): void {
    if (this.playback) this.setPlaying(false);
    // A press made just before the pause still counts, and so does what it brings about.
    if (this.phase === "playing" && this.input.hasPress) this.tick();
    if (!this.run || !this.capturing) return;
    const { run } = this;
    if (run.state.tick > 0 && this.game.ranking.boardFor(run.options)?.pauseUnranks) run.unranked = true;
    this.enter("paused");
    this.save();
  }

  escape(): void {
    if (this.sheet) this.showSheet(null);
    else if (this.phase === "paused") this.resume();
    else if (this.phase === "panel") this.send([this.game.panel!.close]);
    else this.pause();
  }

  save(settled = false): void {
    const { run } = this;
    if (!run || run.state.tick === 0) return;
    if (!run.state.over) this.saved = run;
    else if (this.saved === run) this.saved = null;
    this.outbox.save(run, settled);
  }

  /** Saves this tab's game over a newer save of another. */
  keepMine(): void {
    this.saved = this.outbox.parcels.findLast(({ run }) => !run.state.over)?.run ?? this.saved;
    this.outbox.keepMine();
  }

  /** Back to the start screen. */
  quit(): void {
    if (this.phase !== "over") this.save();
    this.run = null;
    this.currentView = undefined;
    this.enter("title");
  }

  /** Lets `ms` of game time pass, and plays the ticks that fall due. */
  pass(ms: number): void {
    const { clock, playback } = this;
    if (!this.capturing && !playback?.playing) return;
    clock.add(ms);
    let early = Boolean(this.game.ticksOnPress) && this.phase === "playing" && this.input.hasPress;
    for (; (this.capturing || playback?.playing) && clock.take(early); early = false) {
      if (playback) this.show((events) => playback.step(events));
      else if (this.phase === "playing") this.tick();
      else this.countDown();
      if (playback?.ended) this.setPlaying(false);
    }
  }

  /** Plays one tick of the run. */
  readonly send = (actions: Action[]): void => {
    const { game, rules } = this, run = this.run!;
    if (run.state.over) return;
    const allowed = actions.slice(0, rules.maxActionsPerTick);
    if (this.context.settings.speed < FULL_PERCENT && !this.hasResult) run.unranked = true;
    recordTick(run.log, allowed);
    const events = this.show((events) => rules.tick(run.state, allowed, events));
    const settled = !this.hasResult && game.ranking.result(run.state, run.options) !== null;
    this.hasResult ||= settled;
    const phase = this.phaseOfState();
    if (settled || phase === "over" || events.some((event) => game.savesOn?.(event))) {
      this.save(settled || run.state.over);
    }
    if (phase !== this.phase || phase === "panel") this.enter(phase);
  };

  /** Whether this tab holds a finished game's inputs, to replay them without the server. */
  get canReplay(): boolean {
    return Boolean(this.opening && this.run?.state.over);
  }

  watchOwnReplay(): void {
    this.watch(this.opening!, this.run!.log);
  }

  stopWatching(): void {
    this.playback = null;
    this.currentView = undefined;
    this.enter("over");
  }

  setPlaying(playing: boolean): void {
    if (playing && this.playback!.ended) this.seek(0);
    this.playback!.playing = playing;
    this.onChange();
  }

  seek(tick: number): void {
    this.playback!.seek(tick);
    this.currentView = undefined;
    this.onChange();
  }

  private async openReplay({ log }: StoredReplay): Promise<void> {
    try {
      this.watch(this.preview.state, decodeLog(await unpack(fromBase64(log), MAX_LOG_BYTES), 0, this.rules));
    } catch {
      this.replayFailed = true;
      this.onChange();
    }
  }

  private watch(start: T["state"], log: InputLog): void {
    this.playback = new Playback(this.rules, start, log);
    this.currentView = undefined;
    this.enter("replay");
  }

  private tick(): void {
    this.send(this.controller!.actions(this.input.take(), this.run!.state));
  }

  private countDown(): void {
    const input = this.input.take();
    this.controller!.wait?.(input);
    this.countdownMs -= TICK_MS;
    if (this.countdownMs <= 0) this.enter("playing");
    else this.tickListeners.forEach((listener) => listener());
  }

  /** Lets the view see one tick happen. */
  private show(tick: (events: T["event"][]) => void): T["event"][] {
    const { view, scene: { state } } = this;
    const events: T["event"][] = [];
    view.beforeTick?.(state);
    tick(events);
    for (const event of events) view.onEvent(event, state, this.effects);
    this.tickListeners.forEach((listener) => listener());
    return events;
  }

  private phaseOfState(): Phase {
    const { state } = this.run!;
    if (state.over || this.game.character?.isDown(state)) return "over";
    return this.game.panel?.isOpen(state) ? "panel" : "playing";
  }

  private enter(phase: Phase): void {
    const wasCapturing = this.capturing;
    this.phase = phase;
    this.sheet = null;
    if (wasCapturing !== this.capturing) this.input.releaseAll();
    this.onChange();
  }

  private showOptions(): void {
    const { options } = this.context.settings;
    try {
      this.preview = { options, state: this.rulesFor().start(options, 0) };
      this.currentView = undefined;
    } catch { // remembered by a release whose options differed
      this.context.apply({ ...this.context.settings, options: this.preview.options });
    }
  }

  private rulesFor(version?: number): RulesOf<T> {
    const { versions } = this.game;
    return versions.find((rules) => rules.version === version) ?? versions.at(-1)!;
  }
}
