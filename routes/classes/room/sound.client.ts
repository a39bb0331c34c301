// The projector's sound. The page says what is happening in the data of `#arena`, and this plays what has changed.
import { sound } from "../../../islands/shared/sound/recipe.ts";
import { Speaker } from "../../../islands/shared/sound/speaker.ts";
import type { Sound, Tune } from "../../../islands/shared/sound/types.ts";

const NOTE = { volume: 0.8, wave: "triangle", variation: 0 } as const;
const TICK = sound({ ...NOTE, frequency: 523, sustain: 0.06, release: 0.1 });
const GOAL = sound({ ...NOTE, frequency: 523, sustain: 0.3, release: 0.4, jump: 131, jumpAfter: 0.08, repeat: 0.09 });
/** By the stage that has just begun. */
const OPENINGS: Record<string, Sound> = {
  running: sound({ ...NOTE, frequency: 1047, sustain: 0.35, release: 0.3 }),
  counting: sound({ ...NOTE, wave: "sine", frequency: 2100, sustain: 0.7, release: 0.1, warble: 30 }),
  won: sound({
    ...NOTE,
    frequency: 392,
    sustain: 0.9,
    release: 0.9,
    jump: 131,
    jumpAfter: 0.14,
    repeat: 0.15,
    echo: 0.1,
  }),
  missed: sound({ ...NOTE, frequency: 392, sustain: 0.4, release: 0.5, jump: 131, jumpAfter: 0.2 }),
};
/** A right answer, by game. */
const ANSWERS: Record<string, Sound> = {
  tug: sound({ volume: 0.5, wave: "triangle", frequency: 150, release: 0.14, slide: 0.6 }),
  goal: sound({ volume: 0.35, wave: "sine", frequency: 1320, release: 0.15, variation: 0.2 }),
  boss: sound({ volume: 0.35, wave: "noise", frequency: 240, attack: 0.08, release: 0.25, slide: -0.4 }),
};
const TUNE: Tune = {
  beatsPerMinute: 116,
  stepsPerBeat: 2,
  voices: [
    { wave: "triangle", volume: 0.3, notes: "C3 . G3 . C3 . G3 . | F3 . C3 . G3 . B2 .", decaySeconds: 0.25 },
    {
      wave: "square",
      volume: 0.06,
      notes: "E4 G4 . C5 . G4 E4 . | A4 . F4 A4 G4 . . . | E4 G4 . C5 . D5 E5 . | F5 . C5 A4 B4 . D5 .",
      decaySeconds: 0.2,
    },
    { wave: "noise", volume: 0.05, notes: ". C7", decaySeconds: 0.04 },
  ],
};
const TUNES: Record<string, Tune> = { running: TUNE, closing: { ...TUNE, beatsPerMinute: 164 } };
const PUMP_MS = 50;

const loudness = { volume: 80, musicVolume: 60, muted: false };
const speaker = new Speaker(() => loudness);
const read = (): DOMStringMap => ({ ...document.getElementById("arena")?.dataset });
let shown = read();

function playChanges(): void {
  const before = shown;
  const { stage = "", mode = "", seconds, right, reached } = shown = read();
  if (stage !== before.stage && OPENINGS[stage]) speaker.play(OPENINGS[stage]);
  if (["ready", "closing"].includes(stage) && seconds !== before.seconds) speaker.play(TICK);
  if (Number(reached) > Number(before.reached)) speaker.play(GOAL);
  if (Number(right) > Number(before.right)) speaker.play(ANSWERS[mode]!);
  showSwitch();
}

function showSwitch(): void {
  document.getElementById("sound")?.setAttribute("aria-pressed", `${!loudness.muted}`);
}

// Start is a press, which is what browsers want before any sound, and it swaps the page without leaving it.
document.addEventListener("click", ({ target }) => {
  speaker.wake();
  if ((target as Element).closest("#sound")) loudness.muted = !loudness.muted;
  showSwitch();
});
document.addEventListener("htmx:after:swap", playChanges);
setInterval(() => speaker.update(document.hidden ? null : TUNES[shown.stage ?? ""] ?? null), PUMP_MS);
