import { distance, rowsOfSquares, walkRound } from "../../../../../engines/maths/mod.ts";
import type { area as english } from "../../../en/maths/measure/area.ts";

const FAMILIES = {
  polygon: "多邊形",
  regular: "各邊相等的圖形",
  rectangle: "長方形",
  rectilinear: "L 形",
  triangle: "三角形",
  parallelogram: "平行四邊形",
};
const WAYS = ["向上", "向右", "向下", "向左"];

export const area: typeof english = {
  skills: {
    perimeter: ["周長", "方格紙上的圖形", "把各邊加起來", "長方形和正多邊形", "L 形", "求未知的邊"],
    "area-squares": ["數方格求面積", "長方形", "其他圖形和面積單位", "含半格"],
    "area-formula": ["計算面積", "長方形", "L 形和較長的長方形", "求邊長；面積與周長", "平行四邊形", "三角形"],
    volume: ["體積", "小正方體拼成的長方體", "堆起來的小正方體", "長方體", "求未知的高"],
  },
  sentences: {
    perimeterOnSquares: () => "每個小方格的邊長是 1 cm。圖形的周長是多少？",
    perimeterOf: () => "周長是多少？",
    sideFromPerimeter: (perimeter, unit) => `周長是 ${perimeter} ${unit}。標著問號的邊有多長？`,
    squaresCovered: () => "圖形佔了多少個方格？",
    areaOnSquares: (unit) => `每個小方格是 1 ${unit}。圖形的面積是多少？`,
    areaOf: () => "面積是多少？",
    sideFromArea: (area, unit) => `面積是 ${area} ${unit}²。標著問號的邊有多長？`,
    sameArea: () => "哪個長方形和它的面積相等？",
    samePerimeter: () => "哪個長方形和它的周長相等？",
    countCubes: () => "裡面沒有空隙。一共有多少個小正方體？",
    volumeOf: () => "體積是多少？",
    heightFromVolume: (volume, unit) => `體積是 ${volume} ${unit}³。高是多少？`,
  },
  figures: {
    outline(figure) {
      const { family, height, unit } = figure;
      const sides = walkRound(figure).map(({ label = "未標", way }) =>
        family === "rectilinear" ? `${WAYS[way]} ${label}` : label
      );
      const tall = height
        ? `第一條是底，高是 ${distance(...height)} ${unit}。`
        : family === "triangle"
        ? "前兩條邊成直角。"
        : "";
      return `${FAMILIES[family]}。各邊依次是：${sides.join("、")}。${tall}`;
    },
    squares({ rows, mirror }) {
      const lines = rowsOfSquares(rows).map(({ row, whole, halves, named }) =>
        `從上數第 ${row} 排：${
          [
            whole.length && `第 ${whole.join("、")} 格塗色`,
            halves.length && `第 ${halves.join("、")} 格塗了一半`,
            ...named.map(([name, column]) => `第 ${column} 格是 ${name}`),
          ].filter(Boolean).join("；")
        }。`
      );
      const fold = mirror === "vertical" ? `每排第 ${rows[0]!.length / 2} 格右邊` : `第 ${rows.length / 2} 排下面`;
      return `方格紙${mirror ? `，對稱軸在${fold}` : ""}。${lines.join("")}`;
    },
    cubes: ({ heights }) =>
      `堆起來的小正方體。每一排各堆的層數是：${heights.map((row) => row.join("、")).join("；")}。`,
    cuboid: ({ edges: [across, back, up], unit, asked }) =>
      `長方體。長 ${across} ${unit}，寬 ${back} ${unit}，高${asked ? "標著問號" : ` ${up} ${unit}`}。`,
  },
  steps: {
    countEdges: (count) => `沿著外邊繞一圈，數小方格的邊：${count}。`,
    oppositeSides: () => "長方形的對邊相等。",
    equalSides: (count) => `${count} 條邊都相等。`,
    addAllSides: () => "把所有的邊加起來。",
    bareSide: () => "用對面的長邊求出沒有標的邊。",
    knownSides: () => "把已知的邊加起來。",
    restOfPerimeter: () => "從周長裡減去。",
    squaresByRow: () => "一排一排地數整格。",
    pairHalves: () => "兩個半格合成一格。",
    cutInTwo: () => "把它分成兩個長方形。",
    lengthTimesWidth: () => "長乘寬。",
    rectangleRound: () => "先求等底等高的長方形的面積。",
    triangleIsHalf: () => "三角形是它的一半。",
    slideTheEnd: () => "把一端移到另一端就成了長方形：底乘高。",
    areaOverSide: () => "長乘寬等於面積，所以用除法。",
    andTheOther: () => "這個長方形的結果相同。",
    oneLayer: () => "先算一層有多少個小正方體。",
    allLayers: (count) => `一共有 ${count} 層。`,
    howManyLayers: () => "這個體積有幾層？",
    addStacks: () => "在每一堆上面寫出層數，再加起來。",
  },
  slips: {
    areaForPerimeter: ["把面積當成周長", "那是面積。周長是圖形一圈的長度。"],
    perimeterForArea: ["把周長當成面積", "那是周長。面積是裡面能放多少個方格。"],
    squaresForEdges: ["數了邊上的方格", "要數邊，不是數方格。角上的方格有兩條邊。"],
    labelledSidesOnly: ["只算了標出的邊", "沒有標數的邊也要算。"],
    halvesMiscounted: ["半格數錯", "把半格兩兩配對，每對是一格。"],
    notchCounted: ["多算了缺的一角", "那是整個長方形，可是它缺了一角。"],
    slantForHeight: ["把斜邊當成高", "高要和底垂直。"],
    halving: ["該不該除以 2 弄錯", "三角形是底乘高的一半，平行四邊形不用除以 2。"],
    addedLengths: ["該乘卻用了加", "面積和體積是把長度相乘得到的。"],
    seenCubesOnly: ["只數了看得見的", "下面和後面還藏著小正方體。"],
    countedFaces: ["數了面，沒數正方體", "你數的是露出的面。一個小正方體可能露出三個面。"],
  },
};
