import type { GameTypes } from "../game.ts";
import type { InputTarget } from "../input/keyboard.ts";
import type { Session } from "./session.ts";

/** What the keys and buttons that belong to the shell do in each phase. */
export function inputTarget<T extends GameTypes>(session: Session<T>): InputTarget {
  const { game: { panel }, context, input } = session;

  function escape(): void {
    if (session.phase === "replay") session.pause();
    else if (session.sheet) session.showSheet(null);
    else if (session.phase === "paused") session.resume();
    else if (session.phase === "panel") session.send([panel!.close]);
    else session.pause();
  }

  return {
    input,
    get bindings() {
      return context.bindings;
    },
    get capturing() {
      return session.capturing;
    },
    escape,
    use(device) {
      if (device === context.device) return;
      context.device = device;
      input.pointer = null;
      session.onChange();
    },
    restart() {
      if (!session.play || session.sheet || session.playback) return false;
      session.restart();
      return true;
    },
    toggleReplay() {
      session.toggleReplay();
      return session.playback !== null;
    },
    pressInMenu(control) {
      if (session.phase === "panel" && control === panel!.closeControl) escape();
    },
  };
}
