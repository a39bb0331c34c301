import { recordTick, sliceLog } from "../../../engines/realtime/log.ts";
import { type Action, TICKS_PER_SECOND } from "../../../engines/realtime/rules.ts";
import type { Controller, Game, GameRuns, GameTypes, Phase } from "../game.ts";
import { keepsReplay, type UnrankedBy } from "../protocol.ts";
import type { Run } from "../saving/run.ts";
import type { Context } from "./context.ts";
import { FULL_PERCENT } from "./settings.ts";

export type RunOf<T extends GameTypes> = Run<T["options"], T["state"]>;
export type RulesOf<T extends GameTypes> = Game<T>["versions"][number];

/** A game this long is not thrown away without a question. */
export const LONG_GAME_TICKS = 30 * TICKS_PER_SECOND;
/** A result that comes while play goes on is shown this much later, once the moment itself has been seen. */
const RESULT_DELAY_TICKS = 2.5 * TICKS_PER_SECOND;

/** The rules of this version or, without one, the latest. */
export function rulesOf<T extends GameTypes>({ versions }: GameRuns<T>, version?: number): RulesOf<T> {
  return versions.find((rules) => rules.version === version) ?? versions.at(-1)!;
}

/** Whether to ask before a new game takes this one's place. A race against the clock restarts at once until it is paused. */
export function isWorthAsking<T extends GameTypes>(game: GameRuns<T>, { state, options, unranked }: RunOf<T>): boolean {
  const isRace = game.ranking.boardFor(options)?.pauseUnranks && keepsReplay(unranked);
  return Boolean(game.character) || (!state.over && !isRace && state.tick >= LONG_GAME_TICKS);
}

/** Why a game with these options and this player's settings would not be ranked. */
export function unrankedBySetUp<T extends GameTypes>(
  game: GameRuns<T>,
  options: T["options"],
  { settings }: Context<T>,
): UnrankedBy | false {
  return game.ranking.boardFor(options) ? settings.speed < FULL_PERCENT && "assist" : "options";
}

/** A run while it is being played. Its log records exactly the actions that its rules are given. */
export class Play<T extends GameTypes> {
  readonly rules: RulesOf<T>;
  readonly controller: Controller<T>;
  /** The state at the start of the run's log, if this tab knows it, to replay the log from. */
  readonly opening: T["state"] | undefined;
  countdownMs = 0;
  /** The tick at which to show a result that the player has not been told yet. */
  resultDueAt: number | null = null;
  private hasResult: boolean;

  constructor(private readonly game: Game<T>, readonly run: RunOf<T>, private readonly context: Context<T>) {
    this.rules = rulesOf(game, run.version);
    this.controller = game.createController(context);
    this.opening = run.state.tick === run.log.from ? structuredClone(run.state) : undefined;
    this.hasResult = game.ranking.result(run.state, run.options) !== null;
  }

  /** The phase that the state calls for. */
  get phase(): Phase {
    const { state } = this.run;
    if (state.over || this.game.character?.isDown(state)) return "over";
    return this.game.panel?.isOpen(state) ? "panel" : "playing";
  }

  /** Play begins or goes on, with the settings as they are now. */
  resume(): void {
    this.countdownMs = this.game.countdownMs;
    this.resultDueAt = null;
    this.unrank(unrankedBySetUp(this.game, this.run.options, this.context));
  }

  pause(): void {
    const { state, options } = this.run;
    if (state.tick > 0 && this.game.ranking.boardFor(options)?.pauseUnranks) this.unrank("paused");
  }

  /** Plays one tick, and says whether it settled the run's result or ended it. */
  step(actions: Action[], events: T["event"][]): boolean {
    const { run, rules } = this;
    const allowed = actions.slice(0, rules.maxActionsPerTick);
    recordTick(run.log, allowed);
    rules.tick(run.state, allowed, events);
    if (this.hasResult || this.game.ranking.result(run.state, run.options) === null) return run.state.over;
    this.resultDueAt = run.state.tick + RESULT_DELAY_TICKS;
    return this.hasResult = true;
  }

  /** Lets go of the inputs that the server has, so that a character's hours of play do not pile up in memory. */
  forgetSent(): void {
    const { run } = this;
    run.log = sliceLog(run.log, run.sent.tick);
    run.digestBefore = run.sent.digest;
  }

  /** Gives up the ranking, unless the result already stands. The first reason of the player's own is the one shown. */
  private unrank(reason: UnrankedBy | false): void {
    if (reason && !this.hasResult && keepsReplay(this.run.unranked)) this.run.unranked = reason;
  }
}
