// A change of language loads the page afresh. This carries over what was typed or chosen, and is stored nowhere yet.
const KEY = "recess:typed";

type Field = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;

/** Each field by its form, name and choice. A PIN or a secret link is never stored. */
function fields(): Map<string, Field> {
  const found = document.querySelectorAll<Field>(
    "main :is(input, textarea, select)[name]:not([type=hidden], [type=file], .pin, [data-secret])",
  );
  return new Map(Array.from(found, (field) => [
    [field.form?.getAttribute("action"), field.name, isTicked(field) === undefined ? "" : field.value].join(" "),
    field,
  ]));
}

/** Undefined for a field that has no tick. */
function isTicked(field: Field): boolean | undefined {
  return field.matches("[type=checkbox], [type=radio]") ? field.matches(":checked") : undefined;
}

/** A field that came back with an error holds what was typed as its default. */
function isUnsaved(field: Field): boolean {
  if (field.matches("[aria-invalid]")) return true;
  if (field instanceof HTMLSelectElement) {
    return field.selectedIndex !== Math.max([...field.options].findIndex((one) => one.defaultSelected), 0);
  }
  return isTicked(field) === undefined
    ? field.value !== field.defaultValue
    : isTicked(field) !== field.matches("[checked]");
}

const pageName = (): string => `${location.pathname} ${document.getElementById("visitor")!.dataset.name}`;

addEventListener("submit", ({ target }) => {
  if ((target as Element).getAttribute("action") !== "/language") return;
  const typed = [...fields()].filter(([, field]) => isUnsaved(field))
    .map(([name, field]) => [name, isTicked(field) ?? field.value]);
  if (typed.length > 0) sessionStorage.setItem(KEY, JSON.stringify([pageName(), typed]));
});

/** Taken by the very next page, so that nothing is left for whoever has the device later. */
function restore(): void {
  const [page, typed]: [string?, [string, string | boolean][]?] = JSON.parse(sessionStorage.getItem(KEY) ?? "[]");
  sessionStorage.removeItem(KEY);
  if (page !== pageName()) return;
  const present = fields();
  for (const [name, value] of typed!) {
    const field = present.get(name);
    if (!field) continue;
    Object.assign(field, typeof value === "boolean" ? { checked: value } : { value });
    const folded = field.closest("details");
    if (folded) folded.open = true;
  }
}

// A browser that blocks cookies refuses its storage too.
if (navigator.cookieEnabled) restore();
