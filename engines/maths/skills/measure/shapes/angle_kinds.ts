import type { Random } from "../../../../random.ts";
import { wordAnswer } from "../../../answers/choice.ts";
import { type OrderAnswer, orderAnswer } from "../../../answers/order.ts";
import { step } from "../../../explain/explanation.ts";
import type { FigureOf } from "../../../figures/table.ts";
import { ask, type Asked, type Methods, type Worked } from "../../ask.ts";
import { type Draw, level, skill } from "../../skill.ts";
import { shown } from "../working.ts";

type Angles = FigureOf<"angles">;

/** The sizes that are drawn of each kind, in fives of degrees. They keep clear of the next kind. */
const KINDS = { acute: [4, 15], rightAngle: [18, 18], obtuse: [21, 32], straight: [36, 36], reflex: [40, 66] } as const;
export type AngleKind = keyof typeof KINDS;

const TURNS = ["quarterTurn", "halfTurn", "threeQuarterTurn", "wholeTurn"];

/** Arms differ in length, which has nothing to do with an angle's size. */
function anAngle(random: Random, size: number): Angles {
  return { kind: "angles", angles: [{ from: 15 * random.int(0, 23), size, arm: random.int(6, 9) }] };
}

const turning: Draw = (random) => {
  const quarters = random.int(1, 4);
  const options = TURNS.map((word, place) =>
    place + 1 === 4 - quarters && quarters !== 2 ? { word, slip: "otherWayRound" } : { word }
  );
  const figure = { kind: "turn", from: random.int(0, 3), quarters: quarters * random.pick([1, -1]) } as const;
  return ask("howFarTurned", [], { kind: "choice", options, right: quarters - 1 }, figure);
};

/** `words` stand for the first so many kinds. */
const sorting = (code: string, words: readonly string[]): Draw => (random) => {
  const place = random.int(0, words.length - 1);
  const [least, most] = Object.values(KINDS)[place]!;
  return ask(code, [], wordAnswer(words, words[place]!), anAngle(random, 5 * random.int(least, most)));
};

const ordering: Draw = (random) => {
  const smallest = random.int(4, 16);
  const between = smallest + random.int(5, 9);
  const sizes = [smallest, between, between + random.int(5, 9)];
  return ask(
    "orderAngles",
    [],
    orderAnswer(random, sizes.map((size) => ({ figure: { ...anAngle(random, 5 * size), small: true } }))),
  );
};

export const skills = {
  "angle-kinds": skill("shapes", ["name-shapes"], [
    level(7, turning),
    level(7, sorting("besideRightAngle", ["smallerAngle", "sameAngle", "largerAngle"])),
    level(8, sorting("kindOfAngle", Object.keys(KINDS).slice(0, 3))),
    level(8, ordering),
    level(9, sorting("kindOfAngle", Object.keys(KINDS))),
  ]),
};

function byComparing({ figure }: Asked<[], Angles>): Worked {
  const [kind] = Object.entries(KINDS).find(([, [, most]]) => figure.angles[0]!.size <= 5 * most)!;
  return { steps: [step("angleIs", undefined, kind)], picture: shown(figure, { worked: true }) };
}

export const methods: Methods = {
  howFarTurned: ({ figure }: Asked<[], FigureOf<"turn">>) => ({
    steps: [step("countQuarters", undefined, Math.abs(figure.quarters))],
    picture: shown(figure, { worked: true }),
  }),
  besideRightAngle: byComparing,
  kindOfAngle: byComparing,
  orderAngles({ answer: { options, right } }: Asked<[], undefined, OrderAnswer>) {
    const sizes = right.map((place) => (options[place] as { figure: Angles }).figure.angles[0]!.size);
    const angles = sizes.map((size) => ({ from: 90 - size, size, arm: 8 }));
    return { steps: [step("compareOpenings", undefined)], picture: shown({ kind: "angles", angles, small: true }) };
  },
};
