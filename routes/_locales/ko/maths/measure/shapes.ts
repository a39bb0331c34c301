import { anglesOf, lengthsOf } from "../../../../../engines/maths/mod.ts";
import type { shapes as english } from "../../../en/maths/measure/shapes.ts";

const NAMES: Record<string, string> = {
  circle: "원",
  oval: "타원",
  triangle: "삼각형",
  square: "정사각형",
  rectangle: "직사각형",
  pentagon: "오각형",
  hexagon: "육각형",
  equilateral: "정삼각형",
  isosceles: "이등변삼각형",
  scalene: "부등변삼각형",
  acuteTriangle: "예각삼각형",
  rightTriangle: "직각삼각형",
  obtuseTriangle: "둔각삼각형",
  quadrilateral: "사각형",
  rhombus: "마름모",
  parallelogram: "평행사변형",
  trapezium: "사다리꼴",
  kite: "연꼴",
  cube: "정육면체",
  cuboid: "직육면체",
  cylinder: "원기둥",
  cone: "원뿔",
  sphere: "구",
  prism3: "삼각기둥",
  prism5: "오각기둥",
  prism6: "육각기둥",
  pyramid3: "삼각뿔",
  pyramid4: "사각뿔",
  pyramid5: "오각뿔",
  pyramid6: "육각뿔",
};

const FACTS: Record<string, string> = {
  circle: "굽은 선으로 둘러싸여 있고 어느 쪽으로나 폭이 같아요",
  oval: "굽은 선으로 둘러싸여 있고 한쪽으로 길쭉해요",
  triangle: "곧은 변이 3개예요",
  square: "네 변의 길이가 같고 네 각이 직각이에요",
  rectangle: "변이 4개이고 네 각이 직각이에요",
  pentagon: "곧은 변이 5개예요",
  hexagon: "곧은 변이 6개예요",
  equilateral: "세 변의 길이가 같아요",
  isosceles: "두 변의 길이가 같아요",
  scalene: "세 변의 길이가 모두 달라요",
  acuteTriangle: "세 각이 모두 직각보다 작아요",
  rightTriangle: "한 각이 직각이에요",
  obtuseTriangle: "한 각이 직각보다 커요",
  quadrilateral: "곧은 변이 4개예요",
  rhombus: "네 변의 길이가 같아요",
  parallelogram: "마주 보는 두 쌍의 변이 평행해요",
  trapezium: "한 쌍의 변이 평행해요",
  kite: "이웃한 두 쌍의 변의 길이가 각각 같아요",
};

const FORMS: Record<string, string> = {
  cube: "위, 아래, 옆이 모두 정사각형이에요",
  cuboid: "위, 아래, 옆이 모두 직사각형이에요",
  cylinder: "양 끝이 원이고 그 사이는 굽은 면이에요",
  cone: "밑면이 원이고 굽은 면이 한 점에 모여요",
  sphere: "어디나 둥글고 평평한 면이 없어요",
  prism: "똑같은 두 밑면을 변마다 직사각형이 이어요",
  pyramid: "밑면이 하나이고 변마다 삼각형이 한 점에 모여요",
};

const baseOf = (sides: number): string => NAMES[["triangle", "square", "pentagon", "hexagon"][sides - 3]!]!;

const placeText = (place: number): string => `${Math.floor(place / 2) + 1}번째 ${place % 2 ? "변의 가운데" : "꼭짓점"}`;
const PARTS = { faces: "면은", edges: "모서리는", vertices: "꼭짓점은" };

export const shapes: typeof english = {
  skills: {
    "name-shapes": ["평면도형", "같은 모양 찾기", "도형의 이름", "변과 꼭짓점", "여러 가지 삼각형", "여러 가지 사각형"],
    solids: ["입체도형", "입체도형의 이름", "면", "모서리와 꼭짓점", "전개도", "정육면체의 전개도"],
    symmetry: ["선대칭", "세로 대칭축", "여러 방향의 대칭축", "대칭축의 개수", "무늬 완성하기"],
  },
  sentences: {
    sameShape: () => "같은 종류의 모양은 어느 것인가요?",
    bestName: () => "이 도형에 가장 알맞은 이름은 무엇인가요?",
    everyName: () => "이 도형의 이름이 될 수 있는 것을 모두 고르세요.",
    countSides: () => "변은 몇 개인가요?",
    countCorners: () => "꼭짓점은 몇 개인가요?",
    solidName: () => "이 입체도형에 가장 알맞은 이름은 무엇인가요?",
    countParts: (part) => `${PARTS[part]} 몇 개인가요?`,
    netMakes: () => "접어서 만든 입체도형에 가장 알맞은 이름은 무엇인가요?",
    foldsToCube: () => "색칠한 부분을 접으면 정육면체가 되나요?",
    isMirrorLine: () => "점선은 대칭축인가요?",
    countMirrorLines: () => "대칭축은 몇 개인가요?",
    finishMirror: () => "어느 칸을 색칠하면 무늬가 선대칭이 되나요?",
  },
  words: {
    ...NAMES,
    yes: "예",
    no: "아니요",
  },
  figures: {
    polygon: ({ corners, folds = [] }) =>
      `평면도형. 1번째 꼭짓점부터 차례로 변의 길이는 ${lengthsOf(corners).join(", ")}, 각은 ${
        anglesOf(corners).join("°, ")
      }°입니다.${
        folds.map((place) => ` 점선: ${placeText(place)}에서 ${placeText(place + corners.length)}까지.`).join("")
      }`,
    round: ({ width, height }) => `평면도형: ${width === height ? FACTS.circle : FACTS.oval}.`,
    solid: ({ form, sides }) =>
      `입체도형: ${FORMS[form]}.${form === "prism" || form === "pyramid" ? ` 밑면은 ${baseOf(sides)}이에요.` : ""}`,
    net: ({ form, sides }) =>
      `전개도: ${
        ({
          cube: "정사각형 6개",
          cuboid: "둘씩 똑같은 직사각형 6개",
          cylinder: "직사각형 1개와 원 2개",
          cone: "원 1개와 부채꼴 1개",
          sphere: "",
          prism: `직사각형 ${sides}개와 ${baseOf(sides)} 2개`,
          pyramid: `변마다 삼각형이 붙은 ${baseOf(sides)}`,
        })[form]
      }.`,
  },
  steps: {
    shapeHas: (name) => `${NAMES[name]}: ${FACTS[name]}.`,
    solidHas: (name, form) => `${NAMES[name]}: ${FORMS[form]}.`,
    onceRound: (count) => `시작한 곳에 표시하고 한 바퀴 돌며 세어요: ${count}.`,
    partsOfPrism: (part) =>
      ({ faces: "두 밑면과 옆면을 세어요.", edges: "두 밑면의 모서리와 그 사이의 모서리를 세어요." })[part] ??
        "두 밑면의 꼭짓점을 세어요.",
    partsOfPyramid: (part) =>
      ({ faces: "밑면과 옆면의 삼각형을 세어요.", edges: "밑면의 모서리와 뾰족한 곳으로 가는 모서리를 세어요." })[
        part
      ] ?? "밑면의 꼭짓점과 뾰족한 꼭짓점을 세어요.",
    numberLikeDie: () => "주사위를 감싼다고 생각하고, 칸마다 덮는 면의 수를 써요.",
    allSixFaces: () => "모든 면을 한 번씩 덮으므로 정육면체가 돼요.",
    facesOverlap: () => "두 칸이 같은 면에 겹치므로 정육면체가 되지 않아요.",
    foldMatches: () => "점선을 따라 접으면 완전히 겹치므로 대칭축이에요.",
    foldMisses: () => "점선을 따라 접으면 겹치지 않으므로 대칭축이 아니에요.",
    foldsThatMatch: (count) => `꼭짓점과 변의 가운데를 지나게 접어 보세요. 완전히 겹치는 선은 ${count}개예요.`,
    sameDistance: (name) => `칸마다 대칭축 맞은편 같은 거리에 짝이 있어요. 빠진 칸은 ${name}입니다.`,
  },
  slips: {
    widerName: ["맞지만 덜 알맞은 이름", "그 이름도 맞지만 더 알맞은 이름이 있어요."],
    oneNameOnly: ["더 넓은 이름을 빠뜨림", "한 도형에 이름이 여럿일 수 있어요. 정사각형은 직사각형이기도 해요."],
    flatName: ["평면도형의 이름을 고름", "그것은 평면도형의 이름이에요. 이것은 입체예요."],
    otherPart: ["면, 모서리, 꼭짓점을 혼동", "면은 평평한 곳, 모서리는 선, 꼭짓점은 점이에요."],
    backLeftOut: ["보이지 않는 부분을 빠뜨림", "뒤쪽도 세어야 해요. 점선을 보세요."],
    halvesNotMirrored: ["겹치지 않는 선을 고름", "둘로 나누기만 해서는 안 돼요. 접었을 때 완전히 겹쳐야 해요."],
    foldsMissed: ["대칭축을 빠뜨림", "더 있어요. 비스듬히도 접어 보세요."],
    slidNotFolded: ["뒤집지 않고 밀었음", "대칭축에 가까운 칸은 뒤집어도 가까워요."],
  },
};
