import type { Formation, Invader, Species } from "./state.ts";
import { FIELD, FORMATION } from "./tuning.ts";

const SPECIES_BY_LETTER: Record<string, Species> = { g: "grub", m: "moth", s: "seer" };

/** The formations, which repeat in this order. A letter is a species, and a capital one wears armour. */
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

const CLASSIC_COUNT = 55;

/** The formation that opens a wave. The first wave is 1. */
export function createFormation(wave: number): Formation {
  const earlierWaves = wave - 1;
  const pattern = PATTERNS[earlierWaves % PATTERNS.length]!;
  const descent = FORMATION.maxDescent * earlierWaves / (earlierWaves + FORMATION.halfDescentWaves);
  // Patterns differ in height, so it is the bottom row that starts lower each time.
  const bottomY = FORMATION.firstTopY + (PATTERNS[0]!.length - 1) * FORMATION.rowPitch + descent;

  const invaders: Invader[] = [];
  [...pattern].reverse().forEach((row, rowsBelow) => {
    [...row].forEach((letter, column) => {
      const species = SPECIES_BY_LETTER[letter.toLowerCase()];
      if (!species) return;
      const x = FIELD.width / 2 + (column - (row.length - 1) / 2) * FORMATION.columnPitch;
      const y = bottomY - rowsBelow * FORMATION.rowPitch;
      invaders.push({ x, y, species, column, armoured: letter !== letter.toLowerCase(), pose: 0 });
    });
  });

  // A smaller formation steps more often. Its shorter stride keeps every wave just a little faster than the last.
  const stride = (FORMATION.firstStride + earlierWaves * FORMATION.strideGainPerWave) * invaders.length / CLASSIC_COUNT;
  return { invaders, next: 0, direction: wave % 2 === 1 ? 1 : -1, stride, dropping: false };
}
