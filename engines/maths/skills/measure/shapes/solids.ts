import type { Random } from "../../../../random.ts";
import { type ChoiceAnswer, choiceAnswer, wordAnswer } from "../../../answers/choice.ts";
import { optionKey } from "../../../answers/options.ts";
import { step } from "../../../explain/explanation.ts";
import type { SolidForm } from "../../../figures/shape/solids.ts";
import type { FigureOf } from "../../../figures/table.ts";
import { ask, type Asked, type Methods } from "../../ask.ts";
import { type Draw, level, skill } from "../../skill.ts";
import { addition, shown } from "../working.ts";

type Solid = FigureOf<"solid">;

/** By its word: its form, the sides of its base, and the heights at which it looks its part. */
const SOLIDS = {
  cube: ["cube", 4, [1]],
  cuboid: ["cuboid", 4, [0.5, 1.8, 2.1]],
  cylinder: ["cylinder", 0, [0.6, 1, 1.6]],
  cone: ["cone", 0, [0.9, 1.2, 1.5]],
  sphere: ["sphere", 0, [0.8, 0.9, 1]],
  prism3: ["prism", 3, [1.4, 2]],
  prism5: ["prism", 5, [1, 1.7]],
  prism6: ["prism", 6, [1, 1.7]],
  pyramid3: ["pyramid", 3, [1.1, 1.4]],
  pyramid4: ["pyramid", 4, [1, 1.4]],
  pyramid5: ["pyramid", 5, [1.1, 1.4]],
  pyramid6: ["pyramid", 6, [1.2, 1.5]],
} as const satisfies Record<string, readonly [SolidForm, number, readonly number[]]>;

export type SolidName = keyof typeof SOLIDS;

const NAMES = Object.keys(SOLIDS) as SolidName[];
const POLYHEDRA = NAMES.filter((name) => SOLIDS[name][1] > 0);
const FLAT_TWINS: Partial<Record<SolidName, string>> = {
  cube: "square",
  cuboid: "rectangle",
  sphere: "circle",
  cone: "triangle",
  pyramid4: "triangle",
};

function bodyOf(random: Random, name: SolidName): Pick<Solid, "form" | "sides" | "tall"> {
  const [form, sides, heights] = SOLIDS[name];
  return { form, sides, tall: random.pick<number>(heights) };
}

function aSolid(random: Random, name: SolidName): Solid {
  const tilt = name === "sphere" ? 0 : random.pick([0, 0, 20, 90, -70]);
  return { kind: "solid", ...bodyOf(random, name), tilt, mirrored: SOLIDS[name][1] > 0 && random.int(0, 1) === 1 };
}

const naming: Draw = (random) => {
  const [name, ...others] = random.shuffle<SolidName>(["cube", "cuboid", "cylinder", "cone", "sphere", "pyramid4"]);
  const twin = FLAT_TWINS[name!];
  const wrong = [...twin ? [{ word: twin, slip: "flatName" }] : [], ...others.map((word) => ({ word }))].slice(0, 3);
  return ask("solidName", [], choiceAnswer(random, { word: name! }, wrong), aSolid(random, name!));
};

const PARTS = ["faces", "edges", "vertices"] as const;
export type SolidPart = typeof PARTS[number];

/** Each count as the groups that make it up: at the base, round the sides and at the top. */
function groupsOf({ form, sides }: Solid): Record<SolidPart, number[]> {
  return form === "pyramid"
    ? { faces: [1, sides], edges: [sides, sides], vertices: [sides, 1] }
    : { faces: [2, sides], edges: [sides, sides, sides], vertices: [sides, sides] };
}

const countOf = (figure: Solid, part: SolidPart): number => groupsOf(figure)[part].reduce((sum, group) => sum + group);

const counting = (part: SolidPart): Draw => (random) => {
  const figure = aSolid(random, random.pick(POLYHEDRA));
  return ask("countParts", [part], countOf(figure, part), figure);
};

const folding: Draw = (random) => {
  const [name, ...others] = random.shuffle(NAMES.filter((name) => name !== "sphere"));
  const body = bodyOf(random, name!);
  const join = (): number => body.form === "pyramid" || body.form === "cone" ? 0 : random.int(0, (body.sides || 4) - 1);
  const answer = choiceAnswer(random, { word: name! }, others.slice(0, 3).map((word) => ({ word })));
  return ask("netMakes", [], answer, { kind: "net", ...body, joins: [join(), join()] });
};

/** Rolls a die over the squares, and writes in each the face that lies on it. A cube's net gets all six. */
function rolledOver(rows: readonly string[]): string[] {
  const squares = rows.map((row) => [...row]);
  function roll(row: number, column: number, under: number, south: number, east: number): void {
    if (squares[row]?.[column] !== "#") return;
    squares[row]![column] = `${under}`;
    roll(row + 1, column, south, 7 - under, east);
    roll(row - 1, column, 7 - south, under, east);
    roll(row, column + 1, east, south, 7 - under);
    roll(row, column - 1, 7 - east, south, under);
  }
  roll(0, rows[0]!.indexOf("#"), 1, 2, 3);
  return squares.map((row) => row.join(""));
}

const makesCube = (rows: readonly string[]): boolean => new Set(rolledOver(rows).join("").match(/\d/g)).size === 6;

/** Six squares in three rows, each of which touches the one above along one square, so that no four meet at a point. */
function sixSquares(random: Random): string[] {
  let [start, length] = [6, 0];
  const rows = random.pick([[1, 4, 1], [2, 3, 1], [1, 3, 2], [2, 2, 2], [3, 1, 2], [1, 2, 3], [4, 1, 1]]).map(
    (next) => {
      if (length === 1) start -= random.int(0, next - 1);
      else if (length > 1) start += next === 1 ? random.int(0, length - 1) : random.pick([length - 1, 1 - next]);
      length = next;
      return ".".repeat(start) + "#".repeat(length);
    },
  );
  const [left, right] = [
    Math.min(...rows.map((row) => row.indexOf("#"))),
    Math.max(...rows.map(({ length }) => length)),
  ];
  return rows.map((row) => row.padEnd(right, ".").slice(left));
}

const cubeNet: Draw = (random) => {
  const wanted = random.pick(["yes", "no"]);
  let rows = sixSquares(random);
  while (makesCube(rows) !== (wanted === "yes")) rows = sixSquares(random);
  return ask("foldsToCube", [], wordAnswer(["yes", "no"], wanted), { kind: "squares", rows });
};

export const skills = {
  "solids": skill("shapes", ["name-shapes"], [
    level(5, naming),
    level(6, counting("faces")),
    level(7, counting("edges"), counting("vertices")),
    level(9, folding),
    level(10, cubeNet),
  ]),
};

const rightWord = ({ options, right }: ChoiceAnswer): string => optionKey(options[right]!);

export const methods: Methods = {
  solidName: ({ figure, answer }: Asked<[], Solid, ChoiceAnswer>) => ({
    steps: [step("solidHas", undefined, rightWord(answer), figure.form)],
    picture: shown(figure, { worked: "bases" }),
  }),
  countParts: ({ values: [part], figure }: Asked<[SolidPart], Solid>) => ({
    steps: [
      step(figure.form === "pyramid" ? "partsOfPyramid" : "partsOfPrism", addition(groupsOf(figure)[part]), part),
    ],
    picture: shown(figure, { worked: part === "vertices" ? "vertices" : "bases" }),
    slips: [
      ...PARTS.map((other) => ["otherPart", countOf(figure, other)] as const),
      ...[1, 2, 3].map((hidden) => ["backLeftOut", countOf(figure, part) - hidden] as const),
    ],
  }),
  netMakes: ({ figure: { form, sides, tall }, answer }: Asked<[], FigureOf<"net">, ChoiceAnswer>) => ({
    steps: [step("solidHas", undefined, rightWord(answer), form)],
    picture: shown({ kind: "solid", form, sides, tall, tilt: 0, mirrored: false, worked: "bases" }),
  }),
  foldsToCube: ({ figure }: Asked<[], FigureOf<"squares">>) => ({
    steps: [step("numberLikeDie", undefined), step(makesCube(figure.rows) ? "allSixFaces" : "facesOverlap", undefined)],
    picture: shown(figure, { rows: rolledOver(figure.rows) }),
  }),
};
