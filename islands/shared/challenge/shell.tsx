import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { GameTypes } from "../game.ts";
import { mountIsland } from "../mount.tsx";
import type { ShellProps } from "../props.ts";
import { Session } from "../session/session.ts";
import { Cabinet } from "../shell.tsx";
import { Menus } from "../ui/menus.tsx";
import type { ChallengeGame } from "./game.ts";

/** By the site's calendar. */
export interface Today {
  day: number;
  endsInMs: number;
}

export interface ChallengeProps<T extends GameTypes> extends ShellProps<T> {
  today: Today;
}

/** A session that offers only today's game. */
class ChallengeSession<T extends GameTypes> extends Session<T> {
  private readonly endsAt: number;

  constructor(game: ChallengeGame<T>, { today, ...props }: ChallengeProps<T>) {
    super({ ...game, defaultOptions: game.optionsOn(today.day) }, props);
    this.endsAt = Date.now() + today.endsInMs;
    this.saves.isOffered = ({ options }) => game.ranking.boardFor(options)!.day === today.day;
  }

  /** A page that was left open overnight fetches the new day's twist first. */
  override async startAfresh(): Promise<void> {
    if (Date.now() < this.endsAt) await super.startAfresh();
    else location.reload();
  }
}

export function ChallengeShell<T extends GameTypes>(
  { game, ...props }: ChallengeProps<T> & { game: ChallengeGame<T> },
): JSX.Element {
  const [session] = useState(() => new ChallengeSession(game, props));
  return <Cabinet<T, Session<T>> session={session} Menus={Menus} />;
}

/** All that a challenge's browser entry point does. */
export function mountChallenge<T extends GameTypes>(game: ChallengeGame<T>): void {
  mountIsland((props: ChallengeProps<T>) => <ChallengeShell game={game} {...props} />);
}
