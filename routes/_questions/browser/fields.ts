export function answerFields(): HTMLInputElement[] {
  return [...document.querySelectorAll<HTMLInputElement>("[data-draft] input.answer")];
}

/** Radio buttons of one name are one field, for which the first stands. A tick box is empty until it is ticked. */
function holderOf(field: HTMLInputElement): { value: string } {
  if (field.type === "checkbox") {
    return {
      get value() {
        return field.checked ? field.value : "";
      },
      set value(value) {
        field.checked = value !== "";
      },
    };
  }
  return field.type === "radio" ? field.form!.elements.namedItem(field.name) as RadioNodeList : field;
}

export function answerIn(field: HTMLInputElement): string {
  return holderOf(field).value;
}

export function setAnswer(field: HTMLInputElement, answer: string): void {
  if (answerIn(field) !== answer) holderOf(field).value = answer;
}

export function indexOfField(fields: HTMLInputElement[], target: EventTarget | null): number {
  const { name } = target as HTMLInputElement;
  return fields.findIndex((field) => field === target || (field.type === "radio" && field.name === name));
}

export function showProgress(): void {
  const bar = document.querySelector<HTMLProgressElement>("#answered");
  if (bar) {
    bar.value = new Set(
      answerFields().filter((field) => answerIn(field).trim()).map((field) => field.closest("li")),
    ).size;
  }
}

/** Enter goes to the next question and at last to the button, where a key that is still held down does nothing. */
export function moveOnEnter(event: KeyboardEvent): void {
  if (event.key !== "Enter" || event.isComposing) return;
  const handIn = document.getElementById("hand-in");
  if (event.repeat && event.target === handIn) return event.preventDefault();
  const further = document.querySelector<HTMLInputElement>("#drill #answer:focus ~ .answer");
  if (further && !further.value) {
    event.preventDefault();
    return further.focus();
  }
  const fields = answerFields();
  const index = indexOfField(fields, event.target);
  if (index < 0) return;
  event.preventDefault();
  const next = fields[index + (event.shiftKey ? -1 : 1)] ?? (event.shiftKey ? undefined : handIn);
  next?.focus({ preventScroll: true });
  next?.scrollIntoView({ block: "center" });
}
