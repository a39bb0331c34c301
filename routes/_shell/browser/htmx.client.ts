// htmx, and what it leaves to the page: saying that a request failed, announcing results, and keeping the focus.
import "htmx.org/dist/htmx.esm.js";
import type { HtmxEvent } from "htmx.org";
import { gapsFilled } from "../../../islands/shared/old_browsers/mod.ts";
import "./live.ts";

const byId = (id: string): HTMLElement => document.getElementById(id)!;

function showTrouble(message: string | undefined = byId("trouble").dataset.message): void {
  byId("trouble").textContent = message ?? "";
}

gapsFilled();
document.documentElement.classList.add("scripted");

document.addEventListener("htmx:error", ({ target }) => {
  if (!(target as Element).matches?.("[data-keeps-trying]")) showTrouble();
});

document.addEventListener("htmx:after:request", (event) => {
  const { response, text, sourceElement } = (event as HtmxEvent<"htmx:after:request">).detail.ctx;
  // A poll that was overtaken by something the visitor did describes a page that has gone.
  if (!sourceElement.isConnected && sourceElement.matches("[data-live]")) return event.preventDefault();
  const { status, headers } = response!;
  // What the page was waiting for has gone, and the page at its address says why.
  if (sourceElement.matches("[data-live]") && [403, 404, 410].includes(status)) location.reload();
  // The site marks a form that comes back with its errors. Any other failure leaves the page as it is.
  if (status < 400 || headers.has("hx-push-url")) return showTrouble("");
  event.preventDefault();
  showTrouble(headers.has("recess-error") ? text : undefined);
});

// Some browsers keep a page for Back even when told not to. A pupil's or teacher's page is emptied, and asked for again.
if (document.body.matches(".layout-lesson") || document.querySelector("[data-private]")) {
  addEventListener("pagehide", ({ persisted }) => persisted && byId("main").replaceChildren());
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
}

let focusedBefore: Element | null = null;
document.addEventListener("htmx:before:swap", () => focusedBefore = document.activeElement);

document.addEventListener("htmx:after:swap", () => {
  // A swap, such as Back's, runs no script, and this page works only with its own.
  if (document.querySelector("[data-needs-load]")) return location.reload();
  showTrouble("");
  // A live region that was itself swapped in stays silent, so its text is repeated in one that never leaves.
  const status = Array.from(
    document.querySelectorAll("main :is([role=status], [data-announce])"),
    (element) => element.textContent,
  ).join(" ");
  if (byId("announcer").textContent !== status) byId("announcer").textContent = status;
  if (document.activeElement === document.body && focusedBefore !== document.body) {
    (document.querySelector<HTMLElement>("[data-focus]") ?? byId("main")).focus();
  }
});

document.addEventListener("click", async ({ target }) => {
  if (target === byId("trouble")) showTrouble("");
  if ((target as Element).matches("[data-print]")) print();
  const button = (target as Element).closest<HTMLElement>("[data-copy]");
  if (!button) return;
  const field = byId(button.dataset.copy!) as HTMLInputElement;
  field.select();
  // Plain HTTP has no `navigator.clipboard`.
  const done = await navigator.clipboard?.writeText(field.value).then(() => true, () => false);
  if (done || document.execCommand("copy")) byId("announcer").textContent = button.textContent = button.dataset.copied!;
});
