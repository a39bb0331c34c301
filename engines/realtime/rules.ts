export const TICKS_PER_SECOND = 60;

/**
 * One thing that the player did, as a whole number that each game gives its meaning: "turn clockwise", or "the aim is
 * now direction 37". What is held down lives in the state, so a tick in which nothing changed has no actions.
 */
export type Action = number;

/** What every real-time state has. A state is plain JSON data: no typed arrays, classes, `undefined` or infinities. */
export interface GameState {
  /** How many ticks have been played. */
  tick: number;
  over: boolean;
}

/** One version of a real-time game's rules: all that the loop, saves, replays and scores know about a game. */
export interface Rules<Options, State extends GameState, Event> {
  /** Stored with every record. A released version never changes how it plays. */
  version: number;
  /** Actions are 0 up to, and not including, this. Any of them is safe to apply in any state. */
  actionCount: number;
  maxActionsPerTick: number;
  start(options: Options, seed: number): State;
  /**
   * Applies the actions in order and adds one to `state.tick`, in place. Pushes what happened onto `events`, if given.
   * Nobody calls it once the game is over. It must not keep `actions`, which the caller uses again.
   */
  tick(state: State, actions: readonly Action[], events?: Event[]): void;
}
