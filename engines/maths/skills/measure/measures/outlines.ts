// The shapes whose perimeter or area is asked for.
import type { Random } from "../../../../random.ts";
import type { Outline } from "../../../figures/shape/flat.ts";
import { anglesOf, type Corner, corner, turned } from "../../../figures/shape/geometry.ts";
import type { FigureOf } from "../../../figures/table.ts";
import { listOf } from "../working.ts";

export type Squares = FigureOf<"squares">;

/** Only the sides that are `given` have their lengths written. */
export function outlineOf(
  random: Random,
  family: Outline["family"],
  corners: Corner[],
  given: (side: number) => boolean,
): Outline {
  const labels = corners.map((_, side) => given(side) ? "length" as const : "none" as const);
  return { kind: "outline", family, corners, unit: random.pick(["cm", "m"]), labels };
}

/** Its top and its right side are labelled. */
export function rectangle(random: Random, width: number, height: number): Outline {
  return outlineOf(random, "rectangle", [[0, 0], [width, 0], [width, height], [0, height]], (side) => side < 2);
}

/**
 * Any way up. Its second and third sides make the notch, and its last two are the longest.
 * One short side each way has no label, so that it must be worked out.
 */
export function lShape(random: Random): Outline {
  const [arm, notch, deep, foot] = [random.int(3, 6), random.int(3, 6), random.int(3, 6), random.int(3, 5)];
  const [width, height] = [arm + notch, deep + foot];
  const corners: Corner[] = [[0, 0], [arm, 0], [arm, deep], [width, deep], [width, height], [0, height]];
  const bare = [random.pick([0, 2]), random.pick([1, 3])];
  return outlineOf(random, "rectilinear", turned(corners, 90 * random.int(0, 3)), (side) => !bare.includes(side));
}

/** The corner that is so far from 0, 0 and so far from `base`, 0. `way` is −1 for above them. */
function apex(base: number, fromStart: number, fromEnd: number, way: number): Corner {
  const x = (base * base + fromStart * fromStart - fromEnd * fromEnd) / (2 * base);
  return corner(x, way * Math.sqrt(Math.max(fromStart * fromStart - x * x, 0)));
}

/** A triangle or a quadrilateral with whole sides, unless it comes out too flat to label. */
export function wholeSided(random: Random): Outline | false {
  const [base, side] = [random.int(5, 12), (): number => random.int(3, 11)];
  const corners: Corner[] = [[0, 0], apex(base, side(), side(), -1), [base, 0]];
  if (random.int(0, 1)) corners.push(apex(base, side(), side(), 1));
  const isPlump = corners.every(([, y], at) => at % 2 === 0 || y !== 0) &&
    anglesOf(corners).every((angle) => angle >= 35 && angle <= 140);
  return isPlump && outlineOf(random, "polygon", turned(corners, 30 * random.int(0, 11)), () => true);
}

/** The shaded rows, with a border of empty squares. */
export function onPaper(rows: readonly string[]): Squares {
  const width = Math.max(...rows.map(({ length }) => length));
  return { kind: "squares", rows: ["", ...rows, ""].map((row) => `.${row.padEnd(width, ".")}.`) };
}

/** Rows of whole squares that all share a column, so that they make one shape. With `halves`, rows may end in a half. */
export function raggedRows(random: Random, halves: boolean = false): string[] {
  const end = (signs: string): string => halves ? random.pick(["", ...signs]) : "";
  const rows = listOf(random.int(2, 4), () => {
    const left = `${end("◢◥")}${"#".repeat(random.int(0, 2))}`;
    return `${left.padStart(3, ".")}${"#".repeat(random.int(2, 4))}${end("◣◤")}`;
  });
  const margin = Math.min(...rows.map((row) => row.search(/[^.]/)));
  return rows.map((row) => row.slice(margin));
}

export function blockRows(random: Random): string[] {
  return Array(random.int(2, 4)).fill("#".repeat(random.int(2, 7)));
}

export function countSigns({ rows }: Pick<Squares, "rows">, signs: RegExp): number {
  return rows.join("").match(signs)?.length ?? 0;
}

/** Each row has two ends, and each column a top and a bottom for every run of squares in it. */
export function edgesOf({ rows }: Squares): { across: number; upright: number } {
  const starts = (before: (row: number, column: number) => string | undefined): number =>
    rows.reduce(
      (count, line, row) =>
        count + [...line].filter((sign, column) => sign === "#" && before(row, column) !== "#").length,
      0,
    );
  return {
    across: 2 * starts((row, column) => rows[row - 1]?.[column]),
    upright: 2 * starts((row, column) => rows[row]![column - 1]),
  };
}
