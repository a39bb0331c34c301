import { distance, rowsOfSquares, walkRound } from "../../../../../engines/maths/mod.ts";
import type { area as english } from "../../../en/maths/measure/area.ts";

const FAMILIES = {
  polygon: "다각형",
  regular: "변의 길이가 모두 같은 도형",
  rectangle: "직사각형",
  rectilinear: "ㄴ자 모양",
  triangle: "삼각형",
  parallelogram: "평행사변형",
};
const WAYS = ["위로", "오른쪽으로", "아래로", "왼쪽으로"];

export const area: typeof english = {
  skills: {
    perimeter: ["둘레", "모눈종이에서", "변의 길이 더하기", "직사각형과 정다각형", "ㄴ자 모양", "모르는 변 구하기"],
    "area-squares": ["칸을 세어 넓이 구하기", "직사각형", "여러 모양과 넓이의 단위", "반 칸이 있는 모양"],
    "area-formula": [
      "넓이 구하기",
      "직사각형",
      "ㄴ자 모양과 긴 직사각형",
      "모르는 변, 넓이와 둘레",
      "평행사변형",
      "삼각형",
    ],
    volume: ["부피", "쌓기나무로 만든 직육면체", "여러 모양의 쌓기나무", "직육면체", "모르는 모서리 구하기"],
  },
  sentences: {
    perimeterOnSquares: () => "한 칸의 한 변은 1 cm입니다. 도형의 둘레는 얼마인가요?",
    perimeterOf: () => "둘레는 얼마인가요?",
    sideFromPerimeter: (perimeter, unit) => `둘레가 ${perimeter} ${unit}입니다. 물음표가 있는 변의 길이는 얼마인가요?`,
    squaresCovered: () => "도형은 몇 칸을 차지하나요?",
    areaOnSquares: (unit) => `한 칸의 넓이는 1 ${unit}입니다. 도형의 넓이는 얼마인가요?`,
    areaOf: () => "넓이는 얼마인가요?",
    sideFromArea: (area, unit) => `넓이가 ${area} ${unit}²입니다. 물음표가 있는 변의 길이는 얼마인가요?`,
    sameArea: () => "이 도형과 넓이가 같은 직사각형은 어느 것인가요?",
    samePerimeter: () => "이 도형과 둘레가 같은 직사각형은 어느 것인가요?",
    countCubes: () => "안에 빈 곳은 없습니다. 쌓기나무는 모두 몇 개인가요?",
    volumeOf: () => "부피는 얼마인가요?",
    heightFromVolume: (volume, unit) => `부피가 ${volume} ${unit}³입니다. 높이는 얼마인가요?`,
  },
  figures: {
    outline(figure) {
      const { family, height, unit } = figure;
      const sides = walkRound(figure).map(({ label = "표시 없음", way }) =>
        family === "rectilinear" ? `${WAYS[way]} ${label}` : label
      );
      const tall = height
        ? ` 첫 변이 밑변이고 높이는 ${distance(...height)} ${unit}입니다.`
        : family === "triangle"
        ? " 처음 두 변은 직각을 이룹니다."
        : "";
      return `${FAMILIES[family]}. 변은 차례로 ${sides.join(", ")}.${tall}`;
    },
    squares({ rows, mirror }) {
      const lines = rowsOfSquares(rows).map(({ row, whole, halves, named }) =>
        `${row}번째 줄: ${
          [
            whole.length && `${whole.join(", ")}번째 칸 색칠`,
            halves.length && `${halves.join(", ")}번째 칸 반만 색칠`,
            ...named.map(([name, column]) => `${column}번째 칸에 ${name}`),
          ].filter(Boolean).join("; ")
        }.`
      );
      const fold = mirror === "vertical" ? `${rows[0]!.length / 2}번째 칸 오른쪽` : `${rows.length / 2}번째 줄 아래`;
      return `모눈종이.${mirror ? ` 대칭축은 ${fold}에 있어요.` : ""} ${lines.join(" ")}`;
    },
    cubes: ({ heights }) => `쌓기나무. 줄마다 각 자리에 쌓인 층수: ${heights.map((row) => row.join(", ")).join("; ")}.`,
    cuboid: ({ edges: [across, back, up], unit, asked }) =>
      `직육면체. 가로 ${across} ${unit}, 세로 ${back} ${unit}, 높이 ${asked ? "물음표" : `${up} ${unit}`}.`,
  },
  steps: {
    countEdges: (count) => `바깥을 한 바퀴 돌며 칸의 변을 세어요: ${count}.`,
    oppositeSides: () => "직사각형은 마주 보는 변의 길이가 같아요.",
    equalSides: (count) => `변 ${count}개의 길이가 모두 같아요.`,
    addAllSides: () => "모든 변의 길이를 더해요.",
    bareSide: () => "맞은편 긴 변으로 표시 없는 변을 구해요.",
    knownSides: () => "알고 있는 변의 길이를 더해요.",
    restOfPerimeter: () => "둘레에서 빼요.",
    squaresByRow: () => "한 줄씩 온전한 칸을 세어요.",
    pairHalves: () => "반 칸 두 개는 한 칸이에요.",
    cutInTwo: () => "직사각형 두 개로 나눠요.",
    lengthTimesWidth: () => "가로와 세로를 곱해요.",
    rectangleRound: () => "밑변과 높이가 같은 직사각형의 넓이를 구해요.",
    triangleIsHalf: () => "삼각형은 그 절반이에요.",
    slideTheEnd: () => "한쪽 끝을 옮겨 붙이면 직사각형이에요. 밑변과 높이를 곱해요.",
    areaOverSide: () => "가로와 세로의 곱이 넓이이므로 나눠요.",
    andTheOther: () => "이 직사각형도 결과가 같아요.",
    oneLayer: () => "한 층에 놓인 개수를 구해요.",
    allLayers: (count) => `모두 ${count}층이에요.`,
    howManyLayers: () => "몇 층이면 그 부피가 되나요?",
    addStacks: () => "자리마다 층수를 쓰고 모두 더해요.",
  },
  slips: {
    areaForPerimeter: ["둘레 대신 넓이", "그것은 넓이예요. 둘레는 가장자리를 한 바퀴 돈 길이예요."],
    perimeterForArea: ["넓이 대신 둘레", "그것은 둘레예요. 넓이는 안에 들어가는 칸의 수예요."],
    squaresForEdges: ["가장자리의 칸을 셈", "칸이 아니라 변을 세어요. 모퉁이 칸에는 변이 두 개 있어요."],
    labelledSidesOnly: ["표시된 변만 계산", "수가 적히지 않은 변도 넣어야 해요."],
    halvesMiscounted: ["반 칸을 잘못 셈", "반 칸을 둘씩 짝지으면 한 칸이에요."],
    notchCounted: ["잘린 부분까지 계산", "그것은 직사각형 전체예요. 한 귀퉁이가 잘려 있어요."],
    slantForHeight: ["기울어진 변을 높이로 봄", "높이는 밑변에 수직이에요."],
    halving: ["2로 나누기를 혼동", "삼각형은 밑변과 높이의 곱의 절반이고, 평행사변형은 그 곱 그대로예요."],
    addedLengths: ["곱하지 않고 더함", "넓이와 부피는 길이를 곱해서 구해요."],
    seenCubesOnly: ["보이는 것만 셈", "아래와 뒤에 숨은 쌓기나무도 있어요."],
    countedFaces: ["면을 셈", "보이는 면을 세었어요. 하나가 세 면까지 보여요."],
  },
};
