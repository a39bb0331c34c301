import type { stories as english } from "../../../en/maths/number/stories.ts";
import { sentences } from "./story_sentences.ts";

export const stories: typeof english = {
  skills: {
    "stories-add": [
      "덧셈과 뺄셈 문장제",
      "더하고 덜어 내기, 10까지",
      "모르는 부분, 20까지",
      "비교하기, 20까지",
      "여러 유형, 100까지",
      "여러 유형, 1000까지",
    ],
    "stories-multiply": ["곱셈과 나눗셈 문장제", "작은 묶음", "큰 묶음", "몇 배와 짝 짓기", "나머지"],
    "stories-two-step": ["두 단계 문장제", "덧셈과 뺄셈", "사칙연산", "돈과 단위", "소수 가격과 단위 바꾸기"],
  },
  sentences,
  steps: {
    wholeIsAsked: () => "두 부분을 알아요. 더하면 전체예요.",
    partIsAsked: () => "전체에서 아는 부분을 빼요.",
    longerIsAsked: () => "더 긴 막대를 구해요. 차이만큼 더해요.",
    shorterIsAsked: () => "더 짧은 막대를 구해요. 차이만큼 빼요.",
    differenceIsAsked: () => "두 막대의 차이를 구해요.",
    findShorter: () => "먼저 짧은 막대를 구해요.",
    eachWithEach: (count, each) => `${count}가지마다 ${each}가지씩 짝을 지을 수 있어요.`,
    oneMoreNeeded: () => "남은 것에도 하나가 더 필요해요.",
    onlyFullOnes: (count) => `남은 것으로는 하나를 더 채울 수 없으니 답은 ${count}입니다.`,
    remainderIsAsked: (left) => `구하는 것은 나머지예요: ${left}.`,
    setAside: () => "먼저 나누지 않는 부분을 빼요.",
    inSmallUnits: () => "먼저 작은 단위로 바꾸어요.",
  },
  slips: {
    wentByAWord: ["상황에 맞지 않는 연산", "낱말 하나만 보면 틀릴 수 있어요. 답이 더 커야 할까요, 작아야 할까요?"],
    remainderMisread: ["나머지를 잘못 해석함", "나눗셈은 맞아요. 남은 것을 어떻게 해야 하는 문제인가요?"],
  },
};
