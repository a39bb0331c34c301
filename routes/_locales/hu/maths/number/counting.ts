import type { counting as english } from "../../../en/maths/number/counting.ts";

const dots = (count: number): string => Array(count).fill("pötty").join(", ");

export const counting: typeof english = {
  skills: {
    "quick-look": ["Hány van ránézésre?", "Dobókocka és pöttyök 5-ig", "Tízes keret", "Két kocka, két tízes keret"],
  },
  sentences: { dotsOnDice: () => "Hány pötty van?", dotsInFrames: () => "Hány pötty van?" },
  figures: {
    die: ({ faces }) => faces.map((face) => `Dobókocka: ${dots(face)}.`).join(" "),
    tenFrames: ({ count }) => `Tízes keret: ${dots(count)}.`,
  },
  steps: {
    dieShows: (count) => `Ez a minta ennyit mutat: ${count}.`,
    thereAre: (count) => `Összesen ${count}.`,
    seeAndMore: (known, rest) => `Látsz ennyit: ${known}, és még ennyit: ${rest}.`,
  },
  slips: { countedGaps: ["Az üres helyeket számolta", "Ennyi az üres hely. A pöttyöket számold meg."] },
};
