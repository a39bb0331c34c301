// The music of the places after the courtyard, of their bosses, and of the dawn.
import { isLair } from "../../../../../engines/shooter/bonfire/journey/rooms/places.ts";
import { placeIndex } from "../../../../../engines/shooter/bonfire/journey/state.ts";
import type { BonfireState } from "../../../../../engines/shooter/bonfire/state.ts";
import type { Tune, Voice } from "../../../../shared/sound/types.ts";

const tune = (beatsPerMinute: number, ...voices: Voice[]): Tune => ({ beatsPerMinute, stepsPerBeat: 2, voices });
const held = (wave: Voice["wave"], volume: number, ...bars: string[]): Voice => ({
  wave,
  volume,
  notes: bars.join(" | "),
});
const plucked = (decaySeconds: number, ...voice: Parameters<typeof held>): Voice => ({
  ...held(...voice),
  decaySeconds,
});

/** A music box in B minor, in three. */
// deno-fmt-ignore
const LAKE = tune(
  104,
  plucked(0.9, "sine", 0.17, "F#5 . B5 . D6 C#6 | B5 . F#5 . . . | G5 . B5 . E6 D6 | C#6 . A5 . . .",
    "D6 . F#6 . E6 D6 | B5 . G5 . B5 . | A#5 . C#6 . F#5 . | B5 . . . . ."),
  plucked(0.7, "triangle", 0.2, "B2 F#3 D4 F#3 D4 F#3 | B2 F#3 D4 F#3 B3 F#3 | E3 B3 G4 B3 G4 B3 | A2 E3 C#4 E3 A3 E3",
    "D3 A3 F#4 A3 F#4 A3 | G2 D3 B3 D3 B3 D3 | F#2 C#3 A#3 C#3 E4 C#3 | B2 F#3 D4 F#3 B3 F#3"),
  plucked(0.05, "noise", 0.04, ". . C8 . C8 ."),
);

/** Hammers and anvils in C Phrygian. */
// deno-fmt-ignore
const FORGE = tune(
  112,
  held("square", 0.05, "C4 - - Db4 C4 - G3 - | Bb3 - C4 - - - . . | Eb4 - - F4 Eb4 - Db4 - | C4 - - - - - . .",
    "G4 - - Ab4 G4 - F4 Eb4 | F4 - Db4 - - - . . | Eb4 - Db4 - Bb3 - Db4 - | C4 - - - G3 - . ."),
  plucked(0.22, "sawtooth", 0.12, "C2 . C2 C3 . C2 Db2 . | C2 . C2 C3 . Bb2 G2 . | Ab2 . Ab2 Eb3 . Ab2 Bb2 . | C2 . C2 G2 . C2 C3 ."),
  plucked(0.2, "sine", 0.3, "C2 . . . C2 C2 . ."),
  plucked(0.12, "triangle", 0.07, ". . G6 . . . G6 G6"),
);

/** Wide and windy, in F sharp Dorian. */
// deno-fmt-ignore
const SUMMIT = tune(
  120,
  held("triangle", 0.15, "C#5 - - - F#5 - G#5 - | A5 - - G#5 E5 - - - | D#5 - - - F#5 - B5 - | G#5 - - - - - . .",
    "A5 - - - C#6 - B5 A5 | B5 - - G#5 E5 - - - | F#5 - D#5 - B4 - D#5 - | C#5 - - - - - . ."),
  plucked(0.3, "sine", 0.13, "F#3 C#4 F#4 A4 C#5 A4 F#4 C#4 | A3 E4 A4 C#5 E5 C#5 A4 E4 | B3 F#4 B4 D#5 F#5 D#5 B4 F#4",
    "C#4 G#4 C#5 E5 G#5 E5 C#5 G#4"),
  held("triangle", 0.2, "F#2 - - - - - F#2 - | A2 - - - - - A2 - | B2 - - - - - B2 - | C#3 - - - G#2 - - -"),
  plucked(0.4, "noise", 0.04, "C4 . . . . . C6 ."),
);

/** Four-square, in G minor. */
// deno-fmt-ignore
const SQUARE = tune(
  124,
  held("square", 0.06, "G4 . G4 . D5 . D5 . | Eb5 - D5 - Bb4 - . . | C5 . C5 . G5 . G5 . | F#5 - D5 - A4 - . .",
    "Bb5 . A5 . G5 . D5 . | Eb5 - G5 - C5 - . . | D5 . C5 . Bb4 . A4 . | G4 - - - D4 - . ."),
  plucked(0.2, "sawtooth", 0.12, "G2 G2 . G2 G2 . D3 . | Eb2 Eb2 . Eb2 Eb2 . Bb2 . | C3 C3 . C3 C3 . G2 . | D2 D2 . D2 D3 . A2 ."),
  plucked(0.16, "sine", 0.3, "G2 . G2 . G2 . G2 ."),
);

/** A round of bells in E flat minor, which never comes to rest. */
// deno-fmt-ignore
const CIRCLE = tune(
  138,
  plucked(0.6, "triangle", 0.16, "Eb5 Gb5 Bb5 Eb6 Bb5 Gb5 | F5 Ab5 B5 D6 B5 Ab5 | Gb5 Bb5 Db6 Gb6 F6 Db6 | B5 Ab5 F5 D5 F5 Bb5"),
  held("sawtooth", 0.06, "Eb4 - - - - Gb4 | F4 - - D4 - - | Bb4 - - - Ab4 Gb4 | F4 - - Bb3 - -"),
  plucked(0.3, "square", 0.09, "Eb2 . Bb2 Eb3 . Bb2 | D2 . Bb2 D3 . Bb2 | Gb2 . Db3 Gb3 . Db3 | Bb2 . F3 Bb2 . D3"),
  plucked(0.16, "sine", 0.3, "Eb2 . . Eb2 . ."),
);

/** Five steps to the bar, in C sharp minor. */
// deno-fmt-ignore
const STAR = tune(
  144,
  held("sawtooth", 0.07, "C#5 - - G#5 - | A5 - G#5 E5 - | F#5 - - C#6 - | C6 - G#5 D#5 -",
    "E6 - - D#6 C#6 | A5 - C#6 E6 - | D#6 - C6 G#5 F#5 | G#5 - - - ."),
  plucked(0.15, "sine", 0.1, "C#6 E6 G#6 E6 G#5 | A5 C#6 E6 C#6 E5 | F#5 A5 C#6 A5 D#5 | G#5 C6 D#6 C6 F#5"),
  plucked(0.22, "sawtooth", 0.12, "C#2 C#3 C#2 G#2 C#3 | A2 A3 A2 E3 A2 | F#2 F#3 F#2 C#3 F#3 | G#2 G#3 G#2 D#3 C3"),
  plucked(0.16, "sine", 0.3, "C#2 . . C#2 ."),
);

/** The courtyard's wary walk again, now in A major. */
// deno-fmt-ignore
const DAWN = tune(
  84,
  held("triangle", 0.16, "E4 - - A4 B4 - C#5 - | B4 - A4 - E4 - - . | F#4 - - A4 C#5 - D5 - | E5 - - - B4 - - .",
    "A4 - - C#5 E5 - F#5 E5 | D5 - - F#5 A5 - - . | G#5 - E5 - D5 - B4 - | A4 - - - - - . ."),
  plucked(0.8, "sine", 0.2, "A2 E3 A3 C#4 E4 C#4 A3 E3 | D3 A3 D4 F#4 A4 F#4 D4 A3 | B2 F#3 B3 D4 E3 B3 E4 G#4",
    "A2 E3 A3 C#4 E4 C#4 A3 E3"),
);

/** A boss's second phase is its theme at a gallop, with drums. */
function phases(theme: Tune): Record<1 | 2, Tune> {
  const drums = plucked(0.07, "noise", 0.08, "C8 C8 C5 C8 C8 C5");
  return { 1: theme, 2: tune(Math.round(theme.beatsPerMinute * 1.22), ...theme.voices, drums) };
}

const PLACES = [undefined, LAKE, FORGE, SUMMIT];
const BOSSES = [undefined, ...[SQUARE, CIRCLE, STAR].map(phases)];

/** Nothing where Duel's music fits: in the courtyard, and between fights. */
export function journeyMusic({ journey, bossPhase }: BonfireState): Tune | undefined {
  if (journey!.stage !== "fight") return journey!.stage === "won" ? DAWN : undefined;
  return isLair(journey!) ? BOSSES[placeIndex(journey!)]?.[bossPhase] : PLACES[placeIndex(journey!)];
}
