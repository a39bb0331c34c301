// A menu often opens under a finger or a key that is still down, or about to come down again. That press is not for it.

/** The second tap of a double tap comes this soon after the first has lifted, and this near. */
const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PX = 40;
/** A click this long after a press has ended did not come from it: a screen reader sends clicks alone. */
const CLICK_DELAY_MS = 500;
const PRESSABLE = "a, button:not(.arcade-touch-button)";

interface Press {
  down: PointerEvent;
  /** The menu that was open when it began, if any. */
  menu: Element | null;
  /** The press before it, if the two may be a double tap. */
  first?: Press;
  hadCompany: boolean;
  /** Whether the click event for this press has fired. */
  isSpent?: boolean;
  liftedAt: number;
}

export function guardMenus(root: HTMLElement, signal: AbortSignal): void {
  guardPointers(root, { signal, capture: true });
  guardKeys({ signal, capture: true });
}

function guardPointers(root: HTMLElement, listening: AddEventListenerOptions): void {
  const held = new Map<number, Press>();
  let last: Press | undefined;

  addEventListener("pointerdown", (down) => {
    if (down.isPrimary) held.clear();
    for (const other of held.values()) other.hadCompany = true;
    // A third tap counts as a new one, or someone who kept on tapping would never get through.
    const first = last && !last.first && isDoubleTap(last, down) ? last : undefined;
    const menu = root.querySelector(".arcade-menu");
    held.set(down.pointerId, {
      down,
      menu,
      first: first?.menu === menu ? undefined : first,
      hadCompany: held.size > 0,
      liftedAt: 0,
    });
  }, listening);

  addEventListener("pointercancel", ({ pointerId }) => held.delete(pointerId), listening);

  addEventListener("pointerup", (up) => {
    last = held.get(up.pointerId);
    held.delete(up.pointerId);
    if (!last) return;
    last.liftedAt = up.timeStamp;
    // Browsers make no click of a tap while another finger is down, as a thumb on a stick is.
    const button = document.elementFromPoint(up.clientX, up.clientY)?.closest<HTMLElement>(PRESSABLE);
    if (!last.hadCompany || last.first || !button?.contains(last.down.target as Node)) return;
    button.click();
    last.isSpent = true;
  }, listening);

  addEventListener("click", (click) => {
    if (!last || click.detail === 0 || click.timeStamp - last.liftedAt > CLICK_DELAY_MS) return;
    const menu = (click.target as Element).closest(".arcade-menu");
    const isSecondTap = last.first && (last.down.pointerType !== "mouse" || click.detail > 1);
    if (!last.isSpent && !(menu && (menu !== last.menu || isSecondTap))) return;
    click.preventDefault();
    click.stopPropagation();
  }, listening);
}

function isDoubleTap({ down, liftedAt }: Press, next: PointerEvent): boolean {
  return next.timeStamp - liftedAt < DOUBLE_TAP_MS &&
    Math.hypot(next.clientX - down.clientX, next.clientY - down.clientY) < DOUBLE_TAP_PX;
}

/** Space and Enter press only the button that had the focus when they went down. */
function guardKeys(listening: AddEventListenerOptions): void {
  const pressedOn = new Map<string, EventTarget | null>();
  function guard(event: KeyboardEvent): void {
    const { key, target } = event;
    if (key !== " " && key !== "Enter") return;
    if (event.type === "keydown" && !event.repeat) pressedOn.set(key, target);
    else if (target !== pressedOn.get(key) && target instanceof Element && target.closest(".arcade-menu")) {
      event.preventDefault();
    }
  }
  addEventListener("keydown", guard, listening);
  addEventListener("keyup", guard, listening);
}
