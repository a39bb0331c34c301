// Counting things, and adding and taking away by counting.
import type { Random } from "../../../../random.ts";
import { step } from "../../../explain/explanation.ts";
import { addOnFrames } from "../../../explain/methods/counting.ts";
import { THINGS } from "../../../figures/number/counters.ts";
import type { FigureOf } from "../../../figures/table.ts";
import { ask, type Asked, type Methods } from "../../ask.ts";
import { oneIn } from "../../digits.ts";
import { type Draw, level, skill } from "../../skill.ts";
import { range } from "../numerals.ts";
import { oneOut, pictured } from "../pictures.ts";

type Things = FigureOf<"things">;

/** Few enough that a sheet does not fill up with one number of one thing, scattered in many ways. */
const SCATTERINGS = 20;

export function scattering(random: Random): number {
  return random.int(1, SCATTERINGS);
}

const count = (least: number, room: number, mayScatter: boolean): Draw => (random) => {
  const groups = [{ thing: random.pick(THINGS), count: random.int(least, room) }];
  const seed = mayScatter && !oneIn(random, 3) ? scattering(random) : undefined;
  return ask("howManyThings", [], groups[0]!.count, { kind: "things", groups, room, seed });
};

const add = (least: number, most: number): Draw => (random) => {
  const [room, thing] = [Math.min(most, 10), random.pick(THINGS)];
  const [first, second] = [random.int(1, room), random.int(1, room)];
  const groups = [{ thing, count: first }, { thing, count: second }];
  return first + second >= least && first + second <= most &&
    ask("thingsTogether", [], first + second, { kind: "things", groups, room });
};

const subtract = (least: number, room: number): Draw => (random) => {
  const count = random.int(least, room);
  const crossed = random.int(1, Math.min(count - 1, 9));
  const groups = [{ thing: random.pick(THINGS), count }];
  return ask("thingsLeft", [count, crossed], count - crossed, { kind: "things", groups, room, crossed });
};

export const skills = {
  "count-things": skill("counting", [], [
    level(4, count(1, 5, true)),
    level(4, count(4, 10, true)),
    level(5, count(11, 20, false)),
    level(6, count(11, 20, true)),
  ]),
  "picture-add": skill("adding", ["count-things"], [level(4, add(2, 5)), level(5, add(6, 10)), level(6, add(11, 20))]),
  "picture-subtract": skill("adding", ["count-things"], [
    level(4, subtract(2, 5)),
    level(5, subtract(6, 10)),
    level(6, subtract(11, 20)),
  ]),
};

export const methods: Methods = {
  howManyThings({ figure }: Asked<[], Things>) {
    const { count } = figure.groups[0]!;
    return {
      steps: [step("touchEach", undefined, range(1, count).join(", ")), step("thereAre", undefined, count)],
      picture: pictured({ ...figure, numbered: true }),
      slips: [["missedOne", count - 1], ["countedTwice", count + 1]],
    };
  },
  thingsTogether({ figure: { groups } }: Asked<[], Things>) {
    const [first, second] = [groups[0]!.count, groups[1]!.count];
    const slips = [["onlyOneGroup", first], ["onlyOneGroup", second], ...oneOut(first + second)] as const;
    return { ...addOnFrames(first, second), slips };
  },
  thingsLeft: ({ values: [count, crossed], figure }: Asked<[number, number], Things>) => ({
    steps: [step("countTheRest", `${count} − ${crossed} = ${count - crossed}`)],
    picture: pictured({ ...figure, numbered: true }),
    slips: [["countedCrossed", crossed], ["countedAll", count], ...oneOut(count - crossed)],
  }),
};
