// Costumes for Bonfire's keeper, around the keeper's centre. The game draws the feet under them and the face over them.
import type { Thing } from "../outfit.ts";
import {
  box,
  BROWN,
  dot,
  flat,
  GOLD,
  GREEN,
  INK,
  line,
  ORANGE,
  oval,
  pair,
  PURPLE,
  RED,
  shape,
  SKY,
  SLATE,
  star,
  STEEL,
  tube,
  WHITE,
} from "../shapes.ts";

const cloak = (fill: string): string => shape("M-10-4Q-18 6-18 16 0 23 18 16 18 6 10-4Z", fill);
const hood = (fill: string): string => dot(0, -11, 15, fill);
const peakedHood = (fill: string): string => shape("M13-18A15 15 0 1 1-13-18Q-9-27 3-33 9-26 13-18Z", fill);

/** What the game adds, for a picture of the keeper standing still. */
export const KEEPER_FEET = pair(oval(7, 20, 5, 4, SLATE));
export const KEEPER_FACE = flat(oval(0, -10, 9.5, 8, "#221628"), pair(oval(4, -10, 1.8, 2.8, "#ffd66b")));

export const KEEPERS: Record<Thing<"keeper"> | "usual", string> = {
  usual: cloak("#d9c7ab") + oval(0, 3, 13, 5, RED) + peakedHood("#f3e6cc"),
  ranger: cloak(GREEN) + line("M-15 11q15 4 30 0", BROWN, 4) + box(-3, 10, 6, 6, 1, GOLD) + peakedHood("#7bdc8c") +
    shape("M9-22Q10-36 22-36 21-25 9-22Z", RED),
  ladybird: cloak(RED) + line("M0 4v15") + flat(pair(dot(7, 8, 2.6, INK), dot(12, 14, 2.2, INK))) +
    pair(line("M5-25q1-6 6-8", WHITE), dot(12, -33, 3, GOLD)) + hood(RED) + flat(pair(dot(6, -22, 2, INK))),
  knight: cloak(STEEL) + shape("M-7 3H7V18H-7Z", "#3d9bf5") + flat(star(0, 11, 5, GOLD)) + pair(dot(13, 3, 5, STEEL)) +
    tube("M0-26q2-10 13-6", RED, 5) + hood("#e4eaf4") + line("M0-25v5", SLATE),
  witch: cloak(PURPLE) + flat(star(-8, 12, 3.5, GOLD), star(7, 10, 3, GOLD)) + hood(ORANGE) +
    oval(0, -21, 22, 4.5, PURPLE) + shape("M-11-23-1-38 12-36 6-33 11-23Z", PURPLE) + line("M-9-24H9", GOLD, 2.5),
  astronaut: box(-20, -3, 40, 15, 4, ORANGE) + cloak(WHITE) + box(-7, 8, 14, 7, 2, STEEL) +
    flat(dot(-3, 11.5, 1.6, RED), dot(3, 11.5, 1.6, GREEN)) + line("M11-23l4-8", STEEL) + dot(15, -32, 2.6, RED) +
    dot(0, -11, 17, WHITE) + oval(0, -10, 13.5, 11, SKY),
  monarch: cloak("#d1345b") + tube("M-16 16q16 6 32 0M0 5v13", WHITE, 3) + hood(WHITE) +
    shape("M-12-21-15-35-7-29 0-38 7-29 15-35 12-21Z", GOLD) + flat(dot(0, -26, 2.4, RED)),
};
