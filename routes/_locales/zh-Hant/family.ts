import type { Catalogue } from "../catalogues.ts";

export const family: Catalogue["family"] = {
  title: "我的家庭",
  intro: "每個孩子每天有五分鐘適合其年齡的練習。點一下自己的名字就能開始，不用 PIN 碼或代碼。",
  firstName: "名字",
  age: "年齡",
  playsAs: "在本裝置上的玩家",
  newPlayer: "新玩家",
  gamesAfter: "練習完才能玩遊戲",
  create: "開始",
  noAge: "請選擇年齡。",
  playerTwice: "另一個孩子已經選了這個玩家。",
  practised: "本週的練習",
  whoPlays: "誰來玩？",
  child: (place) => `第 ${place} 個孩子`,
  instead: {
    term: {
      tabs: {
        work: "本週",
        marks: "成績",
        pupils: "孩子",
      },
      start: {
        className: "名稱",
      },
      done: {
        created: "家庭已建好。請保存頁面底部的連結和 PIN 碼。",
        removed: "孩子的名字和作業已刪除。",
      },
      pupils: {
        add: "新增孩子",
        remove: "移除這個孩子",
        about: "這個孩子",
      },
      lock: {
        title: "家長專用",
        why: "孩子在使用這台裝置，所以您的頁面已鎖定。",
        pin: "家長 PIN 碼",
        pupil: "誰來玩？",
        forgotten: "忘記了？請在另一台裝置上開啟您的連結，到「設定」中查看。",
      },
      settings: {
        games: "孩子可以玩遊戲的時間",
        gameRules: {
          afterWork: "做完今天的練習後",
        },
        link: "家長連結",
        linkForAll: "請妥善保存。在另一台裝置上開啟它，孩子就也能在那裡玩。",
        pinHint: "請記下來。孩子在這台裝置上玩過之後就需要它。",
        data: "家庭的資料",
      },
      colleague: {
        title: "與另一位大人共用",
      },
      desk: {
        next: "換人",
        back: "回到我的今天",
        mine: "我的今天",
        gamesLater: "做完今天的練習就能玩遊戲。",
        noGames: "遊戲現在關閉了。",
      },
      pupilCount: (children) => `${children} 個孩子`,
    },
    classes: {
      pupil: {
        handedIn: "你的答案已儲存。",
      },
      results: {
        pupils: "孩子",
      },
      settings: {
        delete: "刪除家庭的資料",
      },
    },
  },
};
