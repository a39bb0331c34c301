// Stories of equal groups, of "times as many", and of what to do with a remainder.
import { step } from "../../../explain/explanation.ts";
import { type Draw, level, skill } from "../../skill.ts";
import { barModel, equalParts, gap, part } from "../pictures.ts";
import { methodsOf, PACKS, PAIRINGS, type Solved, story, type Structure, type Tell } from "./story.ts";

function multiplied(count: number, each: number, say: string, picture: Solved["picture"]): Solved {
  const result = count * each;
  return {
    result,
    picture,
    steps: [step(say, `${count} × ${each} = ${result}`, count, each)],
    slips: [["wentByAWord", count + each]],
  };
}

function divided(whole: number, by: number, say: string, picture: Solved["picture"]): Solved {
  const result = whole / by;
  const slips = [["wentByAWord", whole * by], ["wentByAWord", whole - by]] as const;
  return { result, picture, steps: [step(say, `${whole} ÷ ${by} = ${result}`, by, whole)], slips };
}

/** The same division answers three questions. */
const withRemainder = (asked: "needed" | "full" | "left"): Structure => (whole, each) => {
  const [full, left] = [Math.floor(whole / each), whole % each];
  const answers = { needed: full + 1, full, left };
  const last = {
    needed: step("oneMoreNeeded", `${full} + 1 = ${full + 1}`),
    full: step("onlyFullOnes", undefined, full),
    left: step("remainderIsAsked", undefined, left),
  }[asked];
  return {
    result: answers[asked],
    steps: [step("mostThatFits", `${whole} ÷ ${each} = ${full} r ${left}`, each, whole), last],
    picture: barModel([[...equalParts(full, each), gap(left)]], whole),
    slips: Object.values(answers).map((other) => ["remainderMisread", other]),
  };
};

const STRUCTURES = {
  groupsTotal: (count, each) => multiplied(count, each, "groupsOf", barModel([equalParts(count, each)], "?")),
  groupsEach: (whole, count) => divided(whole, count, "onePart", barModel([equalParts(count, 1, "?")], whole)),
  groupsCount: (whole, each) => divided(whole, each, "mostThatFits", barModel([equalParts(whole / each, each)], whole)),
  timesLarger: (each, times) => multiplied(times, each, "groupsOf", barModel([[part(each)], equalParts(times, each)])),
  timesSmaller: (larger, times) =>
    divided(
      larger,
      times,
      "onePart",
      barModel([[part(times, `${larger}`)], [part(1, "?"), ...Array(times - 1).fill(gap(1, ""))]]),
    ),
  timesHowMany: (larger, each) =>
    divided(larger, each, "mostThatFits", barModel([[part(larger)], equalParts(larger / each, each)])),
  pairings: (count, each) => multiplied(count, each, "eachWithEach", barModel([equalParts(count, each)], "?")),
  groupsNeeded: withRemainder("needed"),
  groupsFull: withRemainder("full"),
  groupsLeft: withRemainder("left"),
} satisfies Record<string, Structure>;

const factors = (sizes: number[]): Tell => (random) => [random.int(2, 9), random.pick(sizes)];
const product = (sizes: number[], hasRemainder = false): Tell => (random) => {
  const by = random.pick(sizes);
  return [by * random.int(2, 9) + (hasRemainder ? random.int(1, by - 1) : 0), by];
};

const packed = (code: keyof typeof STRUCTURES, tell: Tell): Draw => story(STRUCTURES, code, PACKS, tell);

const groups = (
  sizes: number[],
): [Draw, ...Draw[]] => [
  packed("groupsTotal", factors(sizes)),
  packed("groupsEach", product(sizes)),
  packed("groupsCount", product(sizes)),
];

const [EASY, HARD, TIMES] = [[2, 3, 4, 5, 10], [4, 6, 7, 8, 9, 12], [2, 3, 4, 5, 6]];

export const skills = {
  "stories-multiply": skill("stories", ["equal-groups", "stories-add"], [
    level(7, ...groups(EASY)),
    level(8, ...groups(HARD)),
    level(
      8,
      packed("timesLarger", factors(TIMES)),
      packed("timesSmaller", product(TIMES)),
      packed("timesHowMany", product(TIMES)),
      story(STRUCTURES, "pairings", PAIRINGS, factors(TIMES)),
    ),
    level(
      9,
      packed("groupsNeeded", product(HARD, true)),
      packed("groupsFull", product(HARD, true)),
      packed("groupsLeft", product(HARD, true)),
    ),
  ]),
};

export const methods = methodsOf(STRUCTURES);
