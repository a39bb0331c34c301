import { angleLabels, anglesOf, NAMES, runOf } from "../../../../../engines/maths/mod.ts";
import type { angles as english } from "../../../en/maths/measure/angles.ts";

const TOTALS: Record<string, string> = {
  corner: "直角是 90°。",
  line: "平角是 180°。",
  point: "周角是 360°。",
  triangle: "三角形的内角和是 180°。",
  quadrilateral: "四边形的内角和是 360°。",
};

const GIVEN: Record<string, string> = {
  corner: "这些角合成一个直角。",
  line: "这些角合成一个平角。",
  crossing: "两条直线相交。",
  isosceles: "有记号的两条边相等。",
};

const ANGLES: Record<string, string> = {
  acute: "比直角小，是锐角。",
  rightAngle: "和正方形的角正好重合，是直角。",
  obtuse: "比直角大，比平角小，是钝角。",
  straight: "两条边成一条直线，是平角。",
  reflex: "比平角还大，是优角。",
};

const LINES: Record<string, string> = {
  horizontal: "水平的线左右一样高，像平静的水面。",
  vertical: "竖直的线直上直下。",
  slanting: "它既不水平也不竖直，是斜的。",
  parallel: "平行线之间的距离处处相等，永不相交。",
  perpendicular: "互相垂直的线相交成直角。",
  neitherWay: "延长后会相交，但不成直角。",
};

const WAYS = ["上", "右", "下", "左"];
const moveText = (right: number, up: number): string =>
  `向${WAYS[right < 0 ? 3 : 1]} ${Math.abs(right)} 格、向${WAYS[up < 0 ? 2 : 0]} ${Math.abs(up)} 格`;
const armText = (arm: number): string =>
  arm % 180 ? `在外圈过了 ${arm - (arm % 10 || 10)} 又 ${arm % 10 || 10} 度` : `沿底线向${arm ? "右" : "左"}`;
const listed = (labels: (string | undefined)[]): string => labels.map((label) => label ?? "未标").join("、");
const SHAPES: Record<string, string> = { rectangle: "长方形", square: "正方形", parallelogram: "平行四边形" };

export const angles: typeof english = {
  skills: {
    "angle-kinds": ["旋转和角", "转了多少", "和直角比一比", "锐角、直角和钝角", "给角排序", "平角和优角"],
    "measure-angle": ["用量角器量角", "整十度", "整五度", "两条边都不对着 0"],
    "missing-angle": ["求未知角", "直角和平角", "周角和相交线", "三角形", "等腰三角形和四边形"],
    lines: ["平行与垂直", "水平和竖直", "平行和垂直", "找平行线和垂线", "图形中的平行边"],
    coordinates: ["坐标", "读点和找点", "平移", "补全图形", "四个象限", "四个象限中的平移和对称"],
  },
  sentences: {
    howFarTurned: () => "箭头沿着弧线转动，转了多少？",
    besideRightAngle: () => "标出的角和直角比，结果怎样？",
    kindOfAngle: () => "标出的是什么角？",
    orderAngles: () => "把这些角从小到大排列。",
    readProtractor: () => "标出的角是多少度？",
    missingAngle: (fact) => `${GIVEN[fact] ?? ""}算出标着问号的角。`,
    postureOfLine: () => "这条线是什么方向的？",
    relationOfLines: () => "这两条线是什么关系？",
    partnerOfLine: (relation) => `哪条线和 P ${relation === "parallel" ? "平行" : "垂直"}？`,
    countParallels: () => "它有几组互相平行的边？",
    readPoint: () => "点 P 的坐标是什么？",
    findPoint: (x, y) => `哪个点在 (${x}, ${y})？`,
    movePoint: (right, up) => `点 P ${moveText(right, up)}平移后在哪里？`,
    describeMove: () => "怎样平移能从 P 到 Q？",
    fourthCorner: (shape) => `PQRS 是${SHAPES[shape]}。点 S 在哪里？`,
    reflectPoint: (axis) => `点 P 关于 ${axis} 轴的对称点在哪里？`,
  },
  words: {
    quarterTurn: "四分之一圈",
    halfTurn: "半圈",
    threeQuarterTurn: "四分之三圈",
    wholeTurn: "一整圈",
    smallerAngle: "比直角小",
    sameAngle: "一样大",
    largerAngle: "比直角大",
    acute: "锐角",
    rightAngle: "直角",
    obtuse: "钝角",
    straight: "平角",
    reflex: "优角",
    horizontal: "水平",
    vertical: "竖直",
    slanting: "倾斜",
    parallel: "平行",
    perpendicular: "垂直",
    neitherWay: "都不是",
  },
  figures: {
    angles: ({ angles }) => angles.map(({ size }) => `张开 ${size}° 的角。`).join(""),
    turn: ({ from, quarters }) =>
      `箭头朝${WAYS[from]}，${quarters > 0 ? "顺" : "逆"}时针转到下一次朝${WAYS[(from + quarters + 4) % 4]}为止。`,
    protractor: ({ arms: [first, second] }) =>
      `量角器，外圈从左边的 0 到右边的 180。一条边${armText(first)}，另一条边${armText(second)}。`,
    fan: ({ sizes, labels }) =>
      `${sizes.reduce((sum, size) => sum + size) === 360 ? "绕一点一周的" : ""}相邻的角：${
        listed(angleLabels(sizes, labels))
      }。`,
    corners: ({ corners, labels }) =>
      `${corners.length === 3 ? "三角形" : "四边形"}。各角是：${listed(angleLabels(anglesOf(corners), labels))}。${
        labels.includes("none") ? "夹着最后一个角的两条边相等。" : ""
      }`,
    segments: ({ ends }) =>
      `方格纸。${
        ends.map((line, at) => `${ends.length > 2 ? `${NAMES[at]} ` : "一条线"}${moveText(...runOf(line))}。`).join("")
      }`,
    plane: ({ points }) =>
      `带坐标轴的方格图。从原点出发，${points.map((point, at) => `${moveText(...point)}是 ${NAMES[at]}`).join("；")}。`,
  },
  steps: {
    countQuarters: (count) => `沿着弧线数一数，有 ${count} 个四分之一圈。4 个是一整圈。`,
    angleIs: (kind) => ANGLES[kind]!,
    compareOpenings: () => "把一条边都放平，比一比张口的大小。角的大小和边的长短无关。",
    outerScale: (size) => `一条边对着外圈的 0，就读外圈：${size}°。`,
    innerScale: (size) => `一条边对着内圈的 0，就读内圈：${size}°。`,
    bothOnOneScale: () => "两条边都读同一圈，再求差。",
    oppositeAngles: (size) => `两条直线相交，对顶角相等：${size}°。`,
    knownAngles: () => "把已知的角加起来。",
    equalAngles: () => "等腰三角形的两个底角相等。",
    anglesMake: (fact) => TOTALS[fact]!,
    linesAre: (word) => LINES[word]!,
    acrossThenUp: (x, y) => `从 0 出发，先沿 x 轴到 ${x}，再上下到 ${y}：(${x}, ${y})。`,
    moveAcross: () => "左右移动，第一个数变。",
    moveUpOrDown: () => "上下移动，第二个数变。",
    sameMove: () => "对边平行且相等，从 P 到 S 和从 Q 到 R 的走法相同。",
    acrossTheAxis: () => "垂直走到坐标轴，再往对面走同样远。",
  },
  slips: {
    otherWayRound: ["转的方向反了", "那是反方向转的。沿着弧线看。"],
    otherScale: ["量角器内外圈读错", "那是另一圈的读数。从第一条边起，只看同一圈。"],
    notFromZero: ["只读了一条边", "两条边都不对着 0，所以都要读。"],
    scaleBackwards: ["刻度方向数反", "看看这一圈的数往哪边变大。"],
    otherTotal: ["角的总和用错", "这些角的和是 90°、180° 还是 360°？"],
    uprightAndLevel: ["水平和竖直混了", "水平是平躺的，竖直是直立的。"],
    parallelAndPerpendicular: ["平行和垂直混了", "平行线不相交，垂直的线相交成直角。"],
    sidesForPairs: ["数了边，没数组", "两条平行的边是一组。"],
    movedBackwards: ["移动方向反了", "格数对了，再看看方向。"],
    otherAxis: ["对称轴弄错", "横的是 x 轴，竖的是 y 轴。"],
  },
};
