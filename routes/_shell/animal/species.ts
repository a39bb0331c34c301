// The sixteen animals. Each head is centred on the origin, about 72 wide and 60 high, so that any hat fits any animal.
import type { Species } from "../visitor/nickname.ts";
import {
  around,
  BROWN,
  dot,
  flat,
  GOLD,
  INK,
  line,
  moved,
  ORANGE,
  oval,
  pair,
  PINK,
  shape,
  SKY,
  SLATE,
  tube,
  WHITE,
} from "./shapes.ts";

export interface Anatomy {
  fur: string;
  belly?: string;
  arms?: string;
  /** Feet, or what it has in their place. */
  legs?: string;
  /** Drawn behind the body. */
  tail?: string;
  /** Drawn on the body. */
  coat?: string;
  /** Drawn behind the head. */
  ears?: string;
  skull?: string;
  /** Drawn on the head, under the eyes. */
  face: string;
  /** How far above the usual place the eyes and a hat are. */
  raised?: { eyes: number; hat: number };
}

const CREAM = "#fff1d6";
const CHEEKY = "M0-30C20-30 33-18 35-2L43 9 35 12C29 25 14 30 0 30S-29 25-35 12L-43 9-35-2C-33-18-20-30 0-30Z";
const smile = (y: number): string => shape(`M-6 ${y}q6 2 12 0q-1 8-6 8t-6-8`, "#e8566f");
const nose = (fill: string): string => shape("M-4 7q4-2 8 0q-1 4-4 5q-3-1-4-5", fill);
const snout = (fill: string): string => nose(fill) + pair(line("M0 12v2q3 6 8 1"));
const beak = shape("M-7 8q7-6 14 0L0 18Z", ORANGE);
const whiskers = pair(line("M28 9l13-3M28 14l13 2", INK, 1.4));
const roundEars = (fur: string, inside: string): string => pair(dot(26, -24, 11, fur), flat(dot(26, -24, 6, inside)));
const feet = (fill: string): string => pair(oval(12, 70, 10, 6, fill));

export const ANATOMY: Record<Species, Anatomy> = {
  fox: {
    fur: "#ff8a3d",
    legs: feet("#7a4530"),
    tail: shape("M-16 66C-48 70-56 44-47 26-32 32-30 48-16 52Z", "#ff8a3d") +
      shape("M-47 26q11 5 16 15l-7-1-3 7-9-3q-1-10 3-18", WHITE),
    ears: pair(shape("M10-27 34-48Q40-28 33-10Z", "#ff8a3d"), flat(shape("M20-26 32-38Q34-28 31-18Z", "#7a4530"))),
    skull: CHEEKY,
    face: flat(pair(shape("M-1 10Q14 6 22 5T40 9l-6 2C28 24 14 29-1 29Z", WHITE))) + snout(INK),
  },
  panda: {
    fur: WHITE,
    arms: SLATE,
    legs: feet(SLATE),
    coat: flat(shape("M-16 32h32l5 12q-21 5-42 0Z", SLATE)),
    ears: pair(dot(26, -24, 12, SLATE)),
    face: flat(pair(moved("rotate(-25 15 1)", oval(15, 1, 10, 12, SLATE)), dot(14, 0, 6.6, WHITE))) + snout(INK),
  },
  owl: {
    fur: "#b07c55",
    belly: CREAM,
    legs: feet(ORANGE),
    coat: line("M-9 47q3 4 6 0M3 47q3 4 6 0M-3 55q3 4 6 0", BROWN),
    ears: pair(shape("M12-28Q26-30 36-40 38-24 32-12Z", "#8a5a3a")),
    face: flat(pair(dot(14, 1, 17, CREAM)), pair(dot(14, 0, 9, GOLD))) + beak + line("M-5-23 0-18 5-23", "#8a5a3a"),
  },
  tiger: {
    fur: "#ffa530",
    tail: tube("M-18 62q-26 4-22-22", "#ffa530", 7) + line("M-43 46h6M-38 59l4-4", INK, 3),
    ears: roundEars("#ffa530", WHITE),
    face: flat(
      oval(0, 16, 15, 11, WHITE),
      pair(shape("M-1-30h4L0-13ZM8-29l7 1-5 11ZM34-9l2 6-12 0ZM36 2l-1 6-9-4Z", INK)),
    ) + snout(PINK),
  },
  koala: {
    fur: "#aeb6c8",
    ears: pair(dot(34, -16, 18, "#aeb6c8"), flat(dot(35, -15, 11, "#ffe0e6"))),
    face: oval(0, 7, 6.5, 9, SLATE) + flat(oval(-2, 3, 1.5, 2.5, "#8d93b3")) + line("M-6 21q6 4 12 0"),
  },
  frog: {
    fur: "#74d05a",
    belly: "#e9f9b8",
    legs: pair(oval(21, 60, 9, 10, "#74d05a"), oval(17, 71, 13, 5, "#74d05a")),
    skull: "M-3-22H3A14 14 0 0 1 30-16C48 0 38 30 0 30S-48 0-30-16A14 14 0 0 1-3-22Z",
    face: flat(pair(dot(15, -19, 9, WHITE), dot(3, -2, 1.2, INK))) +
      shape("M-16 7q16 5 32 0q-4 14-16 14T-16 7", "#e8566f") + flat(oval(0, 17, 6, 3, PINK)),
    raised: { eyes: 19, hat: 4 },
  },
  penguin: {
    fur: "#56648f",
    legs: feet(ORANGE),
    ears: line("M0-30q-1-8-6-9M1-30q2-7 7-7", "#56648f", 3),
    face: flat(shape("M0-8C8-26 30-18 30 5 30 22 14 29 0 29S-30 22-30 5C-30-18-8-26 0-8Z", WHITE)) + beak,
  },
  rabbit: {
    fur: "#f6ebe4",
    tail: dot(-24, 61, 8, WHITE),
    ears: pair(moved("rotate(14 14 -20)", oval(15, -37, 9, 21, "#f6ebe4"), flat(oval(15, -38, 4, 14, PINK)))),
    face: shape("M-4 16h8v7h-8Z", WHITE) + snout(PINK) + whiskers,
  },
  lion: {
    fur: "#ffcb5c",
    belly: CREAM,
    tail: tube("M-18 62q-24 4-22-16", "#ffcb5c", 4) + oval(-40, 44, 6, 8, "#d9702e"),
    ears:
      moved("translate(0 -3) scale(1 .86)", around(12, dot(0, -37, 12, "#d9702e")), flat(dot(0, 0, 41, "#d9702e"))) +
      pair(dot(25, -23, 8, "#ffcb5c")),
    face: flat(oval(0, 16, 14, 10, CREAM)) + snout(BROWN),
  },
  dolphin: {
    fur: "#62b8f0",
    belly: "#e4f6ff",
    legs: pair(shape("M0 62q20-2 26 13Q8 78 0 71Z", "#62b8f0")),
    ears: shape("M-12-28Q-6-48 14-47 7-38 12-28Z", "#4a9fdc"),
    face: flat(shape("M-33 10Q0 2 33 10C27 24 14 29 0 29S-27 24-33 10", "#e4f6ff"), oval(-16, -19, 7, 3, SKY)) +
      shape("M-11 15q11 18 22 0Z", "#e8566f") + shape("M-9 6q9-3 18 0c9 4 7 12-9 12s-18-8-9-12", "#62b8f0"),
  },
  bee: {
    fur: GOLD,
    belly: GOLD,
    legs: feet(SLATE),
    tail: pair(moved("rotate(-20 20 40)", oval(36, 38, 18, 10, "#dff4ff"), oval(29, 52, 12, 7, "#dff4ff"))),
    coat: line("M-18 43q18 6 36 0M-18 56q18 7 36 0", INK, 6),
    ears: pair(line("M12-28q2-12 11-15", SLATE, 3), dot(25, -44, 4.5, SLATE)),
    face: flat(shape("M-25-22Q0-39 25-22 10-22 0-14-10-22-25-22", SLATE)) + smile(12),
  },
  giraffe: {
    fur: "#ffd470",
    belly: "#ffd470",
    legs: feet(BROWN),
    coat: flat(dot(-8, 45, 5, "#d98a3d"), dot(8, 53, 6, "#d98a3d"), dot(-7, 60, 4, "#d98a3d")),
    ears: pair(
      tube("M12-28l3-14", "#ffd470", 4),
      dot(15, -45, 5.5, BROWN),
      shape("M28-18q10-14 22-9-2 14-18 16Z", "#ffd470"),
    ),
    face: flat(dot(-17, -18, 6, "#d98a3d"), dot(3, -22, 4.5, "#d98a3d"), dot(22, -15, 4.5, "#d98a3d")) +
      oval(0, 19, 18, 12, CREAM) + flat(pair(dot(6, 14, 1.6, INK))) + line("M-7 21q7 6 14 0"),
  },
  hedgehog: {
    fur: "#f7d9b0",
    tail: pair(shape("M0 30h30l-4 8 9 6-8 5 6 8-9 2 2 8H0", "#8f6040")),
    ears: moved(
      "translate(0 -5) scale(1 .86)",
      around(16, shape("M-10-35 0-50 10-35", "#8f6040")),
      flat(dot(0, 0, 39, "#8f6040")),
    ) + pair(dot(30, -17, 7, "#f7d9b0")),
    face: flat(shape("M-24-23Q0-40 24-23L13-20 9-23 0-12-9-23-13-20Z", "#8f6040")) + dot(0, 9, 3.6, INK) +
      line("M-7 17q7 6 14 0"),
  },
  octopus: {
    fur: "#d78bf0",
    belly: "#d78bf0",
    legs: pair(
      tube("M14 52q14 16 24 8t0-10", "#d78bf0", 8),
      tube("M10 58q6 18 18 13", "#d78bf0", 8),
      tube("M4 60q-1 9 5 12", "#d78bf0", 8),
    ),
    skull: "M0-35C24-35 37-18 37 2S22 30 0 30-37 22-37 2-24-35 0-35Z",
    face: flat(dot(-18, -21, 4.5, "#f0cdfb"), dot(-8, -27, 2.5, "#f0cdfb"), dot(22, -18, 3.5, "#f0cdfb")) + smile(12),
    raised: { eyes: 0, hat: 3 },
  },
  zebra: {
    fur: WHITE,
    legs: feet(SLATE),
    coat: flat(pair(shape("M18 38l3 6-16 1ZM22 49l-1 6-17-2ZM19 59l-4 5-10-4Z", SLATE))),
    ears: pair(shape("M18-25q2-18 15-19 5 14-3 27Z", WHITE), flat(shape("M24-25q2-10 7-13 1 8-2 16Z", PINK))) +
      shape("M-10-28l-2-12 7 3 5-9 5 9 7-3-2 12Z", SLATE),
    face: flat(pair(shape("M-1-30h7L0-12ZM15-28l7 3-12 9ZM31-16l4 7-13-1ZM36-3v6l-11-2Z", SLATE))) +
      oval(0, 19, 17, 12, "#b9b4cc") + flat(pair(dot(6, 14, 1.6, INK))) + line("M-7 21q7 6 14 0"),
  },
  cat: {
    fur: "#9fa9d8",
    legs: feet(WHITE),
    tail: tube("M-18 62q-22 2-19-14t-7-14", "#9fa9d8", 7),
    ears: pair(shape("M10-28 32-44Q37-28 33-12Z", "#9fa9d8"), flat(shape("M20-27 30-35Q32-28 30-20Z", PINK))),
    face: flat(shape("M0-6Q6 8 16 14 16 29 0 29T-16 14Q-6 8 0-6", WHITE)) +
      line("M0-27v8M-8-26l1 6M8-26l-1 6", "#6f79ad", 3) + snout(PINK) + whiskers,
  },
};
