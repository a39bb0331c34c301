import type { Device, Input } from "./input.ts";
import type { Binding, Point } from "./types.ts";

/** The session, as the keyboard, mouse and gamepad see it. */
export interface InputTarget {
  input: Input<string>;
  bindings: Record<string, Binding>;
  /** Whether input belongs to the game now, rather than to a menu. */
  capturing: boolean;
  use(device: Device): void;
  /** Escape, or the gamepad's Start. */
  escape(): void;
  /** Says whether a restart is possible now. */
  restart(): boolean;
  /** Plays or pauses the replay, and says whether there is one. */
  toggleReplay(): boolean;
  /** A control's key, pressed while a menu is open. */
  pressInMenu(control: string): void;
}

export const RESTART = "restart";

const SCROLLING_KEYS = /^(Arrow|Space|Page|Home|End)/;
const TEXT_FIELDS = "textarea, select, [contenteditable], input:not([type=checkbox], [type=radio], [type=range])";

function controlFor(bindings: Record<string, Binding>, code: string): string | undefined {
  return Object.keys(bindings).find((control) => bindings[control]!.keys.includes(code));
}

/** Whether a key press is the page's or the browser's: typing, pressing a focused button, or a shortcut such as Ctrl+R. */
function belongsElsewhere(event: KeyboardEvent, bindings: Record<string, Binding>): boolean {
  const within = (selector: string): boolean => event.target instanceof Element && event.target.matches(selector);
  const isFree = (modifier: string): boolean =>
    !controlFor(bindings, `${modifier}Left`) && !controlFor(bindings, `${modifier}Right`);
  return within(TEXT_FIELDS) || (within("a, button") && /^(Space|Enter)$/.test(event.code)) ||
    event.metaKey || (event.ctrlKey && isFree("Control")) || (event.altKey && isFree("Alt"));
}

/** Presses the open menu's likeliest choice, for a player whose focus is not in the menu. */
export function pressFirstItem(): void {
  document.querySelector<HTMLElement>(".arcade-veil:not([data-guarded]) [data-first]")?.click();
}

export function listenToKeyboard(target: InputTarget, signal: AbortSignal): void {
  const { input } = target;
  addEventListener("keydown", (event) => {
    const { code = "", key = "", repeat } = event; // a form being filled in by the browser sends neither
    if (code === "Escape") return void (repeat || event.isComposing || target.escape());
    if (code === "Enter" && event.target === document.body && !target.capturing) {
      return void (repeat || pressFirstItem());
    }
    if (event.metaKey) input.releaseAll(); // macOS reports no key as released while Command is down
    if (belongsElsewhere(event, target.bindings)) return;
    if (code === "Space" && !repeat && target.toggleReplay()) return event.preventDefault();
    // The key's place decides, under any layout or input method. A free key also works as the letter printed on it.
    const control = controlFor(target.bindings, code) ?? controlFor(target.bindings, `Key${key.toUpperCase()}`);
    if (control === RESTART) return void (!repeat && target.restart() && event.preventDefault());
    if (!target.capturing) return void (control && !repeat && target.pressInMenu(control));
    if (control || SCROLLING_KEYS.test(code)) event.preventDefault();
    if (!control) return;
    target.use("keyboard");
    if (repeat) input.hold(code, control);
    else input.press(code, control);
  }, { signal });
  addEventListener("keyup", (event) => input.release(event.code), { signal });
}

/** Follows the mouse, whose buttons count as keys. `locate` turns a place on screen into the game's units. */
export function listenToMouse(
  target: InputTarget,
  stage: HTMLElement,
  locate: (x: number, y: number) => Point,
  signal: AbortSignal,
): void {
  const { input } = target;
  let isMouse = true; // after a touch, browsers send mouse events too
  const follow = (event: PointerEvent): void => {
    isMouse = event.pointerType === "mouse";
    target.use(isMouse ? "keyboard" : "touch");
    if (isMouse) input.pointer = locate(event.clientX, event.clientY);
  };
  addEventListener("pointermove", follow, { signal });
  addEventListener("pointerdown", follow, { signal, capture: true });
  // Pointer events report only the first button of a chord, so buttons come from mouse events.
  stage.addEventListener("mousedown", ({ button }) => {
    const control = controlFor(target.bindings, `Mouse${button}`);
    if (control && isMouse && target.capturing) input.press(`Mouse${button}`, control);
  }, { signal });
  addEventListener("mouseup", ({ button }) => input.release(`Mouse${button}`), { signal });
  stage.addEventListener("contextmenu", (event) => target.capturing && event.preventDefault(), { signal });
}
