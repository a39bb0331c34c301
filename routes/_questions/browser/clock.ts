import { formatDuration } from "../paper/duration.ts";
import { catchUp, readWorkedMs, saveWorkedMs } from "./drafts.ts";
import { answerFields, answerIn } from "./fields.ts";

const TICK_MS = 200;
const HURRY_MS = 10_000;
/** Once time is up, the answers are sent again this often until they arrive. */
const RESEND_MS = 5000;
/** A page on which nothing is typed waits this long at the end, in case the quiz is being done on another device. */
const BLANK_WAIT_MS = 3000;
/** A longer gap between two ticks means that the device was asleep. */
const LONGEST_TICK_MS = 2000;

let timer: ReturnType<typeof setInterval> | undefined;

/** Runs the page's clock. A limit counts down from the server's start; otherwise only time on screen counts. */
export function syncClock(): void {
  clearInterval(timer);
  const clock = document.getElementById("clock");
  if (!clock) return;
  const limitMs = Number(clock.dataset.limitSeconds) * 1000;
  const tick = limitMs ? countDown(clock, limitMs) : countUp(clock);
  timer = setInterval(() => noteWorked(tick()), TICK_MS);
}

function countUp(clock: HTMLElement): () => number {
  let workedMs = 0;
  let last = Date.now();
  return () => {
    const stepMs = Date.now() - last;
    last += stepMs;
    workedMs = Math.max(workedMs, readWorkedMs());
    if (!document.hidden && stepMs < LONGEST_TICK_MS) saveWorkedMs(workedMs += Math.max(stepMs, 0));
    clock.textContent = formatDuration(workedMs);
    return workedMs;
  };
}

function countDown(clock: HTMLElement, limitMs: number): () => number {
  // The date goes on while a tablet sleeps, as timers and `performance.now` do not.
  const startedAt = Date.now() - Number(clock.dataset.elapsedMs);
  let sentAt = -Infinity;
  return () => {
    const leftMs = limitMs - (Date.now() - startedAt);
    clock.textContent = formatDuration(Math.ceil(leftMs / 1000) * 1000);
    clock.classList.toggle("hurry", leftMs <= HURRY_MS);
    if (leftMs > 0) return limitMs - leftMs;
    noteWorked(limitMs);
    if (stopWriting(-leftMs) && Date.now() - sentAt >= RESEND_MS) {
      sentAt = Date.now();
      // In a sprint, half an answer is not a wrong answer.
      document.querySelector<HTMLFormElement>("#drill")?.reset();
      document.querySelector<HTMLFormElement>("#drill, [data-draft]")?.requestSubmit();
    }
    return limitMs;
  };
}

function noteWorked(ms: number): void {
  const field = document.querySelector<HTMLInputElement>("[data-draft] [name=worked]");
  if (field) field.value = `${ms}`;
}

/** Closes a paper or a sprint whose time is up, and says whether it should be handed in now. */
function stopWriting(overMs: number): boolean {
  const form = document.querySelector("#drill, [data-draft]");
  if (!form) return false;
  catchUp();
  // The page says that the answers are on their way, which a banner about the network would contradict.
  form.setAttribute("data-keeps-trying", "");
  document.getElementById("trouble")!.textContent = "";
  document.getElementById("time-up")!.hidden = false;
  for (const input of form.querySelectorAll<HTMLInputElement>(".question input")) {
    input.readOnly = true;
    input.disabled = input.type === "radio" && !input.checked;
  }
  return form.id === "drill" || overMs >= BLANK_WAIT_MS || answerFields().some((field) => answerIn(field).trim());
}
