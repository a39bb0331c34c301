import type { Catalogue } from "../catalogues.ts";

export const practice: Catalogue["practice"] = {
  operators: {
    add: "加法心算",
    subtract: "減法心算",
    multiply: "乘法心算",
    divide: "除法心算",
  },
  mastery: {
    new: "還沒練",
    learning: "學習中",
    known: "快熟練了",
    mastered: "已熟練",
  },
  mastered: (mastered, total) => `已熟練 ${mastered} / ${total}`,
  toWorkOn: "需要多練的題目",
  today: {
    title: "今天",
    first: "每天五分鐘。第一回先看看你已經會了什麼。",
    intro: "大約五分鐘，題目是專門為你挑的。",
    done: "今天練完了。明天見！",
    again: "再練一回",
  },
  round: {
    pause: "休息一下",
    progress: "這一回的進度",
    slow: "答對了！這題還會再出現：",
    notQuite: (typed) => `不是 ${typed} 喔。`,
    typeIt: "跟著步驟算一算，再寫出答案。",
  },
  gains: {
    title: "今天練完了！",
    learnt: (facts) => `又有 ${facts} 題快熟練了`,
    worked: (facts) => `練了 ${facts} 個不同的題目`,
    comeBack: "明天再來吧。每天練一點，記得更牢。",
    moreTime: "每一題想要多一點時間嗎？",
    stars: (learnt) => `又學會了 ${learnt} 個`,
  },
  progress: {
    title: "我的進步",
    practise: "去練習",
    thisWeek: "本週",
    practised: "練過",
    daysSince: (days, date) => `${date}以來練了 ${days} 天`,
    starsByWeek: "每週的星星數",
    howTitle: "怎麼得到星星",
    how: (seconds) =>
      `${
        seconds ? `在 ${seconds} 秒內` : ""
      }答對，這一題就快熟練了。改天它再出現時又做到，就得到星星。答錯的題目要多花一天。`,
    howSkills: (streak) => `技能不計時：有兩天連續答對 ${streak} 題就可以。`,
    placed: "一開始，比你會的題目更簡單的也算快熟練了。",
    squares:
      "7 × 8 和 8 × 7 算一題，占兩格，所以 66 題填滿 121 格，55 題填滿 100 格。7 和 8 的格子也代表 56 ÷ 7 和 56 ÷ 8，或 15 − 7 和 15 − 8。",
  },
  report: {
    open: "給家長的報告",
    title: "練習報告",
    help: "在家可以不時口頭問兩三題，再問問孩子是怎麼算的。",
  },
  settings: {
    title: "選擇練習內容",
    quick: "多快算快",
    quickHint: "答得快能得星星。慢一點也算對，只是會更早再出現。",
    noClock: "不計時",
    facts: "心算",
    nothing: "請至少勾選一種心算或一項技能。",
    zone: "時區",
    save: "儲存",
  },
  keypad: {
    erase: "刪除",
    minus: "負號",
    slash: "分數線",
    space: "空格",
    point: "小數點",
  },
  check: {
    title: "乘法表檢測",
    intro: (warmUps, questions, seconds, pause) =>
      `先做 ${warmUps} 題練習，再做 ${questions} 題 2 到 12 的乘法。每題 ${seconds} 秒，兩題之間停 ${pause} 秒。時間到時已輸入的就算答案。`,
    unofficial: "這是英格蘭乘法表檢測的非官方模擬，與英國教育部無關，也沒有及格分數。",
    needsScript: "檢測需要 JavaScript 來計時。每天的練習不需要。",
    warmUp: (number, total) => `練習題 ${number} / ${total}`,
    question: (number, total) => `第 ${number} 題，共 ${total} 題`,
    wait: "準備……",
    enter: "確定",
    ready: (questions) => `練習題做完了。接下來的 ${questions} 題計分。`,
    begin: "開始檢測",
    finished: "做完了。成績出來之前請不要關閉這一頁。",
    again: "再測一次",
  },
};
