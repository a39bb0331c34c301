// The board's marks, within 50 of the origin. Every X stays a warm cross and every O cool and round.
import type { Thing } from "../outfit.ts";
import {
  around,
  blossom,
  BLUE,
  box,
  dot,
  flat,
  GOLD,
  GREEN,
  line,
  moved,
  ORANGE,
  oval,
  PINK,
  PURPLE,
  RED,
  shape,
  SKY,
  star,
  tube,
  WHITE,
} from "../shapes.ts";

const crossed = (...upright: string[]): string => moved("rotate(45)", ...upright) + moved("rotate(-45)", ...upright);
const circle = (radius: number): string =>
  `M-${radius} 0a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0-${2 * radius} 0`;

export const MARKS: Record<Thing<"marks"> | "usual", { X: string; O: string }> = {
  usual: { X: crossed(line("M0-40V40", "#e0402a", 15)), O: line(circle(31), "#2470d4", 15) },
  crayons: {
    X: crossed(
      shape("M-9-30 0-50 9-30Z", RED),
      box(-9, -30, 18, 76, 3, RED),
      box(-9, -20, 18, 54, 0, PINK),
      line("M-8-13H8M-8 27H8", RED, 3),
    ),
    O: line("M6-36C-46-40-48 34-2 36S48-30 0-29-36 30 2 29 40-36-8-32-42 12-22 26", BLUE, 7),
  },
  sweets: {
    X: crossed(tube("M0-42V42", RED, 15), ...[-34, -17, 0, 17, 34].map((y) => line(`M-5 ${y + 3}l10-6`, WHITE, 5))),
    O: tube(circle(27), "#eab676", 25) + line(circle(26), "#5cc2ff", 18) +
      around(5, line("M-3-29l6 3", WHITE, 3), line("M13-19l4-4", GOLD, 3)),
  },
  puppy: {
    X: crossed(shape("M-6-30C-24-42-6-56 0-44 6-56 24-42 6-30V30C24 42 6 56 0 44-6 56-24 42-6 30Z", "#ffc98f")),
    O: tube(circle(31), BLUE, 13) + around(8, flat(dot(0, -31, 3, WHITE))) + dot(0, 35, 11, GOLD) +
      flat(star(0, 35, 7, ORANGE)),
  },
  garden: {
    X: crossed(
      shape("M0-32-11-48l7 3 4-8 4 8 7-3Z", GREEN),
      shape("M-11-28C-11-40 11-40 11-28Q9 20 0 48-9 20-11-28Z", ORANGE),
      line("M-9-20h7M2 22h4M-5 30h3", "#c2571a"),
    ),
    O: tube(circle(30), GREEN, 7) + around(4, blossom(0, -30, 8.5, SKY), blossom(21, -21, 8, PURPLE)),
  },
  seaside: {
    X: crossed(
      tube("M0 46V-10", "#e08b4a", 6),
      shape("M0-12C-20-24-12-50 0-50S20-24 0-12Z", RED),
      line("M-9-33H9", WHITE, 5),
    ),
    O: tube(circle(29), WHITE, 19) + around(4, shape("M-12-37q12-4 24 0L7-18q-7-2-14 0Z", BLUE)),
  },
  space: {
    X: crossed(
      shape("M-6 32Q-7 44 0 54 7 44 6 32Z", GOLD),
      shape("M0 10 16 36H-16Z", RED),
      shape("M0-52Q18-28 8 33H-8Q-18-28 0-52Z", ORANGE),
      dot(0, -26, 4.5, WHITE),
    ),
    O: dot(0, 0, 33, BLUE) + flat(oval(-10, -14, 12, 6, SKY), dot(16, -8, 5, SKY)) +
      moved("rotate(-18)", tube("M-33-5C-78 24 78 24 33-5", PURPLE, 5)) + star(34, -34, 8, GOLD),
  },
};
