import type {
  EmberName,
  MoveName,
  WeaponName,
  ZoneKind,
} from "../../../../../engines/shooter/bonfire/journey/state.ts";
import { type Recipe, sound } from "../../../../shared/sound/recipe.ts";
import type { Sound } from "../../../../shared/sound/types.ts";

type Maker = (wave: Recipe["wave"], frequency: number, more?: Partial<Recipe>) => Sound;

/** A wind-up swells, a strike dies away, and an ember's sound is short and soft since it comes often. */
const swell: Maker = (wave, frequency, more) =>
  sound({ volume: 0.28, wave, frequency, attack: 0.5, release: 0.15, ...more });
const strike: Maker = (wave, frequency, more) =>
  sound({ volume: 0.45, wave, frequency, sustain: 0.03, release: 0.3, ...more });
const blip: Maker = (wave, frequency, more) => sound({ volume: 0.2, wave, frequency, release: 0.14, ...more });

export const JOURNEY_SOUNDS = {
  clang: strike("triangle", 980, { volume: 0.3, warble: 160, release: 0.2 }),
  release: strike("sawtooth", 520, { volume: 0.22, slide: -6, release: 0.1 }),
  warning: blip("sine", 620, { attack: 0.06, slide: 1 }),
  charge: swell("triangle", 220, { volume: 0.16, attack: 0.55, release: 0.05, slide: 1.6 }),
  gate: strike("sine", 523, { sustain: 0.3, release: 0.6, jump: 131, jumpAfter: 0.09, repeat: 0.11, echo: 0.12 }),
};

export const WEAPON_SOUNDS: Record<Exclude<WeaponName, "fireball">, Sound> = {
  spray: blip("noise", 700, { release: 0.07, slide: -6, noise: 1.5 }),
  lance: strike("sawtooth", 900, { slide: -7, noise: 0.5, echo: 0.05 }),
  wheel: strike("noise", 330, { volume: 0.3, attack: 0.04, sustain: 0.15, warble: 22, noise: 0.8 }),
};

export const MOVE_SOUNDS: Record<MoveName, Sound> = {
  shoot: swell("rasp", 190, { volume: 0.14, attack: 0.7, slide: 0.5 }),
  bash: swell("sawtooth", 90, { slide: 0.2, crush: 0.3 }),
  hop: swell("sine", 150, { slide: 0.6, warble: 14 }),
  peck: swell("sine", 640, { volume: 0.14, attack: 0.25, slide: 1.5 }),
  carom: swell("sawtooth", 140, { volume: 0.2, attack: 0.75, slide: 1.4, warble: 45 }),
  lob: swell("sine", 1250, { volume: 0.16, attack: 0.4, sustain: 0.6, slide: -1.1 }),
  mend: swell("sine", 660, { volume: 0.2, jump: 110, jumpAfter: 0.15, repeat: 0.3, echo: 0.1 }),
  spit: swell("triangle", 420, { volume: 0.18, warble: 9, slide: -0.4 }),
  tunnel: swell("noise", 70, { volume: 0.4, attack: 0.3, sustain: 0.9, noise: 1.4, warble: 12 }),
  sweep: swell("triangle", 480, { volume: 0.2, attack: 0.9, slide: 0.9, warble: 60 }),
  slide: swell("rasp", 70, { volume: 0.35, attack: 0.9, noise: 0.6, slide: 0.15 }),
  skid: swell("rasp", 130, { volume: 0.22, attack: 0.9, noise: 0.6, slide: 0.3 }),
  slam: swell("sawtooth", 60, { volume: 0.5, attack: 0.85, slide: 0.35 }),
  volley: swell("triangle", 260, { jump: 65, jumpAfter: 0.1, repeat: 0.2, crush: 0.4 }),
  pelt: swell("triangle", 390, { volume: 0.2, jump: 65, jumpAfter: 0.1, repeat: 0.2, crush: 0.4 }),
  rows: swell("sawtooth", 165, { attack: 0.2, sustain: 0.4, jump: -55, jumpAfter: 0.3 }),
  ring: swell("sine", 330, { attack: 0.75, warble: 5 }),
  ripple: swell("sine", 392, { attack: 0.75, slide: 0.8, repeat: 0.28 }),
  close: swell("sine", 784, { attack: 0.75, slide: -1, echo: 0.1 }),
  spiral: swell("triangle", 523, { warble: 16, slide: 0.5 }),
  roll: swell("noise", 55, { volume: 0.5, attack: 0.85, slide: 0.2, warble: 7, noise: 0.4 }),
  starfall: swell("sine", 1568, { volume: 0.2, attack: 0.1, sustain: 0.5, jump: -170, jumpAfter: 0.06, repeat: 0.1 }),
  rays: swell("sawtooth", 294, { volume: 0.2, attack: 1.1, warble: 70, slide: 0.3 }),
  streaks: swell("triangle", 880, { attack: 0.3, slide: 4, repeat: 0.11 }),
  nova: swell("sawtooth", 82, { volume: 0.4, attack: 2.4, slide: 0.45, warble: 6 }),
  rim: swell("noise", 1400, { attack: 0.7, release: 0.7, noise: 2, slide: -0.8 }),
};

export const ZONE_SOUNDS: Record<ZoneKind, Sound> = {
  spikes: strike("rasp", 1100, { volume: 0.14, release: 0.1, slide: 6 }),
  icicle: strike("triangle", 2100, { volume: 0.3, noise: 1.2, slide: -4, echo: 0.06 }),
  lava: strike("noise", 90, { volume: 0.3, attack: 0.08, sustain: 0.3, noise: 1.6, warble: 9 }),
  lightning: strike("noise", 420, { noise: 2, slide: -3, crush: 0.5, echo: 0.08 }),
  bomb: strike("noise", 75, { volume: 0.6, release: 0.45, noise: 0.9, crush: 0.2 }),
  eruption: strike("noise", 130, { noise: 1.5, slide: 1.5 }),
  beam: strike("sawtooth", 196, { volume: 0.16, sustain: 1.3, warble: 80 }),
  slam: strike("sine", 62, { volume: 0.9, release: 0.55, noise: 0.5, slide: -0.1 }),
  row: strike("rasp", 110, { noise: 0.5, slide: -0.5 }),
  starfall: strike("triangle", 1320, { volume: 0.25, slide: -5, echo: 0.07 }),
  ray: strike("sawtooth", 147, { volume: 0.16, sustain: 2.6, warble: 55 }),
  streak: strike("sawtooth", 1500, { volume: 0.25, slide: -12, release: 0.18 }),
  rim: strike("triangle", 1760, { volume: 0.25, release: 0.9, noise: 0.7, echo: 0.12 }),
  nova: strike("noise", 160, { volume: 0.8, release: 1, noise: 1, slide: -0.3, echo: 0.15 }),
  flame: blip("noise", 260, { volume: 0.12, noise: 1.5 }),
  pop: blip("sine", 420, { volume: 0.4, slide: 9, release: 0.08 }),
  meteor: strike("noise", 100, { noise: 1.1, slide: -0.4 }),
};

/** Heard when the ember is taken, and whenever it acts by itself. */
export const EMBER_SOUNDS: Record<EmberName, Sound> = {
  fork: blip("triangle", 740, { jump: 250, jumpAfter: 0.04 }),
  trident: blip("triangle", 520, { jump: 130, jumpAfter: 0.04, repeat: 0.05 }),
  ricochet: blip("sine", 1500, { slide: -8 }),
  chain: blip("sawtooth", 1200, { noise: 1.6, crush: 0.4 }),
  kindling: blip("noise", 380, { attack: 0.04, noise: 2, slide: 2 }),
  wildfire: blip("noise", 240, { attack: 0.06, noise: 2, slide: 4 }),
  seeker: blip("sine", 880, { warble: 20, slide: 2 }),
  blast: blip("noise", 80, { volume: 0.5, release: 0.4 }),
  puddle: blip("sine", 200, { slide: 4, warble: 30 }),
  tail: blip("triangle", 660, { jump: -220, jumpAfter: 0.06 }),
  giant: blip("sawtooth", 90, { volume: 0.35, release: 0.25, slide: -0.3 }),
  daze: blip("sine", 1050, { release: 0.3, warble: 12 }),
  snuffer: blip("noise", 1600, { release: 0.06, noise: 2 }),
  bellows: blip("noise", 520, { attack: 0.12, noise: 2, slide: 1 }),
  trail: blip("noise", 300, { sustain: 0.1, slide: -2, noise: 1 }),
  hourglass: blip("sine", 700, { volume: 0.4, release: 0.9, slide: -1.1, echo: 0.15 }),
  spark: blip("triangle", 1760, { volume: 0.12, release: 0.06 }),
  halo: blip("sine", 1320, { release: 0.5, echo: 0.08 }),
  firefly: blip("sine", 1900, { volume: 0.1, release: 0.06, slide: 6 }),
  meteor: blip("sine", 1400, { release: 0.4, slide: -5 }),
  popcorn: blip("sine", 380, { slide: 9, repeat: 0.05 }),
  bubble: blip("sine", 300, { volume: 0.5, slide: 12, echo: 0.05 }),
  thorns: blip("rasp", 820, { volume: 0.3, slide: 5 }),
  warmth: blip("sine", 587, { jump: 197, jumpAfter: 0.06 }),
  pepper: blip("noise", 180, { volume: 0.5, release: 0.45, slide: 3, noise: 1.2 }),
  phoenix: blip("triangle", 392, { volume: 0.5, sustain: 0.4, release: 0.6, jump: 196, jumpAfter: 0.08, repeat: 0.1 }),
};
