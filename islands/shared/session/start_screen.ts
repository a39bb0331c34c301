import type { GameRuns, GameTypes } from "../game.ts";
import { modeOf } from "../saving/run.ts";
import type { Saves } from "../saving/saves.ts";
import type { Context } from "./context.ts";
import { rulesOf, type RunOf } from "./play.ts";
import type { Scene } from "./presenter.ts";

/** What the start screen offers: a new game with the chosen options, and a saved one to continue. */
export class StartScreen<T extends GameTypes> {
  /** Set while the options form is still working out the options. */
  isReady: (() => Promise<boolean>) | null = null;
  /** Whether "Continue" has just found that its game has ended elsewhere. */
  hasLostSave = false;
  private shown?: Scene<T>;
  private standIn?: Scene<T>;

  constructor(
    private readonly game: GameRuns<T>,
    private readonly context: Context<T>,
    private readonly saves: Saves<T>,
  ) {}

  /** Chooses the mode or the board that the address names, as a link from a saved game or a score table does. */
  open(choice: string): void {
    const { game, context } = this;
    const linked = this.saves.all.find(({ options }) => choice && modeOf(game, options) === choice) ??
      game.ranking.boards.find(({ id }) => id === choice);
    if (linked?.options) context.change({ options: linked.options });
    try {
      rulesOf(game).start(context.settings.options, 0);
    } catch { // remembered by a release whose options differed
      context.change({ options: game.defaultOptions });
    }
  }

  /** A new game with the chosen options. */
  get preview(): Scene<T> {
    const { options } = this.context.settings;
    if (!this.shown || this.shown.options !== options) {
      this.shown = { options, state: rulesOf(this.game).start(options, 0) };
    }
    return this.shown;
  }

  /** A new game with the default options. It stands in for a scene that needs a part which is still on its way. */
  get opening(): Scene<T> {
    const options = this.game.defaultOptions;
    return this.standIn ??= { options, state: rulesOf(this.game).start(options, 0) };
  }

  /** The save that a new game would take the place of. */
  get replaced(): RunOf<T> | undefined {
    return this.saves.ofMode(this.context.settings.options);
  }

  /** What "Continue" takes up: the chosen mode's save, or else the latest. */
  get saved(): RunOf<T> | undefined {
    return this.replaced ?? this.saves.all[0];
  }
}
