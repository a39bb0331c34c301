import { type Challenge, type Dated, optionsOn, seedByDay } from "../../../engines/realtime/challenge.ts";
import type { Board } from "../../../engines/realtime/ranking.ts";
import type { Game, GameTypes } from "../game.ts";

/** Today's challenge of a game. It is a game of its own, with a page, a save and a score table a day. */
export interface ChallengeGame<T extends GameTypes> extends Game<T> {
  optionsOn(day: number): T["options"] & Dated;
}

/**
 * It is played like `game`, with the same keys and settings, but has no modes, book or character. `changes` replaces
 * any other part, such as the start screen's help.
 */
export function challengeGame<T extends GameTypes>(
  game: Game<T>,
  challenge: Challenge<T["options"], T["state"], T["event"]>,
  changes: Partial<Game<T>> = {},
): ChallengeGame<T> {
  const id = `${game.id}-today`, { unit, result } = challenge;
  const boardFor = ({ day }: Dated): Board => ({ id: `${id}-${day}`, unit, day });
  return {
    ...game,
    id,
    kin: { id: game.id, shares: ["keys", "buttons", "preferences"] },
    versions: challenge.versions.map(seedByDay),
    ranking: { boards: [{ id, unit }], boardFor, result },
    optionsOn: (day) => optionsOn(challenge, day),
    defaultOptions: optionsOn(challenge, 0),
    modes: undefined,
    OptionsForm: undefined,
    nextOptions: undefined,
    savesOn: undefined,
    character: undefined,
    met: undefined,
    Book: undefined,
    ...changes,
  };
}
