// Which group has more, and which number comes next.
import { type ChoiceAnswer, choiceAnswer } from "../../../answers/choice.ts";
import type { Option } from "../../../answers/options.ts";
import { step } from "../../../explain/explanation.ts";
import { THINGS } from "../../../figures/number/counters.ts";
import type { FigureOf } from "../../../figures/table.ts";
import { ask, type Asked, type Methods, type Worked } from "../../ask.ts";
import { oneIn } from "../../digits.ts";
import { type Draw, level, skill } from "../../skill.ts";
import { range, some } from "../numerals.ts";
import { barModel, gap, jumpsThrough, oneOut, part, pictured } from "../pictures.ts";
import { scattering } from "./things.ts";

/** The smaller group is often the one that is spread out, which a young child takes for more. */
const whichGroup = (room: number, mayWantFewer: boolean): Draw => (random) => {
  const [fewer, more] = some(random, range(room > 5 ? 4 : 1, room), 2).sort((one, other) => one - other);
  const [thing, otherThing] = some(random, THINGS, 2);
  const group = (thing: typeof THINGS[number], count: number, isSpread: boolean): Option => ({
    figure: { kind: "things", groups: [{ thing, count }], room, seed: isSpread ? scattering(random) : undefined },
  });
  const [small, large] = [group(thing!, fewer!, !oneIn(random, 3)), group(otherThing!, more!, oneIn(random, 2))];
  const wantsMore = !mayWantFewer || oneIn(random, 2);
  const [right, wrong] = wantsMore ? [large, small] : [small, large];
  const answer = choiceAnswer(random, right, [{ ...wrong, slip: "wentByLooks" }]);
  return ask(wantsMore ? "whichHasMore" : "whichHasFewer", [], answer, { kind: "towers", wantsMore });
};

const howManyMore: Draw = (random) => {
  const counts = some(random, range(2, 10), 2);
  const groups = some(random, THINGS, 2).map((thing, row) => ({ thing, count: counts[row]! }));
  const code = counts[0]! > counts[1]! ? "topHasMore" : "topHasFewer";
  return ask(code, [], Math.abs(counts[0]! - counts[1]!), { kind: "matchedRows", groups });
};

/** Past 20, half of them cross a multiple of `round`. */
const neighbour = (least: number, most: number, round?: number): Draw => (random) => {
  const crosses = round && oneIn(random, 2);
  const low = crosses
    ? random.int(Math.ceil((least + 1) / round), most / round) * round - 1
    : random.int(least, most - 1);
  if (oneIn(random, 3)) return low + 2 <= most && ask("numberBetween", [low, low + 2], low + 1);
  return oneIn(random, 2) ? ask("numberAfter", [low], low + 1) : ask("numberBefore", [low + 1], low);
};

export const skills = {
  "more-or-fewer": skill("counting", ["count-things"], [
    level(4, whichGroup(5, false)),
    level(5, whichGroup(10, true)),
    level(6, howManyMore),
  ]),
  "number-before-after": skill("counting", ["count-things"], [
    level(4, neighbour(1, 10)),
    level(5, neighbour(9, 20)),
    level(6, neighbour(20, 100, 10)),
    level(7, neighbour(100, 1000, 100)),
  ]),
};

function matchGroups({ figure: { wantsMore }, answer }: Asked<[], FigureOf<"towers">, ChoiceAnswer>): Worked {
  const groups = answer.options.map((option) => (option as { figure: FigureOf<"things"> }).figure.groups[0]!);
  const [right, other] = [groups[answer.right]!.count, groups[1 - answer.right]!.count];
  return {
    steps: [step("matchUp", undefined), step(wantsMore ? "isMore" : "isFewer", undefined, right, other)],
    picture: pictured({ kind: "matchedRows", groups }),
  };
}

function countUnmatched({ figure }: Asked<[], FigureOf<"matchedRows">>): Worked {
  const counts = figure.groups.map(({ count }) => count);
  const [more, fewer] = [Math.max(...counts), Math.min(...counts)];
  return {
    steps: [step("matchUp", undefined), step("countUnmatched", `${more} − ${fewer} = ${more - fewer}`)],
    picture: barModel([[part(more)], [part(fewer), gap(more - fewer, "?")]]),
    slips: [["onlyOneGroup", more], ["onlyOneGroup", fewer], ["countedAll", more + fewer], ...oneOut(more - fewer)],
  };
}

const countOne = (change: 1 | -1) => ({ values: [start] }: Asked<[number]>): Worked => ({
  steps: [step(change > 0 ? "countOn" : "countBack", undefined, start, start + change)],
  picture: jumpsThrough([start, start + change]),
  slips: [["wrongDirection", start - change]],
});

export const methods: Methods = {
  whichHasMore: matchGroups,
  whichHasFewer: matchGroups,
  topHasMore: countUnmatched,
  topHasFewer: countUnmatched,
  numberAfter: countOne(1),
  numberBefore: countOne(-1),
  numberBetween: countOne(1),
};
