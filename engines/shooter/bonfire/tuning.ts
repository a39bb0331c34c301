// The numbers that both modes share, and Duel's own. Lengths are arena pixels, speeds are pixels a second, and sixty ticks make a second.
// Changing one changes how stored games replay, so it needs a new rules version.

export const ARENA = { width: 1280, height: 720 } as const;
export const CAMPFIRE = { x: 640, y: 360, reach: 50 } as const;

/** How long a press waits for the moment when it can be carried out. */
export const BUFFER_TICKS = 6;
/** How long the world stands still after a heavy hit. */
export const HIT_STOP_TICKS = 3;
/** The share of a knock-back's speed that is left after each tick. */
export const KNOCK_DECAY = 0.82;

export const PLAYER = {
  radius: 20,
  start: { x: 640, y: 432 },
  energyPerSecond: 50,
  knockBack: 64,
  graceTicks: 27,
} as const;

export const FIREBALL = {
  energy: 30,
  speed: 470,
  radius: 10,
  intervalTicks: 27,
  slowdown: 0.55,
  burstRadius: 56,
  share: 1,
  burstShare: 0.75,
} as const;

export const DODGE = { energy: 30, distance: 100, ticks: 15, cooldownTicks: 9 } as const;
export const FLASK = { count: 5, share: 0.4, ticks: 36 } as const;

/** No enemy's radius is larger. Most things are further apart than this allows, and need no closer look. */
export const LARGEST_RADIUS = 58;

export const ENEMIES = {
  triangle: { health: 50, radius: 20, speed: 133, knockBack: 46 },
  small: { health: 1, radius: 12, speed: 170, knockBack: 0 },
  boss: { health: 1000, radius: 54, speed: 160, knockBack: 0 },
} as const;

export const TRIANGLE = {
  /** An idle triangle notices a player this close, and gives up on one beyond `giveUpRange`. */
  zone: 320,
  giveUpRange: 520,
  strikeRange: 100,
  idleSpeed: 26,
  /** An idle triangle drifts in from the wall until it is this close to the campfire. */
  idleRing: 330,
} as const;

export const ATTACKS = {
  lunge: { windUpTicks: 45, fixedTicks: 45, distance: 150, lungeTicks: 13, damage: 18, recoverTicks: 40 },
  nip: { windUpTicks: 45, fixedTicks: 45, distance: 150, lungeTicks: 13, damage: 12, recoverTicks: 40 },
  sprint: { windUpTicks: 45, fixedTicks: 16, distance: 300, lungeTicks: 15, damage: 22, recoverTicks: 24 },
  heavy: { windUpTicks: 90, fixedTicks: 16, distance: 600, lungeTicks: 22, damage: 37, recoverTicks: 48 },
  chain: { windUpTicks: 90, fixedTicks: 16, distance: 450, lungeTicks: 20, damage: 17, recoverTicks: 48 },
  summon: { windUpTicks: 45, fixedTicks: 0, distance: 0, lungeTicks: 0, damage: 0, recoverTicks: 24 },
} as const;

export const BOSS = {
  /** Each phase deals its attacks from a shuffled deck of ten, so that the odds hold within a single fight. */
  decks: {
    1: { sprint: 7, heavy: 3, chain: 0, summon: 0 },
    2: { sprint: 4, heavy: 2, chain: 3, summon: 1 },
  },
  strikeRange: 210,
  /** A chase that has not caught up by now ends in an attack all the same. */
  chaseTicks: 150,
  circleTicks: { least: 12, most: 30 },
  circleRange: 240,
  backingSpeed: 70,
  phaseTwoSpeedFactor: 2,
  damageSpreadPercent: 10,
  chainLunges: 3,
  chainGapTicks: 32,
  hitsToStagger: 5,
  staggerTicks: 24,
  transformTicks: 90,
  sprintSmalls: { least: 1, most: 2 },
  summonSmalls: { least: 2, most: 4 },
} as const;

export const WAVES = [
  { tick: 360, count: 2 },
  { tick: 1200, count: 2 },
  { tick: 1920, count: 3 },
  { tick: 2520, count: 4 },
  { tick: 3000, count: 4 },
] as const;

export const ROUND = {
  markTicks: 60,
  bossTick: 3480,
  bossMarkTicks: 120,
  damageFactor: 1.25,
  healthFactor: 1.1,
  bossHealthFactor: 1.3,
  extraPerWave: 1,
  /** Later rounds are as hard as this one, which keeps every number in range. */
  hardest: 50,
  mostPerWave: 12,
  mostEnemies: 40,
} as const;

export const COINS = {
  healthPerCoin: 20,
  value: { least: 10, most: 14 },
  /** Past these counts, coins grow in value instead of in number. */
  mostPerKill: 60,
  mostInArena: 160,
  scatterTicks: 30,
  scatterSpeed: { least: 120, most: 380 },
  scatterDecay: 0.92,
  /** Speed gained in each tick of the flight to the player. */
  pull: 24,
  graveReach: 40,
} as const;

export const STATS = ["hp", "str", "dex"] as const;
export const LEVELS = {
  lowest: 10,
  highest: 99,
  /** The curves below give a value at each of these levels, and run straight in between. */
  anchors: [10, 20, 50, 99],
  health: [100, 195, 367, 472],
  damage: [20, 27, 46, 67],
  speed: [200, 220, 260, 300],
  energy: [100, 120, 165, 220],
} as const;
