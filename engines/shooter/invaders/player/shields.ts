import type { Shield } from "../state.ts";
import { SHIELD } from "../tuning.ts";

function toRows(picture: string[]): number[] {
  return picture.map((row) => [...row].reduce((bits, pixel, column) => pixel === "#" ? bits | 1 << column : bits, 0));
}

const WHOLE_SHIELD = toRows([
  "........########........",
  ".....##############.....",
  "...##################...",
  "..####################..",
  ".######################.",
  ".######################.",
  "########################",
  "########################",
  "########################",
  "########################",
  "########################",
  "#########......#########",
  "#######..........#######",
  "######............######",
  "######............######",
  "######............######",
]);

/** What a blast takes out of a shield, centred on the pixel that was hit. */
const CRATER = toRows([
  "#..#..#",
  "..###..",
  ".#####.",
  "#######",
  ".#####.",
  "..###.#",
  ".#.#...",
]);
const CRATER_RADIUS = 3;

export function createShields(): Shield[] {
  return Array.from({ length: SHIELD.count }, () => [...WHOLE_SHIELD]);
}

export function shieldLeftX(index: number): number {
  return SHIELD.firstLeftX + index * SHIELD.pitch;
}

/**
 * Follows a projectile down or up the line `x`, from `fromY` to `toY`. At the first shield pixel in its way it blasts a
 * crater and returns that pixel's y; with a clear path it returns null.
 */
export function strikeShield(shields: Shield[], x: number, fromY: number, toY: number): number | null {
  if (Math.max(fromY, toY) < SHIELD.topY || x < SHIELD.firstLeftX) return null;
  const index = Math.floor((x - SHIELD.firstLeftX) / SHIELD.pitch);
  const shield = shields[index];
  const column = Math.floor(x) - shieldLeftX(index);
  if (!shield || column >= SHIELD.width) return null;

  const step = toY < fromY ? -1 : 1;
  const endRow = Math.floor(toY) - SHIELD.topY + step;
  for (let row = Math.floor(fromY) - SHIELD.topY; row !== endRow; row += step) {
    if (row < 0 || row >= SHIELD.height || (shield[row]! >> column & 1) === 0) continue;
    CRATER.forEach((bits, line) => clearBits(shield, row + line - CRATER_RADIUS, bits << column >> CRATER_RADIUS));
    return SHIELD.topY + row;
  }
  return null;
}

/** Wipes a rectangle out of the shields, and says whether anything stood there. */
export function wipeShields(shields: Shield[], left: number, top: number, right: number, bottom: number): boolean {
  let wiped = false;
  shields.forEach((shield, index) => {
    const first = Math.max(0, Math.floor(left) - shieldLeftX(index));
    const end = Math.min(SHIELD.width, Math.ceil(right) - shieldLeftX(index));
    if (first >= end) return;
    for (let y = Math.floor(top); y < bottom; y++) {
      wiped = clearBits(shield, y - SHIELD.topY, (1 << end) - (1 << first)) || wiped;
    }
  });
  return wiped;
}

function clearBits(shield: Shield, row: number, bits: number): boolean {
  if (row < 0 || row >= SHIELD.height || (shield[row]! & bits) === 0) return false;
  shield[row]! &= ~bits;
  return true;
}
