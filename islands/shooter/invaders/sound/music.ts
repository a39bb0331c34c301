import { isExposed } from "../../../../engines/shooter/invaders/foes/mothership.ts";
import type { InvadersState } from "../../../../engines/shooter/invaders/state.ts";
import type { Tune } from "../../../shared/sound/types.ts";
import { MENU_MUSIC } from "../../menu_music.ts";
import { later } from "../download.ts";

/** A steady march in E minor, over Em, C, D and B. */
export const WAVE_MUSIC: Tune = {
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

const HURRIED_BEATS = 40;
const LAST_FEW = 8;
/** The speaker knows a tune by its identity, so each is sped up only once. */
const hurried = new Map<Tune, Tune>();

/** The music hurries for Classic's last few invaders and for a mothership's core, and stops when the wave is gone. */
export function musicFor(state: InvadersState | null): Tune | null {
  if (!state) return MENU_MUSIC;
  if (state.over || state.lives === 0 || state.phase === "cleared") return null;
  const { campaign, formation } = state, ship = campaign?.ship;
  const tune = (ship ? later.SHIP_MUSIC : later.SKY_MUSIC?.[campaign?.sky ?? 0]) ?? WAVE_MUSIC;
  const hurries = campaign ? ship && isExposed(ship, 0) : formation.invaders.length <= LAST_FEW;
  if (!hurried.has(tune)) hurried.set(tune, { ...tune, beatsPerMinute: tune.beatsPerMinute + HURRIED_BEATS });
  return hurries ? hurried.get(tune)! : tune;
}
