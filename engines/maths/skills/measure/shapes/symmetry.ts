import type { ChoiceAnswer } from "../../../answers/choice.ts";
import { step } from "../../../explain/explanation.ts";
import { bearing, foldError, foldsOf, placeOn, turned } from "../../../figures/shape/geometry.ts";
import { NAMES } from "../../../figures/shape/grids.ts";
import type { FigureOf } from "../../../figures/table.ts";
import { ask, type Asked, type Methods } from "../../ask.ts";
import { type Draw, level, skill } from "../../skill.ts";
import { listOf, shown } from "../working.ts";
import { anyWayUp, type PolygonName } from "./polygons.ts";

type Polygon = FigureOf<"polygon">;

/** Each has lines through it that are not lines of symmetry, so that the shape alone does not tell the answer. */
const LOPSIDED: PolygonName[] = [
  "rectangle",
  "isosceles",
  "kite",
  "rhombus",
  "trapezium",
  "parallelogram",
  "pentagon",
  "hexagon",
];
/** A fold that misses by less is too near to judge by eye. */
const CLEAR_MISS = 1.5;

const judging = (isUpright: boolean): Draw => (random) => {
  const right = random.int(0, 1);
  for (;;) {
    const corners = anyWayUp(random, random.pick(LOPSIDED));
    const places = right === 0
      ? foldsOf(corners)
      : [...corners.keys()].filter((place) => foldError(corners, place) > CLEAR_MISS);
    if (places.length === 0) continue;
    const place = random.pick(places);
    const lean = bearing(placeOn(corners, place), placeOn(corners, place + corners.length));
    const figure: Polygon = {
      kind: "polygon",
      corners: turned(corners, isUpright ? 180 * random.int(0, 1) - lean : 0),
      folds: [place],
    };
    const options = [right === 0 ? { word: "yes" } : { word: "yes", slip: "halvesNotMirrored" }, { word: "no" }];
    return ask("isMirrorLine", [], { kind: "choice", options, right }, figure);
  }
};

const counting: Draw = (random) => {
  const corners = anyWayUp(
    random,
    random.pick<PolygonName>([...LOPSIDED, "square", "equilateral", "scalene", "octagon"]),
  );
  return ask("countMirrorLines", [], foldsOf(corners).length, { kind: "polygon", corners, marked: true });
};

const [ROWS, HALF] = [5, 3];

/** A symmetric pattern with one square missing. One wrong square is where sliding, not folding, would put it. */
const finishing: Draw = (random) => {
  const half = listOf(ROWS, () => listOf(HALF, () => random.pick([".", ".", "#"])));
  const [row, column] = [random.int(0, ROWS - 1), random.pick([0, 2])];
  half[row] = listOf(HALF, (at) => at === column ? "#" : at === 1 ? half[row]![1]! : ".");
  const squares = half.map((line) => [...line, ...line.toReversed()]);
  const [gap, slid] = [[row, 2 * HALF - 1 - column], [row, HALF + column]];
  const empty = squares.flatMap((line, y) =>
    line.flatMap((sign, x) => x >= HALF && y !== row && sign === "." ? [[y, x]] : [])
  );
  if (empty.length < 2 || empty.length > 9) return false;
  const named = random.shuffle([gap, slid, ...random.shuffle(empty).slice(0, 2)]);
  named.forEach(([y, x], place) => squares[y!]![x!] = NAMES[place]!);
  const options = named.map((square, place) => ({
    text: NAMES[place]!,
    ...square === slid && { slip: "slidNotFolded" },
  }));
  const mirror = random.pick(["vertical", "horizontal"] as const);
  const lines = mirror === "vertical" ? squares : listOf(2 * HALF, (x) => squares.map((line) => line[x]));
  const figure = { kind: "squares", rows: lines.map((line) => line.join("")), mirror } as const;
  return ask("finishMirror", [], { kind: "choice", options, right: named.indexOf(gap) }, figure);
};

export const skills = {
  "symmetry": skill("shapes", ["name-shapes"], [
    level(6, judging(true)),
    level(8, judging(false)),
    level(8, counting),
    level(8, finishing),
  ]),
};

export const methods: Methods = {
  isMirrorLine: ({ figure, answer }: Asked<[], Polygon, ChoiceAnswer>) => ({
    steps: [step(answer.right === 0 ? "foldMatches" : "foldMisses", undefined)],
    picture: shown(figure, { worked: "image" }),
  }),
  countMirrorLines({ figure }: Asked<[], Polygon>) {
    const folds = foldsOf(figure.corners);
    const isHalved = figure.corners.length === 4 && folds.length % 2 === 0;
    return {
      steps: [step("foldsThatMatch", undefined, folds.length)],
      picture: shown(figure, { folds, marked: false }),
      slips: [
        ...isHalved ? [["halvesNotMirrored", folds.length + 2], ["halvesNotMirrored", 4]] as const : [],
        ...listOf(folds.length, (fewer) => ["foldsMissed", fewer] as const),
      ],
    };
  },
  finishMirror({ figure, answer }: Asked<[], FigureOf<"squares">, ChoiceAnswer>) {
    const name = NAMES[answer.right]!;
    const rows = figure.rows.map((row) => row.replace(/[A-Z]/g, (sign) => sign === name ? "★" : "."));
    return { steps: [step("sameDistance", undefined, name)], picture: shown(figure, { rows }) };
  },
};
