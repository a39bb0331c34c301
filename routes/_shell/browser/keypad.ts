// Handles the keypad's keys, and keeps the device's own keyboard away while it shows.

const FIELDS = "input.answer[type=text], .cells > input";
const isTouch = matchMedia("(pointer: coarse)").matches;
const SETTLE_MS = 800;

export function keepKeyboardAway(): void {
  if (!isTouch) return;
  const fields = document.getElementById("keypad")?.closest("form")?.querySelectorAll<HTMLInputElement>(FIELDS);
  for (const field of fields ?? []) field.inputMode = field.closest(".with-letters") ? "text" : "none";
}

/** Time can run out while a finger is on its way to a key. What takes the keypad's place ignores that tap. */
export function letFingersSettle(): void {
  if (!isTouch) return;
  document.documentElement.classList.add("settling");
  setTimeout(() => document.documentElement.classList.remove("settling"), SETTLE_MS);
}

function press(key: HTMLElement): void {
  const fields = [...key.closest("form")!.querySelectorAll<HTMLInputElement>(FIELDS)];
  const field = fields.find((field) => field === document.activeElement) ?? fields[0];
  if (!field || field.readOnly) return;
  const text = key.dataset.key ? field.value + key.dataset.key : field.value.slice(0, -1);
  field.value = text.slice(0, field.maxLength);
  field.focus({ preventScroll: true });
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

export function workKeypad(): void {
  const keyAt = ({ target }: Event): HTMLElement | null => (target as Element).closest("#keypad [data-key]");
  // A key acts as it is touched, since a tap is lost if another finger is still down.
  document.addEventListener("pointerdown", (event) => keyAt(event) && press(keyAt(event)!));
  // A screen reader's click comes with no touch.
  document.addEventListener("click", (event) => event.detail === 0 && keyAt(event) && press(keyAt(event)!));
  // Any button would take the focus from the field.
  document.addEventListener(
    "mousedown",
    (event) => (event.target as Element).closest("#keypad") && event.preventDefault(),
  );
  let hadKeypad = false;
  document.addEventListener("htmx:before:swap", () => hadKeypad = !!document.getElementById("keypad"));
  document.addEventListener(
    "htmx:after:swap",
    () => hadKeypad && !document.getElementById("keypad") && letFingersSettle(),
  );
  // Each morph would otherwise ask for the keyboard again, for an instant.
  const { htmx } = globalThis as { htmx?: { config: { morphIgnore: string[] } } };
  if (isTouch) htmx?.config.morphIgnore.push("inputmode");
  keepKeyboardAway();
}
