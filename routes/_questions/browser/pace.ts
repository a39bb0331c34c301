// Keeps the network out of a drill: it times each answer here, and shows the next question while that one travels.
import type { HtmxEvent } from "htmx.org";

const drill = (): HTMLFormElement | null => document.querySelector("#drill");
const firstField = (): HTMLInputElement | null => document.querySelector("#drill input.answer");
const textFields =
  (): HTMLInputElement[] => [...document.querySelectorAll<HTMLInputElement>("#drill .answer[type=text]")];

let shownAt = performance.now();
/** How long the answer in the field took, once it has been entered. It stands if the answer has to be sent again. */
let tookMs: number | undefined;
/** What the next question replaced, until the server has it. */
let behind: { question: string; typed: string; tookMs: number } | undefined;

function showQuestion(question: string, typed: string): void {
  const field = firstField()!;
  const sum = field.parentElement!;
  while (sum.firstChild !== field) sum.firstChild!.remove();
  field.before(`${question} `);
  field.setAttribute("aria-label", question);
  field.value = typed;
}

/** An answer to a question that was shown ahead waits its turn, and every field is filled before any is sent. */
function onSubmit(event: Event): void {
  if (event.target !== drill()) return;
  const unfilled = textFields().find(({ value }) => !value.trim());
  if (!unfilled) tookMs ??= performance.now() - shownAt;
  if (!behind && !(unfilled && (event as SubmitEvent).submitter?.id === "check")) return;
  event.preventDefault();
  event.stopPropagation();
  unfilled?.focus();
}

function onRequest(event: Event): void {
  const { sourceElement, request } = (event as HtmxEvent<"htmx:config:request">).detail.ctx;
  if (sourceElement !== drill() || tookMs === undefined) return;
  (request.body as FormData).set("ms", `${Math.round(tookMs)}`);
  const { next, ifAnswer, withinMs } = drill()!.dataset;
  const { value: typed } = firstField()!;
  if (!next || (ifAnswer ?? typed) !== typed || tookMs > Number(withinMs ?? Infinity)) return;
  behind = { question: firstField()!.getAttribute("aria-label")!, typed, tookMs };
  showQuestion(next, "");
  [shownAt, tookMs] = [performance.now(), undefined];
}

let questionBeforeSwap: string | null | undefined;
/** The question that was shown ahead has its answer already. */
let isWaiting = false;

/** Empties the fields for a new question, unless it is the one that the child is already answering. */
function onSwap(): void {
  const field = firstField();
  const wasForeseen = behind && field?.getAttribute("aria-label") === questionBeforeSwap;
  behind = undefined;
  isWaiting = !!wasForeseen && tookMs !== undefined;
  if (wasForeseen) return;
  tookMs = undefined;
  if (drill()?.hasAttribute("data-unread")) return;
  shownAt = performance.now();
  for (const input of document.querySelectorAll<HTMLInputElement>("#drill .question input, #drill .cells > input")) {
    if (input.type === "radio" || input.type === "checkbox") input.checked = false;
    else input.value = "";
  }
  field?.focus();
  bringIntoView();
}

let wasHelped = false;

/** An explanation gets the room of the page's head, which comes back with the next question. */
function bringIntoView(): void {
  const helped = document.querySelector("#drill.helped #asked");
  if (helped) helped.scrollIntoView({ block: "nearest" });
  else if (wasHelped) scrollTo(0, 0);
  wasHelped = !!helped;
}

let hiddenAt: number | undefined;

/** Time in another tab, or with the tablet asleep, is not time spent on the question. */
function onVisibilityChange(): void {
  if (hiddenAt !== undefined) shownAt += performance.now() - Math.max(hiddenAt, shownAt);
  hiddenAt = document.hidden ? performance.now() : undefined;
}

/** After a failure the question and its answer both come back. After a success, an answer that was waiting goes. */
function onRequestEnd(): void {
  if (behind) {
    showQuestion(behind.question, behind.typed);
    [tookMs, behind] = [behind.tookMs, undefined];
  }
  if (isWaiting) setTimeout(() => drill()?.requestSubmit());
  isWaiting = false;
}

export function keepPace(): void {
  document.addEventListener("submit", onSubmit, { capture: true });
  document.addEventListener("visibilitychange", onVisibilityChange);
  document.addEventListener("htmx:config:request", onRequest);
  document.addEventListener("htmx:before:swap", () => questionBeforeSwap = firstField()?.getAttribute("aria-label"));
  document.addEventListener("htmx:after:swap", onSwap);
  document.addEventListener("htmx:finally:request", onRequestEnd);
}
