import { findBoss } from "../../../../../engines/shooter/bonfire/foes/boss.ts";
import { isHunted } from "../../../../../engines/shooter/bonfire/player/campfire.ts";
import type { BonfireState } from "../../../../../engines/shooter/bonfire/state.ts";
import type { Tune } from "../../../../shared/sound/types.ts";
import { MENU_MUSIC } from "../../../menu_music.ts";
import { journeyMusic } from "./journey_music.ts";

/** A wary walk in A minor: Am, Am, F, E, then Am, C, Dm, E. */
const WAVES: Tune = {
  beatsPerMinute: 96,
  stepsPerBeat: 2,
  voices: [
    {
      wave: "triangle",
      volume: 0.15,
      notes: "E4 - - A4 B4 - C5 - | B4 - A4 - E4 - - . | F4 - - A4 C5 - D5 - | B4 - - - G#4 - - . | " +
        "A4 - - C5 E5 - D5 C5 | G4 - - C5 E5 - - . | F5 - E5 - D5 - A4 - | B4 - - - - - . .",
    },
    {
      wave: "triangle",
      volume: 0.22,
      decaySeconds: 0.5,
      notes: "A2 . E3 A2 . E3 A3 E3 | A2 . E3 A2 . E3 G3 E3 | F2 . C3 F2 . C3 F3 C3 | E2 . B2 E2 . B2 E3 B2 | " +
        "A2 . E3 A2 . E3 A3 E3 | C3 . G3 C3 . G3 C4 G3 | D3 . A3 D3 . A3 F3 D3 | E2 . B2 E2 . B2 G#3 E3",
    },
    { wave: "noise", volume: 0.07, decaySeconds: 0.12, notes: "C3 . . C3 . . C6 ." },
  ],
};

/** A heavy march in D minor, which leans on the flat second. */
const FIRST_PHASE: Tune = {
  beatsPerMinute: 126,
  stepsPerBeat: 2,
  voices: [
    {
      wave: "sawtooth",
      volume: 0.07,
      notes: "D4 - - - A4 - - G4 | F4 - G4 - Eb4 - - . | D4 - - - Bb4 - - A4 | G4 - F4 - A4 - - . | " +
        "D5 - - - C5 - Bb4 A4 | Bb4 - - G4 Eb5 - - . | D5 - Bb4 - G4 - F4 - | E4 - - - C#4 - - .",
    },
    {
      wave: "square",
      volume: 0.09,
      decaySeconds: 0.25,
      notes: "D2 D2 D3 D2 D2 D3 D2 C3 | Eb2 Eb2 Eb3 Eb2 Eb2 Eb3 Eb2 Bb2 | G2 G2 G3 G2 G2 G3 G2 D3 | " +
        "A2 A2 A3 A2 A2 E3 A2 C#3",
    },
    { wave: "sine", volume: 0.3, decaySeconds: 0.18, notes: "D2 . . D2 D2 . . ." },
    { wave: "noise", volume: 0.09, decaySeconds: 0.1, notes: ". . C5 . . . C5 . | . . C5 . . C5 C5 C5" },
  ],
};

/** The march's theme again, a tone higher, at a gallop and under a whirl of broken chords. */
const SECOND_PHASE: Tune = {
  beatsPerMinute: 156,
  stepsPerBeat: 2,
  voices: [
    {
      wave: "sawtooth",
      volume: 0.075,
      notes: "E5 - E5 F#5 B5 - - A5 | G5 - A5 G5 F5 - C5 - | E5 - E5 A5 C6 - - B5 | A5 G5 F#5 G5 B5 - - . | " +
        "E6 - B5 - G5 A5 B5 - | C6 - A5 - F5 G5 A5 - | C6 B5 A5 G5 A5 - E5 - | F#5 - D#5 - B4 - D#5 -",
    },
    {
      wave: "square",
      volume: 0.045,
      decaySeconds: 0.14,
      notes: "E4 G4 B4 G4 E4 G4 B4 G4 | F4 A4 C5 A4 F4 A4 C5 A4 | E4 A4 C5 A4 E4 A4 C5 A4 | " +
        "D#4 F#4 B4 F#4 D#4 F#4 B4 A4",
    },
    {
      wave: "sawtooth",
      volume: 0.12,
      decaySeconds: 0.2,
      notes: "E2 E2 E3 E2 E2 E3 E2 D3 | F2 F2 F3 F2 F2 F3 F2 C3 | A2 A2 A3 A2 A2 A3 A2 E3 | B2 B2 B3 B2 A2 A2 F#2 F#2",
    },
    { wave: "sine", volume: 0.3, decaySeconds: 0.14, notes: "E2 . E2 . E2 . E2 E2" },
    { wave: "noise", volume: 0.08, decaySeconds: 0.07, notes: "C8 C8 C5 C8 C8 C8 C5 C5" },
  ],
};

export function chooseMusic(state: BonfireState | null): Tune | null {
  if (state?.mode === "dead") return null;
  const journeys = state?.journey && journeyMusic(state);
  if (journeys) return journeys;
  if (!state || state.mode === "resting" || state.won || (state.journey && !isHunted(state))) return MENU_MUSIC;
  if (!findBoss(state)) return WAVES;
  return state.bossPhase === 1 ? FIRST_PHASE : SECOND_PHASE;
}
