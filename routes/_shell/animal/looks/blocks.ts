// Tetris's blocks, 30 wide. A look is only light and shade: under it each kind keeps its colour, and over it its mark.
import type { Thing } from "../outfit.ts";
import { around, box, dot, flat, line, moved, oval, pair, shape } from "../shapes.ts";

const centred = (...parts: string[]): string => flat(moved("translate(15 15)", ...parts));
const rim = (colour: string, width: number, half: number): string =>
  line(`M-${half}-${half}H${half}V${half}H-${half}Z`, colour, width);

export const BLOCKS: Record<Thing<"blocks"> | "usual", string> = {
  usual: centred(line("M-12.5 12v-24.5H12", "#ffffff70", 2.6), line("M12.5-11v23.5H-11", "#00000044", 2.6)),
  bricks: centred(
    rim("#00000040", 1.6, 13),
    line("M8.5-5A10 10 0 0 1-5 8.5", "#00000060", 2.4),
    dot(0, 0, 9, "#ffffff38"),
    line("M-9 0a9 9 0 0 1 9-9", "#ffffffcc", 1.6),
  ),
  jelly: centred(
    rim("#00000030", 3, 12.4),
    oval(0, 8, 10.5, 4.5, "#ffffff55"),
    box(-11, -12, 22, 10, 5, "#ffffff66"),
    oval(-7.5, -8.5, 3, 2, "#ffffff"),
    dot(10, 9, 1.3, "#ffffffcc"),
  ),
  faces: centred(
    rim("#00000028", 1.6, 13),
    pair(dot(7, -8.5, 4.2, "#ffffff"), dot(6.4, -8, 2.2, "#221628"), oval(10.5, 4, 2.4, 1.7, "#ffffff77")),
    line("M-6 8.5q6 5 12 0", "#221628", 1.8),
  ),
  biscuits: centred(
    rim("#e9b872", 4, 12.2),
    around(4, ...[-9, -3, 3, 9].map((x) => dot(x, -10.6, 2.3, "#e9b872") + dot(x, -12, 0.9, "#94582a"))),
    line("M-7-4q0-3 3-3", "#ffffffaa", 1.6),
  ),
  neon: centred(
    rim("#0b0820cc", 3, 9.4),
    box(-8, -8, 16, 16, 2, "#ffffff26"),
    rim("#ffffff40", 3.4, 12.2),
    rim("#ffffffe6", 1.1, 12.2),
  ),
  gems: centred(
    ...["#ffffff99", "#00000026", "#00000066", "#ffffff44"].map((light, side) =>
      moved(`rotate(${side * 90})`, shape("M-13-14H13L8-8H-8Z", light))
    ),
    shape("M-8-8H6L-8 6Z", "#ffffff33"),
    shape("M-8-14l1.4 4.6L-2-8l-4.6 1.4L-8-2l-1.4-4.6L-14-8l4.6-1.4Z", "#ffffff"),
  ),
};
