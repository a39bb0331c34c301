// The sounds of the motherships, and of the invaders that come after the first sky.
import type { Attack } from "../../../../engines/shooter/invaders/content/types.ts";
import type { InvadersEvent } from "../../../../engines/shooter/invaders/events.ts";
import type { ShipName, Species } from "../../../../engines/shooter/invaders/state.ts";
import { sound } from "../../../shared/sound/recipe.ts";
import type { Sound } from "../../../shared/sound/types.ts";
import { SOUNDS } from "../../sounds.ts";
import { CLIMB, type Pitched } from "../sounds.ts";

const ROAR = { volume: 0.6, attack: 0.2, sustain: 0.7, release: 0.7, echo: 0.15 } as const;
const SQUELCH = sound({ volume: 0.55, frequency: 180, wave: "sine", release: 0.16, slide: 9, warble: 30 });

const PLAIN_SOUNDS: Partial<Record<InvadersEvent["type"], Sound>> = {
  partBroke: SOUNDS.explosion,
  deflected: sound({ volume: 0.2, frequency: 2100, wave: "sine", release: 0.12, warble: 40 }),
  partHit: sound({ volume: 0.3, frequency: 190, wave: "rasp", release: 0.07, noise: 0.6 }),
  partCharging: sound({ volume: 0.18, frequency: 160, wave: "sine", attack: 0.6, release: 0.2, slide: 1 }),
  coreOpened: sound({ ...CLIMB, wave: "sawtooth", volume: 0.3, frequency: 440, sustain: 0.6, jump: -130, repeat: 0.2 }),
  shipDestroyed: sound({ ...ROAR, attack: 0, volume: 1, frequency: 60, wave: "noise", noise: 1, crush: 0.5 }),
};

const CRIES: Partial<Record<Species, Pitched>> = {
  jelly: [SQUELCH, 1],
  drop: [SQUELCH, 1.8],
  warden: [sound({ volume: 0.5, frequency: 1040, wave: "triangle", release: 0.45, noise: 0.3, echo: 0.07 }), 1],
  toad: [sound({ volume: 0.7, frequency: 110, wave: "rasp", sustain: 0.08, release: 0.2, warble: 24, slide: -0.3 }), 1],
  ghost: [sound({ volume: 0.45, frequency: 760, wave: "sine", release: 0.5, slide: -1.6, warble: 7, echo: 0.1 }), 1],
  smith: [sound({ volume: 0.5, frequency: 520, wave: "rasp", sustain: 0.2, release: 0.2, jump: -90, repeat: 0.07 }), 1],
};

/** A wind-up, and then the attack: a toad's bomb, or the ring of a smith's anvil. */
const CALLS: Partial<Record<Species, Sound[]>> = {
  toad: [
    sound({ volume: 0.4, frequency: 85, wave: "rasp", sustain: 0.3, release: 0.1, slide: 0.6, repeat: 0.16 }),
    sound({ volume: 0.45, frequency: 210, wave: "sine", release: 0.3, slide: -1.1 }),
  ],
  smith: [
    sound({ volume: 0.2, frequency: 1760, wave: "triangle", sustain: 0.5, release: 0.1, slide: -6, repeat: 0.2 }),
    sound({ volume: 0.45, frequency: 1245, wave: "triangle", release: 0.55, noise: 0.1, warble: 90, echo: 0.03 }),
  ],
};

/** Each mothership's voice, and the pitch of its guns. */
const VOICES: Record<ShipName, [Sound, number]> = {
  crab: [sound({ ...ROAR, frequency: 140, wave: "rasp", slide: -2, repeat: 0.09, noise: 0.4 }), 0.8],
  hive: [sound({ ...ROAR, volume: 0.35, frequency: 175, wave: "sawtooth", warble: 55, slide: 0.1 }), 1.3],
  whale: [sound({ ...ROAR, frequency: 150, wave: "sine", slide: 0.5, warble: 2 }), 1.7],
  eye: [sound({ ...ROAR, frequency: 73, wave: "sawtooth", jump: 31, jumpAfter: 0.5, crush: 0.2 }), 1],
};

const GUNS: Record<Attack["kind"], Sound> = {
  volley: sound({ volume: 0.25, frequency: 420, wave: "sawtooth", release: 0.12, slide: -5 }),
  curtain: sound({ volume: 0.3, frequency: 520, wave: "rasp", sustain: 0.15, release: 0.3, slide: -1.5, warble: 45 }),
  beam: sound({ volume: 0.45, frequency: 110, wave: "sawtooth", sustain: 0.55, release: 0.15, warble: 60, noise: 0.3 }),
  launch: SQUELCH,
};

export function laterSoundOf(event: InvadersEvent): Pitched | undefined {
  switch (event.type) {
    case "invaderHit":
      return CRIES[event.species];
    case "woundUp":
    case "attacked":
      return CALLS[event.species] && [CALLS[event.species]![Number(event.type === "attacked")]];
    case "shipCame":
      return [VOICES[event.ship][0]];
    case "partFired":
      return [GUNS[event.attack], VOICES[event.ship][1]];
    default:
      return PLAIN_SOUNDS[event.type] && [PLAIN_SOUNDS[event.type]];
  }
}
