import type { ComponentType, JSX } from "preact";
import { useLayoutEffect, useReducer, useRef, useState } from "preact/hooks";
import type { Game, GameTypes, StateProps } from "./game.ts";
import { runLoop } from "./session/loop.ts";
import type { SessionProps } from "./ui/menu.tsx";
import { Menus } from "./ui/menus.tsx";
import type { ShellProps } from "./props.ts";
import { ReplayBar } from "./ui/replay_bar.tsx";
import { Session } from "./session/session.ts";
import { FullScreenButton } from "./ui/full_screen.tsx";
import { IconButton } from "./ui/widgets.tsx";

const COUNTDOWN_STEPS = 3;

/** Returns a function that renders the component again. */
function useRedraw(): () => void {
  return useReducer<number, void>((count) => count + 1, 0)[1];
}

/** Everything around a real-time game. The server renders it, and the browser hydrates it. */
export function Shell<T extends GameTypes>({ game, ...props }: ShellProps<T> & { game: Game<T> }): JSX.Element {
  const [session] = useState(() => new Session(game, props));
  return <Cabinet<T, Session<T>> session={session} Menus={Menus} />;
}

interface CabinetProps<S> {
  session: S;
  Menus: ComponentType<{ session: S }>;
}

/** The bar, the canvas, its text and its touch controls, under the menus of one kind of session. */
export function Cabinet<T extends GameTypes, S>({ session, Menus }: CabinetProps<S & Session<T>>): JSX.Element {
  const root = useRef<HTMLDivElement>(null), stage = useRef<HTMLDivElement>(null);
  session.onChange = useRedraw();
  const { game, context, phase, capturing, scene } = session;

  useLayoutEffect(() => runLoop(session, root.current!), []);
  useLayoutEffect(() => {
    if (capturing) stage.current!.focus({ preventScroll: true });
  }, [capturing]);
  // The page around the game gives way to it on a small screen.
  useLayoutEffect(() => {
    document.body.dataset.arcade = phase;
    document.body.toggleAttribute("data-sheet", session.sheet !== null);
  });

  return (
    <div class="arcade-frame" ref={root}>
      <Bar session={session} />
      <div
        class={`arcade arcade-${game.id}${game.kin ? ` arcade-${game.kin.id}` : ""}`}
        data-phase={phase}
        data-device={context.device}
      >
        <div class="arcade-hud">
          <Ticking session={session} draw={() => <game.Hud {...stateProps(session)} />} />
        </div>
        <div class="arcade-stage" tabIndex={-1} ref={stage}>
          <canvas role="img" aria-label={context.words.title} hidden={phase === "paused" && game.hidesWhenPaused} />
          {phase === "countdown" && <Ticking session={session} draw={() => <Countdown session={session} />} />}
        </div>
        {game.TouchControls && phase !== "replay" && (
          <div class="arcade-touch" inert={!capturing}>
            <game.TouchControls input={session.input.touch} options={scene.options} context={context} />
          </div>
        )}
        <Menus session={session} />
      </div>
      {phase === "replay" && <Ticking session={session} draw={() => <ReplayBar session={session} />} />}
    </div>
  );
}

function stateProps<T extends GameTypes>({ scene: { state, options }, context }: Session<T>): StateProps<T> {
  return { state, options, context };
}

/** Draws its content again after each frame with a tick, and leaves the rest of the shell alone. */
function Ticking<T extends GameTypes>({ session, draw }: SessionProps<T> & { draw(): JSX.Element }): JSX.Element {
  const redraw = useRedraw();
  useLayoutEffect(() => {
    session.presenter.textListeners.add(redraw);
    return () => void session.presenter.textListeners.delete(redraw);
  }, []);
  return draw();
}

function Countdown<T extends GameTypes>({ session }: SessionProps<T>): JSX.Element {
  const count = Math.ceil(session.play!.countdownMs / session.game.countdownMs * COUNTDOWN_STEPS);
  return <div class="arcade-countdown" key={count}>{count}</div>;
}

function Bar<T extends GameTypes>({ session }: SessionProps<T>): JSX.Element {
  const { context, play, props: { shellWords: words, replay } } = session;
  const { muted } = context.settings, { status } = session.saves.outbox;
  // The other menus say for themselves that a run is not ranked.
  const unranked = (session.capturing || session.phase === "panel") && session.game.ranking.boards.length > 0 &&
    play?.run.unranked;
  const calm = status === "saving" || status === "saved";
  const news = status === "none" ? session.notice : calm ? words.status[status] : words.notSaved;
  return (
    <div class="arcade-bar">
      <h1>{context.words.title}</h1>
      <div class="arcade-notes">
        {replay && <span>{replay.caption}</span>}
        {unranked && <span class="arcade-why">{words.unrankedBy[unranked]}</span>}
        {unranked && <span class="badge">{words.unranked}</span>}
        <span role="status" data-status={status}>{news}</span>
      </div>
      <IconButton
        icon={muted ? "muted" : "sound"}
        label={words.mute}
        pressed={muted}
        onClick={() => context.change({ muted: !muted })}
      />
      <FullScreenButton label={words.fullScreen} />
      {session.capturing && session.canPause && (
        <IconButton
          icon="pause"
          label={words.pause}
          onClick={() => session.pause()}
        />
      )}
    </div>
  );
}
