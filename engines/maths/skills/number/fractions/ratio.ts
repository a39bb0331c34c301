// Ratios of two parts. Each question holds its text, then the ratio in its simplest form and the size of one part.
import type { Random } from "../../../../random.ts";
import { lowestTerms } from "../../../arithmetic/ratio.ts";
import { step } from "../../../explain/explanation.ts";
import type { Question } from "../../../question.ts";
import { ask, type Asked, type Methods } from "../../ask.ts";
import { type Draw, level, skill } from "../../skill.ts";
import { barModel, equalParts } from "../pictures.ts";

type Parts = [first: number, second: number, each: number];
type AskedRatio = Asked<[string, number, ...Parts]>;

const ratio = (first: number, second: number | string): string => `${first}\u00a0:\u00a0${second}`;

const withParts = (most: number, question: (...parts: Parts) => Question): Draw => (random: Random) => {
  const [first, second] = [random.int(1, most), random.int(1, most)];
  return first !== second && lowestTerms(first, second).numerator === first &&
    question(first, second, random.int(2, 12));
};

const scale = withParts(
  5,
  (first, second, each) =>
    ask(
      "scaleRatio",
      [`${ratio(first, second)} = ${ratio(first * each, "□")}`, first * each, first, second, each],
      second * each,
    ),
);

const simplify = withParts(
  9,
  (first, second, each) =>
    ask("simplifyRatio", [ratio(first * each, second * each), first * each, first, second, each], {
      kind: "ratio",
      first,
      second,
    }),
);

const share = withParts(
  7,
  (first, second, each) =>
    ask(
      "shareInRatio",
      [ratio(first, second), (first + second) * each, first, second, each],
      Math.max(first, second) * each,
    ),
);

const findWhole = withParts(
  7,
  (first, second, each) =>
    ask("wholeFromShare", [ratio(first, second), first * each, first, second, each], (first + second) * each),
);

export const skills = {
  "ratio": skill("fractions", ["fractions-equal", "fraction-of"], [
    level(10, scale),
    level(11, simplify),
    level(11, share),
    level(12, findWhole),
  ]),
};

const twoBars = (first: number, second: number, each: number, total?: number | string) =>
  barModel([equalParts(first, each), equalParts(second, each)], total);

export const methods: Methods = {
  scaleRatio: ({ values: [, known, first, second, each] }: AskedRatio) => ({
    steps: [
      step("scale", `${first} × ${each} = ${known}`),
      step("sameToOther", `${second} × ${each} = ${second * each}`),
    ],
    picture: twoBars(first, second, each),
    slips: [["addedToScale", second + known - first]],
  }),
  simplifyRatio: ({ values: [, known, first, second, each] }: AskedRatio) => ({
    steps: [
      step("largestShared", undefined, known, second * each, each),
      step("divideBoth", `${known} ÷ ${each} = ${first}`, each),
      step("sameToOther", `${second * each} ÷ ${each} = ${second}`),
    ],
    picture: twoBars(first, second, each),
    slips: [["ratioSwapped", `${second}:${first}`]],
  }),
  shareInRatio({ values: [, whole, first, second, each] }: AskedRatio) {
    const [larger, smaller] = [Math.max(first, second), Math.min(first, second)];
    return {
      steps: [
        step("countShares", `${first} + ${second} = ${first + second}`),
        step("onePart", `${whole} ÷ ${first + second} = ${each}`, first + second),
        step("parts", `${each} × ${larger} = ${each * larger}`, larger),
      ],
      picture: twoBars(first, second, each, whole),
      slips: [["otherShare", each * smaller], ["stoppedEarly", each], ["dividedByOneSide", whole / larger]],
    };
  },
  wholeFromShare: ({ values: [, known, first, second, each] }: AskedRatio) => ({
    steps: [
      ...first > 1 ? [step("onePart", `${known} ÷ ${first} = ${each}`, first)] : [],
      step("countShares", `${first} + ${second} = ${first + second}`),
      step("parts", `${each} × ${first + second} = ${each * (first + second)}`, first + second),
    ],
    picture: twoBars(first, second, each, "?"),
    slips: [["otherShare", each * second], ["stoppedEarly", each]],
  }),
};
