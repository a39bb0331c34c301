// What goes on the face, round the neck, in the hand and on the back.
import type { Thing } from "./outfit.ts";
import {
  around,
  blossom,
  BLUE,
  box,
  BROWN,
  dot,
  flat,
  GOLD,
  GREEN,
  INK,
  line,
  moved,
  ORANGE,
  oval,
  pair,
  PINK,
  PURPLE,
  RED,
  shape,
  SKY,
  SLATE,
  star,
  STEEL,
  tube,
  WHITE,
} from "./shapes.ts";

const bridge = line("M-4-2q4-3 8 0") + pair(line("M25-2l9-3"));
const lens = (d: string, frame: string): string => shape(d, `${frame}44`) + line(d, frame, 3);

/** The eyes are at x = ±14. */
export const EYEWEAR: Record<Thing<"eyes">, string> = {
  glasses: bridge + pair(line("M3 0a11 11 0 1 0 22 0a11 11 0 1 0-22 0", "#1f6fd1", 3)),
  sunglasses: bridge + pair(shape("M3-8h24q1 18-12 18T3-8Z", INK)) + line("M-21 0l5-4M9 0l5-4", WHITE),
  moustache: pair(shape("M0 11C8 4 14 16 23 8 24 22 6 22 0 15Z", "#6b4226")),
  heroMask: pair(
    `<path fill-rule="evenodd" fill="${RED}" d="M0-7Q16-15 37-11 33 14 14 11L0 6ZM7 0a7 7.5 0 1 0 14 0a7 7.5 0 1 0-14 0"/>`,
  ),
  heartGlasses: bridge + pair(lens("M15-7C22-17 38-3 15 12-8-3 8-17 15-7Z", "#ff3d84")),
  snorkel: tube("M12 20q28 6 28-12v-34", ORANGE, 4) +
    lens("M-18-11h36q10 0 10 11T16 10Q6 10 0 3-6 10-16 10-28 11-28 0t10-11Z", "#10b5c9"),
  starGlasses: bridge + pair(lens("M16-16l5 8 10 2-6 8 1 10-10-4-10 4 1-10-6-8 10-2Z", "#f5a300")),
};

const COLLAR = "M-18 29q18 11 36 0";
const NECKLACE = [[-18, 30], [18, 30], [-10, 35], [10, 35], [0, 37]] as const;
const BRIGHTS = [BLUE, PURPLE, ORANGE, GREEN, PINK];

export const NECKWEAR: Record<Thing<"neck">, string> = {
  bowTie: pair(shape("M0 34 15 27q3 7 0 15Z", RED)) + dot(0, 34, 3.6, RED),
  scarf: tube("M11 35l3 19", GREEN, 8) + line("M9 44l7-1M10 50l7-1", WHITE, 2.5) + tube(COLLAR, GREEN, 8),
  bandana: shape("M-21 27Q0 36 21 27 14 42 0 50-14 42-21 27Z", BLUE) +
    flat(pair(dot(9, 36, 1.6, WHITE)), dot(0, 42, 1.6, WHITE)),
  bell: tube(COLLAR, RED, 3) + dot(0, 39, 6, GOLD) + line("M0 41v4M-5 38H5", INK, 1.4),
  beads: NECKLACE.map(([x, y], index) => dot(x, y, 4.5, BRIGHTS[index]!)).join(""),
  tie: shape("M-2 36-7 54 0 61 7 54 2 36Z", PURPLE) + line("M-3 46l6-3M-4 53l8-4", GOLD) +
    shape("M-5 30H5L3 37H-3Z", PURPLE),
  garland: NECKLACE.map(([x, y], index) => blossom(x * 1.15, y, 4, index % 3 ? PINK : WHITE)).join(""),
  medal: tube("M-12 30 0 41 12 30", BLUE, 4) + dot(0, 46, 9, GOLD) + flat(star(0, 46, 6, ORANGE)),
};

/** Each is held at the origin. */
export const HELD: Record<Thing<"hand">, string> = {
  balloon: line("M0 4Q14-20 10-52", "#8d93b3", 1.5) + shape("M7-50h6l-3-5Z", RED) + oval(10, -69, 13, 16, RED) +
    flat(oval(5, -75, 2.5, 4, WHITE)),
  iceCream: shape("M-4-14 4 8 12-14Z", "#eab676") + dot(4, -18, 9, PINK) + dot(5, -28, 7, WHITE) +
    dot(6, -36, 2.6, RED),
  football: moved(
    "translate(7 -6)",
    dot(0, 0, 13, WHITE),
    flat(shape("M0-5 5-1 3 4H-3L-5-1Z", INK), around(5, oval(0, -11, 3.5, 2, INK))),
    around(5, line("M0-4v-7", INK, 1)),
  ),
  lollipop: tube("M0 6 6-16", WHITE, 2) + dot(8, -24, 12, PINK) +
    line("M8-24a2 2 0 0 1 4 0a4 4 0 0 1-8 0a6 6 0 0 1 12 0a8 8 0 0 1-8 8", WHITE, 2.2),
  paintbrush: tube("M-2 8 7-18", BROWN, 3) + tube("M7-18l1-3", STEEL, 4) + shape("M4-24Q2-34 15-39 18-26 12-22Z", BLUE),
  guitar: moved(
    "rotate(50)",
    tube("M0 10v-30", BROWN, 3),
    box(-4, -27, 8, 9, 2, SLATE),
    shape("M0 4C12 4 7 14 11 19 16 36-16 36-11 19-7 14-12 4 0 4Z", RED),
    dot(0, 16, 3, INK),
    line("M-4 25h8", GOLD),
  ),
  wand: tube("M-1 6 8-20", PURPLE, 2.5) + star(9, -26, 11, GOLD) + flat(star(19, -42, 4, PINK), star(21, -10, 3, BLUE)),
  trophy: moved(
    "translate(6 0)",
    pair(tube("M9-26q9 0 1 10", GOLD, 1.5)),
    shape("M-11-30h22Q11-12 3-10V-3H-3v-7Q-11-12-11-30Z", GOLD),
    box(-8, -4, 16, 7, 2, BROWN),
    flat(star(0, -21, 5, ORANGE)),
  ),
};

export const BACKS: Record<Thing<"back">, string> = {
  cape: shape("M-20 24H20Q40 40 46 70 34 66 24 72H-24Q-34 66-46 70-40 40-20 24Z", RED),
  butterflyWings: pair(
    shape("M10 44C50 40 54 78 30 70Z", PURPLE),
    shape("M10 40C40-14 78 24 44 46Z", PINK),
    flat(dot(45, 26, 6, WHITE), dot(36, 61, 4, GOLD)),
  ),
  surfboard: moved(
    "rotate(-16 -30 30)",
    shape("M-38-34C-18-6-22 50-28 72H-48C-54 50-58-6-38-34Z", "#35d0c0"),
    line("M-38-26V69", GOLD, 5),
  ),
  jetpack: pair(
    shape("M26 58q0 12 8 18 8-6 8-18Z", ORANGE),
    flat(shape("M30 58q1 8 4 11 3-3 4-11Z", GOLD)),
    box(24, 28, 20, 31, 4, STEEL),
    shape("M24 32Q34 8 44 32Z", RED),
  ),
  dragonWings: pair(
    shape("M14 40Q30 20 48 8 60 26 57 50 50 42 44 54 36 46 28 58Z", GREEN),
    line("M48 9 44 52M48 9 29 55", "#278a4a", 1.5),
  ),
  rainbow:
    [RED, ORANGE, GOLD, GREEN, BLUE].map((colour, index) =>
      line(`M${index * 4 - 56} 50V4a${56 - index * 4} ${56 - index * 4} 0 0 1 ${112 - index * 8} 0V50`, colour, 4.4)
    ).join("") + pair(shape("M40 62a7 7 0 0 1-1-14 8 8 0 0 1 15-1 7 7 0 0 1-1 15Z", SKY)),
};
