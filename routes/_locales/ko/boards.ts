import type { Catalogue } from "../catalogues.ts";

export const boards: Catalogue["boards"] = {
  names: { ultimate: "얼티밋 틱택토", five: "오목" },
  more: "다른 판",
  choose: "판 고르기",
  rules: {
    classic: "아홉 칸에서 세 개를 한 줄로 놓아요.",
    ultimate:
      "작은 판 세 개를 한 줄로 이기세요. 내가 둔 칸이 상대가 둘 판을 정해요. 그 판이 끝났거나 가득 찼으면 다른 판 어디에나 둘 수 있어요.",
    ultimateGoal: "작은 판 세 개를 한 줄로 이기면 승리!",
    ultimateShort: "내가 둔 칸이 다음 판을 정해요.",
    five: "다섯 개 이상을 한 줄로 놓으면 이겨요.",
  },
  withFriend: (name) => `친구와 ${name}`,
  hard: "어려움",
  levelNotes: {
    easy: "컴퓨터가 앞을 내다보지 않아요.",
    medium: "조금 앞을 내다봐요.",
    hard: "깊이 생각하고 실수가 드물어요.",
  },
  playHere: "여기에 두기",
  played: (side, row, column) => `${side}: ${row}행 ${column}열에 두었어요.`,
  places: ["왼쪽 위", "위", "오른쪽 위", "왼쪽", "가운데", "오른쪽", "왼쪽 아래", "아래", "오른쪽 아래"],
  playIn: (place) => `${place} 판에 두세요.`,
  playAnywhere: "열린 판 어디에나 두세요.",
  won: (side, place) => `${place} 판은 ${side}가 이겼어요.`,
  drawn: (place) => `${place} 판은 비겼어요.`,
  noneWon: "아직 이긴 작은 판이 없어요.",
};
