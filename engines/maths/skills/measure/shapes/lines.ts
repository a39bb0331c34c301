import type { Random } from "../../../../random.ts";
import { type ChoiceAnswer, wordAnswer } from "../../../answers/choice.ts";
import { optionKey } from "../../../answers/options.ts";
import { step } from "../../../explain/explanation.ts";
import { bearing, type Corner, corner, distance, parallelsOf } from "../../../figures/shape/geometry.ts";
import { NAMES, SEGMENTS_PAPER } from "../../../figures/shape/grids.ts";
import type { FigureOf } from "../../../figures/table.ts";
import { ask, type Asked, type Methods, type Worked } from "../../ask.ts";
import { type Draw, level, skill } from "../../skill.ts";
import { shown } from "../working.ts";
import { anyWayUp } from "./polygons.ts";

type Segments = FigureOf<"segments">;
type Ends = [Corner, Corner];

const POSTURES = ["horizontal", "vertical", "slanting"] as const;
const RELATIONS = ["parallel", "perpendicular", "neitherWay"] as const;
export type LineWord = typeof POSTURES[number] | typeof RELATIONS[number];

/** Steps across and down. Any two are parallel, perpendicular, or at least 18° from being so. */
const WAYS: Corner[] = [[3, 0], [0, 3], [2, 2], [2, -2], [2, 1], [1, -2], [2, -1], [1, 2]];
const CENTRE: Corner = [SEGMENTS_PAPER[0] / 2, Math.floor(SEGMENTS_PAPER[1] / 2)];

function relationOf(way: Corner, other: Corner): LineWord {
  const angle = Math.round(bearing([0, 0], way) - bearing([0, 0], other) + 360) % 180;
  return angle === 0 ? "parallel" : angle === 90 ? "perpendicular" : "neitherWay";
}

const related = (random: Random, way: Corner, relation: LineWord): Corner =>
  random.pick(WAYS.filter((other) => relationOf(way, other) === relation));
const along = ([x, y]: Corner, [across, down]: Corner, steps: number): Corner =>
  corner(x + across * steps, y + down * steps);
const through = (at: Corner, way: Corner): Ends => [along(at, way, -1), along(at, way, 1)];

const posture: Draw = (random) => {
  const place = random.int(0, 2);
  const way = place < 2 ? WAYS[place]! : random.pick(WAYS.slice(2));
  const ends = [through(along(CENTRE, [random.int(-2, 2), random.int(0, 1)], 1), way)];
  const options = POSTURES.map((word, at) => at + place === 1 ? { word, slip: "uprightAndLevel" } : { word });
  return ask("postureOfLine", [], { kind: "choice", options, right: place }, { kind: "segments", ends });
};

const pair: Draw = (random) => {
  const [relation, way] = [random.pick(RELATIONS), random.pick(WAYS)];
  const at = along(CENTRE, [random.int(-1, 1), random.int(0, 1)], 1);
  // Two lines that do not meet on the paper need not be parallel.
  const isApart = relation === "parallel" || (relation === "neitherWay" && random.int(0, 1) === 1);
  const aside: Corner = !isApart ? [0, 0] : Math.abs(way[0]) > Math.abs(way[1]) ? [0, 1] : [2, 0];
  const other = related(random, way, relation);
  const ends = [
    through(along(at, aside, -1), way),
    through(along(at, aside, other[1] === 3 && aside[1] ? 0 : 1), other),
  ];
  return ask("relationOfLines", [], wordAnswer(RELATIONS, relation), { kind: "segments", ends });
};

/** Each line has a quarter of the paper, and its name at its outer end. */
const partner: Draw = (random) => {
  const way = random.pick(WAYS);
  const relations = random.shuffle([...RELATIONS]);
  const places = random.shuffle<Corner>([[2, 1], [7, 1], [2, 5], [7, 5]]);
  const ends = [way, ...relations.map((relation) => related(random, way, relation))].map((step, line) => {
    const start = along(places[line]!, [random.int(0, 1), Math.max(-step[1], 0)], 1);
    return [start, along(start, step, 1)].sort((one, other) => distance(other, CENTRE) - distance(one, CENTRE)) as Ends;
  });
  const isInLine = relationOf(way, along(ends[relations.indexOf("parallel") + 1]![0], ends[0]![0], -1)) === "parallel";
  const asked = random.pick(RELATIONS.slice(0, 2));
  const options = relations.map((relation, line) => ({
    text: NAMES[line + 1]!,
    ...relation !== asked && relation !== "neitherWay" && { slip: "parallelAndPerpendicular" },
  }));
  return !isInLine &&
    ask("partnerOfLine", [asked], { kind: "choice", options, right: relations.indexOf(asked) }, {
      kind: "segments",
      ends,
    });
};

const inShapes: Draw = (random) => {
  const corners = anyWayUp(
    random,
    random.pick(
      ["rectangle", "rhombus", "parallelogram", "trapezium", "trapezium", "kite", "scalene", "octagon"] as const,
    ),
  );
  return ask("countParallels", [], parallelsOf(corners).length, { kind: "polygon", corners });
};

export const skills = {
  "lines": skill("shapes", ["angle-kinds"], [level(7, posture), level(7, pair), level(8, partner), level(9, inShapes)]),
};

function byExtending(figure: Segments, word: string, extended: number[]): Worked {
  return { steps: [step("linesAre", undefined, word)], picture: shown(figure, { extended }) };
}

function asNamed({ figure, answer: { options, right } }: Asked<[], Segments, ChoiceAnswer>): Worked {
  return byExtending(figure, optionKey(options[right]!), [...figure.ends.keys()]);
}

export const methods: Methods = {
  postureOfLine: asNamed,
  relationOfLines: asNamed,
  partnerOfLine: ({ values: [relation], figure, answer }: Asked<[string], Segments, ChoiceAnswer>) =>
    byExtending(figure, relation, [0, answer.right + 1]),
  countParallels({ figure }: Asked<[], FigureOf<"polygon">>) {
    const pairs = parallelsOf(figure.corners).length;
    return {
      steps: [step("linesAre", undefined, "parallel"), step("countIs", undefined, pairs)],
      picture: shown(figure, { worked: "parallels" }),
      slips: [["sidesForPairs", 2 * pairs]],
    };
  },
};
