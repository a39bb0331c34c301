import type { Tune, Voice } from "../../../shared/sound/types.ts";
import { WAVE_MUSIC } from "../sound/music.ts";

/** A lead over a bass and a drum. */
function trio(beatsPerMinute: number, lead: Voice, bass: string, drum: string): Tune {
  const voices: Voice[] = [
    lead,
    { wave: "triangle", volume: 0.2, decaySeconds: 0.26, notes: bass },
    { wave: "noise", volume: 0.05, decaySeconds: 0.06, notes: drum },
  ];
  return { beatsPerMinute, stepsPerBeat: 2, voices };
}

/** The desert sways in D Phrygian, the ice rings in A minor, and the moon drives in C minor. */
export const SKY_MUSIC = [
  WAVE_MUSIC,
  trio(
    116,
    {
      wave: "sawtooth",
      volume: 0.05,
      notes: "D4 - Eb4 F#4 G4 - A4 - | Bb4 A4 G4 F#4 G4 - . . | C5 - Bb4 A4 G4 - Eb4 G4 | F#4 Eb4 D4 - - - . . | " +
        "D5 - C5 D5 Eb5 - D5 C5 | Bb4 - A4 Bb4 D5 - . . | C5 Bb4 A4 G4 F#4 G4 Eb4 - | D4 - - - . . . . | " +
        ". . . . . . . . | . . . . . . . . | . . . . . . . . | . . . . . . A3 C4",
    },
    "D2 . D3 D2 . D2 A2 . | G2 . G3 G2 . G2 D3 . | C2 . C3 C2 . C2 G2 . | D2 . D3 D2 . Eb2 D2 .",
    "C5 . C8 C5 . C8 C6 C8",
  ),
  trio(
    104,
    {
      wave: "sine",
      volume: 0.13,
      decaySeconds: 0.7,
      notes: "A5 E5 B5 C6 . B5 A5 E5 | F5 C5 G5 A5 . G5 F5 C5 | G5 E5 C6 D6 . E6 D6 C6 | B5 G5 D5 G5 . B5 . . | " +
        "E6 . C6 . A5 B5 C6 . | A5 . F5 . C6 . A5 . | G5 C6 E6 . D6 C6 G5 . | B5 . D6 . G#5 . B5 .",
    },
    "A2 . . A2 E3 . A2 . | F2 . . F2 C3 . F2 . | C3 . . C3 G2 . C3 . | G2 . . G2 D3 . E2 .",
    ". . C8 . . C8 C8 .",
  ),
  trio(
    132,
    {
      wave: "square",
      volume: 0.045,
      notes: "C5 - - G4 C5 D5 Eb5 - | C5 - - Ab4 Eb5 - F5 - | G5 - - Eb5 Bb4 - Eb5 G5 | F5 - D5 - Bb4 - . . | " +
        "G5 - C6 - Bb5 G5 Eb5 G5 | Ab5 - - G5 F5 Eb5 C5 - | Eb5 F5 G5 - Bb5 - G5 - | F5 - - D5 B4 - D5 - | " +
        ". . . . . . . . | . . . . . . . . | . . . . . . . . | . . . . . . G4 B4",
    },
    "C2 C3 C2 C3 C2 C3 G2 C3 | Ab1 Ab2 Ab1 Ab2 Ab1 Ab2 Eb2 Ab2 | Eb2 Eb3 Eb2 Eb3 Eb2 Eb3 Bb2 Eb3 | Bb1 Bb2 Bb1 Bb2 G1 G2 D2 G2",
    "C5 C8 C6 C8 C5 C8 C6 C8",
  ),
];

export const SHIP_MUSIC = trio(
  144,
  {
    wave: "sawtooth",
    volume: 0.05,
    notes: "E4 . E4 G4 . Bb4 A4 G4 | E4 . E4 G4 . F4 - . | E5 . E5 D5 . Bb4 A4 G4 | A4 Bb4 B4 - F5 - D#5 -",
  },
  "E2 E2 E3 E2 E2 E3 F2 F3 | E2 E2 E3 E2 G2 G3 F2 F3 | C2 C2 C3 C2 C2 C3 D2 D3 | B1 B1 B2 B1 B1 B2 F2 B2",
  "C5 C8 C6 C8 C5 C5 C6 C8",
);
