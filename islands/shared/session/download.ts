import type { GameRuns, GameTypes } from "../game.ts";

const RETRY_MS = 2_000;

/** The download of the part of a game that a first visit leaves out. Once begun, it retries until it succeeds. */
export class Download<T extends GameTypes> {
  isDone: boolean;
  hasFailed = false;
  private hasBegun = false;

  constructor(private readonly later: GameRuns<T>["later"], private readonly onChange: () => void) {
    this.isDone = !later;
  }

  begin(): void {
    if (!this.hasBegun && !this.isDone) this.attempt();
    this.hasBegun = true;
  }

  /** Whether this state can be neither drawn nor played on yet. */
  blocks(state: T["state"]): boolean {
    return !this.isDone && this.later!.isNeeded(state);
  }

  private async attempt(): Promise<void> {
    try {
      await this.later!.load();
      this.isDone = true;
    } catch {
      this.hasFailed = true;
      setTimeout(() => this.attempt(), RETRY_MS);
    }
    this.onChange();
  }
}
