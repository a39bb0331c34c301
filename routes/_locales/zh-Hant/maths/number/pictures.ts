import { arrowBetween, countParts, type Icon } from "../../../../../engines/maths/mod.ts";
import type { pictures as english } from "../../../en/maths/number/pictures.ts";

export const NAMES: Record<Icon | "dot", string> = {
  apple: "蘋果",
  fish: "魚",
  flower: "花",
  balloon: "氣球",
  leaf: "樹葉",
  star: "星星",
  heart: "愛心",
  circle: "圓形",
  square: "正方形",
  triangle: "三角形",
  diamond: "菱形",
  dot: "點",
};

/** Things are named one by one, as their number is what a child has to find. */
const named = (icon: Icon | "dot", count: number): string[] => Array(count).fill(NAMES[icon]);

function countsOf(counts: number[], sorts: string[]): string {
  return counts.flatMap((count, place) => count ? `${sorts[place]}：${count}` : []).reverse().join("；");
}

export const pictures: typeof english = {
  figures: {
    things: ({ groups, crossed = 0 }) =>
      `${
        groups.map(({ thing, count }) =>
          [...named(thing, count - crossed), ...named(thing, crossed).map((name) => `劃掉的${name}`)].join("、")
        ).join("；旁邊還有：")
      }。`,
    matchedRows: ({ groups }) =>
      `上面一排：${groups.map(({ thing, count }) => named(thing, count).join("、")).join("。下面一排：")}。`,
    towers: ({ wantsMore }) => `兩座積木塔，${wantsMore ? "高" : "矮"}的旁邊打了勾。`,
    shapeRow: ({ shapes }) => shapes.map((shape) => shape ? NAMES[shape] : "空格").join("、"),
    die: ({ faces }) => faces.map((face) => `骰子：${named("dot", face).join("、")}。`).join(""),
    tenFrames: ({ count }) =>
      `${count > 10 ? "一個放滿的十格板，還有一個" : "十格板"}：${named("dot", count % 10 || 10).join("、")}。`,
    equalGroups: ({ groups, each, inRows }) => `${groups} ${inRows ? "排，每排" : "個盤子，每盤"} ${each} 個。`,
    baseTen: ({ counts }) => `方塊。${countsOf(counts, ["單個小方塊", "十個一條", "一百個一板", "一千個一大塊"])}。`,
    numberLine(figure) {
      const { low, high, steps, after, before } = arrowBetween(figure);
      const place = low === "0" && before > 0 ? `${high} 往左第 ${before} 格` : `${low} 往右第 ${after} 格`;
      return `數線上從 ${low} 到 ${high} 平均分成 ${steps} 格。箭頭在 ${place}。`;
    },
    cutShape(figure) {
      const [{ rows, sizes, shaded }, count] = [figure, countParts(figure)];
      const shape = rows ? "一個長方形" : "一個圓";
      if (shaded.length === 0) {
        return `${shape}分成幾份，大小分別是 ${Array(rows || 1).fill(sizes).flat().join(", ")}。`;
      }
      if (rows > 3) return `${count} 個小方格，其中 ${shaded.length} 個塗了色。`;
      const parts = Array.from({ length: count }, (_, place) => shaded.includes(place) ? "塗色" : "空白");
      return `${shape}平均分成幾份：${parts.join("、")}。`;
    },
    barModel({ bars, total }) {
      const told = bars.map((parts) => `一個長條：${parts.map(({ label }) => label).filter(Boolean).join("; ")}。`);
      return [...told, ...total ? [`一共：${total}。`] : []].join("");
    },
  },
};
