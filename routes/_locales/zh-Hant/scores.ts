import type { Catalogue } from "../catalogues.ts";

export const scores: Catalogue["scores"] = {
  title: "排行榜",
  intro: "網站會依照操作紀錄重演每一局來計算成績。每位玩家只佔一列，顯示最佳成績。",
  teaser: "看看每個遊戲誰領先，再看看他們是怎麼做到的。",
  seeAll: "查看排行榜",
  youAre: (nickname: string): string => `你顯示的名字是${nickname}。`,
  redraw: "換一個暱稱",
  play: "去玩",
  empty: "還沒有成績。玩一局，當第一名吧。",
  place: "名次",
  player: "玩家",
  units: {
    points: "分數",
    ticks: "時間",
  },
  replay: "重播",
  watch: (nickname: string): string => `觀看${nickname}的重播`,
  you: "（你）",
  someone: "某位玩家",
  unfinished: "未完成",
  yourBest: (score: string): string => `你的最佳成績：${score}`,
  bests: "個人紀錄",
  recent: "最近的重播",
};
