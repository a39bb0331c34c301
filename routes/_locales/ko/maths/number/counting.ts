import type { counting as english } from "../../../en/maths/number/counting.ts";

const dots = (count: number): string => Array(count).fill("점").join(", ");

export const counting: typeof english = {
  skills: { "quick-look": ["한눈에 수 알기", "주사위와 5까지의 점", "10칸 수판", "주사위 두 개와 수판 두 개"] },
  sentences: { dotsOnDice: () => "점은 몇 개인가요?", dotsInFrames: () => "점은 몇 개인가요?" },
  figures: {
    die: ({ faces }) => faces.map((face) => `주사위: ${dots(face)}.`).join(" "),
    tenFrames: ({ count }) => `10칸 수판: ${dots(count)}.`,
  },
  steps: {
    dieShows: (count) => `이 모양이 나타내는 수는 ${count}입니다.`,
    thereAre: (count) => `모두 ${count}개예요.`,
    seeAndMore: (known, rest) => `${known}개가 있고 ${rest}개가 더 있어요.`,
  },
  slips: { countedGaps: ["빈칸을 셈", "그것은 빈칸의 수예요. 점을 세어 보세요."] },
};
