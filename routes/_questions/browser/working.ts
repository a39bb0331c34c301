// In a sum that is worked in columns, each digit moves on to the next box, and the result fills the answer's field.
import { joinDigits } from "../columns/digits.ts";

function boxAt({ target }: Event): HTMLInputElement | undefined {
  return target instanceof HTMLInputElement && target.closest(".in-columns") ? target : undefined;
}

function answerOf(box: HTMLInputElement): HTMLInputElement {
  return box.closest(".in-columns")!.parentElement!.querySelector("input.answer")!;
}

function move(box: HTMLInputElement, steps: number): void {
  const row = [...box.closest(".cells")!.querySelectorAll<HTMLInputElement>("[type=text]")];
  row[row.indexOf(box) + steps]?.focus();
}

function onInput(event: Event): void {
  const box = boxAt(event);
  if (!box) return;
  if (box.value && !box.closest(".carries")) move(box, 1);
  const result = box.closest(".result");
  if (!result) return;
  const cells = [...result.querySelectorAll("input")].map(({ value }) => value);
  const answer = answerOf(box);
  answer.value = joinDigits(result.matches(".from-left") ? cells : cells.reverse());
  answer.dispatchEvent(new Event("input", { bubbles: true }));
}

function onKey(event: KeyboardEvent): void {
  const box = boxAt(event);
  if (!box) return;
  const right = box.closest(".from-left") ? 1 : -1;
  const steps = { ArrowRight: right, ArrowLeft: -right, Backspace: box.value ? 0 : -1 }[event.key];
  if (!steps && event.key !== "Enter") return;
  event.preventDefault();
  if (steps) move(box, steps);
  else answerOf(box).focus();
}

export function workColumns(): void {
  document.addEventListener("input", onInput);
  document.addEventListener("keydown", onKey);
  // A digit that is typed takes the place of the one in its box.
  document.addEventListener("focusin", (event) => boxAt(event)?.select());
}
