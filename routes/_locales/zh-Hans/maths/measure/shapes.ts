import { anglesOf, lengthsOf } from "../../../../../engines/maths/mod.ts";
import type { shapes as english } from "../../../en/maths/measure/shapes.ts";

const NAMES: Record<string, string> = {
  circle: "圆",
  oval: "椭圆",
  triangle: "三角形",
  square: "正方形",
  rectangle: "长方形",
  pentagon: "五边形",
  hexagon: "六边形",
  equilateral: "等边三角形",
  isosceles: "等腰三角形",
  scalene: "不等边三角形",
  acuteTriangle: "锐角三角形",
  rightTriangle: "直角三角形",
  obtuseTriangle: "钝角三角形",
  quadrilateral: "四边形",
  rhombus: "菱形",
  parallelogram: "平行四边形",
  trapezium: "梯形",
  kite: "筝形",
  cube: "正方体",
  cuboid: "长方体",
  cylinder: "圆柱",
  cone: "圆锥",
  sphere: "球",
  prism3: "三棱柱",
  prism5: "五棱柱",
  prism6: "六棱柱",
  pyramid3: "三棱锥",
  pyramid4: "四棱锥",
  pyramid5: "五棱锥",
  pyramid6: "六棱锥",
};

const FACTS: Record<string, string> = {
  circle: "一条曲线围成，各个方向一样宽",
  oval: "一条曲线围成，一个方向比较长",
  triangle: "有 3 条直的边",
  square: "4 条边相等，有 4 个直角",
  rectangle: "有 4 条边和 4 个直角",
  pentagon: "有 5 条直的边",
  hexagon: "有 6 条直的边",
  equilateral: "3 条边都相等",
  isosceles: "有 2 条边相等",
  scalene: "3 条边都不相等",
  acuteTriangle: "3 个角都比直角小",
  rightTriangle: "有一个角是直角",
  obtuseTriangle: "有一个角比直角大",
  quadrilateral: "有 4 条直的边",
  rhombus: "4 条边都相等",
  parallelogram: "两组对边分别平行",
  trapezium: "有一组对边平行",
  kite: "两组邻边分别相等",
};

const FORMS: Record<string, string> = {
  cube: "上、下和四周都是正方形",
  cuboid: "上、下和四周都是长方形",
  cylinder: "两端是圆，中间是曲面",
  cone: "底面是圆，曲面收成一个尖",
  sphere: "到处都是圆圆的，没有平的面",
  prism: "两个底面相同，每条边连着一个长方形",
  pyramid: "有一个底面，每条边连着一个三角形，合到一个尖",
};

const baseOf = (sides: number): string => NAMES[["triangle", "square", "pentagon", "hexagon"][sides - 3]!]!;

const placeText = (place: number): string => `第 ${Math.floor(place / 2) + 1} ${place % 2 ? "条边的中点" : "个顶点"}`;
const PARTS = { faces: "个面", edges: "条棱", vertices: "个顶点" };

export const shapes: typeof english = {
  skills: {
    "name-shapes": ["平面图形", "找同类图形", "说出名称", "边和顶点", "三角形的分类", "四边形的分类"],
    solids: ["立体图形", "说出名称", "面", "棱和顶点", "展开图", "正方体的展开图"],
    symmetry: ["轴对称", "竖直的对称轴", "各种方向的对称轴", "有几条对称轴", "补全图案"],
  },
  sentences: {
    sameShape: () => "哪一个和它是同一类图形？",
    bestName: () => "这个图形最准确的名称是什么？",
    everyName: () => "选出这个图形所有可以用的名称。",
    countSides: () => "它有几条边？",
    countCorners: () => "它有几个顶点？",
    solidName: () => "这个立体图形最准确的名称是什么？",
    countParts: (part) => `它有几${PARTS[part]}？`,
    netMakes: () => "它折成的立体图形，最准确的名称是什么？",
    foldsToCube: () => "涂色部分能折成正方体吗？",
    isMirrorLine: () => "虚线是对称轴吗？",
    countMirrorLines: () => "它有几条对称轴？",
    finishMirror: () => "再涂哪一格，图案就沿虚线对称？",
  },
  words: {
    ...NAMES,
    yes: "是",
    no: "否",
  },
  figures: {
    polygon: ({ corners, folds = [] }) =>
      `平面图形。从第 1 个顶点起，各边依次长 ${lengthsOf(corners).join("、")}，各角依次是 ${
        anglesOf(corners).join("°、")
      }°。${folds.map((place) => `虚线连接${placeText(place)}和${placeText(place + corners.length)}。`).join("")}`,
    round: ({ width, height }) => `平面图形：${width === height ? FACTS.circle : FACTS.oval}。`,
    solid: ({ form, sides }) =>
      `立体图形：${FORMS[form]}。${form === "prism" || form === "pyramid" ? `底面是${baseOf(sides)}。` : ""}`,
    net: ({ form, sides }) =>
      `展开图：${
        ({
          cube: "6 个正方形",
          cuboid: "6 个长方形，两两相同",
          cylinder: "1 个长方形和 2 个圆",
          cone: "1 个圆和 1 个扇形",
          sphere: "",
          prism: `${sides} 个长方形和 2 个${baseOf(sides)}`,
          pyramid: `1 个${baseOf(sides)}，每条边连着一个三角形`,
        })[form]
      }。`,
  },
  steps: {
    shapeHas: (name) => `${NAMES[name]}：${FACTS[name]}。`,
    solidHas: (name, form) => `${NAMES[name]}：${FORMS[form]}。`,
    onceRound: (count) => `在起点做个记号，绕一圈数一数：${count}。`,
    partsOfPrism: (part) =>
      ({ faces: "数两个底面，再数四周的面。", edges: "数两个底面上的棱，再数连接它们的棱。" })[part] ??
        "数两个底面上的顶点。",
    partsOfPyramid: (part) =>
      ({ faces: "数底面，再数四周的三角形。", edges: "数底面上的棱，再数连到尖上的棱。" })[part] ??
        "数底面上的顶点，再加上尖。",
    numberLikeDie: () => "想象把它包在骰子上，在每格写出盖住的那个面。",
    allSixFaces: () => "每个面正好盖住一次，能折成正方体。",
    facesOverlap: () => "有两格盖住同一个面，不能折成正方体。",
    foldMatches: () => "沿虚线对折，两边完全重合，所以是对称轴。",
    foldMisses: () => "沿虚线对折，会落到点线的位置，不能重合，所以不是对称轴。",
    foldsThatMatch: (count) => `过每个顶点和每条边的中点试着对折。能完全重合的有 ${count} 条。`,
    sameDistance: (name) => `每一格在对称轴正对面都有一格，到对称轴一样远。缺的是 ${name}。`,
  },
  slips: {
    widerName: ["名称没错，但不够准确", "这样叫也对，不过还有更准确的名称。"],
    oneNameOnly: ["漏了更大的类别", "一个图形可以有几个名称。正方形也是长方形。"],
    flatName: ["用平面图形的名称叫立体图形", "那是平面图形的名称，这个是立体的。"],
    otherPart: ["面、棱、顶点混了", "面是平的，棱是线，顶点是点。"],
    backLeftOut: ["漏了看不见的部分", "后面的也要数，虚线画出了它们。"],
    halvesNotMirrored: ["对折后不能重合", "只分成两部分还不够，对折后要完全重合。"],
    foldsMissed: ["漏了对称轴", "还有别的。斜着折也试一试。"],
    slidNotFolded: ["平移了，没有翻折", "离对称轴近的，翻过去还是近。"],
  },
};
