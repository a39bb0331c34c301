import { MAX_FRAME_MS } from "./clock.ts";
import type { GameTypes } from "../game.ts";
import { pollGamepads } from "../input/gamepad.ts";
import { learnLayout } from "../input/key_names.ts";
import { listenToKeyboard, listenToMouse } from "../input/keyboard.ts";
import type { Session } from "./session.ts";
import { inputTarget } from "./input_target.ts";
import { guardMenus } from "../input/menu_guard.ts";
import { createSurface } from "../drawing/surface.ts";

/**
 * Connects a session to the browser's input, animation frames and visibility events. Returns a function that
 * disconnects.
 */
export function runLoop<T extends GameTypes>(session: Session<T>, root: HTMLElement): () => void {
  const { game, context, presenter, presenter: { speaker }, saves: { outbox } } = session;
  const stopping = new AbortController();
  const { signal } = stopping;
  const canvas = root.querySelector<HTMLCanvasElement>(".arcade-stage > canvas")!;
  const surface = createSurface(
    canvas.getContext("2d", { alpha: !game.opaque })!,
    (room) => {
      // For text that a game lays over its picture.
      for (const side of ["width", "height"] as const) root.style.setProperty(`--stage-${side}`, `${room[side]}px`);
      return context.size = game.size(room);
    },
    signal,
  );
  const target = inputTarget(session), poll = pollGamepads(target, root);

  guardMenus(root, signal);
  listenToKeyboard(target, signal);
  listenToMouse(target, root.querySelector(".arcade")!, surface.locate, signal);
  const leave = (): void => {
    session.pause();
    session.save();
  };
  addEventListener("blur", () => session.pause(), { signal });
  addEventListener("gamepaddisconnected", () => session.pause(), { signal });
  addEventListener("gamepadconnected", () => session.onChange(), { signal });
  addEventListener("pagehide", leave, { signal });
  document.addEventListener("visibilitychange", () => document.hidden && leave(), { signal });
  // A tab in the background may be frozen, and miss what another tab stores.
  for (const type of ["storage", "focus"]) addEventListener(type, () => context.refresh(), { signal });
  addEventListener("online", () => outbox.flush(), { signal });
  for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, () => speaker.wake(), { signal });

  if (matchMedia("(pointer: coarse)").matches) target.use("touch");
  session.open();
  learnLayout().then(() => session.onChange());
  session.onChange();

  let lastTime: number | undefined;
  let request = requestAnimationFrame(function frame(time: number): void {
    request = requestAnimationFrame(frame);
    const fitted = surface.prepare();
    poll();
    const elapsedMs = Math.min(time - (lastTime ?? time), MAX_FRAME_MS) * session.speed;
    lastTime = time;
    session.pass(elapsedMs);

    const { phase, playback, picture } = session, { state } = picture;
    const moving = phase === "playing" || playback?.playing;
    const pointer = session.capturing ? session.input.pointer : null;
    const blend = moving ? session.clock.blend : 1;
    presenter.viewOf(picture).draw(surface.pen, state, { ...fitted, blend, elapsedMs, phase, pointer });
    const silent = phase === "paused" || (phase === "replay" && !moving);
    speaker.update(silent ? null : game.music(phase === "title" ? null : state));
  });

  return () => {
    stopping.abort();
    cancelAnimationFrame(request);
    speaker.update(null);
    outbox.stop();
  };
}
