// Invaders' cannon, in the game's own pixels: 15 by 11, the size of what can be hit. Each row is its left half.
import type { Thing } from "../outfit.ts";
import { box, flat, GOLD, GREEN, ORANGE, PINK, PURPLE, RED, SKY, STEEL, WHITE } from "../shapes.ts";

const COLOURS: Record<string, string> = {
  w: WHITE,
  r: RED,
  y: GOLD,
  o: ORANGE,
  g: GREEN,
  G: "#278a4a",
  b: "#4cc9f0",
  B: "#2b63b8",
  s: SKY,
  e: STEEL,
  E: "#77829f",
  p: PURPLE,
  i: PINK,
  k: "#1b1733",
};

function pixels(halves: string): string {
  const rows = halves.split(" ").map((half) => [...half, ...[...half].reverse().slice(1)]);
  return flat(
    ...rows.flatMap((row, y) => row.map((letter, x) => letter === "." ? "" : box(x, y, 1, 1, 0, COLOURS[letter]!))),
  );
}

export const CANNONS: Record<Thing<"cannon"> | "usual", string> = {
  usual: pixels("......sw ......bb ......bb .....sbb ....ssyy ..sssbyy .sbbbbbb sbbBBBBB .EeEEeEE EekekekE .EEeEEeE"),
  rocket: pixels(".......r ......rr .....rrr .....www .....wBb ..r..wBB ..r.ewww .rrreeww rrrreerr rr..EEEE r....oyy"),
  saucer: pixels(".......y .....sss ....sggg ....skgg ....sggg ..pppppp pppppppp pypypypy .BBBBBBB ...e..ss ..ee...."),
  castle: pixels(".......y ......rr .....rrr e.e..eee eee..eek eeeE.eee ekeEeeee eeeEeeEE eeeEeEoo eEeEeEoo eeeEeEoo"),
  whale: pixels("....s.sw .....s.s .......s ...bbbbb ..bbbbbb .bbwkbbb .bbkkbbb .bibbkbb BBbbbbkk B.wwwwww ...wswsw"),
  robot: pixels(".......r .......E ...eeeee ..rekkkk ..rekgkk ...ekkkk y..eeeww EEEooooo E..ooyor ..EEEEEE ..EkEkEk"),
  dragon: pixels(".......y ....y.oy ....yggo G...gwkg GG..gggg GpG.gkgg GppG.gww GpppGggy Gp.pggyy G...ggyy ...wgg.g"),
};
