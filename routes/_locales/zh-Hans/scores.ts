import type { Catalogue } from "../catalogues.ts";

export const scores: Catalogue["scores"] = {
  title: "排行榜",
  intro: "网站会按操作记录重演每一局来计算成绩。每位玩家只占一行，显示最好成绩。",
  teaser: "看看每个游戏谁领先，再看看他们是怎么做到的。",
  seeAll: "查看排行榜",
  youAre: (nickname: string): string => `你显示的名字是${nickname}。`,
  redraw: "换一个昵称",
  play: "去玩",
  empty: "还没有成绩。玩一局，成为第一名吧。",
  place: "名次",
  player: "玩家",
  units: {
    points: "得分",
    ticks: "用时",
  },
  replay: "回放",
  watch: (nickname: string): string => `观看${nickname}的回放`,
  you: "（你）",
  someone: "某位玩家",
  unfinished: "未完成",
  yourBest: (score: string): string => `你的最好成绩：${score}`,
  bests: "个人纪录",
  recent: "最近的回放",
};
