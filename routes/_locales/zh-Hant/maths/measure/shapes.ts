import { anglesOf, lengthsOf } from "../../../../../engines/maths/mod.ts";
import type { shapes as english } from "../../../en/maths/measure/shapes.ts";

const NAMES: Record<string, string> = {
  circle: "圓",
  oval: "橢圓",
  triangle: "三角形",
  square: "正方形",
  rectangle: "長方形",
  pentagon: "五邊形",
  hexagon: "六邊形",
  equilateral: "正三角形",
  isosceles: "等腰三角形",
  scalene: "不等邊三角形",
  acuteTriangle: "銳角三角形",
  rightTriangle: "直角三角形",
  obtuseTriangle: "鈍角三角形",
  quadrilateral: "四邊形",
  rhombus: "菱形",
  parallelogram: "平行四邊形",
  trapezium: "梯形",
  kite: "箏形",
  cube: "正方體",
  cuboid: "長方體",
  cylinder: "圓柱",
  cone: "圓錐",
  sphere: "球",
  prism3: "三角柱",
  prism5: "五角柱",
  prism6: "六角柱",
  pyramid3: "三角錐",
  pyramid4: "四角錐",
  pyramid5: "五角錐",
  pyramid6: "六角錐",
};

const FACTS: Record<string, string> = {
  circle: "一條曲線圍成，各個方向一樣寬",
  oval: "一條曲線圍成，一個方向比較長",
  triangle: "有 3 條直的邊",
  square: "4 條邊相等，有 4 個直角",
  rectangle: "有 4 條邊和 4 個直角",
  pentagon: "有 5 條直的邊",
  hexagon: "有 6 條直的邊",
  equilateral: "3 條邊都相等",
  isosceles: "有 2 條邊相等",
  scalene: "3 條邊都不相等",
  acuteTriangle: "3 個角都比直角小",
  rightTriangle: "有一個角是直角",
  obtuseTriangle: "有一個角比直角大",
  quadrilateral: "有 4 條直的邊",
  rhombus: "4 條邊都相等",
  parallelogram: "兩組對邊分別平行",
  trapezium: "有一組對邊平行",
  kite: "兩組鄰邊分別相等",
};

const FORMS: Record<string, string> = {
  cube: "上、下和四周都是正方形",
  cuboid: "上、下和四周都是長方形",
  cylinder: "兩端是圓，中間是曲面",
  cone: "底面是圓，曲面收成一個尖",
  sphere: "到處都是圓圓的，沒有平的面",
  prism: "兩個底面相同，每條邊連著一個長方形",
  pyramid: "有一個底面，每條邊連著一個三角形，合到一個尖",
};

const baseOf = (sides: number): string => NAMES[["triangle", "square", "pentagon", "hexagon"][sides - 3]!]!;

const placeText = (place: number): string => `第 ${Math.floor(place / 2) + 1} ${place % 2 ? "條邊的中點" : "個頂點"}`;
const PARTS = { faces: "個面", edges: "條邊", vertices: "個頂點" };

export const shapes: typeof english = {
  skills: {
    "name-shapes": ["平面圖形", "找同類圖形", "說出名稱", "邊和頂點", "三角形的分類", "四邊形的分類"],
    solids: ["立體圖形", "說出名稱", "面", "邊和頂點", "展開圖", "正方體的展開圖"],
    symmetry: ["線對稱", "鉛直的對稱軸", "各種方向的對稱軸", "有幾條對稱軸", "補全圖案"],
  },
  sentences: {
    sameShape: () => "哪一個和它是同一類圖形？",
    bestName: () => "這個圖形最準確的名稱是什麼？",
    everyName: () => "選出這個圖形所有可以用的名稱。",
    countSides: () => "它有幾條邊？",
    countCorners: () => "它有幾個頂點？",
    solidName: () => "這個立體圖形最準確的名稱是什麼？",
    countParts: (part) => `它有幾${PARTS[part]}？`,
    netMakes: () => "它摺成的立體圖形，最準確的名稱是什麼？",
    foldsToCube: () => "塗色部分能摺成正方體嗎？",
    isMirrorLine: () => "虛線是對稱軸嗎？",
    countMirrorLines: () => "它有幾條對稱軸？",
    finishMirror: () => "再塗哪一格，圖案就沿虛線對稱？",
  },
  words: {
    ...NAMES,
    yes: "是",
    no: "否",
  },
  figures: {
    polygon: ({ corners, folds = [] }) =>
      `平面圖形。從第 1 個頂點起，各邊依次長 ${lengthsOf(corners).join("、")}，各角依次是 ${
        anglesOf(corners).join("°、")
      }°。${folds.map((place) => `虛線連接${placeText(place)}和${placeText(place + corners.length)}。`).join("")}`,
    round: ({ width, height }) => `平面圖形：${width === height ? FACTS.circle : FACTS.oval}。`,
    solid: ({ form, sides }) =>
      `立體圖形：${FORMS[form]}。${form === "prism" || form === "pyramid" ? `底面是${baseOf(sides)}。` : ""}`,
    net: ({ form, sides }) =>
      `展開圖：${
        ({
          cube: "6 個正方形",
          cuboid: "6 個長方形，兩兩相同",
          cylinder: "1 個長方形和 2 個圓",
          cone: "1 個圓和 1 個扇形",
          sphere: "",
          prism: `${sides} 個長方形和 2 個${baseOf(sides)}`,
          pyramid: `1 個${baseOf(sides)}，每條邊連著一個三角形`,
        })[form]
      }。`,
  },
  steps: {
    shapeHas: (name) => `${NAMES[name]}：${FACTS[name]}。`,
    solidHas: (name, form) => `${NAMES[name]}：${FORMS[form]}。`,
    onceRound: (count) => `在起點做個記號，繞一圈數一數：${count}。`,
    partsOfPrism: (part) =>
      ({ faces: "數兩個底面，再數四周的面。", edges: "數兩個底面上的邊，再數連接它們的邊。" })[part] ??
        "數兩個底面上的頂點。",
    partsOfPyramid: (part) =>
      ({ faces: "數底面，再數四周的三角形。", edges: "數底面上的邊，再數連到尖上的邊。" })[part] ??
        "數底面上的頂點，再加上尖。",
    numberLikeDie: () => "想像把它包在骰子上，在每格寫出蓋住的那個面。",
    allSixFaces: () => "每個面正好蓋住一次，能摺成正方體。",
    facesOverlap: () => "有兩格蓋住同一個面，不能摺成正方體。",
    foldMatches: () => "沿虛線對摺，兩邊完全重合，所以是對稱軸。",
    foldMisses: () => "沿虛線對摺，會落到點線的位置，不能重合，所以不是對稱軸。",
    foldsThatMatch: (count) => `過每個頂點和每條邊的中點試著對摺。能完全重合的有 ${count} 條。`,
    sameDistance: (name) => `每一格在對稱軸正對面都有一格，到對稱軸一樣遠。缺的是 ${name}。`,
  },
  slips: {
    widerName: ["名稱沒錯，但不夠準確", "這樣叫也對，不過還有更準確的名稱。"],
    oneNameOnly: ["漏了更大的類別", "一個圖形可以有幾個名稱。正方形也是長方形。"],
    flatName: ["用平面圖形的名稱叫立體圖形", "那是平面圖形的名稱，這個是立體的。"],
    otherPart: ["面、邊、頂點混了", "面是平的，邊是線，頂點是點。"],
    backLeftOut: ["漏了看不見的部分", "後面的也要數，虛線畫出了它們。"],
    halvesNotMirrored: ["對摺後不能重合", "只分成兩部分還不夠，對摺後要完全重合。"],
    foldsMissed: ["漏了對稱軸", "還有別的。斜著摺也試一試。"],
    slidNotFolded: ["平移了，沒有翻摺", "離對稱軸近的，翻過去還是近。"],
  },
};
