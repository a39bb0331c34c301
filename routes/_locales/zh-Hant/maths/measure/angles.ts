import { angleLabels, anglesOf, NAMES, runOf } from "../../../../../engines/maths/mod.ts";
import type { angles as english } from "../../../en/maths/measure/angles.ts";

const TOTALS: Record<string, string> = {
  corner: "直角是 90°。",
  line: "平角是 180°。",
  point: "周角是 360°。",
  triangle: "三角形的內角和是 180°。",
  quadrilateral: "四邊形的內角和是 360°。",
};

const GIVEN: Record<string, string> = {
  corner: "這些角合成一個直角。",
  line: "這些角合成一個平角。",
  crossing: "兩條直線相交。",
  isosceles: "有記號的兩條邊相等。",
};

const ANGLES: Record<string, string> = {
  acute: "比直角小，是銳角。",
  rightAngle: "和正方形的角正好重合，是直角。",
  obtuse: "比直角大，比平角小，是鈍角。",
  straight: "兩條邊成一條直線，是平角。",
  reflex: "比平角還大，是優角。",
};

const LINES: Record<string, string> = {
  horizontal: "水平的線左右一樣高，像平靜的水面。",
  vertical: "鉛直的線直上直下。",
  slanting: "它既不水平也不鉛直，是斜的。",
  parallel: "平行線之間的距離處處相等，永不相交。",
  perpendicular: "互相垂直的線相交成直角。",
  neitherWay: "延長後會相交，但不成直角。",
};

const WAYS = ["上", "右", "下", "左"];
const moveText = (right: number, up: number): string =>
  `向${WAYS[right < 0 ? 3 : 1]} ${Math.abs(right)} 格、向${WAYS[up < 0 ? 2 : 0]} ${Math.abs(up)} 格`;
const armText = (arm: number): string =>
  arm % 180 ? `在外圈過了 ${arm - (arm % 10 || 10)} 又 ${arm % 10 || 10} 度` : `沿底線向${arm ? "右" : "左"}`;
const listed = (labels: (string | undefined)[]): string => labels.map((label) => label ?? "未標").join("、");
const SHAPES: Record<string, string> = { rectangle: "長方形", square: "正方形", parallelogram: "平行四邊形" };

export const angles: typeof english = {
  skills: {
    "angle-kinds": ["旋轉和角", "轉了多少", "和直角比一比", "銳角、直角和鈍角", "給角排序", "平角和優角"],
    "measure-angle": ["用量角器量角", "整十度", "整五度", "兩條邊都不對著 0"],
    "missing-angle": ["求未知角", "直角和平角", "周角和相交線", "三角形", "等腰三角形和四邊形"],
    lines: ["平行與垂直", "水平和鉛直", "平行和垂直", "找平行線和垂線", "圖形中的平行邊"],
    coordinates: ["坐標", "讀點和找點", "平移", "補全圖形", "四個象限", "四個象限中的平移和對稱"],
  },
  sentences: {
    howFarTurned: () => "箭頭沿著弧線轉動，轉了多少？",
    besideRightAngle: () => "標出的角和直角比，結果怎樣？",
    kindOfAngle: () => "標出的是什麼角？",
    orderAngles: () => "把這些角從小到大排列。",
    readProtractor: () => "標出的角是多少度？",
    missingAngle: (fact) => `${GIVEN[fact] ?? ""}算出標著問號的角。`,
    postureOfLine: () => "這條線是什麼方向的？",
    relationOfLines: () => "這兩條線是什麼關係？",
    partnerOfLine: (relation) => `哪條線和 P ${relation === "parallel" ? "平行" : "垂直"}？`,
    countParallels: () => "它有幾組互相平行的邊？",
    readPoint: () => "點 P 的坐標是什麼？",
    findPoint: (x, y) => `哪個點在 (${x}, ${y})？`,
    movePoint: (right, up) => `點 P ${moveText(right, up)}平移後在哪裡？`,
    describeMove: () => "怎樣平移能從 P 到 Q？",
    fourthCorner: (shape) => `PQRS 是${SHAPES[shape]}。點 S 在哪裡？`,
    reflectPoint: (axis) => `點 P 對 ${axis} 軸的對稱點在哪裡？`,
  },
  words: {
    quarterTurn: "四分之一圈",
    halfTurn: "半圈",
    threeQuarterTurn: "四分之三圈",
    wholeTurn: "一整圈",
    smallerAngle: "比直角小",
    sameAngle: "一樣大",
    largerAngle: "比直角大",
    acute: "銳角",
    rightAngle: "直角",
    obtuse: "鈍角",
    straight: "平角",
    reflex: "優角",
    horizontal: "水平",
    vertical: "鉛直",
    slanting: "傾斜",
    parallel: "平行",
    perpendicular: "垂直",
    neitherWay: "都不是",
  },
  figures: {
    angles: ({ angles }) => angles.map(({ size }) => `張開 ${size}° 的角。`).join(""),
    turn: ({ from, quarters }) =>
      `箭頭朝${WAYS[from]}，${quarters > 0 ? "順" : "逆"}時針轉到下一次朝${WAYS[(from + quarters + 4) % 4]}為止。`,
    protractor: ({ arms: [first, second] }) =>
      `量角器，外圈從左邊的 0 到右邊的 180。一條邊${armText(first)}，另一條邊${armText(second)}。`,
    fan: ({ sizes, labels }) =>
      `${sizes.reduce((sum, size) => sum + size) === 360 ? "繞一點一圈的" : ""}相鄰的角：${
        listed(angleLabels(sizes, labels))
      }。`,
    corners: ({ corners, labels }) =>
      `${corners.length === 3 ? "三角形" : "四邊形"}。各角是：${listed(angleLabels(anglesOf(corners), labels))}。${
        labels.includes("none") ? "夾著最後一個角的兩條邊相等。" : ""
      }`,
    segments: ({ ends }) =>
      `方格紙。${
        ends.map((line, at) => `${ends.length > 2 ? `${NAMES[at]} ` : "一條線"}${moveText(...runOf(line))}。`).join("")
      }`,
    plane: ({ points }) =>
      `帶坐標軸的方格圖。從原點出發，${points.map((point, at) => `${moveText(...point)}是 ${NAMES[at]}`).join("；")}。`,
  },
  steps: {
    countQuarters: (count) => `沿著弧線數一數，有 ${count} 個四分之一圈。4 個是一整圈。`,
    angleIs: (kind) => ANGLES[kind]!,
    compareOpenings: () => "把一條邊都放平，比一比張口的大小。角的大小和邊的長短無關。",
    outerScale: (size) => `一條邊對著外圈的 0，就讀外圈：${size}°。`,
    innerScale: (size) => `一條邊對著內圈的 0，就讀內圈：${size}°。`,
    bothOnOneScale: () => "兩條邊都讀同一圈，再求差。",
    oppositeAngles: (size) => `兩條直線相交，對頂角相等：${size}°。`,
    knownAngles: () => "把已知的角加起來。",
    equalAngles: () => "等腰三角形的兩個底角相等。",
    anglesMake: (fact) => TOTALS[fact]!,
    linesAre: (word) => LINES[word]!,
    acrossThenUp: (x, y) => `從 0 出發，先沿 x 軸到 ${x}，再上下到 ${y}：(${x}, ${y})。`,
    moveAcross: () => "左右移動，第一個數變。",
    moveUpOrDown: () => "上下移動，第二個數變。",
    sameMove: () => "對邊平行且相等，從 P 到 S 和從 Q 到 R 的走法相同。",
    acrossTheAxis: () => "垂直走到坐標軸，再往對面走同樣遠。",
  },
  slips: {
    otherWayRound: ["轉的方向反了", "那是反方向轉的。沿著弧線看。"],
    otherScale: ["量角器內外圈讀錯", "那是另一圈的讀數。從第一條邊起，只看同一圈。"],
    notFromZero: ["只讀了一條邊", "兩條邊都不對著 0，所以都要讀。"],
    scaleBackwards: ["刻度方向數反", "看看這一圈的數往哪邊變大。"],
    otherTotal: ["角的總和用錯", "這些角的和是 90°、180° 還是 360°？"],
    uprightAndLevel: ["水平和鉛直混了", "水平是平躺的，鉛直是直立的。"],
    parallelAndPerpendicular: ["平行和垂直混了", "平行線不相交，垂直的線相交成直角。"],
    sidesForPairs: ["數了邊，沒數組", "兩條平行的邊是一組。"],
    movedBackwards: ["移動方向反了", "格數對了，再看看方向。"],
    otherAxis: ["對稱軸弄錯", "橫的是 x 軸，直的是 y 軸。"],
  },
};
