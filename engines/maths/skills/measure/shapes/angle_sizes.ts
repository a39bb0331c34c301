// Measuring an angle, and working one out.
import type { Random } from "../../../../random.ts";
import { type NumberAnswer, numberAnswer } from "../../../answers/number.ts";
import { type Step, step } from "../../../explain/explanation.ts";
import { anglesOf, type Corner, corner, turned } from "../../../figures/shape/geometry.ts";
import { cosine, sine } from "../../../figures/shape/trigonometry.ts";
import type { FigureOf } from "../../../figures/table.ts";
import { ask, type Asked, type Methods } from "../../ask.ts";
import { type Draw, level, skill } from "../../skill.ts";
import { addition, division, listOf, shown, subtraction, totalOf } from "../working.ts";

type Labelled = FigureOf<"fan" | "corners">;
export type AngleFact = "corner" | "line" | "point" | "crossing" | "triangle" | "isosceles" | "quadrilateral";

const TOTALS = { corner: 90, line: 180, point: 360, crossing: 180, triangle: 180, isosceles: 180, quadrilateral: 360 };
/** A narrower angle has no room for its label. */
const NARROWEST = 28;

const degrees = (size: number): NumberAnswer => numberAnswer(`${size}`, "°");

const fromZero = (over: 0 | 5): Draw => (random) => {
  const size = 10 * random.int(2, 16) + over;
  return ask("readProtractor", [], degrees(size), {
    kind: "protractor",
    arms: random.int(0, 1) ? [0, size] : [180 - size, 180],
  });
};

const betweenArms: Draw = (random) => {
  const first = random.int(1, 11) * 10;
  const second = random.int(first / 5 + 5, 34) * 5;
  return ask("readProtractor", [], degrees(second - first), { kind: "protractor", arms: [first, second] });
};

/** So many angles that make a total, none of them too narrow. */
function shareOut(random: Random, total: number, count: number): number[] {
  const spare = total - count * NARROWEST;
  const cuts = [0, ...listOf(count - 1, () => random.int(0, spare)).sort((one, other) => one - other), spare];
  return listOf(count, (at) => NARROWEST + cuts[at + 1]! - cuts[at]!);
}

function labelsFor(count: number, asked: number, given?: number): Labelled["labels"] {
  return listOf(count, (at) => at === asked ? "asked" : (given ?? at) === at ? "size" : "none");
}

const atAPoint = (fact: "corner" | "line" | "point", count: number): Draw => (random) => {
  const [sizes, asked] = [shareOut(random, TOTALS[fact], count), random.int(0, count - 1)];
  const from = fact === "point"
    ? 10 * random.int(0, 35)
    : random.pick(fact === "line" ? [270, 270, 90, 255, 290] : [0, 90, 180, 270]);
  return ask("missingAngle", [fact], degrees(sizes[asked]!), {
    kind: "fan",
    from,
    sizes,
    labels: labelsFor(count, asked),
  });
};

const crossing: Draw = (random) => {
  const [size, asked] = [random.int(35, 145), random.int(1, 3)];
  const sizes = [size, 180 - size, size, 180 - size];
  return ask("missingAngle", ["crossing"], degrees(sizes[asked]!), {
    kind: "fan",
    from: 10 * random.int(0, 35),
    sizes,
    labels: labelsFor(4, asked, 0),
  });
};

/** The polygon with these angles. All its sides but the last two are 10 long, and those two close it. */
function withAngles(sizes: readonly number[]): Corner[] {
  const corners: Corner[] = [[0, 0]];
  let way = 0;
  for (const size of sizes.slice(1, -1)) {
    const [x, y] = corners.at(-1)!;
    corners.push([x + 10 * cosine(way), y + 10 * sine(way)]);
    way += 180 - size;
  }
  const [[x, y], first] = [corners.at(-1)!, sizes[0]!];
  const reach = (x * sine(way) - y * cosine(way)) / sine(way - first);
  return [...corners, corner(reach * cosine(first), reach * sine(first))];
}

const inside = (fact: "triangle" | "isosceles" | "quadrilateral"): Draw => (random) => {
  const equal = random.int(35, 72);
  const sizes = fact === "isosceles"
    ? [equal, equal, 180 - 2 * equal]
    : fact === "triangle"
    ? shareOut(random, 180, 3)
    : listOf(3, () => random.int(70, 110));
  if (fact === "quadrilateral") sizes.push(360 - totalOf(sizes));
  if (sizes.some((size) => size < 35 || size > 130) || (fact === "isosceles" && equal === 60)) return false;
  const asked = random.int(0, sizes.length - 1);
  const labels = labelsFor(sizes.length, asked, fact === "isosceles" ? (asked === 2 ? 0 : 2) : undefined);
  const corners = turned(withAngles(sizes), random.pick([180, 180, 0, 160, 205]));
  return ask("missingAngle", [fact], degrees(sizes[asked]!), { kind: "corners", corners, labels });
};

export const skills = {
  "measure-angle": skill("shapes", ["angle-kinds", "read-scale"], [
    level(9, fromZero(0)),
    level(9, fromZero(5)),
    level(10, betweenArms),
  ]),
  "missing-angle": skill("shapes", ["measure-angle", "subtract-2-digit"], [
    level(9, atAPoint("corner", 2), atAPoint("line", 2), atAPoint("line", 3)),
    level(10, atAPoint("point", 3), atAPoint("point", 4), crossing),
    level(10, inside("triangle")),
    level(11, inside("isosceles"), inside("quadrilateral")),
  ]),
};

function stepsFor(fact: AngleFact, given: number[], asked: number): Step[] {
  if (fact === "crossing" && asked === 2) return [step("oppositeAngles", undefined, given[0]!)];
  const known = fact === "isosceles" && asked === 2 ? [...given, ...given] : given;
  const rule = fact === "crossing" ? "line" : fact === "isosceles" ? "triangle" : fact;
  const rest = TOTALS[fact] - totalOf(known);
  return [
    ...known.length > 1 ? [step(fact === "isosceles" ? "equalAngles" : "knownAngles", addition(known))] : [],
    step("anglesMake", subtraction(TOTALS[fact], totalOf(known)), rule),
    ...fact === "isosceles" && asked < 2 ? [step("equalAngles", division(rest, 2))] : [],
  ];
}

export const methods: Methods = {
  readProtractor({ figure }: Asked<[], FigureOf<"protractor">>) {
    const [first, second] = figure.arms;
    const [size, picture] = [second - first, shown(figure, { worked: true })];
    if (first > 0 && second < 180) {
      return {
        steps: [step("bothOnOneScale", subtraction(second, first))],
        picture,
        slips: [["notFromZero", second], ["notFromZero", 180 - first], ["otherScale", Math.abs(180 - first - second)]],
      };
    }
    return {
      steps: [step(first === 0 ? "outerScale" : "innerScale", undefined, size)],
      picture,
      slips: [
        ["otherScale", 180 - size],
        ...size % 10 ? [["scaleBackwards", size + 10], ["scaleBackwards", size - 10]] as const : [],
      ],
    };
  },
  missingAngle({ values: [fact], figure }: Asked<[AngleFact], Labelled>) {
    const sizes = figure.kind === "fan" ? figure.sizes : anglesOf(figure.corners);
    const given = sizes.filter((_, at) => figure.labels[at] === "size");
    return {
      steps: stepsFor(fact, given, figure.labels.indexOf("asked")),
      picture: shown(figure, { labels: sizes.map(() => "size") }),
      slips: [
        ...[90, 180, 360].filter((total) => total !== TOTALS[fact]).map((total) =>
          ["otherTotal", total - totalOf(given)] as const
        ),
        ...fact === "crossing"
          ? []
          : [["stoppedEarly", fact === "isosceles" ? 180 - totalOf(given) : totalOf(given)] as const],
      ],
    };
  },
};
