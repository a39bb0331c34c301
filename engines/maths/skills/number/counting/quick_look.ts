// Seeing how many there are without counting them one by one.
import { step } from "../../../explain/explanation.ts";
import type { FigureOf } from "../../../figures/table.ts";
import { ask, type Asked, type Methods } from "../../ask.ts";
import { oneIn } from "../../digits.ts";
import { type Draw, level, skill } from "../../skill.ts";

const oneDie: Draw = (random) => {
  const dots = random.int(1, 6);
  return ask("dotsOnDice", [], dots, { kind: "die", faces: [dots] });
};

const twoDice: Draw = (random) => {
  const [first, second] = [random.int(1, 6), random.int(1, 6)];
  return ask("dotsOnDice", [], first + second, { kind: "die", faces: [first, second] });
};

const frames = (least: number, most: number): Draw => (random) => {
  const count = random.int(least, most);
  return ask("dotsInFrames", [], count, { kind: "tenFrames", count, inPairs: oneIn(random, 2) });
};

export const skills = {
  "quick-look": skill("counting", [], [
    level(4, oneDie, frames(1, 5)),
    level(5, frames(4, 10)),
    level(6, twoDice, frames(11, 20)),
  ]),
};

export const methods: Methods = {
  dotsOnDice({ figure: { faces: [first = 0, second = 0] } }: Asked<[], FigureOf<"die">>) {
    const total = first + second;
    return {
      steps: [second ? step("together", `${first} + ${second} = ${total}`) : step("dieShows", undefined, first)],
      picture: { kind: "frames", first, change: second },
      slips: [["offByOne", total - 1], ["offByOne", total + 1]],
    };
  },
  dotsInFrames({ figure: { count } }: Asked<[], FigureOf<"tenFrames">>) {
    const known = count > 10 ? 10 : Math.min(count, 5);
    const rest = count - known;
    return {
      steps: [
        rest ? step("seeAndMore", `${known} + ${rest} = ${count}`, known, rest) : step("thereAre", undefined, count),
      ],
      picture: { kind: "frames", first: known, change: rest },
      slips: [["countedGaps", (count > 10 ? 20 : 10) - count], ["offByOne", count - 1], ["offByOne", count + 1]],
    };
  },
};
