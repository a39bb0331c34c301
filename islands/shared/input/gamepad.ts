import type { Point } from "./types.ts";
import { type InputTarget, pressFirstItem, RESTART } from "./keyboard.ts";
import { heldCodes, isStandard, onPad, padCodesOf } from "./pad_codes.ts";

const A = "Pad0", B = "Pad1", START = "Pad9", UP = "Pad12", DOWN = "Pad13", LEFT = "Pad14", RIGHT = "Pad15";
/** A worn stick rests up to this far from its centre. */
const DEAD_ZONE = 0.2;
/** A stick counts as a direction once it leans this far. */
const LEAN = 0.5;
const MENU_ITEMS = ":is(.arcade-menu, .arcade-replay) :is(a, button, input, select, [tabindex]):not(:disabled)";

function readStick(x = 0, y = 0): Point {
  const length = Math.hypot(x, y);
  const scale = length < DEAD_ZONE ? 0 : (length - DEAD_ZONE) / (1 - DEAD_ZONE) / length;
  return { x: x * scale || 0, y: y * scale || 0 };
}

export function connectedPads(): Gamepad[] {
  return (navigator.getGamepads?.() ?? []).filter((pad) => pad !== null);
}

/** The direction in which a standard pad's left stick leans, if any. */
function leanOf(pad: Gamepad): string[] {
  const { x, y } = readStick(pad.axes[0], pad.axes[1]);
  if (!isStandard(pad) || Math.hypot(x, y) <= LEAN) return [];
  return [Math.abs(x) > Math.abs(y) ? (x < 0 ? "left" : "right") : (y < 0 ? "up" : "down")];
}

let captor: ((code: string, pad: number) => void) | undefined;

/** Gives presses to `listener`, and not to the menus, until the returned function is called. */
export function capturePresses(listener: NonNullable<typeof captor>): () => void {
  captor = listener;
  return () => captor = undefined;
}

/** Returns a function to call once a frame, as gamepads send no events. */
export function pollGamepads(target: InputTarget, root: HTMLElement): () => void {
  const { input } = target;
  const rests = new Map<string, readonly number[]>();
  let wasDown = new Set<string>();
  let wasLeaning = false;
  return () => {
    const pads = connectedPads();
    if (pads.length === 0 && wasDown.size === 0 && !wasLeaning) return;
    const [move, aim] = [0, 2].map((axis) =>
      pads.filter(isStandard).map(({ axes }) => readStick(axes[axis], axes[axis + 1])).find(({ x, y }) => x || y) ??
        readStick()
    ) as [Point, Point];
    const leaning = Boolean(move.x || move.y || aim.x || aim.y);
    if (leaning || wasLeaning) { // a gamepad at rest leaves the sticks to the touch controls
      input.setStick("move", move.x, move.y);
      input.setStick("aim", aim.x, aim.y);
    }
    const held = pads.flatMap((pad, place) => {
      const name = `${pad.index} ${pad.id}`;
      if (!rests.has(name)) rests.set(name, [...pad.axes]);
      return [...heldCodes(pad, rests.get(name)!), ...leanOf(pad)].map((code) => ({ code, place }));
    });
    const down = new Set(held.map(({ code, place }) => onPad(place, code)));
    if (leaning || down.size > 0) target.use("gamepad");
    for (const holder of wasDown) if (!down.has(holder)) input.release(holder);
    for (const { code, place } of held) if (!wasDown.has(onPad(place, code))) press(code, place);
    wasDown = down;
    wasLeaning = leaning;
  };

  function press(code: string, place: number): void {
    // Start always pauses, and the left stick always steers, so neither can be bound.
    if (captor && code !== START && /\d/.test(code)) return captor(code, place);
    const holder = onPad(place, code);
    const [control] =
      Object.entries(target.bindings).find(([, binding]) =>
        padCodesOf(binding).some((bound) => bound === code || bound === holder) ||
        (binding.stick === code && (binding.pad ?? place) === place)
      ) ?? [];
    if (code === START || (code === B && !target.capturing)) target.escape();
    else if (control === RESTART) target.restart();
    else if (!target.capturing) workMenu(root, code);
    else if (control) input.press(holder, control);
  }
}

/** Up and down move through a menu, left and right change a slider or a list, and A presses. */
function workMenu(root: HTMLElement, holder: string): void {
  const items = [...root.querySelectorAll<HTMLElement>(MENU_ITEMS)];
  const focused = items.find((item) => item === document.activeElement);
  const across = holder === LEFT || holder === "left" ? -1 : holder === RIGHT || holder === "right" ? 1 : 0;
  const along = holder === UP || holder === "up" ? -1 : holder === DOWN || holder === "down" ? 1 : 0;
  if (holder === A) return focused ? focused.click() : pressFirstItem();
  if (across && focused instanceof HTMLSelectElement) {
    focused.selectedIndex = (focused.selectedIndex + across + focused.length) % focused.length;
  } else if (across && focused instanceof HTMLInputElement && focused.type === "range") {
    focused.stepUp(across);
  } else {
    const step = across || along;
    return void (step && items.at(focused ? (items.indexOf(focused) + step) % items.length : 0)?.focus());
  }
  focused.dispatchEvent(new Event("input", { bubbles: true }));
}
