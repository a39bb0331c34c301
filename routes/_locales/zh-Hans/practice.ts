import type { Catalogue } from "../catalogues.ts";

export const practice: Catalogue["practice"] = {
  operators: {
    add: "加法口算",
    subtract: "减法口算",
    multiply: "乘法口算",
    divide: "除法口算",
  },
  mastery: {
    new: "还没练",
    learning: "学习中",
    known: "快掌握了",
    mastered: "已掌握",
  },
  mastered: (mastered, total) => `已掌握 ${mastered} / ${total}`,
  toWorkOn: "需要多练的题",
  today: {
    title: "今天",
    first: "每天五分钟。第一轮先看看你已经会了什么。",
    intro: "大约五分钟，题目是专门为你选的。",
    done: "今天练完了。明天见！",
    again: "再练一轮",
  },
  round: {
    pause: "休息一下",
    progress: "本轮进度",
    slow: "对了！这题还会再来：",
    notQuite: (typed) => `不是 ${typed} 哦。`,
    typeIt: "跟着步骤算一算，再写出答案。",
  },
  gains: {
    title: "今天练完啦！",
    learnt: (facts) => `又有 ${facts} 道题快掌握了`,
    worked: (facts) => `练了 ${facts} 道不同的题`,
    comeBack: "明天再来吧。每天练一点，记得更牢。",
    moreTime: "每道题想要多一点时间吗？",
    stars: (learnt) => `又学会了 ${learnt} 个`,
  },
  progress: {
    title: "我的进步",
    practise: "去练习",
    thisWeek: "本周",
    practised: "练过",
    daysSince: (days, date) => `${date}以来练了 ${days} 天`,
    starsByWeek: "每周的星星数",
    howTitle: "怎样得到星星",
    how: (seconds) =>
      `${
        seconds ? `在 ${seconds} 秒内` : ""
      }答对，这道题就快掌握了。改天它再出现时又做到，就得到星星。答错的题要多花一天。`,
    howSkills: (streak) => `技能不计时：有两天连续答对 ${streak} 题就行。`,
    placed: "一开始，比你会的题更简单的题也算快掌握了。",
    squares:
      "7 × 8 和 8 × 7 算一道题，占两格，所以 66 道题填满 121 格，55 道题填满 100 格。7 和 8 的格子也表示 56 ÷ 7 和 56 ÷ 8，或 15 − 7 和 15 − 8。",
  },
  report: {
    open: "给家长的报告",
    title: "练习报告",
    help: "在家可以不时口头问两三道题，再问问孩子是怎么算的。",
  },
  settings: {
    title: "选择练习内容",
    quick: "多快算快",
    quickHint: "答得快能得星星。慢一点也算对，只是会更早再出现。",
    noClock: "不计时",
    facts: "口算",
    nothing: "请至少勾选一种口算或一项技能。",
    zone: "时区",
    save: "保存",
  },
  keypad: {
    erase: "删除",
    minus: "负号",
    slash: "分数线",
    space: "空格",
    point: "小数点",
  },
  check: {
    title: "乘法表检测",
    intro: (warmUps, questions, seconds, pause) =>
      `先做 ${warmUps} 道练习题，再做 ${questions} 道 2 到 12 的乘法题。每题 ${seconds} 秒，两题之间停 ${pause} 秒。时间到时已输入的就算答案。`,
    unofficial: "这是英格兰乘法表检测的非官方模拟，与英国教育部无关，也没有及格线。",
    needsScript: "检测需要 JavaScript 来计时。每天的练习不需要。",
    warmUp: (number, total) => `练习题 ${number} / ${total}`,
    question: (number, total) => `第 ${number} 题，共 ${total} 题`,
    wait: "准备……",
    enter: "确定",
    ready: (questions) => `练习题做完了。接下来的 ${questions} 题计分。`,
    begin: "开始检测",
    finished: "做完了。成绩出来之前请不要关闭本页。",
    again: "再测一次",
  },
};
