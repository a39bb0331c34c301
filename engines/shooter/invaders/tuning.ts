// The numbers of rules version 1. Lengths are in field pixels, with y growing downwards; speeds are pixels a tick.

export const FIELD = { width: 240, height: 256, margin: 4, groundY: 238 } as const;

export const CANNON = {
  halfWidth: 7,
  /** An invader whose feet get this far has landed. */
  topY: 227,
  barrelLength: 4,
  speed: 1.5,
  lives: 3,
  extraLifeScore: 1500,
  /** 100 ms: a press that comes just before the shot in flight ends still fires. */
  fireBufferTicks: 6,
  /** Keeps a held trigger from drilling through a shield in a blink. */
  reloadTicks: 14,
} as const;

export const SHOT = { speed: 5, length: 6 } as const;

export const FORMATION = {
  columnPitch: 16,
  rowPitch: 14,
  halfWidth: 6.5,
  height: 10,
  drop: 8,
  firstTopY: 48,
  /** Later waves start ever closer to this much lower, and are halfway there after `halfDescentWaves`. */
  maxDescent: 64,
  halfDescentWaves: 8,
  firstStride: 2,
  strideGainPerWave: 0.375,
} as const;

export const POINTS = { grub: 10, moth: 20, seer: 30 } as const;

export const BOMB = {
  maxInFlight: 3,
  length: 7,
  halfWidth: 1.5,
  firstSpeed: 1.25,
  speedGainPerWave: 0.0625,
  maxSpeed: 2.25,
  /** One bomb in this many comes from the column nearest to the cannon. */
  aimedOneIn: 3,
  /** The wait between two bombs, from each score on. */
  reloads: [
    { score: 0, ticks: 80 },
    { score: 200, ticks: 64 },
    { score: 1000, ticks: 50 },
    { score: 2000, ticks: 40 },
    { score: 3000, ticks: 32 },
    { score: 6000, ticks: 24 },
  ],
} as const;

export const SAUCER = {
  topY: 20,
  height: 9,
  halfWidth: 10,
  speed: 0.75,
  /** From one entrance to the next: 25 s, give or take two. */
  intervalTicks: { low: 1380, high: 1620 },
  points: [50, 50, 100, 100, 100, 150, 200, 300],
} as const;

export const SHIELD = { count: 4, width: 24, height: 16, topY: 198, firstLeftX: 27, pitch: 54 } as const;

/** How long each pause in the fighting lasts. */
export const PHASE_TICKS = { arriving: 70, fighting: 0, wrecked: 80, cleared: 100 } as const;

/** 50 ms in which nothing moves, to give a heavy hit its weight. */
export const HIT_STOP_TICKS = 3;
