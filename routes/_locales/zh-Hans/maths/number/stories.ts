import type { stories as english } from "../../../en/maths/number/stories.ts";
import { sentences } from "./story_sentences.ts";

export const stories: typeof english = {
  skills: {
    "stories-add": [
      "加减法应用题",
      "合并与去掉，10 以内",
      "求一部分，20 以内",
      "比多少，20 以内",
      "各种类型，100 以内",
      "各种类型，1000 以内",
    ],
    "stories-multiply": ["乘除法应用题", "较小的数", "较大的数", "倍数关系和搭配", "余数"],
    "stories-two-step": ["两步应用题", "加法和减法", "四则运算", "钱和计量", "小数价格和单位换算"],
  },
  sentences,
  steps: {
    wholeIsAsked: () => "知道两部分，求总数，用加法。",
    partIsAsked: () => "从总数里减去知道的部分。",
    longerIsAsked: () => "求较多的数，加上相差的部分。",
    shorterIsAsked: () => "求较少的数，减去相差的部分。",
    differenceIsAsked: () => "求两个数相差多少，用减法。",
    findShorter: () => "先求较少的数。",
    eachWithEach: (count, each) => `${count} 种里的每一种，都有 ${each} 种搭配。`,
    oneMoreNeeded: () => "剩下的还需要再加一个。",
    onlyFullOnes: (count) => `剩下的不够再装满一个，所以是 ${count}。`,
    remainderIsAsked: (left) => `要求的是余数：${left}。`,
    setAside: () => "先减去不参加平均分的部分。",
    inSmallUnits: () => "先换成较小的单位。",
  },
  slips: {
    wentByAWord: ["运算与题意不符", "不能只看一个词。想一想：答案应该更大还是更小？"],
    remainderMisread: ["余数处理错了", "除法算对了。想一想，题目要怎样处理剩下的？"],
  },
};
