// The game of 1978. Golden replays freeze every number here.
import { FORMATION } from "../tuning.ts";
import { recruit, SPECIES } from "./species.ts";
import type { Content, Wave } from "./types.ts";

/** The formations, which repeat in this order. */
// deno-fmt-ignore
const PATTERNS: readonly (readonly string[])[] = [
  ["sssssssssss",
   "mmmmmmmmmmm",
   "mmmmmmmmmmm",
   "ggggggggggg",
   "ggggggggggg"],

  ["sssssssssss",
   "mmmmmmmmmmm",
   ".mmmmmmmmm.",
   "..ggggggg..",
   "...ggggg...",
   "....ggg...."],

  ["sss.sSs.sss",
   "mmm.mmm.mmm",
   "mmm.mmm.mmm",
   "ggg.ggg.ggg",
   "ggg.gGg.ggg"],

  ["....sSs....",
   "..sssssss..",
   "MmmmmmmmmmM",
   "mmmmmmmmmmm",
   "..ggggggg..",
   "....gGg...."],

  ["S.s.s.s.s.S",
   "mmmmmmmmmmm",
   "m.m.M.M.m.m",
   "ggggggggggg",
   "G.g.g.g.g.G"],

  ["ss.......ss",
   "sss..S..sss",
   "mmmmmMmmmmm",
   ".mmmmMmmmm.",
   "ggg.GGG.ggg",
   "gg.......gg"],

  ["sssssssssss",
   "mm..SSS..mm",
   "mm..MMM..mm",
   "ggggggggggg",
   "GgGgGgGgGgG"],
];

const FULL_COUNT = 55;
const FIRST_BOTTOM_Y = 48 + 4 * FORMATION.rowPitch;
/** Later waves start ever closer to `most` pixels lower, and are halfway there after `halfwayWaves`. */
const DESCENT = { most: 64, halfwayWaves: 8 };
const STRIDE = { first: 2, gainPerWave: 0.375 };
const BOMB_SPEED = { first: 1.25, gainPerWave: 0.0625, most: 2.25 };
/** The wait between two bombs, from each score on. */
const BOMB_RELOADS = [
  { score: 0, ticks: 80 },
  { score: 200, ticks: 64 },
  { score: 1000, ticks: 50 },
  { score: 2000, ticks: 40 },
  { score: 3000, ticks: 32 },
  { score: 6000, ticks: 24 },
];

function wave(number: number): Wave {
  const earlierWaves = number - 1;
  const rows = PATTERNS[earlierWaves % PATTERNS.length]!.map((row) => Array.from(row, recruit));
  // Patterns differ in height, so it is the bottom row that starts lower each time.
  const bottomY = FIRST_BOTTOM_Y + DESCENT.most * earlierWaves / (earlierWaves + DESCENT.halfwayWaves);
  // A smaller formation steps more often. Its shorter stride keeps every wave just a little faster than the last.
  const pace = (STRIDE.first + earlierWaves * STRIDE.gainPerWave) * rows.flat().filter(Boolean).length / FULL_COUNT;
  return { squads: [{ rows, motion: "march", bottomY, pace, direction: number % 2 === 1 ? 1 : -1 }] };
}

export const CLASSIC: Content = {
  species: SPECIES,
  wave,
  lives: 3,
  extraLifeScores: [1500],
  hasShields: true,
  reloadTicks: 14,
  maxBombs: 3,
  bombSpeed: (wave) => Math.min(BOMB_SPEED.first + (wave - 1) * BOMB_SPEED.gainPerWave, BOMB_SPEED.most),
  bombReloadTicks: ({ score }) => BOMB_RELOADS.findLast((reload) => score >= reload.score)!.ticks,
};
