import { arrowBetween, countParts, type FigureOf, type Icon } from "../../../../../engines/maths/mod.ts";
import type { AreaWords } from "../../../maths_words.ts";

export const NAMES: Record<Icon | "dot", string> = {
  apple: "apple",
  fish: "fish",
  flower: "flower",
  balloon: "balloon",
  leaf: "leaf",
  star: "star",
  heart: "heart",
  circle: "circle",
  square: "square",
  triangle: "triangle",
  diamond: "diamond",
  dot: "dot",
};

/** Things are named one by one, as their number is what a child has to find. */
const named = (icon: Icon | "dot", count: number): string[] => Array(count).fill(NAMES[icon]);

function countsOf(counts: number[], sorts: string[]): string {
  return counts.flatMap((count, place) => count ? `${sorts[place]}: ${count}` : []).reverse().join("; ");
}

export const pictures = {
  figures: {
    things: ({ groups, crossed = 0 }: FigureOf<"things">): string =>
      `${
        groups.map(({ thing, count }) =>
          [...named(thing, count - crossed), ...named(thing, crossed).map((name) => `crossed-out ${name}`)].join(", ")
        ).join("; and beside them: ")
      }.`,
    matchedRows: ({ groups }: FigureOf<"matchedRows">): string =>
      `Top row: ${groups.map(({ thing, count }) => named(thing, count).join(", ")).join(". Bottom row: ")}.`,
    towers: ({ wantsMore }: FigureOf<"towers">): string =>
      `Two towers, with a tick by the ${wantsMore ? "taller" : "shorter"} one.`,
    shapeRow: ({ shapes }: FigureOf<"shapeRow">): string =>
      shapes.map((shape) => shape ? NAMES[shape] : "a gap").join(", "),
    die: ({ faces }: FigureOf<"die">): string =>
      faces.map((face) => `A die: ${named("dot", face).join(", ")}.`).join(" "),
    tenFrames: ({ count }: FigureOf<"tenFrames">): string =>
      `${count > 10 ? "A full ten frame, and another" : "A ten frame"}: ${named("dot", count % 10 || 10).join(", ")}.`,
    equalGroups: ({ groups, each, inRows }: FigureOf<"equalGroups">): string =>
      `${groups} ${inRows ? "rows" : "plates"}, with ${each} things ${inRows ? "in" : "on"} each.`,
    baseTen: ({ counts }: FigureOf<"baseTen">): string =>
      `Blocks. ${countsOf(counts, ["Single cubes", "Rods of ten", "Flats of a hundred", "Cubes of a thousand"])}.`,
    numberLine(figure: FigureOf<"numberLine">): string {
      const { low, high, steps, after, before } = arrowBetween(figure);
      const place = low === "0" && before > 0 ? `step ${before} back from ${high}` : `step ${after} after ${low}`;
      return `A number line with ${steps} equal steps from ${low} to ${high}. The arrow is at ${place}.`;
    },
    cutShape(figure: FigureOf<"cutShape">): string {
      const [{ rows, sizes, shaded }, count] = [figure, countParts(figure)];
      const shape = rows ? "A rectangle" : "A circle";
      if (shaded.length === 0) {
        return `${shape} cut into parts with the sizes ${Array(rows || 1).fill(sizes).flat().join(", ")}.`;
      }
      if (rows > 3) return `${count} small squares, with ${shaded.length} shaded.`;
      const parts = Array.from({ length: count }, (_, place) => shaded.includes(place) ? "shaded" : "plain");
      return `${shape} cut into equal parts: ${parts.join(", ")}.`;
    },
    barModel({ bars, total }: FigureOf<"barModel">): string {
      const told = bars.map((parts) => `A bar of ${parts.map(({ label }) => label).filter(Boolean).join("; ")}.`);
      return [...told, ...total ? [`In all: ${total}.`] : []].join(" ");
    },
  },
} satisfies AreaWords;
