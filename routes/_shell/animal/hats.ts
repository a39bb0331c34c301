// What goes on the head, whose top is at y = -30.
import type { Thing } from "./outfit.ts";
import {
  blossom,
  BLUE,
  box,
  BROWN,
  dot,
  flat,
  GOLD,
  GREEN,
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

const dome = (fill: string): string => shape("M-27-20C-27-50 27-50 27-20Q0-26-27-20Z", fill);

export const HATS: Record<Thing<"head">, string> = {
  partyHat: moved(
    "rotate(10)",
    shape("M-16-25 0-54 16-25Q0-19-16-25Z", PURPLE),
    line("M-9-33 8-37M-12-27 12-30M-4-42 4-44", GOLD, 2.6),
    dot(0, -54, 4.5, PINK),
  ),
  cap: dot(0, -43, 3, WHITE) + dome(RED) + shape("M-8-22Q24-32 46-18 22-12-8-22Z", WHITE) +
    flat(star(-4, -33, 6, WHITE)),
  flower: shape("M16-26Q4-38-4-30 4-22 16-26Z", GREEN) + blossom(21, -27, 8, PINK),
  bobbleHat: dot(0, -48, 8, WHITE) + dome(BLUE) + line("M-17-32l6-4 6 4 5-4 5 4 6-4 6 4", WHITE) +
    tube("M-26-20q26-7 52 0", SKY, 7),
  bow: moved(
    "translate(14 -30) rotate(18)",
    pair(shape("M0 0C22-22 28 18 0 2Z", RED), flat(dot(13, -3, 2, WHITE), dot(14, 3, 1.5, WHITE))),
    dot(0, 0, 5, RED),
  ),
  chefHat: shape("M-18-32C-38-38-26-58-12-51-6-61 6-61 12-51 26-58 38-38 18-32Z", WHITE) +
    box(-19, -33, 38, 11, 3, WHITE) + line("M-7-35l-2-8M7-35l2-8", STEEL),
  headphones: tube("M-37-4C-40-46 40-46 37-4", SLATE, 4) + pair(box(31, -13, 13, 26, 6, RED), line("M39-6V6", WHITE)),
  cowboyHat: shape("M-20-26-16-49Q-8-53 0-47 8-53 16-49L20-26Z", "#cf9152") + line("M-17-32h34", RED, 5) +
    shape("M-45-34Q0-20 45-34 40-17 0-18T-45-34Z", BROWN),
  propeller: line("M0-42v-9", SLATE, 3) + pair(oval(12, -52, 11, 3.5, GREEN)) + dot(0, -52, 3, RED) + dome(BLUE) +
    shape("M0-42Q-14-36-13-22L13-22Q14-36 0-42Z", GOLD),
  topHat: moved(
    "rotate(-8)",
    shape("M-17-26-20-55H20L17-26Z", SLATE),
    flat(box(-16.5, -36, 33, 8, 0, RED)),
    box(-29, -29, 58, 7, 3.5, SLATE),
  ),
  pirateHat: shape("M-43-22Q-30-28-24-42 0-60 24-42 30-28 43-22 0-14-43-22Z", SLATE) + line("M-36-23q36 5 72 0", GOLD) +
    line("M-9-36 9-27M9-36-9-27", WHITE, 2.5) + flat(dot(0, -39, 6.5, WHITE), pair(dot(2.5, -39, 1.6, SLATE))),
  vikingHelmet: pair(shape("M22-24Q48-28 40-54 36-38 18-36Z", WHITE)) + dome(STEEL) + tube("M0-41v16", GOLD, 4) +
    tube("M-26-20q26-7 52 0", GOLD, 5),
  unicornHorn: shape("M-8-26 0-58 8-26Z", GOLD) + line("M-6-33l11-3M-4-42l7-2", ORANGE) + blossom(-14, -25, 4.5, SKY) +
    blossom(14, -25, 4.5, PURPLE) + blossom(0, -24, 5, PINK),
  wizardHat: oval(0, -24, 38, 7, PURPLE) + shape("M-21-26Q-12-44-2-57 14-61 25-49L11-49 21-26Q0-20-21-26Z", PURPLE) +
    flat(star(-4, -35, 6, GOLD), star(4, -50, 3.5, GOLD), star(11, -31, 3.5, GOLD)),
  crown: shape("M-22-23-27-47-12-37 0-52 12-37 27-47 22-23Q0-19-22-23Z", GOLD) +
    pair(dot(27, -48, 3, WHITE), dot(14, -29, 2.6, BLUE)) + dot(0, -53, 3.5, WHITE) + dot(0, -31, 4.5, RED),
};
