import type { Random } from "../../../../random.ts";
import { numberAnswer } from "../../../answers/number.ts";
import { type Step, step } from "../../../explain/explanation.ts";
import type { Outline } from "../../../figures/shape/flat.ts";
import { lengthsOf, regular } from "../../../figures/shape/geometry.ts";
import { ask, type Asked, type Methods } from "../../ask.ts";
import { type Draw, level, skill } from "../../skill.ts";
import { addition, division, product, shown, subtraction, totalOf } from "../working.ts";
import {
  blockRows,
  countSigns,
  edgesOf,
  lShape,
  onPaper,
  outlineOf,
  raggedRows,
  rectangle,
  type Squares,
  wholeSided,
} from "./outlines.ts";

type Make = (random: Random) => Outline | false;

const onSquares = (rowsOf: (random: Random) => string[]): Draw => (random) => {
  const figure = onPaper(rowsOf(random));
  const { across, upright } = edgesOf(figure);
  return ask("perimeterOnSquares", [], numberAnswer(`${across + upright}`, "cm"), figure);
};

const oblong: Make = (random) => rectangle(random, random.int(4, 15), random.int(3, 9));
const equalSided: Make = (random) =>
  outlineOf(random, "regular", regular(random.pick([3, 4, 4, 5, 6, 8]), random.int(2, 12)), (side) => side === 0);

const around = (make: Make): Draw => (random) => {
  const figure = make(random);
  return figure && ask("perimeterOf", [], numberAnswer(`${totalOf(lengthsOf(figure.corners))}`, figure.unit), figure);
};

const missing = (make: Make): Draw => (random) => {
  const figure = make(random);
  if (!figure) return false;
  const lengths = lengthsOf(figure.corners);
  const side = random.pick([...lengths.keys()].filter((side) => figure.labels[side] === "length"));
  const asked = { ...figure, labels: figure.labels.with(side, "asked") };
  return ask(
    "sideFromPerimeter",
    [totalOf(lengths), figure.unit],
    numberAnswer(`${lengths[side]}`, figure.unit),
    asked,
  );
};

export const skills = {
  "perimeter": skill("measures", ["add-2-digit"], [
    level(7, onSquares(blockRows), onSquares(raggedRows)),
    level(7, around(wholeSided)),
    level(8, around(oblong), around(oblong), around(equalSided)),
    level(8, around(lShape)),
    level(8, missing(wholeSided), missing(wholeSided), missing(oblong), missing(equalSided)),
  ]),
};

export const allLabelled = ({ labels }: Outline): Partial<Outline> => ({ labels: labels.map(() => "length") });

export function givenLengths({ corners, labels }: Outline): number[] {
  return lengthsOf(corners).filter((_, side) => labels[side] === "length");
}

/** An L-shape's short sides make up the long side opposite. */
export function findBareSides({ corners, labels }: Outline): Step[] {
  const lengths = lengthsOf(corners);
  return labels.flatMap((label, side) =>
    label === "none" ? step("bareSide", subtraction(lengths[4 + side % 2]!, lengths[(side + 2) % 4]!)) : []
  );
}

export const methods: Methods = {
  perimeterOnSquares({ figure }: Asked<[], Squares>) {
    const { across, upright } = edgesOf(figure);
    return {
      steps: [step("countEdges", undefined, across + upright)],
      picture: shown(figure, { worked: "edges" }),
      slips: [["areaForPerimeter", countSigns(figure, /#/g)], ["squaresForEdges", across + upright + 4], [
        "squaresForEdges",
        across + upright - 4,
      ]],
    };
  },
  perimeterOf({ figure }: Asked<[], Outline>) {
    const lengths = lengthsOf(figure.corners);
    const [first = 0, second = 0] = lengths;
    const isRectangle = lengths.length === 4 && figure.family !== "polygon";
    const before =
      { rectangle: [step("oppositeSides", undefined)], rectilinear: findBareSides(figure) }[figure.family as string] ??
        [];
    return {
      steps: figure.family === "regular"
        ? [step("equalSides", product(lengths.length, first), lengths.length)]
        : [...before, step("addAllSides", addition(lengths))],
      picture: shown(figure, allLabelled(figure)),
      slips: [
        ["labelledSidesOnly", totalOf(givenLengths(figure))],
        ...isRectangle ? [["areaForPerimeter", first * second] as const] : [],
      ],
    };
  },
  sideFromPerimeter({ values: [perimeter], figure }: Asked<[number, string], Outline>) {
    const [sides, given] = [figure.corners.length, givenLengths(figure)];
    const known = figure.family === "rectangle" ? [...given, ...given] : given;
    const rest = perimeter - totalOf(known);
    const steps = figure.family === "regular" ? [step("equalSides", division(perimeter, sides), sides)] : [
      step("knownSides", addition(known)),
      step("restOfPerimeter", subtraction(perimeter, totalOf(known))),
      ...figure.family === "rectangle" ? [step("oppositeSides", division(rest, 2))] : [],
    ];
    return {
      steps,
      picture: shown(figure, allLabelled(figure)),
      slips: [["stoppedEarly", rest], ["stoppedEarly", totalOf(known)], [
        "labelledSidesOnly",
        perimeter - totalOf(given),
      ]],
    };
  },
};
