// Multiplying and dividing with things that can be seen.
import { choiceAnswer } from "../../../answers/choice.ts";
import { step } from "../../../explain/explanation.ts";
import { THINGS } from "../../../figures/number/counters.ts";
import type { FigureOf } from "../../../figures/table.ts";
import { ask, type Asked, type Methods, type Worked } from "../../ask.ts";
import { oneIn } from "../../digits.ts";
import { type Draw, level, skill } from "../../skill.ts";
import { range } from "../numerals.ts";
import { pictured } from "../pictures.ts";

const MOST_TO_SHARE = 30;

const inAll = (least: number, most: number, inRows: boolean): Draw => (random) => {
  const [groups, each, thing] = [random.int(2, Math.min(most, 7)), random.int(least, most), random.pick(THINGS)];
  return ask("groupsInAll", [], groups * each, { kind: "equalGroups", thing, groups, each, inRows });
};

const whichProduct: Draw = (random) => {
  const [groups, each, thing] = [random.int(3, 6), random.int(3, 6), random.pick(THINGS)];
  const wrong = [
    { text: `${groups} + ${each}`, slip: "addedSides" },
    { text: `${each} × ${each}` },
    { text: `${groups} × ${groups}` },
  ];
  const answer = choiceAnswer(random, { text: `${groups} × ${each}` }, wrong);
  const inRows = oneIn(random, 2);
  return groups !== each && ask("whichSumFits", [], answer, { kind: "equalGroups", thing, groups, each, inRows });
};

const divide = (most: number): Draw => (random) => {
  const [groups, each] = [random.int(2, most), random.int(2, most)];
  const count = groups * each;
  const figure: FigureOf<"things"> = { kind: "things", groups: [{ thing: random.pick(THINGS), count }], room: count };
  if (count > MOST_TO_SHARE) return false;
  return oneIn(random, 2)
    ? ask("shareThings", [count, groups], each, figure)
    : ask("groupThings", [count, each], groups, figure);
};

export const skills = {
  "equal-groups": skill("multiplying", ["picture-add"], [
    level(6, inAll(2, 5, false)),
    level(6, divide(4)),
    level(7, inAll(2, 6, true), whichProduct),
    level(8, inAll(6, 10, true), divide(6)),
  ]),
};

function countInGroups({ figure }: Asked<[], FigureOf<"equalGroups">>): Worked {
  const { groups, each } = figure;
  return {
    steps: [
      step("countInSteps", undefined, each, range(1, groups).map((group) => group * each).join(", ")),
      step("groupsOf", `${groups} × ${each} = ${groups * each}`, groups, each),
    ],
    picture: pictured({ ...figure, numbered: true }),
    slips: [["addedSides", groups + each], ["oneGroupOut", (groups - 1) * each], ["oneGroupOut", (groups + 1) * each]],
  };
}

const dealt =
  (isSharing: boolean) => ({ values: [count, given], figure }: Asked<[number, number], FigureOf<"things">>): Worked => {
    const found = count / given;
    const [groups, each] = isSharing ? [given, found] : [found, given];
    return {
      steps: [step(isSharing ? "dealOut" : "makeGroups", `${count} ÷ ${given} = ${found}`, given)],
      picture: pictured({ kind: "equalGroups", thing: figure.groups[0]!.thing, groups, each, inRows: false }),
      slips: [["groupsForSize", given], ["wrongOperation", count - given]],
    };
  };

export const methods: Methods = {
  groupsInAll: countInGroups,
  whichSumFits: countInGroups,
  shareThings: dealt(true),
  groupThings: dealt(false),
};
