import { isExposed } from "../../../../engines/shooter/invaders/foes/mothership.ts";
import type { InvadersState } from "../../../../engines/shooter/invaders/state.ts";
import type { Tune, Voice } from "../../../shared/sound/types.ts";

/** A steady march in E minor, over Em, C, D and B. */
const WAVE_MUSIC: Tune = {
  beatsPerMinute: 112,
  stepsPerBeat: 2,
  voices: [
    {
      wave: "square",
      volume: 0.045,
      notes: "E4 - - B4 A4 G4 F#4 G4 | E4 - - - . . G4 A4 | F#4 - - D5 C5 B4 A4 B4 | F#4 - - - D#4 - . . | " +
        "E5 - B4 - G5 F#5 E5 D5 | E5 - C5 - G4 - . C5 | D5 - A4 - F#5 E5 D5 C5 | B4 - D#5 - F#5 - . . | " +
        ". . . . . . . . | . . . . . . . . | . . . . . . . . | . . . . . . B3 D#4",
    },
    {
      wave: "triangle",
      volume: 0.2,
      decaySeconds: 0.24,
      notes: "E2 E2 E3 E2 E2 B2 E3 D3 | C2 C2 C3 C2 C2 G2 C3 B2 | D2 D2 D3 D2 D2 A2 D3 C3 | B1 B1 B2 B1 B1 F#2 A2 B2",
    },
    {
      wave: "sine",
      volume: 0.06,
      decaySeconds: 0.3,
      notes: ". G5 . B5 . G5 E6 . | . G5 . C6 . G5 E6 . | . A5 . D6 . A5 F#6 . | . F#5 . B5 . F#5 D#6 .",
    },
    { wave: "noise", volume: 0.05, decaySeconds: 0.06, notes: ". C8 C6 C8 . C8 C6 C8 | . C8 C6 C8 . C8 C6 C6" },
  ],
};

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
const SKY_MUSIC = [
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

const SHIP_MUSIC = trio(
  144,
  {
    wave: "sawtooth",
    volume: 0.05,
    notes: "E4 . E4 G4 . Bb4 A4 G4 | E4 . E4 G4 . F4 - . | E5 . E5 D5 . Bb4 A4 G4 | A4 Bb4 B4 - F5 - D#5 -",
  },
  "E2 E2 E3 E2 E2 E3 F2 F3 | E2 E2 E3 E2 G2 G3 F2 F3 | C2 C2 C3 C2 C2 C3 D2 D3 | B1 B1 B2 B1 B1 B2 F2 B2",
  "C5 C8 C6 C8 C5 C5 C6 C8",
);

const HURRIED_BEATS = 40;
const LAST_FEW = 8;
/** The speaker knows a tune by its identity, so each is sped up only once. */
const hurried = new Map<Tune, Tune>();

/** The music hurries for Classic's last few invaders and for a mothership's core, and stops when the wave is gone. */
export function musicFor(state: InvadersState): Tune | null {
  if (state.over || state.lives === 0 || state.phase === "cleared") return null;
  const { campaign, formation } = state, ship = campaign?.ship;
  const tune = ship ? SHIP_MUSIC : SKY_MUSIC[campaign?.sky ?? 0]!;
  const hurries = campaign ? ship && isExposed(ship, 0) : formation.invaders.length <= LAST_FEW;
  if (!hurried.has(tune)) hurried.set(tune, { ...tune, beatsPerMinute: tune.beatsPerMinute + HURRIED_BEATS });
  return hurries ? hurried.get(tune)! : tune;
}
