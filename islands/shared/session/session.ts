import type { InputLog } from "../../../engines/realtime/log.ts";
import type { Action } from "../../../engines/realtime/rules.ts";
import type { Game, GameTypes, Phase } from "../game.ts";
import { Input } from "../input/input.ts";
import type { ShellProps } from "../props.ts";
import { newRun } from "../saving/run.ts";
import { Saves } from "../saving/saves.ts";
import { Clock, TICK_MS } from "./clock.ts";
import { Context } from "./context.ts";
import { Download } from "./download.ts";
import { isWorthAsking, Play, rulesOf, type RunOf } from "./play.ts";
import { openLog, Playback } from "./playback.ts";
import { Presenter, type Scene } from "./presenter.ts";
import { FULL_PERCENT } from "./settings.ts";
import { StartScreen } from "./start_screen.ts";

/** A menu's inner pages. */
export type Sheet = "controls" | "settings" | "credits" | "book" | "warning" | "download";

/**
 * One visit to a game's page, as a row of phases: title, countdown, playing, then panel, paused or over, and replay.
 * It only moves between them. The parts below it keep the settings, the saves, the run and the replay.
 */
export class Session<T extends GameTypes> {
  phase: Phase = "title";
  sheet: Sheet | null = null;
  play: Play<T> | null = null;
  playback: Playback<T["state"], T["event"]> | null = null;
  replayFailed = false;
  /** Something for the bar to say. */
  notice = "";
  readonly canPause: boolean = true;
  readonly input = new Input<string>();
  readonly clock = new Clock();
  readonly context: Context<T>;
  readonly presenter: Presenter<T>;
  readonly saves: Saves<T>;
  readonly startScreen: StartScreen<T>;
  readonly download: Download<T>;
  /** Set by the shell, to render its menus again. */
  onChange = (): void => {};

  /** The start of the stored replay that the page is for. */
  private readonly replayed?: Scene<T>;
  private starting = false;
  /** What the player asked for, while the "download" sheet makes them wait. */
  private awaited?: () => void;

  constructor(readonly game: Game<T>, readonly props: ShellProps<T>) {
    this.context = new Context(game, props, () => this.onChange());
    this.presenter = new Presenter(game, this.context, this.clock);
    this.saves = new Saves(game, props, () => this.onChange());
    this.startScreen = new StartScreen(game, this.context, this.saves);
    this.download = new Download(game.later, () => this.downloadChanged());
    if (!props.replay) return;
    const { version, options, seed } = props.replay;
    this.replayed = { options, state: rulesOf(game, version).start(options, seed) };
    this.phase = "replay";
  }

  /** Takes up what only the browser knows: its settings, and what an earlier visit could not send. */
  open(): void {
    const { replay } = this.props;
    this.context.open();
    this.saves.open();
    for (const { state } of this.saves.all) this.context.meet(state);
    this.startScreen.open(location.hash.slice(1));
    if (replay || this.saves.all.length > 0) this.download.begin();
    if (!replay) return;
    const watch = (log: InputLog): void =>
      this.afterDownload(() => this.watch(replay.version, this.replayed!.state, log));
    openLog(replay.log, rulesOf(this.game, replay.version))
      .then(watch, () => this.replayFailed = true)
      .then(() => this.onChange());
  }

  /** What the text beside the canvas describes. */
  get scene(): Scene<T> {
    const scene = this.play?.run ?? this.replayed ?? this.startScreen.saved ?? this.startScreen.preview;
    if (this.playback) return { state: this.playback.state, options: scene.options };
    return this.download.blocks(scene.state) ? this.startScreen.opening : scene;
  }

  /** What the canvas shows. A game that hides its field in a pause does not show it on the start screen either. */
  get picture(): Scene<T> {
    return this.phase === "title" && this.game.hidesWhenPaused ? this.startScreen.preview : this.scene;
  }

  /** Whether input belongs to the game now, rather than to a menu. */
  get capturing(): boolean {
    return this.phase === "playing" || this.phase === "countdown";
  }

  /** How fast game time passes. */
  get speed(): number {
    if (this.playback) return this.playback.pace;
    return this.phase === "paused" ? 0 : this.phase === "playing" ? this.context.settings.speed / FULL_PERCENT : 1;
  }

  showSheet(sheet: Sheet | null): void {
    if (sheet === "book" && !this.download.isDone) return this.afterDownload(() => this.showSheet(sheet));
    this.sheet = sheet;
    this.onChange();
  }

  /** The start screen's "Start". */
  async start(): Promise<void> {
    const { startScreen } = this;
    if (startScreen.isReady && !await startScreen.isReady()) return;
    if (startScreen.replaced && isWorthAsking(this.game, startScreen.replaced)) this.showSheet("warning");
    else await this.startAfresh();
  }

  /** The start screen's "Continue". */
  async continue(saved: RunOf<T>): Promise<void> {
    if (this.starting) return;
    this.starting = true;
    const run = await this.saves.latest(saved);
    this.starting = false;
    this.startScreen.hasLostSave = !run;
    if (run) this.beginAfterWait(run);
    else this.onChange();
  }

  restart(): void {
    if (!isWorthAsking(this.game, this.play!.run)) return void this.startAfresh();
    this.pause();
    this.showSheet("warning");
  }

  /** Begins a game like the one in play or, from the start screen, with the chosen options. */
  async startAfresh(): Promise<void> {
    if (this.starting) return;
    const last = this.play?.run;
    const options = (last?.state.over && this.game.nextOptions?.(last.state, last.options)) ||
      (last ?? this.context.settings).options;
    this.starting = true;
    const ticket = await this.saves.tickets.take();
    this.starting = false;
    if (ticket) this.context.becomePlayer(ticket.player);
    const run = newRun(rulesOf(this.game), options, ticket);
    if (!ticket && !this.saves.tickets.isOffline()) run.unranked = "clock";
    this.startScreen.hasLostSave = false;
    this.saves.clear(options).then(() => this.onChange());
    this.beginAfterWait(run);
  }

  private beginAfterWait(run: RunOf<T>): void {
    this.begin(run);
    if (!document.hasFocus()) this.pause(); // the player left while the server was being asked
  }

  begin(run: RunOf<T>): void {
    const { character } = this.game;
    this.download.begin();
    if (this.download.blocks(run.state)) return this.afterDownload(() => this.begin(run));
    this.play = new Play(this.game, run, this.context);
    this.playback = null;
    this.presenter.cut();
    this.saves.outbox.clearStatus();
    this.presenter.speaker.wake(); // a gamepad or a screen reader may have pressed the button
    if (!character) this.saves.tickets.fetchAhead();
    if (character?.isDown(run.state)) this.send([character.revive]);
    this.resume();
  }

  resume(): void {
    const play = this.play!;
    if (this.download.blocks(play.run.state)) return this.afterDownload(() => this.resume());
    play.resume();
    this.enter(play.phase === "playing" && play.countdownMs > 0 ? "countdown" : play.phase);
  }

  pause(): void {
    if (this.playback?.playing) this.toggleReplay();
    // A press made just before the pause still counts, and so does what it brings about.
    if (this.phase === "playing" && this.input.hasPress) this.tick();
    if (!this.play || !this.capturing) return;
    this.play.pause();
    this.enter("paused");
    this.save();
  }

  save(settled = false): void {
    const { play } = this;
    if (!play || play.run.state.tick === 0) return;
    this.context.meet(play.run.state);
    if (this.game.character) play.forgetSent();
    this.saves.save(play.run, settled);
  }

  /** Back to the start screen. */
  quit(): void {
    this.save();
    this.play = null;
    this.presenter.cut();
    this.enter("title");
  }

  /** Lets `ms` of game time pass, and plays the ticks that fall due. */
  pass(ms: number): void {
    const { clock, play, playback } = this;
    if (!this.capturing && !playback?.playing) return;
    clock.add(ms);
    let early = Boolean(this.game.ticksOnPress) && this.phase === "playing" && this.input.hasPress;
    for (; (this.capturing || playback?.playing) && clock.take(early); early = false) {
      if (playback) this.presenter.show(this.scene, (events) => playback.step(events));
      else if (this.phase === "playing") this.tick();
      else this.countDown();
    }
    if (this.capturing && play!.run.state.tick >= (play!.resultDueAt ?? Infinity)) this.pause();
  }

  /** Plays one tick of the run. */
  readonly send = (actions: Action[]): void => {
    const play = this.play!;
    let settled = false;
    const events = this.presenter.show(this.scene, (events) => settled = play.step(actions, events));
    if (this.download.blocks(play.run.state)) {
      play.pause();
      this.enter("paused");
      this.save(settled);
      return this.afterDownload(() => {}); // the pause menu follows, so that play does not begin unannounced
    }
    const { phase } = play;
    if (settled || phase === "over" || events.some((event) => this.game.savesOn?.(event))) this.save(settled);
    if (phase !== this.phase || phase === "panel") this.enter(phase);
  };

  watch(version: number, start: T["state"], log: InputLog): void {
    this.playback = new Playback(rulesOf(this.game, version), start, log);
    this.enter("replay");
  }

  toggleReplay(): void {
    this.playback?.toggle();
    this.presenter.refreshText();
  }

  stopWatching(): void {
    this.playback = null;
    this.enter("over");
  }

  private afterDownload(action: () => void): void {
    if (this.download.isDone) return action();
    this.download.begin();
    this.awaited = action;
    this.showSheet("download");
  }

  private downloadChanged(): void {
    if (this.download.isDone && this.sheet === "download") {
      this.sheet = null;
      this.awaited!();
    }
    this.presenter.refreshText();
    this.onChange();
  }

  private tick(): void {
    const { controller, run } = this.play!;
    this.send(controller.actions(this.input.take(), run.state));
  }

  private countDown(): void {
    const play = this.play!;
    const input = this.input.take();
    play.controller.wait?.(input);
    play.countdownMs -= TICK_MS;
    if (play.countdownMs <= 0) this.enter("playing");
    else this.presenter.refreshText();
  }

  protected enter(phase: Phase): void {
    const wasCapturing = this.capturing;
    this.phase = phase;
    this.sheet = null;
    if (this.capturing && this.saves.outbox.status === "saved") this.saves.outbox.clearStatus();
    if (wasCapturing !== this.capturing) this.input.releaseAll();
    this.onChange();
  }
}
