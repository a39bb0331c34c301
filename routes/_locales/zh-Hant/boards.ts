import type { Catalogue } from "../catalogues.ts";

export const boards: Catalogue["boards"] = {
  names: { ultimate: "終極井字遊戲", five: "五子棋" },
  more: "更多棋盤",
  choose: "選擇棋盤",
  rules: {
    classic: "在九個格子裡連成三個。",
    ultimate:
      "贏下連成一線的三個小棋盤。你下的格子決定對手下一步在哪個小棋盤。如果那個棋盤已分勝負或已下滿，對手可以任選其他棋盤。",
    ultimateGoal: "贏下連成一線的三個小棋盤即獲勝。",
    ultimateShort: "你下的格子決定下一個棋盤。",
    five: "五個或更多連成一線就獲勝。",
  },
  withFriend: (name) => `和朋友玩${name}`,
  hard: "困難",
  levelNotes: { easy: "電腦不會事先計畫。", medium: "它會往前想幾步。", hard: "它想得很深，很少出錯。" },
  playHere: "下在這裡",
  played: (side, row, column) => `${side} 下在第 ${row} 列，第 ${column} 欄。`,
  places: ["左上", "上方", "右上", "左邊", "中間", "右邊", "左下", "下方", "右下"],
  playIn: (place) => `請下在${place}的棋盤。`,
  playAnywhere: "可以下在任何未結束的棋盤。",
  won: (side, place) => `${side} 贏了${place}的棋盤。`,
  drawn: (place) => `${place}的棋盤是平手。`,
  noneWon: "還沒有人贏下小棋盤。",
};
