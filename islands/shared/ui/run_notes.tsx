// What the menus say about a run: what it is, how it ranks, and why it is not saved.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { fill, formatTicks } from "../format.ts";
import type { GameTypes } from "../game.ts";
import { KEPT_ASIDE_DAYS, type UnrankedBy } from "../protocol.ts";
import type { Scene } from "../session/presenter.ts";
import type { Session } from "../session/session.ts";
import { Item, type SessionProps } from "./menu.tsx";

/** Such as "Marathon · Level 3 · 4:20 played". */
export function describeRun<T extends GameTypes>({ game, context, props }: Session<T>, run: Scene<T>): string {
  return [
    game.modes?.name(run.options, context.words),
    game.progress?.(run.state, context),
    fill(props.shellWords.played, { time: formatTicks(run.state.tick, false) }),
  ].filter(Boolean).join(" · ");
}

export function Unranked<T extends GameTypes>(
  { session, reason }: SessionProps<T> & { reason: UnrankedBy | false },
): JSX.Element | null {
  const words = session.props.shellWords;
  if (!reason || session.game.ranking.boards.length === 0) return null;
  return (
    <small>
      <b>{words.unranked}</b> · {words.unrankedBy[reason]}
    </small>
  );
}

export function KeptAside<T extends GameTypes>({ session }: SessionProps<T>): JSX.Element {
  return <small>{fill(session.props.shellWords.keptAside, { days: KEPT_ASIDE_DAYS })}</small>;
}

/** Appears once the server has stored the result. */
export function NewBest<T extends GameTypes>({ session }: SessionProps<T>): JSX.Element | null {
  const { context, props: { shellWords: words } } = session, { best, place } = session.play!.run.receipt ?? {};
  if (!best) return null;
  return (
    <p class="arcade-best" role="status">
      {words.newBest} {place && fill(words.place, { place: context.formatNumber(place) })}
    </p>
  );
}

/** Why the last save did not reach the server, and what the player can do about it. */
export function Trouble<T extends GameTypes>({ session }: SessionProps<T>): JSX.Element | null {
  const { saves, saves: { outbox }, props: { shellWords: words } } = session;
  const { status, conflicting } = outbox;
  const newer = status === "newerSave" && conflicting && outbox.newerSaves.get(conflicting) as Scene<T> | undefined;
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void box.current?.scrollIntoView({ block: "nearest" }), [status]);
  if (status === "none" || status === "saving" || status === "saved") return null;

  /** The pressed button is about to go, and would take the focus with it. */
  const moveFocus = (): void => box.current!.parentElement!.querySelector<HTMLElement>("[data-first]")?.focus();

  /** Asks once more before it gives up the game, in case what stood in its way has gone. */
  async function giveUp(): Promise<void> {
    moveFocus();
    await outbox.flush();
    if (outbox.status !== status || outbox.conflicting !== conflicting) return;
    // Leaving the page saves the game in play, which must not happen if that is the game being given up.
    if (session.play?.run === conflicting!.run) session.play = null;
    if (newer) await outbox.setAside(conflicting!);
    else outbox.drop(conflicting!);
    session.quit();
    location.reload();
  }

  return (
    <div class="alert stack" role="alert" ref={box}>
      <p>{words.status[status]}</p>
      {conflicting && <p>{fill(words.thisGame, { game: describeRun(session, conflicting.run) })}</p>}
      {newer && <p>{fill(words.newerGame, { game: describeRun(session, newer) })}</p>}
      {conflicting && <Item label={newer ? words.loadNewer : words.discard} onClick={giveUp} />}
      {newer && <Item label={words.keepMine} onClick={() => (moveFocus(), saves.keepMine())} />}
      {newer && <KeptAside session={session} />}
    </div>
  );
}
