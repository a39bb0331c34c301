// Power-ups and medals, in the letters of `pictures.ts`.
// deno-fmt-ignore-file
import type { Gift } from "../../../../../engines/shooter/invaders/state.ts";
import { frames, palette, type Picture } from "./pictures.ts";

/** Sets a sign of 7 × 7 in a rounded tile. */
function tile(sign: string[]): string[] {
  return ["..+++++++..", ".+#######+.", ...sign.map((row) => `+#${row.replaceAll(".", "#")}#o`), ".o#######o.", "..ooooooo.."];
}

const SIGNS = frames(
  "...ww.. w..w..w ..www.. ..www.. ...w... w..w..w",
  "..ww... w..w..w .w...w. ..www.. ..www.. .w.w.w.",
  ".ww.... .w.w.w. w.w...w wwwwwww .wwwww. ..www..",
  ".wwwww. .w.w.w. w.....w wwwwwww ...w... wwwawww",
  "....ww. ..www.. w.....w wwwwwww kk.w.kk ..www..",
  "...ww.. ..www.. .w...w. ..www.. ...w... .w.w.w.",
  "..ww... ...w... ..www.. ..www.. ...w... w..w..w",
).map((sign) => [tile(sign)]);

export const GIFT_PICTURES: Record<Gift, Picture> = {
  rapid: { frames: SIGNS[0]!, palette: palette("#d98a00", "#ffe66b", "#8a4b10", "") },
  spread: { frames: SIGNS[1]!, palette: palette("#d6338f", "#ffc0e0", "#84215f", "") },
  bubble: { frames: SIGNS[2]!, palette: palette("#1f8fe0", "#c4f4ff", "#1c4fa0", "") },
  mend: { frames: SIGNS[3]!, palette: palette("#1fa85c", "#c6f98a", "#14633f", "") },
  pierce: { frames: SIGNS[4]!, palette: palette("#8552f0", "#e4d9ff", "#4b2ba8", "") },
  nova: { frames: SIGNS[5]!, palette: palette("#e03c31", "#ffc27a", "#8f1d2c", "#ffe66b") },
};

/** A star, a heart and a stopwatch, in the order of `MEDALS`. */
export const MEDAL_PICTURES: Picture[] = frames(
  "....+.... .++...++. ...+++...",
  "...+#+... +w#+.+##+ ....o..+.",
  "++++#++++ +###+###o ..+++++..",
  ".+##w##o. +#######o .+wwkww#.",
  "..#####.. .+#####o. +wwwkwww#",
  "..#####.. ..####o.. +wwwkkkw#",
  ".+##o##o. ...##o... #wwwwwwwo",
  ".#oo.oo#. ....o.... .#wwwwwo.",
  ".o.....o. ......... ..ooooo..",
).map((rows, index) => ({
  frames: [rows],
  palette: [
    palette("#ffd23f", "#fff6c9", "#d8882c", ""),
    palette("#ff5d7c", "#ffc0d0", "#b3284c", ""),
    palette("#4cc9f0", "#c4f4ff", "#2b63b8", ""),
  ][index]!,
}));
