import type { Catalogue } from "../catalogues.ts";

const childCount = (children: number): string => `${children} 個孩子`;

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
        replaced: "已產生新的連結和家長 PIN 碼，舊的已失效。",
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
        replaceHow: "將產生新的連結和 PIN 碼。其他裝置要開啟新連結後才能再用。",
        kept: (days) => `自最後一次使用起保留 ${days} 天。`,
      },
      desk: {
        next: "換人",
        back: "回到我的今天",
        mine: "我的今天",
        gamesLater: "做完今天的練習就能玩遊戲。",
        noGames: "遊戲現在關閉了。",
      },
      pupilCount: childCount,
      work: {
        practiceHint: "截止前每天五分鐘，難度因人而異。可以勾選要加入心算的學習重點。",
        ownLevel: "依每個孩子的程度出題",
        leaveOut: "排除部分孩子",
        sample: "這是範例。每個孩子的題目各不相同，交卷後立即看到講解。",
        questionsFixed: "孩子已經拿到題目，不能再更改。",
        started: "已有孩子開始作答，題目保持不變。再次儲存可更改其餘內容。",
        paperHint: "填寫每個孩子答對的題數，其餘留空。",
        answersShown: "孩子可以看到答案。",
        answersHidden: "孩子只能看到對錯。",
        levelsDiffer: "不能既依各自程度出題又做同樣的題目。請取消其中一項。",
        nothingMissed: "這些孩子沒有需要加強的錯題。",
      },
      marks: {
        skillsKey: "每個學習重點顯示該孩子最近兩次成績的合計。",
        noHelp: "目前沒有。孩子做作業和練習後，這裡會有內容。",
      },
      week: {
        chosen: "指定孩子",
      },
      yearEnd: {
        moveUpHow: "升級後每個孩子長一歲，練習紀錄和遊戲存檔都會保留。",
      },
      support: {
        hint: "對這個孩子的所有作業都有效。",
      },
      door: {
        nameHint: "請家長在這台裝置上開啟家長連結，之後點一下名字就行。",
      },
      pins: {
        mismatch: "名字和 PIN 碼對不上。請家長在這台裝置上開啟家長連結。",
        classWait: (minutes) => `輸錯的次數太多了。請 ${minutes} 分鐘後再試。`,
      },
      errors: {
        tooMuchWork: (most) => `最多只能有 ${most} 項作業。請先移除舊的。`,
        nothingToCopy: "沒有可以複製過去的作業。",
        noPupil: "這個孩子已不在名單中。",
        signedOut: "請返回，先點一下你的名字。",
      },
    },
    classes: {
      pupil: {
        handedIn: "你的答案已儲存。",
      },
      results: {
        pupils: "孩子",
        pupilCount: childCount,
      },
      settings: {
        delete: "刪除家庭的資料",
      },
      errors: {
        attemptGone: "這份測驗已經沒有了，請告訴家長。",
      },
      share: {
        pages: "我的家庭",
      },
    },
    shell: {
      signedOut: {
        why: "你已登出，因為家長把你移出了名單。",
        classGone: "你的家庭頁面已被刪除。",
      },
    },
    me: {
      inClass: "這個玩家屬於你的家庭。要換裝置或刪除資料，請找家長。",
      nothingYetNote: "遊戲存檔、個人最佳和答題紀錄會顯示在這裡。",
    },
  },
};
