import { arrowBetween, countParts, type Icon } from "../../../../../engines/maths/mod.ts";
import type { pictures as english } from "../../../en/maths/number/pictures.ts";

export const NAMES: Record<Icon | "dot", string> = {
  apple: "苹果",
  fish: "鱼",
  flower: "花",
  balloon: "气球",
  leaf: "树叶",
  star: "星星",
  heart: "爱心",
  circle: "圆形",
  square: "正方形",
  triangle: "三角形",
  diamond: "菱形",
  dot: "点",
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
          [...named(thing, count - crossed), ...named(thing, crossed).map((name) => `划掉的${name}`)].join("、")
        ).join("；旁边还有：")
      }。`,
    matchedRows: ({ groups }) =>
      `上面一行：${groups.map(({ thing, count }) => named(thing, count).join("、")).join("。下面一行：")}。`,
    towers: ({ wantsMore }) => `两座积木塔，${wantsMore ? "高" : "矮"}的旁边打了钩。`,
    shapeRow: ({ shapes }) => shapes.map((shape) => shape ? NAMES[shape] : "空格").join("、"),
    die: ({ faces }) => faces.map((face) => `骰子：${named("dot", face).join("、")}。`).join(""),
    tenFrames: ({ count }) =>
      `${count > 10 ? "一个放满的十格阵，还有一个" : "十格阵"}：${named("dot", count % 10 || 10).join("、")}。`,
    equalGroups: ({ groups, each, inRows }) => `${groups} ${inRows ? "行，每行" : "个盘子，每盘"} ${each} 个。`,
    baseTen: ({ counts }) => `方块。${countsOf(counts, ["单个小方块", "十个一条", "一百个一板", "一千个一大块"])}。`,
    numberLine(figure) {
      const { low, high, steps, after, before } = arrowBetween(figure);
      const place = low === "0" && before > 0 ? `${high} 往左第 ${before} 格` : `${low} 往右第 ${after} 格`;
      return `数轴上从 ${low} 到 ${high} 平均分成 ${steps} 格。箭头在 ${place}。`;
    },
    cutShape(figure) {
      const [{ rows, sizes, shaded }, count] = [figure, countParts(figure)];
      const shape = rows ? "一个长方形" : "一个圆";
      if (shaded.length === 0) {
        return `${shape}分成几份，大小分别是 ${Array(rows || 1).fill(sizes).flat().join(", ")}。`;
      }
      if (rows > 3) return `${count} 个小方格，其中 ${shaded.length} 个涂了色。`;
      const parts = Array.from({ length: count }, (_, place) => shaded.includes(place) ? "涂色" : "空白");
      return `${shape}平均分成几份：${parts.join("、")}。`;
    },
    barModel({ bars, total }) {
      const told = bars.map((parts) => `一个长条：${parts.map(({ label }) => label).filter(Boolean).join("; ")}。`);
      return [...told, ...total ? [`一共：${total}。`] : []].join("");
    },
  },
};
