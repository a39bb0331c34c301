import type { Random } from "../../../../random.ts";
import { type ChoiceAnswer, choiceAnswer, wordAnswer } from "../../../answers/choice.ts";
import type { ChoicesAnswer } from "../../../answers/choices.ts";
import { optionKey } from "../../../answers/options.ts";
import { step } from "../../../explain/explanation.ts";
import type { FigureOf } from "../../../figures/table.ts";
import { ask, type Asked, type Methods, type Worked } from "../../ask.ts";
import { type Draw, level, skill } from "../../skill.ts";
import { shown } from "../working.ts";
import { anyWayUp, type PolygonName } from "./polygons.ts";

type Flat = FigureOf<"polygon" | "round">;
type Drawable = PolygonName | "circle" | "oval" | "triangle";

const BY_SIDES = ["equilateral", "isosceles", "scalene"] as const;
const BY_ANGLES = ["acuteTriangle", "rightTriangle", "obtuseTriangle"] as const;
const QUADRILATERALS = ["square", "rectangle", "rhombus", "parallelogram", "trapezium", "kite"] as const;
/** Trapeziums and kites are left out, as countries differ on what counts as one. */
const FAMILIES = ["quadrilateral", "parallelogram", "rectangle", "rhombus", "square"] as const;
const BELONGS_TO: Partial<Record<Drawable, Drawable[]>> = {
  square: ["parallelogram", "rectangle", "rhombus"],
  rectangle: ["parallelogram"],
  rhombus: ["parallelogram"],
};

function aShape(random: Random, name: Drawable): Flat {
  if (name === "circle" || name === "oval") {
    const width = random.int(7, 10);
    return name === "circle"
      ? { kind: "round", width, height: width, turn: 0 }
      : { kind: "round", width, height: 5, turn: 30 * random.int(0, 5) };
  }
  return {
    kind: "polygon",
    corners: anyWayUp(random, name === "triangle" ? random.pick([...BY_SIDES, "rightTriangle"]) : name),
  };
}

const marked = (random: Random, name: PolygonName): Flat => ({
  kind: "polygon",
  corners: anyWayUp(random, name),
  marked: true,
});

/** It needs no reading. Squares and other rectangles are never together, as they are partly of one kind. */
const matching: Draw = (random) => {
  const kinds = random.shuffle<Drawable>(["circle", "triangle", random.pick(["square", "rectangle"]), "hexagon"]);
  const [right, ...wrong] = kinds.slice(0, 3).map((name) => ({ figure: { ...aShape(random, name), small: true } }));
  return ask("sameShape", [kinds[0]!], choiceAnswer(random, right!, wrong), aShape(random, kinds[0]!));
};

const naming =
  <Name extends Drawable>(names: readonly Name[], make: (random: Random, name: Name) => Flat): Draw => (random) => {
    const [name, ...others] = random.shuffle([...names]);
    const wrong = others.slice(0, 3).map((word) =>
      BELONGS_TO[name!]?.includes(word) ? { word, slip: "widerName" } : { word }
    );
    return ask("bestName", [], choiceAnswer(random, { word: name! }, wrong), make(random, name!));
  };

const triangles = (names: readonly PolygonName[]): Draw => (random) => {
  const name = random.pick(names);
  return ask("bestName", [], wordAnswer(names, name), marked(random, name));
};

const everyName: Draw = (random) => {
  const name = random.pick(QUADRILATERALS);
  const fitting = ["quadrilateral", name, ...BELONGS_TO[name] ?? []];
  const options = FAMILIES.map((word) =>
    word !== name && fitting.includes(word) ? { word, slip: "oneNameOnly" } : { word }
  );
  const right = [...FAMILIES.keys()].filter((place) => fitting.includes(FAMILIES[place]!));
  return ask("everyName", [], { kind: "choices", options, right }, marked(random, name));
};

const counting: Draw = (random) => {
  const corners = anyWayUp(
    random,
    random.pick(["scalene", "trapezium", "kite", "pentagon", "hexagon", "heptagon", "octagon"] as const),
  );
  return ask(random.pick(["countSides", "countCorners"]), [], corners.length, { kind: "polygon", corners });
};

export const skills = {
  "name-shapes": skill("shapes", [], [
    level(4, matching),
    level(5, naming(["circle", "oval", "triangle", "square", "rectangle", "pentagon", "hexagon"], aShape)),
    level(6, counting),
    level(8, triangles(BY_SIDES), triangles(BY_ANGLES)),
    level(8, naming(QUADRILATERALS, marked), everyName),
  ]),
};

function byDefinition(figure: Flat, names: string[]): Worked {
  const worked = figure.kind === "polygon" &&
    (figure.marked && figure.corners.length === 4 ? "parallels" : !figure.marked && "sides");
  return {
    steps: names.map((name) => step("shapeHas", undefined, name)),
    picture: shown(figure, worked ? { worked } : {}),
  };
}

const counted = (worked: "sides" | "corners") => ({ figure }: Asked<[], FigureOf<"polygon">>): Worked => {
  const count = figure.corners.length;
  return {
    steps: [step("onceRound", undefined, count)],
    picture: shown(figure, { worked }),
    slips: [["offByOne", count - 1], ["offByOne", count + 1]],
  };
};

export const methods: Methods = {
  sameShape: ({ values, figure }: Asked<[string], Flat>) => byDefinition(figure, values),
  bestName: ({ figure, answer }: Asked<[], Flat, ChoiceAnswer>) =>
    byDefinition(figure, [optionKey(answer.options[answer.right]!)]),
  everyName: ({ figure, answer }: Asked<[], Flat, ChoicesAnswer>) =>
    byDefinition(figure, answer.right.map((place) => optionKey(answer.options[place]!))),
  countSides: counted("sides"),
  countCorners: counted("corners"),
};
