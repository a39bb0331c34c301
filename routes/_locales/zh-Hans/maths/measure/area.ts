import { distance, rowsOfSquares, walkRound } from "../../../../../engines/maths/mod.ts";
import type { area as english } from "../../../en/maths/measure/area.ts";

const FAMILIES = {
  polygon: "多边形",
  regular: "各边相等的图形",
  rectangle: "长方形",
  rectilinear: "L 形",
  triangle: "三角形",
  parallelogram: "平行四边形",
};
const WAYS = ["向上", "向右", "向下", "向左"];

export const area: typeof english = {
  skills: {
    perimeter: ["周长", "方格纸上的图形", "把各边加起来", "长方形和正多边形", "L 形", "求未知的边"],
    "area-squares": ["数方格求面积", "长方形", "其他图形和面积单位", "含半格"],
    "area-formula": ["计算面积", "长方形", "L 形和较长的长方形", "求边长；面积与周长", "平行四边形", "三角形"],
    volume: ["体积", "小正方体拼成的长方体", "堆起来的小正方体", "长方体", "求未知的高"],
  },
  sentences: {
    perimeterOnSquares: () => "每个小方格的边长是 1 cm。图形的周长是多少？",
    perimeterOf: () => "周长是多少？",
    sideFromPerimeter: (perimeter, unit) => `周长是 ${perimeter} ${unit}。标着问号的边有多长？`,
    squaresCovered: () => "图形占了多少个方格？",
    areaOnSquares: (unit) => `每个小方格是 1 ${unit}。图形的面积是多少？`,
    areaOf: () => "面积是多少？",
    sideFromArea: (area, unit) => `面积是 ${area} ${unit}²。标着问号的边有多长？`,
    sameArea: () => "哪个长方形和它的面积相等？",
    samePerimeter: () => "哪个长方形和它的周长相等？",
    countCubes: () => "里面没有空隙。一共有多少个小正方体？",
    volumeOf: () => "体积是多少？",
    heightFromVolume: (volume, unit) => `体积是 ${volume} ${unit}³。高是多少？`,
  },
  figures: {
    outline(figure) {
      const { family, height, unit } = figure;
      const sides = walkRound(figure).map(({ label = "未标", way }) =>
        family === "rectilinear" ? `${WAYS[way]} ${label}` : label
      );
      const tall = height
        ? `第一条是底，高是 ${distance(...height)} ${unit}。`
        : family === "triangle"
        ? "前两条边成直角。"
        : "";
      return `${FAMILIES[family]}。各边依次是：${sides.join("、")}。${tall}`;
    },
    squares({ rows, mirror }) {
      const lines = rowsOfSquares(rows).map(({ row, whole, halves, named }) =>
        `从上数第 ${row} 排：${
          [
            whole.length && `第 ${whole.join("、")} 格涂色`,
            halves.length && `第 ${halves.join("、")} 格涂了一半`,
            ...named.map(([name, column]) => `第 ${column} 格是 ${name}`),
          ].filter(Boolean).join("；")
        }。`
      );
      const fold = mirror === "vertical" ? `每排第 ${rows[0]!.length / 2} 格右边` : `第 ${rows.length / 2} 排下面`;
      return `方格纸${mirror ? `，对称轴在${fold}` : ""}。${lines.join("")}`;
    },
    cubes: ({ heights }) =>
      `堆起来的小正方体。每一排各堆的层数是：${heights.map((row) => row.join("、")).join("；")}。`,
    cuboid: ({ edges: [across, back, up], unit, asked }) =>
      `长方体。长 ${across} ${unit}，宽 ${back} ${unit}，高${asked ? "标着问号" : ` ${up} ${unit}`}。`,
  },
  steps: {
    countEdges: (count) => `沿着外边绕一圈，数小方格的边：${count}。`,
    oppositeSides: () => "长方形的对边相等。",
    equalSides: (count) => `${count} 条边都相等。`,
    addAllSides: () => "把所有的边加起来。",
    bareSide: () => "用对面的长边求出没有标的边。",
    knownSides: () => "把已知的边加起来。",
    restOfPerimeter: () => "从周长里减去。",
    squaresByRow: () => "一排一排地数整格。",
    pairHalves: () => "两个半格合成一格。",
    cutInTwo: () => "把它分成两个长方形。",
    lengthTimesWidth: () => "长乘宽。",
    rectangleRound: () => "先求等底等高的长方形的面积。",
    triangleIsHalf: () => "三角形是它的一半。",
    slideTheEnd: () => "把一端移到另一端就成了长方形：底乘高。",
    areaOverSide: () => "长乘宽等于面积，所以用除法。",
    andTheOther: () => "这个长方形的结果相同。",
    oneLayer: () => "先算一层有多少个小正方体。",
    allLayers: (count) => `一共有 ${count} 层。`,
    howManyLayers: () => "这个体积有几层？",
    addStacks: () => "在每一堆上面写出层数，再加起来。",
  },
  slips: {
    areaForPerimeter: ["把面积当成周长", "那是面积。周长是图形一周的长度。"],
    perimeterForArea: ["把周长当成面积", "那是周长。面积是里面能放多少个方格。"],
    squaresForEdges: ["数了边上的方格", "要数边，不是数方格。角上的方格有两条边。"],
    labelledSidesOnly: ["只算了标出的边", "没有标数的边也要算。"],
    halvesMiscounted: ["半格数错", "把半格两两配对，每对是一格。"],
    notchCounted: ["多算了缺的一角", "那是整个长方形，可是它缺了一角。"],
    slantForHeight: ["把斜边当成高", "高要和底垂直。"],
    halving: ["该不该除以 2 弄错", "三角形是底乘高的一半，平行四边形不用除以 2。"],
    addedLengths: ["该乘却用了加", "面积和体积是把长度相乘得到的。"],
    seenCubesOnly: ["只数了看得见的", "下面和后面还藏着小正方体。"],
    countedFaces: ["数了面，没数正方体", "你数的是露出的面。一个小正方体可能露出三个面。"],
  },
};
