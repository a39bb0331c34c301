import type { Catalogue } from "../catalogues.ts";

export const boards: Catalogue["boards"] = {
  names: { ultimate: "终极井字棋", five: "五子棋" },
  more: "更多棋盘",
  choose: "选择棋盘",
  rules: {
    classic: "在九个格子里连成三个。",
    ultimate:
      "赢下连成一线的三个小棋盘。你下的格子决定对手下一步在哪个小棋盘。如果那个棋盘已分胜负或已下满，对手可以任选其他棋盘。",
    ultimateGoal: "赢下连成一线的三个小棋盘即获胜。",
    ultimateShort: "你下的格子决定下一个棋盘。",
    five: "五个或更多连成一线就获胜。",
  },
  withFriend: (name) => `和朋友下${name}`,
  hard: "困难",
  levelNotes: { easy: "电脑不会提前计划。", medium: "它会往前想几步。", hard: "它想得很深，很少出错。" },
  playHere: "下在这里",
  played: (side, row, column) => `${side} 下在第 ${row} 行，第 ${column} 列。`,
  places: ["左上", "上方", "右上", "左边", "中间", "右边", "左下", "下方", "右下"],
  playIn: (place) => `请下在${place}的棋盘。`,
  playAnywhere: "可以下在任何未结束的棋盘。",
  won: (side, place) => `${side} 赢了${place}的棋盘。`,
  drawn: (place) => `${place}的棋盘是平局。`,
  noneWon: "还没有人赢下小棋盘。",
};
