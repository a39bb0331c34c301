import type { stories as english } from "../../../en/maths/number/stories.ts";
import { sentences } from "./story_sentences.ts";

export const stories: typeof english = {
  skills: {
    "stories-add": [
      "加減法應用題",
      "合併與去掉，10 以內",
      "求一部分，20 以內",
      "比多少，20 以內",
      "各種類型，100 以內",
      "各種類型，1000 以內",
    ],
    "stories-multiply": ["乘除法應用題", "較小的數", "較大的數", "倍數關係和搭配", "餘數"],
    "stories-two-step": ["兩步驟應用題", "加法和減法", "四則運算", "錢和測量", "小數價格和單位換算"],
  },
  sentences,
  steps: {
    wholeIsAsked: () => "知道兩部分，求總數，用加法。",
    partIsAsked: () => "從總數裡減去知道的部分。",
    longerIsAsked: () => "求較多的數，加上相差的部分。",
    shorterIsAsked: () => "求較少的數，減去相差的部分。",
    differenceIsAsked: () => "求兩個數相差多少，用減法。",
    findShorter: () => "先求較少的數。",
    eachWithEach: (count, each) => `${count} 種裡的每一種，都有 ${each} 種搭配。`,
    oneMoreNeeded: () => "剩下的還需要再加一個。",
    onlyFullOnes: (count) => `剩下的不夠再裝滿一個，所以是 ${count}。`,
    remainderIsAsked: (left) => `要求的是餘數：${left}。`,
    setAside: () => "先減去不參加平均分的部分。",
    inSmallUnits: () => "先換成較小的單位。",
  },
  slips: {
    wentByAWord: ["運算與題意不符", "不能只看一個詞。想一想：答案應該更大還是更小？"],
    remainderMisread: ["餘數處理錯了", "除法算對了。想一想，題目要怎樣處理剩下的？"],
  },
};
