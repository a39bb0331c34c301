// Stories of joining, taking, parts and comparing. In several, the word "more" or "left" points to the wrong operation.
import { step } from "../../../explain/explanation.ts";
import { type Draw, level, skill } from "../../skill.ts";
import { barModel, gap, part } from "../pictures.ts";
import { CROWDS, LARGE_CROWDS, methodsOf, type Solved, story, type Structure } from "./story.ts";

function added(first: number, second: number, say: string, picture: Solved["picture"]): Solved {
  const result = first + second;
  return {
    result,
    picture,
    steps: [step(say, `${first} + ${second} = ${result}`)],
    slips: [["wentByAWord", Math.abs(first - second)]],
  };
}

function taken(whole: number, known: number, say: string, picture: Solved["picture"]): Solved {
  const result = whole - known;
  return {
    result,
    picture,
    steps: [step(say, `${whole} − ${known} = ${result}`)],
    slips: [["wentByAWord", whole + known]],
  };
}

const findWhole: Structure = (first, second) =>
  added(first, second, "wholeIsAsked", barModel([[part(first), part(second)]], "?"));
const findPart: Structure = (whole, known) =>
  taken(whole, known, "partIsAsked", barModel([[part(known), part(whole - known, "?")]], whole));
const findLarger: Structure = (smaller, difference) =>
  added(
    smaller,
    difference,
    "longerIsAsked",
    barModel([[part(smaller), gap(difference)], [part(smaller + difference, "?")]]),
  );
const findSmaller: Structure = (larger, difference) =>
  taken(
    larger,
    difference,
    "shorterIsAsked",
    barModel([[part(larger)], [part(larger - difference, "?"), gap(difference)]]),
  );
const findDifference: Structure = (larger, smaller) =>
  taken(larger, smaller, "differenceIsAsked", barModel([[part(larger)], [part(smaller), gap(larger - smaller, "?")]]));

const STRUCTURES = {
  joinEnd: findWhole,
  joinChange: (start, end) => findPart(end, start),
  joinStart: (change, end) => findPart(end, change),
  takeEnd: findPart,
  takeChange: findPart,
  takeStart: findWhole,
  partsWhole: findWhole,
  partsPart: findPart,
  compareGap: findDifference,
  compareMore: findLarger,
  compareFewer: findSmaller,
  compareHasMore: findSmaller,
  compareHasFewer: findLarger,
} satisfies Record<string, Structure>;

type Code = keyof typeof STRUCTURES;

/** Two parts make a whole of at most `most`. A structure tells both parts, or one of them and the whole. */
const stories = (least: number, most: number, codes: Code[]): Draw => {
  const draws = codes.map((code) =>
    story(STRUCTURES, code, most > 100 ? LARGE_CROWDS : CROWDS, (random) => {
      const whole = random.int(2 * least, most);
      const known = random.int(least, whole - least);
      if (STRUCTURES[code] === findWhole || STRUCTURES[code] === findLarger) return [known, whole - known];
      return code === "joinChange" || code === "joinStart" ? [known, whole] : [whole, known];
    })
  );
  return (random, currency) => random.pick(draws)(random, currency);
};

const ALL = Object.keys(STRUCTURES) as Code[];

export const skills = {
  "stories-add": skill("stories", ["picture-add", "picture-subtract"], [
    level(5, stories(2, 10, ["joinEnd", "takeEnd", "partsWhole"])),
    level(6, stories(2, 20, ["joinChange", "takeChange", "partsPart", "takeStart", "joinEnd", "partsWhole"])),
    level(6, stories(2, 20, ["compareGap", "compareMore", "compareFewer"])),
    level(7, stories(8, 100, ALL)),
    level(8, stories(60, 1000, ALL)),
  ]),
};

export const methods = methodsOf(STRUCTURES);
