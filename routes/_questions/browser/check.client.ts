// Runs the tables check by the browser's clock, and hands in its answers at the end.
import { CHECK } from "../../../engines/maths/practice/check_rules.ts";
import "../../_shell/browser/time_zone.client.ts";
import { letFingersSettle, workKeypad } from "../../_shell/browser/keypad.ts";
import { storeUntilSent } from "./unsent_checks.ts";

const TICK_MS = 50;
const RETRY_MS = { first: 3000, last: 60_000 };

const byId = <T extends HTMLElement>(id: string): T => document.getElementById(id) as T;
const [asking, finished] = [byId<HTMLFormElement>("asking"), byId<HTMLFormElement>("finished")];
const [field, timeLeft] = [byId<HTMLInputElement>("answer"), byId<HTMLProgressElement>("time-left")];
const asked: [counter: string, question: string][] = JSON.parse(asking.dataset.asked!);

function show(id: string): void {
  for (const other of ["intro", "ready", "asking", "finished"]) byId(other).hidden = other !== id;
  byId(id).querySelector<HTMLElement>("input.answer, button")!.focus();
}

function next(target: EventTarget, name: string): Promise<unknown> {
  return new Promise((resolve) => target.addEventListener(name, resolve, { once: true }));
}

function sleep(ms: number): Promise<unknown> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/** The pause also lasts for as long as the page is out of sight, so that no question passes unseen. */
async function pause(counter: string): Promise<void> {
  byId("counter").textContent = counter;
  byId("question").textContent = asking.dataset.wait!;
  asking.classList.add("paused");
  [field.value, field.readOnly, timeLeft.value] = ["", true, CHECK.answerMs];
  await sleep(CHECK.pauseMs);
  if (document.hidden) await next(document, "visibilitychange");
  asking.classList.remove("paused");
  field.readOnly = false;
}

/** What is in the field when it is entered, or when time ends. An empty Enter is taken for a slip of the finger. */
function ask(question: string): Promise<{ typed: string; ms: number }> {
  byId("question").textContent = question;
  field.focus();
  const shownAt = performance.now();
  return new Promise((resolve) => {
    const ticking = setInterval(() => timeLeft.value = CHECK.answerMs - (performance.now() - shownAt), TICK_MS);
    const deadline = setTimeout(end, CHECK.answerMs);
    asking.onsubmit = () => void (field.value.trim() && end());
    function end(): void {
      clearInterval(ticking);
      clearTimeout(deadline);
      asking.onsubmit = null;
      resolve({ typed: field.value, ms: Math.min(performance.now() - shownAt, CHECK.answerMs) });
    }
  });
}

async function askAll(questions: typeof asked): Promise<{ typed: string; ms: number }[]> {
  show("asking");
  const answers = [];
  for (const [counter, question] of questions) {
    await pause(counter);
    answers.push(await ask(question));
  }
  letFingersSettle();
  return answers;
}

function add(name: string, value: string): void {
  finished.append(Object.assign(document.createElement("input"), { type: "hidden", name, value }));
}

async function run(): Promise<void> {
  await next(byId("start"), "click");
  await askAll(asked.slice(0, CHECK.warmUps));
  show("ready");
  await next(byId("begin"), "click");
  let isStored = false;
  addEventListener("beforeunload", (event) => !isStored && finished.isConnected && event.preventDefault());
  const answers = await askAll(asked.slice(CHECK.warmUps));
  for (const { typed } of answers) add("answer", typed);
  add("ms", `${Math.round(answers.reduce((sum, { ms }) => sum + ms, 0))}`);
  isStored = storeUntilSent(finished);
  show("finished");
  addEventListener("online", () => finished.isConnected && finished.requestSubmit());
  for (let waitMs = RETRY_MS.first; finished.isConnected; waitMs = Math.min(waitMs * 2, RETRY_MS.last)) {
    finished.requestSubmit();
    await sleep(waitMs);
  }
}

asking.addEventListener("submit", (event) => event.preventDefault());
// The Enter that ends the practice would otherwise, held down, start the check.
addEventListener("keydown", (event) => event.key === "Enter" && event.repeat && event.preventDefault());
workKeypad();
run();
