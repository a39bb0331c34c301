import type { Random } from "../../../../random.ts";
import { type ChoiceAnswer, choiceAnswer } from "../../../answers/choice.ts";
import { optionKey } from "../../../answers/options.ts";
import { numberAnswer } from "../../../answers/number.ts";
import { step } from "../../../explain/explanation.ts";
import type { Outline } from "../../../figures/shape/flat.ts";
import { type Corner, distance, lengthsOf, middle, sidesOf } from "../../../figures/shape/geometry.ts";
import { ask, type Asked, type Methods, type Worked } from "../../ask.ts";
import { type Draw, level, skill } from "../../skill.ts";
import { addition, division, product, shown, totalOf } from "../working.ts";
import { lShape, outlineOf, rectangle } from "./outlines.ts";
import { allLabelled, findBareSides } from "./perimeter.ts";

type Make = (random: Random) => Outline;

/** How far a slanted side goes across and up, such that its own length is whole too. */
const SLANTS = [[3, 4], [4, 3], [6, 8], [8, 6], [5, 12], [9, 12]] as const;

const oblong: Make = (random) => rectangle(random, random.int(3, 10), random.int(2, 9));
const longOblong: Make = (random) => rectangle(random, random.int(12, 18), random.int(4, 9));

/** Its slanted side is labelled too, so that the child has to choose the height. */
const slanted = (family: "triangle" | "parallelogram"): Make => (random) => {
  const [lean, height] = random.pick(SLANTS);
  const base = lean + random.int(Math.ceil(height * 0.6), height + 4);
  const top: Corner[] = family === "triangle" ? [[lean, 0]] : [[lean, 0], [lean + base, 0]];
  const outline = outlineOf(random, family, [[base, height], [0, height], ...top], (side) => side < 2);
  return { ...outline, height: [[lean, 0], [lean, height]] };
};

const rightAngled: Make = (random) => {
  const [base, height] = [random.int(4, 12), random.int(3, 9)];
  return outlineOf(random, "triangle", [[base, height], [0, height], [0, 0]], (side) => side < 2);
};

function areaOf({ corners }: Outline): number {
  return totalOf(sidesOf(corners).map(([[x, y], [toX, toY]]) => x * toY - toX * y)) / 2;
}

const area = (make: Make): Draw => (random) => {
  const figure = make(random);
  return Number.isInteger(areaOf(figure)) &&
    ask("areaOf", [], numberAnswer(`${areaOf(figure)}`, `${figure.unit}²`), figure);
};

const sideFromArea: Draw = (random) => {
  const figure = oblong(random);
  const asked = { ...figure, labels: figure.labels.with(1, "asked") };
  return ask(
    "sideFromArea",
    [areaOf(figure), figure.unit],
    numberAnswer(`${lengthsOf(figure.corners)[1]}`, figure.unit),
    asked,
  );
};

/** One option shares the rectangle's area, one its perimeter, and one neither. */
const sharing: Draw = (random) => {
  const [short, long] = [random.pick([4, 6]), random.int(4, 9)];
  const figure = rectangle(random, long, short);
  const sized = (one: number, other: number): string => `${one} ${figure.unit} × ${other} ${figure.unit}`;
  const [sameArea, samePerimeter] = [sized(2 * long, short / 2), sized(long + 3, short - 3)];
  const neither = { text: sized(long + 2, short + 1) };
  return random.int(0, 1)
    ? ask(
      "sameArea",
      [],
      choiceAnswer(random, { text: sameArea }, [{ text: samePerimeter, slip: "perimeterForArea" }, neither]),
      figure,
    )
    : ask(
      "samePerimeter",
      [],
      choiceAnswer(random, { text: samePerimeter }, [{ text: sameArea, slip: "areaForPerimeter" }, neither]),
      figure,
    );
};

export const skills = {
  "area-formula": skill("measures", ["area-squares", "tables-9"], [
    level(8, area(oblong)),
    level(8, area(lShape), area(lShape), area(longOblong)),
    level(8, sideFromArea, sharing),
    level(10, area(slanted("parallelogram"))),
    level(11, area(slanted("triangle")), area(rightAngled)),
  ]),
};

/** Cuts a shape into two rectangles, each given by opposite corners. */
function inTwo(figure: Outline, cut: [Corner, Corner], parts: [Corner, Corner][]): Worked {
  const sizes = parts.map(([[x, y], [toX, toY]]) => [Math.abs(toX - x), Math.abs(toY - y)] as const);
  const areas = sizes.map(([width, height]) => width * height);
  return {
    steps: [
      step("cutInTwo", undefined),
      ...sizes.map((size) => step("lengthTimesWidth", product(...size))),
      step("together", addition(areas)),
    ],
    picture: shown(figure, {
      ...allLabelled(figure),
      cuts: [cut],
      areas: parts.map((part, at) => [middle(...part), areas[at]!]),
    }),
  };
}

function ofRectangle(figure: Outline): Worked {
  const [width = 0, height = 0] = lengthsOf(figure.corners);
  if (width > 10) return inTwo(figure, [[10, 0], [10, height]], [[[0, 0], [10, height]], [[10, 0], [width, height]]]);
  const picture = { kind: "array", columns: width, rows: [height] } satisfies Worked["picture"];
  return { steps: [step("lengthTimesWidth", product(width, height))], picture };
}

function ofLShape(figure: Outline): Worked {
  const [start, end, inner, , far] = figure.corners as [Corner, Corner, Corner, Corner, Corner];
  const across: Corner = [start[0] + inner[0] - end[0], start[1] + inner[1] - end[1]];
  const { steps, picture } = inTwo(figure, [inner, across], [[start, inner], [across, far]]);
  const [, , , , width = 0, height = 0] = lengthsOf(figure.corners);
  return { steps: [...findBareSides(figure), ...steps], picture, slips: [["notchCounted", width * height]] };
}

/** By the rectangle on the same base. */
function ofSlanted(figure: Outline): Worked {
  const [base = 0, slant = 0] = lengthsOf(figure.corners);
  const height = figure.height ? distance(...figure.height) : slant;
  const isTriangle = figure.family === "triangle";
  const [whole, share] = [product(base, height), isTriangle ? 2 : 1];
  return {
    steps: isTriangle
      ? [step("rectangleRound", whole), step("triangleIsHalf", division(base * height, 2))]
      : [step("slideTheEnd", whole)],
    picture: shown(figure, {
      labels: figure.height ? figure.labels.with(1, "none") : figure.labels,
      cuts: [[[0, height], [0, 0]], [[0, 0], [base, 0]], [[base, 0], [base, height]]],
    }),
    slips: [["slantForHeight", base * slant / share], ["halving", base * height * share / 2]],
  };
}

/** Works the same sum for the rectangle and for the right option. */
function comparing(
  { figure, answer }: Asked<[], Outline, ChoiceAnswer>,
  say: string,
  sumOf: (width: number, height: number) => string,
): Worked {
  const [width = 0, height = 0] = lengthsOf(figure.corners);
  const right = optionKey(answer.options[answer.right]!).match(/\d+/g)!.map(Number);
  return {
    steps: [step(say, sumOf(width, height)), step("andTheOther", sumOf(right[0]!, right[1]!))],
    picture: shown(figure, allLabelled(figure)),
  };
}

export const methods: Methods = {
  areaOf({ figure }: Asked<[], Outline>) {
    const { slips = [], ...worked } =
      (figure.family === "rectangle" ? ofRectangle : figure.family === "rectilinear" ? ofLShape : ofSlanted)(figure);
    const lengths = lengthsOf(figure.corners);
    return {
      ...worked,
      slips: [...slips, ["perimeterForArea", totalOf(lengths)], ["addedLengths", lengths[0]! + lengths[1]!]],
    };
  },
  sideFromArea({ values: [area], figure }: Asked<[number, string], Outline>) {
    const [width = 0, height = 0] = lengthsOf(figure.corners);
    return {
      steps: [step("areaOverSide", division(area, width))],
      picture: { kind: "array", columns: width, rows: [height] },
      slips: [["addedLengths", area - width], ["perimeterForArea", area / 2 - width]],
    };
  },
  sameArea: (asked: Asked<[], Outline, ChoiceAnswer>) => comparing(asked, "lengthTimesWidth", product),
  samePerimeter: (asked: Asked<[], Outline, ChoiceAnswer>) =>
    comparing(asked, "addAllSides", (width, height) => addition([width, height, width, height])),
};
