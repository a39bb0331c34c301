// Reads questions and explanations aloud, with a voice that stays on the device. Any other would send the text away.

/** Safari before 16 does not say when its voices have loaded, so they are looked for again after this long. */
const VOICES_LOAD_MS = 1000;
/** A little slower than the voice's own pace, for a child who is working along. */
const RATE = 0.9;
/** Other voices for Chinese may speak Cantonese. */
const MANDARIN: Record<string, string> = { "zh-Hans": "zh-CN", "zh-Hant": "zh-TW" };

let voice: SpeechSynthesisVoice | undefined;
let wasPressed = false;
let lastRead: { button: HTMLElement; text?: string } | undefined;

function findVoice(): void {
  const page = document.documentElement.lang;
  const tagOf = ({ lang }: SpeechSynthesisVoice): string => lang.replace("_", "-");
  const voices = speechSynthesis.getVoices().filter((one) =>
    one.localService && tagOf(one).split("-")[0] === page.split("-")[0]
  );
  const withTag = (tag?: string): SpeechSynthesisVoice | undefined => voices.find((one) => tagOf(one) === tag);
  voice = withTag(navigator.language) ?? withTag(MANDARIN[page]) ?? voices[0];
  document.documentElement.classList.toggle("can-speak", !!voice);
}

function read(button: HTMLElement): void {
  if (!voice) return;
  lastRead = { button, text: button.dataset.say };
  speechSynthesis.cancel();
  for (const line of button.dataset.say!.split("\n")) {
    speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(line), { voice, lang: voice.lang, rate: RATE }));
  }
}

function isLastRead(button: HTMLElement): boolean {
  return button === lastRead?.button && button.dataset.say === lastRead.text;
}

/** A press while the button's own text is being said stops it, and ends the reading of questions unasked. */
function onClick({ target }: Event): void {
  const button = (target as Element).closest<HTMLElement>(".aloud");
  if (!button) return;
  wasPressed = !(speechSynthesis.speaking && isLastRead(button));
  if (wasPressed) read(button);
  else speechSynthesis.cancel();
}

function readUnasked(button: HTMLElement | null | undefined): void {
  if (button?.closest("[data-reads-aloud]") || (wasPressed && button?.dataset.unasked)) read(button!);
}

/** On a paper, a question comes up when one of its fields gets the focus. */
function onFocus({ target }: Event): void {
  const field = (target as Element).closest("[data-draft] input");
  const button = field?.closest("li")?.querySelector<HTMLElement>(".aloud");
  if (button && !isLastRead(button)) readUnasked(button);
}

let lastTurn: string | undefined;

/** In a drill it comes up with each turn. Two turns may have the same words, under different pictures. */
function onSwap(): void {
  const turn = document.querySelector<HTMLInputElement>("#drill [name=turn]")?.value;
  if (turn !== lastTurn) readUnasked(document.querySelector<HTMLElement>("#asked > .aloud"));
  lastTurn = turn;
}

export function offerReading(): void {
  if (!("speechSynthesis" in globalThis)) return;
  findVoice();
  speechSynthesis.onvoiceschanged = findVoice;
  setTimeout(findVoice, VOICES_LOAD_MS);
  onSwap();
  document.addEventListener("click", onClick);
  document.addEventListener("focusin", onFocus);
  document.addEventListener("htmx:after:swap", onSwap);
  // The button leaves the focus, and a phone's keyboard, with the answer.
  document.addEventListener(
    "mousedown",
    (event) => (event.target as Element).closest(".aloud") && event.preventDefault(),
  );
  addEventListener("pagehide", () => speechSynthesis.cancel());
}
