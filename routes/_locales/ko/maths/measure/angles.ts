import { angleLabels, anglesOf, NAMES, runOf } from "../../../../../engines/maths/mod.ts";
import type { angles as english } from "../../../en/maths/measure/angles.ts";

const TOTALS: Record<string, string> = {
  corner: "직각은 90°예요.",
  line: "직선이 이루는 각은 180°예요.",
  point: "한 바퀴는 360°예요.",
  triangle: "삼각형의 세 각의 합은 180°예요.",
  quadrilateral: "사각형의 네 각의 합은 360°예요.",
};

const GIVEN: Record<string, string> = {
  corner: "두 각을 합하면 직각입니다. ",
  line: "각들이 한 직선 위에 있습니다. ",
  crossing: "두 직선이 만납니다. ",
  isosceles: "표시한 두 변의 길이가 같습니다. ",
};

const ANGLES: Record<string, string> = {
  acute: "직각보다 작으므로 예각이에요.",
  rightAngle: "정사각형의 한 각과 꼭 맞으므로 직각이에요.",
  obtuse: "직각보다 크고 180°보다 작으므로 둔각이에요.",
  straight: "두 변이 한 직선을 이루므로 평각이에요.",
  reflex: "180°보다 크므로 우각이에요.",
};

const LINES: Record<string, string> = {
  horizontal: "가로선은 수평선처럼 옆으로 곧게 뻗어요.",
  vertical: "세로선은 위아래로 곧게 뻗어요.",
  slanting: "가로도 세로도 아니므로 비스듬한 선이에요.",
  parallel: "평행한 두 직선은 아무리 늘여도 만나지 않아요.",
  perpendicular: "수직인 두 직선은 직각으로 만나요.",
  neitherWay: "늘이면 만나지만 직각은 아니에요.",
};

const WAYS = ["위쪽", "오른쪽", "아래쪽", "왼쪽"];
const moveText = (right: number, up: number): string =>
  `${WAYS[right < 0 ? 3 : 1]}으로 ${Math.abs(right)}칸, ${WAYS[up < 0 ? 2 : 0]}으로 ${Math.abs(up)}칸`;
const armText = (arm: number): string =>
  arm % 180
    ? `바깥쪽 눈금 ${arm - (arm % 10 || 10)}에서 ${arm % 10 || 10}도 더 간 곳`
    : `밑금의 ${arm ? "오른쪽" : "왼쪽"}`;
const listed = (labels: (string | undefined)[]): string => labels.map((label) => label ?? "표시 없음").join(", ");
const SHAPES: Record<string, string> = { rectangle: "직사각형", square: "정사각형", parallelogram: "평행사변형" };

export const angles: typeof english = {
  skills: {
    "angle-kinds": ["돌리기와 각", "돌리기", "직각과 비교하기", "예각, 직각, 둔각", "각의 크기 순서", "평각과 우각"],
    "measure-angle": ["각도기로 재기", "10° 단위", "5° 단위", "두 변이 모두 0에 있지 않을 때"],
    "missing-angle": ["모르는 각 구하기", "직각과 직선", "한 점 둘레", "삼각형", "이등변삼각형과 사각형"],
    lines: ["수직과 평행", "가로선과 세로선", "평행과 수직", "평행선과 수선 찾기", "도형의 평행한 변"],
    coordinates: ["좌표", "점 읽기와 찾기", "점 옮기기", "도형 완성하기", "네 사분면", "네 사분면에서 옮기기와 뒤집기"],
  },
  sentences: {
    howFarTurned: () => "화살표가 굽은 선을 따라 돕니다. 얼마나 돌았나요?",
    besideRightAngle: () => "표시한 각을 직각과 비교하면 어떤가요?",
    kindOfAngle: () => "표시한 각은 어떤 각인가요?",
    orderAngles: () => "작은 각부터 차례로 놓으세요.",
    readProtractor: () => "표시한 각은 몇 도인가요?",
    missingAngle: (fact) => `${GIVEN[fact] ?? ""}물음표가 있는 각의 크기를 구하세요.`,
    postureOfLine: () => "이 선은 어떤 선인가요?",
    relationOfLines: () => "두 직선은 어떤 관계인가요?",
    partnerOfLine: (relation) => `직선 P와 ${relation === "parallel" ? "평행한" : "수직인"} 직선은 어느 것인가요?`,
    countParallels: () => "평행한 변은 몇 쌍인가요?",
    readPoint: () => "점 P의 좌표는 무엇인가요?",
    findPoint: (x, y) => `(${x}, ${y})에 있는 점은 어느 것인가요?`,
    movePoint: (right, up) => `점 P를 ${moveText(right, up)} 옮기면 어디인가요?`,
    describeMove: () => "점 P를 어떻게 옮기면 점 Q가 되나요?",
    fourthCorner: (shape) => `사각형 PQRS는 ${SHAPES[shape]}입니다. 점 S는 어디인가요?`,
    reflectPoint: (axis) => `점 P를 ${axis}축에 대하여 뒤집으면 어디인가요?`,
  },
  words: {
    quarterTurn: "반의반 바퀴",
    halfTurn: "반 바퀴",
    threeQuarterTurn: "4분의 3바퀴",
    wholeTurn: "한 바퀴",
    smallerAngle: "더 작아요",
    sameAngle: "같아요",
    largerAngle: "더 커요",
    acute: "예각",
    rightAngle: "직각",
    obtuse: "둔각",
    straight: "평각",
    reflex: "우각",
    horizontal: "가로선",
    vertical: "세로선",
    slanting: "비스듬한 선",
    parallel: "평행",
    perpendicular: "수직",
    neitherWay: "둘 다 아님",
  },
  figures: {
    angles: ({ angles }) => angles.map(({ size }) => `${size}°만큼 벌어진 각.`).join(" "),
    turn: ({ from, quarters }) =>
      `${WAYS[from]}을 가리키던 화살표가 ${quarters > 0 ? "시계" : "시계 반대"} 방향으로 돌아 다음에 ${
        WAYS[(from + quarters + 4) % 4]
      }을 가리킬 때 멈춰요.`,
    protractor: ({ arms: [first, second] }) =>
      `각도기. 바깥쪽 눈금은 왼쪽 0에서 오른쪽 180까지예요. 한 변은 ${armText(first)}에, 다른 변은 ${
        armText(second)
      }에 있어요.`,
    fan: ({ sizes, labels }) =>
      `${sizes.reduce((sum, size) => sum + size) === 360 ? "한 점을 한 바퀴 둘러싼 " : ""}이웃한 각: ${
        listed(angleLabels(sizes, labels))
      }.`,
    corners: ({ corners, labels }) =>
      `${corners.length === 3 ? "삼각형" : "사각형"}. 각: ${listed(angleLabels(anglesOf(corners), labels))}.${
        labels.includes("none") ? " 마지막 각을 이루는 두 변의 길이가 같아요." : ""
      }`,
    segments: ({ ends }) =>
      `모눈종이. ${
        ends.map((line, at) => `직선${ends.length > 2 ? ` ${NAMES[at]}` : ""}: ${moveText(...runOf(line))}.`).join(" ")
      }`,
    plane: ({ points }) =>
      `좌표평면. 원점에서 ${points.map((point, at) => `${NAMES[at]}까지 ${moveText(...point)}`).join("; ")}.`,
  },
  steps: {
    countQuarters: (count) => `굽은 선을 따라 직각을 세면 ${count}번이에요. 4번이면 한 바퀴예요.`,
    angleIs: (kind) => ANGLES[kind]!,
    compareOpenings: () => "한 변을 나란히 놓고 벌어진 정도를 비교해요. 변의 길이는 상관없어요.",
    outerScale: (size) => `한 변이 바깥쪽 눈금 0에 있으므로 바깥쪽 눈금을 읽어요: ${size}°.`,
    innerScale: (size) => `한 변이 안쪽 눈금 0에 있으므로 안쪽 눈금을 읽어요: ${size}°.`,
    bothOnOneScale: () => "두 변을 같은 쪽 눈금으로 읽고 차를 구해요.",
    oppositeAngles: (size) => `두 직선이 만날 때 마주 보는 각의 크기는 같아요: ${size}°.`,
    knownAngles: () => "알고 있는 각을 더해요.",
    equalAngles: () => "이등변삼각형의 두 밑각은 같아요.",
    anglesMake: (fact) => TOTALS[fact]!,
    linesAre: (word) => LINES[word]!,
    acrossThenUp: (x, y) => `0에서 x축을 따라 ${x}까지 간 다음 위아래로 ${y}까지 가요: (${x}, ${y}).`,
    moveAcross: () => "옆으로 가면 첫째 수가 바뀌어요.",
    moveUpOrDown: () => "위아래로 가면 둘째 수가 바뀌어요.",
    sameMove: () => "마주 보는 변은 같으므로 Q에서 R로 가듯이 P에서 S로 가요.",
    acrossTheAxis: () => "축까지 곧게 간 다음 반대쪽으로 같은 거리만큼 가요.",
  },
  slips: {
    otherWayRound: ["반대 방향으로 돌림", "그것은 반대로 돈 것이에요. 굽은 선을 따라가 보세요."],
    otherScale: ["각도기의 다른 쪽 눈금을 읽음", "그것은 다른 쪽 눈금이에요. 처음 변부터 한쪽 눈금만 읽으세요."],
    notFromZero: ["한 변만 읽음", "두 변 모두 0에 있지 않으니 둘 다 읽어야 해요."],
    scaleBackwards: ["눈금을 반대 방향으로 셈", "수가 어느 쪽으로 커지는지 보세요."],
    otherTotal: ["각의 합을 잘못 앎", "이 각들의 합이 90°, 180°, 360° 중 무엇인지 보세요."],
    uprightAndLevel: ["가로와 세로를 혼동", "가로선은 누워 있고 세로선은 서 있어요."],
    parallelAndPerpendicular: ["평행과 수직을 혼동", "평행하면 만나지 않고, 수직이면 직각으로 만나요."],
    sidesForPairs: ["쌍이 아닌 변을 셈", "평행한 두 변이 한 쌍이에요."],
    movedBackwards: ["반대 방향으로 옮김", "칸 수는 맞아요. 방향을 확인하세요."],
    otherAxis: ["다른 축으로 뒤집음", "x축은 가로, y축은 세로예요."],
  },
};
