import type { Random } from "../../../../random.ts";
import { choiceAnswer } from "../../../answers/choice.ts";
import { type PointAnswer, pointAnswer } from "../../../answers/point.ts";
import { type Step, step } from "../../../explain/explanation.ts";
import { type Corner, corner } from "../../../figures/shape/geometry.ts";
import { NAMES } from "../../../figures/shape/grids.ts";
import type { FigureOf } from "../../../figures/table.ts";
import { ask, type Asked, type Methods, type Worked } from "../../ask.ts";
import { type Draw, level, skill } from "../../skill.ts";
import { addition, shown, subtraction } from "../working.ts";

type Plane = FigureOf<"plane">;
type Range = Pick<Plane, "low" | "high">;

const [FIRST_QUADRANT, ALL_QUADRANTS] = [{ low: 0, high: 8 }, { low: -5, high: 5 }];

const aPoint = (random: Random, { low, high }: Range): Corner => [random.int(low, high), random.int(low, high)];
const planeOf = (range: Range, ...points: Corner[]): Plane => ({ kind: "plane", ...range, points });
const moveOf = ([x, y]: Corner, [toX, toY]: Corner): Corner => [toX - x, toY - y];

/** `→3, ↑2`, which needs no language. */
const moveText = ([right, up]: Corner): string =>
  `${right > 0 ? "→" : "←"}${Math.abs(right)}, ${up > 0 ? "↑" : "↓"}${Math.abs(up)}`;

const reading = (range: Range): Draw => (random) => {
  const [x, y] = aPoint(random, range);
  return x !== y && (range.low === 0 || Math.min(x, y) < 0) &&
    ask("readPoint", [], pointAnswer(x, y), planeOf(range, [x, y]));
};

const finding: Draw = (random) => {
  const [x, y] = aPoint(random, FIRST_QUADRANT);
  const [right, swapped]: Corner[] = [[x, y], [y, x]];
  const points = random.shuffle([right!, swapped!, [x, x] as const, [y, y] as const]);
  const options = points.map((point, at) => ({ text: NAMES[at]!, ...point === swapped && { slip: "upBeforeAcross" } }));
  return Math.abs(x - y) > 1 &&
    ask(
      "findPoint",
      [x, y],
      { kind: "choice", options, right: points.indexOf(right!) },
      planeOf(FIRST_QUADRANT, ...points),
    );
};

const moving = (range: Range): Draw => (random) => {
  const [from, to] = [aPoint(random, range), aPoint(random, range)];
  const move = moveOf(from, to);
  return !move.includes(0) && ask("movePoint", move, pointAnswer(...to), planeOf(range, from));
};

const describing: Draw = (random) => {
  const [from, to] = [aPoint(random, FIRST_QUADRANT), aPoint(random, FIRST_QUADRANT)];
  const [right, up] = moveOf(from, to);
  if (right === 0 || up === 0 || Math.abs(right) === Math.abs(up)) return false;
  const answer = choiceAnswer(random, { text: moveText([right, up]) }, [
    { text: moveText([-right, -up]), slip: "movedBackwards" },
    { text: moveText([up, right]), slip: "upBeforeAcross" },
    { text: moveText([-up, -right]) },
  ]);
  return ask("describeMove", [], answer, planeOf(FIRST_QUADRANT, from, to));
};

const finishing = (range: Range): Draw => (random) => {
  const shape = random.pick(["rectangle", "square", "parallelogram"] as const);
  const [long, short, lean] = [random.int(3, 6), random.int(2, 4), random.pick([-2, -1, 1, 2])];
  const tilt = random.int(0, 1);
  const sides: Record<typeof shape, [Corner, Corner]> = {
    rectangle: [[long + +(long === short), 0], [0, short]],
    square: [[short, tilt], [-tilt, short]],
    parallelogram: [[long, 0], [lean, short]],
  };
  const [[[x, y], [otherX, otherY]], [left, low]] = [sides[shape], aPoint(random, range)];
  const all = [[0, 0], [x, y], [x + otherX, y + otherY], [otherX, otherY]].map(([across, up]) =>
    corner(left + across!, low + up!)
  );
  const corners = [...all, ...all].slice(random.int(0, 3));
  return all.flat().every((value) => value >= range.low && value <= range.high) &&
    ask("fourthCorner", [shape], pointAnswer(...corners[3]!), {
      ...planeOf(range, ...corners.slice(0, 3)),
      joined: "open",
    });
};

const reflecting: Draw = (random) => {
  const [[x, y], axis] = [aPoint(random, ALL_QUADRANTS), random.pick(["x", "y"])];
  return x * y !== 0 &&
    ask("reflectPoint", [axis], axis === "x" ? pointAnswer(x, -y) : pointAnswer(-x, y), planeOf(ALL_QUADRANTS, [x, y]));
};

export const skills = {
  "coordinates": skill("shapes", ["number-line"], [
    level(8, reading(FIRST_QUADRANT), finding),
    level(8, moving(FIRST_QUADRANT), describing),
    level(8, finishing(FIRST_QUADRANT)),
    level(10, reading(ALL_QUADRANTS)),
    level(11, moving(ALL_QUADRANTS), finishing(ALL_QUADRANTS), reflecting),
  ]),
};

function fromOrigin(figure: Plane, [x, y]: Corner): Worked {
  return {
    steps: [step("acrossThenUp", undefined, x, y)],
    picture: shown(figure, { route: [[0, 0], [x, y]] }),
    slips: [[-x, y], [x, -y], [-x, -y]].map((point) => ["lostSign", `${point}`]),
  };
}

function stepsFrom(from: Corner, to: Corner): Step[] {
  return ["moveAcross", "moveUpOrDown"].map((say, axis) => {
    const move = to[axis]! - from[axis]!;
    return step(say, move < 0 ? subtraction(from[axis]!, -move) : addition([from[axis]!, move]));
  });
}

type ToPoint<Values> = Asked<Values, Plane, PointAnswer>;

export const methods: Methods = {
  readPoint: ({ figure }: ToPoint<[]>) => fromOrigin(figure, figure.points[0]!),
  findPoint: ({ values, figure }: Asked<Corner, Plane>) => ({ ...fromOrigin(figure, values), slips: [] }),
  movePoint({ values: [right, up], figure, answer: { x, y } }: ToPoint<Corner>) {
    const from = figure.points[0]!;
    return {
      steps: stepsFrom(from, [x, y]),
      picture: shown(figure, { points: [from, [x, y]], route: [from, [x, y]] }),
      slips: [[x - 2 * right, y], [x, y - 2 * up], [x - 2 * right, y - 2 * up]].map((
        point,
      ) => ["movedBackwards", `${point}`]),
    };
  },
  describeMove({ figure }: Asked<[], Plane>) {
    const route = figure.points as [Corner, Corner];
    return { steps: stepsFrom(...route), picture: shown(figure, { route }) };
  },
  fourthCorner: ({ figure, answer: { x, y } }: ToPoint<[string]>) => ({
    steps: [step("sameMove", undefined), ...stepsFrom(figure.points[0]!, [x, y])],
    picture: shown(figure, { points: [...figure.points, [x, y]], joined: "closed" }),
  }),
  reflectPoint: ({ figure, answer: { x, y } }: ToPoint<[string]>) => ({
    steps: [step("acrossTheAxis", undefined), step("acrossThenUp", undefined, x, y)],
    picture: shown(figure, { points: [figure.points[0]!, [x, y]], route: [figure.points[0]!, [x, y]] }),
    slips: [["otherAxis", `${[-x, -y]}`]],
  }),
};
