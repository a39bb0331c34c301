// Shortcuts for the answers that have several fields.

function fill(field: HTMLInputElement, value: string): void {
  field.value = value;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

/** A tap gives an option the first turn that is free, and a second tap takes it back. */
export function rankOnTap(event: MouseEvent): void {
  const field = (event.target as Element).closest(".ranked label")?.querySelector("input");
  if (!field) return;
  event.preventDefault();
  const taken = Array.from(field.closest(".ranked")!.querySelectorAll("input"), ({ value }) => value);
  fill(field, field.value ? "" : `${taken.findIndex((_, turn) => !taken.includes(`${turn + 1}`)) + 1}`);
}

/** Typing the sign that parts a time or a point moves on to its second field. */
export function moveOnSeparator(event: InputEvent): void {
  const [first, second] = (event.target as Element).closest("[data-pair]")?.querySelectorAll("input") ?? [];
  if (event.target !== first || !first?.value || !/^[:.,;：，]$/.test(event.data ?? "")) return;
  event.preventDefault();
  second?.focus();
}
