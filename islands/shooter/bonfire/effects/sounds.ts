import type { TriangleAttack } from "../../../../engines/shooter/bonfire/state.ts";
import type { Sound } from "../../../shared/sound/types.ts";
import { sound } from "../../../shared/sound/recipe.ts";

export const BONFIRE_SOUNDS = {
  fireball: sound({ volume: 0.45, frequency: 240, wave: "noise", attack: 0.02, release: 0.22, slide: -1, noise: 1.4 }),
  burst: sound({ volume: 0.45, frequency: 120, wave: "noise", sustain: 0.02, release: 0.2, noise: 1 }),
  shatter: sound({ volume: 0.45, frequency: 1400, wave: "triangle", release: 0.28, slide: -5, noise: 0.9, echo: 0.05 }),
  exhausted: sound({ volume: 0.25, frequency: 130, wave: "triangle", release: 0.08, slide: -1 }),
  lunge: sound({ volume: 0.4, frequency: 420, wave: "noise", attack: 0.03, release: 0.2, slide: -3, noise: 2 }),
  stagger: sound({ volume: 0.6, frequency: 620, wave: "triangle", release: 0.5, warble: 90, echo: 0.06 }),
  roar: sound({
    volume: 0.8,
    frequency: 55,
    wave: "sawtooth",
    attack: 0.2,
    sustain: 0.6,
    release: 0.7,
    slide: 0.05,
    noise: 0.5,
    warble: 11,
  }),
  bell: sound({ volume: 0.45, frequency: 220, wave: "triangle", release: 1.4, echo: 0.2 }),
  fanfare: sound({
    volume: 0.45,
    frequency: 440,
    wave: "triangle",
    sustain: 0.4,
    release: 0.5,
    jump: 110,
    jumpAfter: 0.1,
    repeat: 0.12,
    echo: 0.1,
  }),
} as const;

const TICK = sound({ volume: 0.18, frequency: 330, wave: "triangle", attack: 0.3, release: 0.1, slide: 0.8 });

/** Each attack can be told by ear too: a rising whine, a growl, a stutter or a wail. */
export const WIND_UP_SOUNDS: Record<TriangleAttack, Sound> = {
  lunge: TICK,
  nip: TICK,
  sprint: sound({ volume: 0.3, frequency: 260, wave: "sawtooth", attack: 0.55, release: 0.15, slide: 1.2 }),
  heavy: sound({ volume: 0.6, frequency: 48, wave: "sawtooth", attack: 1.2, release: 0.25, slide: 0.08, noise: 0.3 }),
  chain: sound({
    volume: 0.3,
    frequency: 300,
    wave: "triangle",
    attack: 0.4,
    sustain: 0.8,
    release: 0.2,
    slide: 1.5,
    repeat: 0.45,
  }),
  summon: sound({ volume: 0.35, frequency: 520, wave: "sine", attack: 0.4, release: 0.35, slide: -0.4, warble: 30 }),
};
