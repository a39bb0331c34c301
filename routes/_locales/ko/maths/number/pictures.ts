import { arrowBetween, countParts, type Icon } from "../../../../../engines/maths/mod.ts";
import type { pictures as english } from "../../../en/maths/number/pictures.ts";

export const NAMES: Record<Icon | "dot", string> = {
  apple: "사과",
  fish: "물고기",
  flower: "꽃",
  balloon: "풍선",
  leaf: "나뭇잎",
  star: "별",
  heart: "하트",
  circle: "동그라미",
  square: "네모",
  triangle: "세모",
  diamond: "마름모",
  dot: "점",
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
          [...named(thing, count - crossed), ...named(thing, crossed).map((name) => `지운 ${name}`)].join(", ")
        ).join(". 그 옆에: ")
      }.`,
    matchedRows: ({ groups }) =>
      `윗줄: ${groups.map(({ thing, count }) => named(thing, count).join(", ")).join(". 아랫줄: ")}.`,
    towers: ({ wantsMore }) => `탑 두 개 중 ${wantsMore ? "높은" : "낮은"} 쪽에 표시가 있어요.`,
    shapeRow: ({ shapes }) => shapes.map((shape) => shape ? NAMES[shape] : "빈칸").join(", "),
    die: ({ faces }) => faces.map((face) => `주사위: ${named("dot", face).join(", ")}.`).join(" "),
    tenFrames: ({ count }) =>
      `${count > 10 ? "가득 찬 10칸 수판과 또 하나의 수판" : "10칸 수판"}: ${
        named("dot", count % 10 || 10).join(", ")
      }.`,
    equalGroups: ({ groups, each, inRows }) => `${each}개씩 ${groups}${inRows ? "줄" : "접시"}.`,
    baseTen: ({ counts }) => `수 모형. ${countsOf(counts, ["일 모형", "십 모형", "백 모형", "천 모형"])}.`,
    numberLine(figure) {
      const { low, high, steps, after, before } = arrowBetween(figure);
      const place = low === "0" && before > 0 ? `${high}에서 왼쪽으로 ${before}칸` : `${low}에서 오른쪽으로 ${after}칸`;
      return `${low}부터 ${high}까지 똑같이 ${steps}칸으로 나눈 수직선. 화살표는 ${place} 간 곳에 있어요.`;
    },
    cutShape(figure) {
      const [{ rows, sizes, shaded }, count] = [figure, countParts(figure)];
      const shape = rows ? "직사각형" : "원";
      if (shaded.length === 0) {
        return `${shape}을 나눈 조각들의 크기: ${Array(rows || 1).fill(sizes).flat().join(", ")}.`;
      }
      if (rows > 3) return `작은 정사각형 ${count}개 중 ${shaded.length}개가 색칠되어 있어요.`;
      const parts = Array.from({ length: count }, (_, place) => shaded.includes(place) ? "색칠한 칸" : "빈칸");
      return `똑같이 나눈 ${shape}: ${parts.join(", ")}.`;
    },
    barModel({ bars, total }) {
      const told = bars.map((parts) => `막대: ${parts.map(({ label }) => label).filter(Boolean).join("; ")}.`);
      return [...told, ...total ? [`전체: ${total}.`] : []].join(" ");
    },
  },
};
