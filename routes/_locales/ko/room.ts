import type { Catalogue } from "../catalogues.ts";

export const room: Catalogue["room"] = {
  title: "다 함께 게임",
  intro: "프로젝터에 띄우세요. 모두 자기 기기에서 자기 수준과 속도로 답해요.",
  mode: "게임",
  modes: {
    tug: "줄다리기",
    goal: "병 채우기",
  },
  modeNotes: {
    tug: "맞힐 때마다 우리 팀이 줄을 당겨요.",
    goal: "모두의 정답으로 병 하나를 채워요.",
  },
  length: "시간",
  noSkill: "영역을 하나 이상 고르세요.",
  open: "게임 열기",
  joinClass: "다 함께 게임에 들어가기",
  joined: (players) => `들어온 사람: ${players}명`,
  waiting: "들어왔어요. 선생님이 시작할 때까지 기다리세요.",
  ready: "준비!",
  teams: ["홍팀", "청팀"],
  level: "두 팀이 팽팽해요.",
  ahead: (team) => `${team}이 앞서고 있어요.`,
  won: (team) => `${team} 승리!`,
  draw: "비겼어요!",
  together: (right) => `모두 합쳐 ${right}개를 맞혔어요.`,
  reached: (right) => `병을 다 채웠어요! 모두 합쳐 ${right}개를 맞혔어요.`,
  towardsGoal: (right, goal) => `모두 합쳐 ${goal}개 중 ${right}개를 채웠어요.`,
  again: "한 번 더",
  finish: "끝내기",
  full: (most) => `이 게임은 ${most}명이 다 찼어요.`,
  notHost: "게임을 연 기기에서만 화면을 띄우고 시작할 수 있어요.",
  notSeated: "이 게임에 들어오지 않았어요. 코드를 입력하세요.",
  privacy:
    "참가자의 동물, 팀, 답을 하루 동안 보관해요. 프로젝터에는 팀, 합계, 틀린 문제만 나오고 이름이나 개인 점수는 나오지 않아요.",
  code: "게임 코드",
};
