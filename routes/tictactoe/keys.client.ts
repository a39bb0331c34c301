// Shortcuts and arrow keys. Each only presses or focuses something that is on the page anyway.

/** The ids of the controls that Ctrl and a letter press. Most browsers keep Ctrl+N to themselves. */
const SHORTCUTS: Record<string, string> = { s: "save", l: "load", n: "new", z: "undo" };
const STEPS: Record<string, [rows: number, columns: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};
const CENTRE = 4;

function controlFor({ key, code, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): HTMLElement | null {
  if (key === "Escape") return document.querySelector("#cancel, #next");
  if (!(ctrlKey || metaKey) || altKey || shiftKey) return null;
  // On a layout without Latin letters, the key's place stands in for its letter.
  const letter = /^[a-z]$/i.test(key) ? key : code.replace("Key", "");
  return document.getElementById(SHORTCUTS[letter.toLowerCase()] ?? "");
}

function squareFor({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): HTMLElement | null {
  const step = STEPS[key];
  if (!step || ctrlKey || metaKey || altKey || document.activeElement?.matches("input")) return null;
  const from = document.activeElement?.id.match(/^square-(\d)$/);
  if (!from) return document.getElementById(`square-${CENTRE}`);
  const clamp = (index: number): number => Math.min(Math.max(index, 0), 2);
  const square = Number(from[1]);
  return document.getElementById(`square-${clamp(Math.floor(square / 3) + step[0]) * 3 + clamp(square % 3 + step[1])}`);
}

document.addEventListener("keydown", (event) => {
  const control = controlFor(event);
  const square = squareFor(event);
  if (control || square) event.preventDefault();
  control?.click();
  square?.focus();
});
