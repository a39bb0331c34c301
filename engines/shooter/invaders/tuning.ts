// The numbers that every mode shares. Lengths are in field pixels, with y growing downwards; speeds are pixels a tick.

export const FIELD = { width: 240, height: 256, margin: 4, groundY: 238 } as const;

export const CANNON = {
  halfWidth: 7,
  /** An invader whose feet get this far has landed. */
  topY: 227,
  barrelLength: 4,
  speed: 1.5,
  /** 100 ms: a press that comes just before the cannon is ready still fires. */
  fireBufferTicks: 6,
  /** How far from the middle each of two cannons starts. */
  pairOffset: 54,
} as const;

export const SHOT = { speed: 5, length: 6 } as const;

export const FORMATION = { columnPitch: 16, rowPitch: 14, halfWidth: 6.5, height: 10, drop: 8 } as const;

export const GLIDE = {
  /** Each invader swoops in for this long, and this long after the one before. */
  swoopTicks: 80,
  swoopGapTicks: 4,
  descent: 0.018,
  /** How much faster the last invader is than a full formation. */
  hurry: 0.5,
  windUpTicks: 48,
} as const;

export const BOMB = {
  length: 7,
  halfWidth: 1.5,
  /** One bomb in this many comes from the column nearest to the cannon. */
  aimedOneIn: 3,
} as const;

/** How much wider than a bomb each missile is, to either side. */
export const MISSILES = { wide: 9, orb: 1, sting: 0, icicle: 0, star: 1 } as const;
export const WIDE_BOMB_SPEED = 0.6;

export const SAUCER = {
  topY: 20,
  height: 9,
  halfWidth: 10,
  speed: 0.75,
  /** From one entrance to the next: 25 s, give or take two. */
  intervalTicks: { low: 1380, high: 1620 },
  points: [50, 50, 100, 100, 100, 150, 200, 300],
} as const;

export const SHIP = {
  topY: 36,
  arrivalTicks: 120,
  partHeight: 14,
  windUpTicks: 54,
  volleyGapTicks: 10,
  beam: { ticks: 40, halfWidth: 4 },
  curtain: { pitch: 12, gapHalfWidth: 24, furthestGap: 50 },
  points: { part: 250, core: 1000 },
} as const;

export const GIFT = {
  speed: 0.8,
  /** How far from the cannon's middle one is still caught. */
  reach: 14,
  lastsTicks: { rapid: 540, spread: 540, pierce: 540, bubble: 1080 },
  graceTicks: 75,
  /** Rapid fire reloads in this share of the usual time. */
  rapidShare: 0.55,
  spreadSpeed: 0.9,
  points: 50,
} as const;

/** What each medal adds to the score, and each life that is left after the last wave. */
export const BONUS = { medal: 100, life: 500 } as const;

export const SHIELD = { count: 4, width: 24, height: 16, topY: 198, firstLeftX: 27, pitch: 54 } as const;

/** How long each pause in the fighting lasts. */
export const PHASE_TICKS = { arriving: 70, fighting: 0, wrecked: 80, cleared: 100 } as const;
/** A campaign stays this long on a cleared wave, to show its medals. */
export const MEDAL_TICKS = 190;

/** 50 ms in which nothing moves, to give a heavy hit its weight. */
export const HIT_STOP_TICKS = 3;
