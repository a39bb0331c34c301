import type { Catalogue } from "../catalogues.ts";

export const challenge: Catalogue["challenge"] = {
  title: "오늘의 도전",
  intro:
    "색다른 규칙이 하나 있는 짧은 게임이에요. 여기 있는 모두가 같은 게임을 해요. 몇 번이든 도전하세요. 최고 기록이 올라가요. 내일은 새 도전이 나와요.",
  yourClass: "우리 반",
  everyone: "전체",
};

export const twists: Catalogue["twists"] = {
  tetris: {
    rubble: ["돌무더기", "회색 줄 여덟 개 위에서 2분."],
    twins: ["쌍둥이", "2분 동안 모든 조각이 두 번씩 나와요."],
    fast: ["전속력", "레벨 7에서 2분, 점수는 일곱 배예요."],
    sticks: ["긴 막대", "2분 동안 긴 조각이 세 배 많이 나와요."],
    flood: ["홍수", "2분 동안 아래에서 회색 줄이 올라와요."],
    noSticks: ["막대 없이", "긴 조각 없이 2분."],
  },
  invaders: {
    spread: ["세 발 쏘기", "세 웨이브 내내 세 발을 한꺼번에 쏴요."],
    noShields: ["숨을 곳 없음", "방어벽 없이 세 웨이브."],
    pierce: ["꿰뚫기", "세 웨이브 내내 모든 탄이 관통해요."],
    ghosts: ["유령의 밤", "유령이 두 웨이브를 채우고, 모선이 뒤따라요."],
    ships: ["모선 행렬", "모선 셋이 잇달아 오고, 연사는 끝나지 않아요."],
    oneLife: ["목숨 하나", "목숨 하나로 시작하는 세 웨이브."],
  },
};
