import type { Catalogue } from "../catalogues.ts";

export const scores: Catalogue["scores"] = {
  title: "순위표",
  intro: "사이트가 조작 기록으로 모든 게임을 다시 돌려 점수를 계산해요. 플레이어마다 최고 기록 하나만 올라가요.",
  teaser: "게임마다 누가 앞서는지, 어떻게 해냈는지 살펴보세요.",
  seeAll: "순위 보기",
  youAre: (nickname: string): string => `내 별명: ${nickname}`,
  redraw: "다른 별명 뽑기",
  play: "게임하기",
  empty: "아직 기록이 없어요. 한 판 하고 첫 번째 주인공이 되어 보세요.",
  place: "순위",
  player: "플레이어",
  units: {
    points: "점수",
    ticks: "시간",
  },
  replay: "리플레이",
  watch: (nickname: string): string => `${nickname}의 리플레이 보기`,
  you: "(나)",
  someone: "어느 플레이어",
  unfinished: "완주하지 못함",
  yourBest: (score: string): string => `내 최고 기록: ${score}`,
  bests: "내 최고 기록",
  recent: "최근 리플레이",
};
