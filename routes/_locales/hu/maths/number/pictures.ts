import { arrowBetween, countParts, type Icon } from "../../../../../engines/maths/mod.ts";
import type { pictures as english } from "../../../en/maths/number/pictures.ts";

export const NAMES: Record<Icon | "dot", string> = {
  apple: "alma",
  fish: "hal",
  flower: "virág",
  balloon: "lufi",
  leaf: "levél",
  star: "csillag",
  heart: "szív",
  circle: "kör",
  square: "négyzet",
  triangle: "háromszög",
  diamond: "rombusz",
  dot: "pötty",
};

/** Things are named one by one, as their number is what a child has to find. */
const named = (icon: Icon | "dot", count: number): string[] => Array(count).fill(NAMES[icon]);

function countsOf(counts: number[], sorts: string[]): string {
  return counts.flatMap((count, place) => count ? `${sorts[place]}: ${count}` : []).reverse().join("; ");
}

export const pictures: typeof english = {
  figures: {
    things: ({ groups, crossed = 0 }) =>
      `${
        groups.map(({ thing, count }) =>
          [...named(thing, count - crossed), ...named(thing, crossed).map((name) => `áthúzott ${name}`)].join(", ")
        ).join("; mellettük: ")
      }.`,
    matchedRows: ({ groups }) =>
      `Felső sor: ${groups.map(({ thing, count }) => named(thing, count).join(", ")).join(". Alsó sor: ")}.`,
    towers: ({ wantsMore }) => `Két torony, pipa ${wantsMore ? "a magasabb" : "az alacsonyabb"} mellett.`,
    shapeRow: ({ shapes }) => shapes.map((shape) => shape ? NAMES[shape] : "üres hely").join(", "),
    die: ({ faces }) => faces.map((face) => `Dobókocka: ${named("dot", face).join(", ")}.`).join(" "),
    tenFrames: ({ count }) =>
      `${count > 10 ? "Egy teli tízes keret, és még egy" : "Tízes keret"}: ${
        named("dot", count % 10 || 10).join(", ")
      }.`,
    equalGroups: ({ groups, each, inRows }) =>
      `${groups} ${inRows ? "sor, mindegyikben" : "tányér, mindegyiken"} ${each} darab.`,
    baseTen: ({ counts }) => `Kockák. ${countsOf(counts, ["Kiskocka", "Tízes rúd", "Százas lap", "Ezres kocka"])}.`,
    numberLine(figure) {
      const { low, high, steps, after, before } = arrowBetween(figure);
      const place = low === "0" && before > 0
        ? `${before} lépéssel van ${high} előtt`
        : `${after} lépéssel van ${low} után`;
      return `Számegyenes, ${low} és ${high} között ${steps} egyenlő lépéssel. A nyíl ${place}.`;
    },
    cutShape(figure) {
      const [{ rows, sizes, shaded }, count] = [figure, countParts(figure)];
      const shape = rows ? "Egy téglalap" : "Egy kör";
      if (shaded.length === 0) {
        return `${shape} részekre vágva. A részek mérete: ${Array(rows || 1).fill(sizes).flat().join(", ")}.`;
      }
      if (rows > 3) return `${count} kis négyzet, ebből ${shaded.length} színes.`;
      const parts = Array.from({ length: count }, (_, place) => shaded.includes(place) ? "színes" : "üres");
      return `${shape} egyenlő részekre vágva: ${parts.join(", ")}.`;
    },
    barModel({ bars, total }) {
      const told = bars.map((parts) =>
        `Egy szakasz részei: ${parts.map(({ label }) => label).filter(Boolean).join("; ")}.`
      );
      return [...told, ...total ? [`Összesen: ${total}.`] : []].join(" ");
    },
  },
};
