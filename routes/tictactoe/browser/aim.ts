// A finger is wider than a small square, so there a tap only aims. A second tap on it, or "Play here", makes the move.

/** A square of this many pixels or more is played by a single tap. */
const SURE_PIXELS = 32;

let byFinger = false;

document.addEventListener("pointerdown", ({ pointerType }) => byFinger = pointerType === "touch", true);
document.addEventListener("keydown", () => byFinger = false, true);

document.addEventListener("click", (event) => {
  const target = event.target as HTMLElement;
  const aimed = document.querySelector<HTMLElement>(".aimed"), confirm = document.getElementById("play-here");
  if (target === confirm) return aimed?.click();
  if (!confirm || !byFinger || target === aimed || !target.matches(".board > [name]")) return;
  if (target.offsetWidth >= SURE_PIXELS) return;
  event.preventDefault();
  aimed?.classList.remove("aimed");
  target.classList.add("aimed");
  confirm.hidden = false;
  document.getElementById("announcer")!.textContent = `${target.getAttribute("aria-label")}. ${confirm.textContent}`;
}, true);
