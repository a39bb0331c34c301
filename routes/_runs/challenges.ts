// Today's challenge on the server. Its day is the server's own, so that the whole site shares it.
import * as v from "valibot";
import type { Board } from "../../engines/realtime/ranking.ts";
import type { ChallengeGame } from "../../islands/shared/challenge/game.ts";
import type { Today } from "../../islands/shared/challenge/shell.tsx";
import type { GameTypes } from "../../islands/shared/game.ts";
import type { Catalogue } from "../_locales/catalogues.ts";
import type { CardLink } from "../_shell/feature.ts";
import { Count, DAY_MS } from "../_store/table.ts";
import type { ListedGame, ServedGame, Twist } from "./served_game.ts";

export const CHALLENGES_PATH = "/today";

export function todayAt(now: number): Today {
  const time = new Date(now), [year, month, date] = [time.getFullYear(), time.getMonth(), time.getDate()];
  return { day: Date.UTC(year, month, date) / DAY_MS, endsInMs: new Date(year, month, date + 1).getTime() - now };
}

/** Whether this is a challenge's table, but not today's. */
export function isOfAnotherDay(board: Board | null, now: number): boolean {
  return board?.day !== undefined && board.day !== todayAt(now).day;
}

/** The tables that a game played now can enter. */
export function openBoards({ game: { ranking }, challenge }: ListedGame, now: number): readonly Board[] {
  return challenge ? [ranking.boardFor(challenge.game.optionsOn(todayAt(now).day))!] : ranking.boards;
}

/** Serves a game's challenge below the game's own page. `twists` finds the twists' words. */
export function serveChallenge<T extends GameTypes>(
  served: ServedGame<T>,
  game: ChallengeGame<T>,
  script: string,
  twists: (words: Catalogue["twists"]) => Record<string, readonly [name: string, text: string]>,
): ServedGame<T> {
  const titleOf = (catalogue: Catalogue): string => `${served.words(catalogue).title} · ${catalogue.challenge.title}`;
  function describe(day: number, catalogue: Catalogue): Twist {
    const [name, text] = twists(catalogue.twists)[game.optionsOn(day).twist]!;
    return { gameTitle: served.words(catalogue).title, name, text };
  }
  return {
    ...served,
    game,
    script,
    path: served.path + CHALLENGES_PATH,
    // The browser sends only the day. The server derives the other options from it.
    optionsSchema: v.pipe(v.object({ day: Count }), v.transform(({ day }) => game.optionsOn(day))),
    words: (catalogue) => ({ ...served.words(catalogue), title: titleOf(catalogue) }),
    describeBoard: (_board, catalogue) => ({ name: titleOf(catalogue), rule: "" }),
    challenge: { game, describe },
  };
}

/** Where a challenge stands among the others, with its scores. */
export function challengePath({ id }: { id: string }): string {
  return `${CHALLENGES_PATH}#${id}`;
}

/** For the game's card on the home page. */
export function challengeLink({ game }: ListedGame): CardLink {
  return { path: challengePath(game), label: ({ challenge }) => challenge.title };
}
