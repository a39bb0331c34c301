import type { InvadersEvent } from "../../../engines/shooter/invaders/events.ts";
import type { Gift, InvadersState, Species } from "../../../engines/shooter/invaders/state.ts";
import type { Effects } from "../../shared/game.ts";
import { sound } from "../../shared/sound/recipe.ts";
import type { Sound } from "../../shared/sound/types.ts";
import { SOUNDS } from "../sounds.ts";
import { later } from "./download.ts";

export type Pitched = [sound?: Sound, pitch?: number];

export const CLIMB = { wave: "triangle", volume: 0.45, release: 0.3, jumpAfter: 0.08 } as const;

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
  bubbleBurst: sound({ volume: 0.6, frequency: 900, wave: "sine", release: 0.2, slide: -7, echo: 0.05 }),
};

/** Each species' last sound, and its pitch. */
const CRIES: Partial<Record<Species, Pitched>> = {
  grub: [SOUNDS.hit, 0.8],
  moth: [SOUNDS.hit, 1],
  seer: [SOUNDS.hit, 1.3],
  hawk: [sound({ volume: 0.4, frequency: 1300, wave: "sawtooth", release: 0.2, slide: -8, noise: 0.6 }), 1],
};

/** Its wind-up, and then its dive. */
const HAWK_CALLS = [
  sound({ volume: 0.2, frequency: 1500, wave: "sawtooth", attack: 0.1, release: 0.3, slide: 2, warble: 22 }),
  sound({ volume: 0.25, frequency: 1200, wave: "triangle", sustain: 0.4, release: 0.4, slide: -2.2 }),
];

const GIFT_SOUNDS: Record<Gift, Sound> = {
  rapid: sound({ ...CLIMB, frequency: 523, sustain: 0.2, jump: 131, jumpAfter: 0.03, repeat: 0.04 }),
  spread: sound({ ...CLIMB, frequency: 392, sustain: 0.2, jump: 196, repeat: 0.1, echo: 0.06 }),
  bubble: sound({ volume: 0.5, frequency: 260, wave: "sine", sustain: 0.25, release: 0.2, slide: 6, repeat: 0.09 }),
  mend: sound({ volume: 0.4, frequency: 700, wave: "rasp", sustain: 0.25, release: 0.1, slide: -14, repeat: 0.11 }),
  pierce: sound({ volume: 0.35, frequency: 300, wave: "sawtooth", sustain: 0.1, release: 0.35, slide: 9 }),
  nova: sound({ volume: 0.8, frequency: 420, wave: "noise", sustain: 0.15, release: 0.8, slide: -0.8, echo: 0.1 }),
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

function soundOf(event: InvadersEvent): Pitched {
  switch (event.type) {
    case "invaderHit":
      return CRIES[event.species] ?? [];
    case "woundUp":
    case "attacked":
      return [HAWK_CALLS[Number(event.type === "attacked")]];
    case "giftCaught":
      return [GIFT_SOUNDS[event.gift]];
    default:
      return [PLAIN_SOUNDS[event.type]];
  }
}

/** Returns a function that plays an event's sound. */
export function createSounder(): (event: InvadersEvent, state: InvadersState, effects: Effects) => void {
  const playedAt: Record<string, number> = {};
  return (event, { tick }, effects) => {
    const [sound, pitch] = later.laterSoundOf?.(event) ?? soundOf(event);
    if (!sound || tick - (playedAt[event.type] ?? -Infinity) < (MIN_GAP_TICKS[event.type] ?? 0)) return;
    playedAt[event.type] = tick;
    effects.play(sound, pitch);
  };
}
