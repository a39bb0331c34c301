import type { Attack } from "../../../../engines/shooter/invaders/content/types.ts";
import type { InvadersEvent } from "../../../../engines/shooter/invaders/events.ts";
import type { Gift, InvadersState, ShipName, Species } from "../../../../engines/shooter/invaders/state.ts";
import type { Effects } from "../../../shared/game.ts";
import { sound } from "../../../shared/sound/recipe.ts";
import type { Sound } from "../../../shared/sound/types.ts";
import { SOUNDS } from "../../sounds.ts";

const CLIMB = { wave: "triangle", volume: 0.45, release: 0.3, jumpAfter: 0.08 } as const;
const ROAR = { volume: 0.6, attack: 0.2, sustain: 0.7, release: 0.7, echo: 0.15 } as const;

const PLAIN_SOUNDS: Partial<Record<InvadersEvent["type"], Sound>> = {
  fired: SOUNDS.fire,
  saucerHit: SOUNDS.explosion,
  cannonHit: SOUNDS.death,
  landed: SOUNDS.death,
  waveBegan: SOUNDS.spawn,
  cannonReturned: SOUNDS.spawn,
  lifeGained: SOUNDS.heal,
  marched: sound({ volume: 0.45, frequency: 95, wave: "triangle", sustain: 0.02, release: 0.08, slide: -0.8 }),
  bombDropped: sound({ volume: 0.12, frequency: 620, wave: "sine", release: 0.18, slide: -4 }),
  armourBroke: sound({ volume: 0.4, frequency: 1480, wave: "rasp", release: 0.15, noise: 0.2, echo: 0.04 }),
  shieldHit: sound({ volume: 0.22, frequency: 240, wave: "noise", release: 0.08, crush: 0.1 }),
  shotsMet: sound({ volume: 0.3, frequency: 1900, wave: "triangle", release: 0.1, slide: -9 }),
  groundHit: sound({ volume: 0.2, frequency: 70, wave: "noise", release: 0.14, crush: 0.4 }),
  saucerCame: sound({ ...CLIMB, volume: 0.2, frequency: 700, sustain: 0.9, slide: 4, repeat: 0.15 }),
  waveCleared: sound({ ...CLIMB, frequency: 330, sustain: 0.4, jump: 165, repeat: 0.1 }),
  squadCame: SOUNDS.spawn,
  giftDropped: SOUNDS.coin,
  partBroke: SOUNDS.explosion,
  bubbleBurst: sound({ volume: 0.6, frequency: 900, wave: "sine", release: 0.2, slide: -7, echo: 0.05 }),
  deflected: sound({ volume: 0.2, frequency: 2100, wave: "sine", release: 0.12, warble: 40 }),
  partHit: sound({ volume: 0.3, frequency: 190, wave: "rasp", release: 0.07, noise: 0.6 }),
  partCharging: sound({ volume: 0.18, frequency: 160, wave: "sine", attack: 0.6, release: 0.2, slide: 1 }),
  coreOpened: sound({ ...CLIMB, wave: "sawtooth", volume: 0.3, frequency: 440, sustain: 0.6, jump: -130, repeat: 0.2 }),
  shipDestroyed: sound({ ...ROAR, attack: 0, volume: 1, frequency: 60, wave: "noise", noise: 1, crush: 0.5 }),
};

const SQUELCH = sound({ volume: 0.55, frequency: 180, wave: "sine", release: 0.16, slide: 9, warble: 30 });

/** Each species' last sound, and its pitch. */
const CRIES: Record<Species, [Sound, number]> = {
  grub: [SOUNDS.hit, 0.8],
  moth: [SOUNDS.hit, 1],
  seer: [SOUNDS.hit, 1.3],
  hawk: [sound({ volume: 0.4, frequency: 1300, wave: "sawtooth", release: 0.2, slide: -8, noise: 0.6 }), 1],
  jelly: [SQUELCH, 1],
  drop: [SQUELCH, 1.8],
  warden: [sound({ volume: 0.5, frequency: 1040, wave: "triangle", release: 0.45, noise: 0.3, echo: 0.07 }), 1],
  toad: [sound({ volume: 0.7, frequency: 110, wave: "rasp", sustain: 0.08, release: 0.2, warble: 24, slide: -0.3 }), 1],
  ghost: [sound({ volume: 0.45, frequency: 760, wave: "sine", release: 0.5, slide: -1.6, warble: 7, echo: 0.1 }), 1],
};

/** The wind-up of those that have one, and then the attack. */
const CALLS: Partial<Record<Species, [Sound, Sound]>> = {
  hawk: [
    sound({ volume: 0.2, frequency: 1500, wave: "sawtooth", attack: 0.1, release: 0.3, slide: 2, warble: 22 }),
    sound({ volume: 0.25, frequency: 1200, wave: "triangle", sustain: 0.4, release: 0.4, slide: -2.2 }),
  ],
  toad: [
    sound({ volume: 0.4, frequency: 85, wave: "rasp", sustain: 0.3, release: 0.1, slide: 0.6, repeat: 0.16 }),
    sound({ volume: 0.45, frequency: 210, wave: "sine", release: 0.3, slide: -1.1 }),
  ],
};

const GIFT_SOUNDS: Record<Gift, Sound> = {
  rapid: sound({ ...CLIMB, frequency: 523, sustain: 0.2, jump: 131, jumpAfter: 0.03, repeat: 0.04 }),
  spread: sound({ ...CLIMB, frequency: 392, sustain: 0.2, jump: 196, repeat: 0.1, echo: 0.06 }),
  bubble: sound({ volume: 0.5, frequency: 260, wave: "sine", sustain: 0.25, release: 0.2, slide: 6, repeat: 0.09 }),
  mend: sound({ volume: 0.4, frequency: 700, wave: "rasp", sustain: 0.25, release: 0.1, slide: -14, repeat: 0.11 }),
  pierce: sound({ volume: 0.35, frequency: 300, wave: "sawtooth", sustain: 0.1, release: 0.35, slide: 9 }),
  nova: sound({ volume: 0.8, frequency: 420, wave: "noise", sustain: 0.15, release: 0.8, slide: -0.8, echo: 0.1 }),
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

/** The sounds of the first waves, to build ahead. */
export const COMMON_SOUNDS: readonly Sound[] = [
  SOUNDS.hit,
  ...Object.values(PLAIN_SOUNDS),
  ...Object.values(GIFT_SOUNDS),
];

/** The last invaders step every tick or two, and a nova ends many bombs at once, which would be a buzz and not a beat. */
const MIN_GAP_TICKS: Partial<Record<InvadersEvent["type"], number>> = {
  marched: 7,
  shotsMet: 1,
  groundHit: 3,
  shieldHit: 1,
};

function soundOf(event: InvadersEvent): [Sound | undefined, number?] {
  switch (event.type) {
    case "invaderHit":
      return CRIES[event.species];
    case "woundUp":
    case "attacked":
      return [CALLS[event.species]?.[Number(event.type === "attacked")]];
    case "giftCaught":
      return [GIFT_SOUNDS[event.gift]];
    case "shipCame":
      return [VOICES[event.ship][0]];
    case "partFired":
      return [GUNS[event.attack], VOICES[event.ship][1]];
    default:
      return [PLAIN_SOUNDS[event.type]];
  }
}

/** Returns a function that plays an event's sound. */
export function createSounder(): (event: InvadersEvent, state: InvadersState, effects: Effects) => void {
  const playedAt: Record<string, number> = {};
  return (event, { tick }, effects) => {
    const [sound, pitch] = soundOf(event);
    if (!sound || tick - (playedAt[event.type] ?? -Infinity) < (MIN_GAP_TICKS[event.type] ?? 0)) return;
    playedAt[event.type] = tick;
    effects.play(sound, pitch);
  };
}
