// What a quiz gains from JavaScript. htmx swaps pages in and out, so each part looks again after every swap.
import { keepKeyboardAway, workKeypad } from "../../_shell/browser/keypad.ts";
import "../../_shell/browser/time_zone.client.ts";
import { offerReading } from "./aloud.ts";
import { keepPace } from "./pace.ts";
import { syncClock } from "./clock.ts";
import { catchUp, restoreDraft, saveAnswer } from "./drafts.ts";
import { moveOnEnter, showProgress } from "./fields.ts";
import { moveOnSeparator, rankOnTap } from "./taps.ts";
import { workColumns } from "./working.ts";

function sync(): void {
  restoreDraft();
  showProgress();
  keepKeyboardAway();
  syncClock();
}

sync();
workKeypad();
keepPace();
workColumns();
offerReading();
document.addEventListener("htmx:after:swap", sync);
document.addEventListener("keydown", moveOnEnter);
document.addEventListener("click", rankOnTap);
document.addEventListener("beforeinput", moveOnSeparator);
document.addEventListener("input", ({ target }) => {
  saveAnswer(target);
  showProgress();
});
// A tab that sleeps hears no storage events, so it also catches up when it is shown and before it hands in.
for (const name of ["storage", "visibilitychange"]) {
  addEventListener(name, () => {
    catchUp();
    showProgress();
  });
}
addEventListener("submit", catchUp, { capture: true });
