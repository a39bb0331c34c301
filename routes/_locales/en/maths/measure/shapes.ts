import { anglesOf, type FigureOf, lengthsOf, type SolidPart } from "../../../../../engines/maths/mod.ts";
import type { AreaWords } from "../../../maths_words.ts";

const NAMES: Record<string, string> = {
  circle: "circle",
  oval: "oval",
  triangle: "triangle",
  square: "square",
  rectangle: "rectangle",
  pentagon: "pentagon",
  hexagon: "hexagon",
  equilateral: "equilateral triangle",
  isosceles: "isosceles triangle",
  scalene: "scalene triangle",
  acuteTriangle: "acute triangle",
  rightTriangle: "right-angled triangle",
  obtuseTriangle: "obtuse triangle",
  quadrilateral: "quadrilateral",
  rhombus: "rhombus",
  parallelogram: "parallelogram",
  trapezium: "trapezium (trapezoid)",
  kite: "kite",
  cube: "cube",
  cuboid: "cuboid",
  cylinder: "cylinder",
  cone: "cone",
  sphere: "sphere",
  prism3: "triangular prism",
  prism5: "pentagonal prism",
  prism6: "hexagonal prism",
  pyramid3: "triangular pyramid",
  pyramid4: "square pyramid",
  pyramid5: "pentagonal pyramid",
  pyramid6: "hexagonal pyramid",
};

const FACTS: Record<string, string> = {
  circle: "one curved line, equally wide every way",
  oval: "one curved line, longer one way than the other",
  triangle: "3 straight sides",
  square: "4 equal sides and 4 right angles",
  rectangle: "4 sides and 4 right angles",
  pentagon: "5 straight sides",
  hexagon: "6 straight sides",
  equilateral: "all 3 sides are equal",
  isosceles: "2 sides are equal",
  scalene: "no sides are equal",
  acuteTriangle: "every angle is smaller than a right angle",
  rightTriangle: "one angle is a right angle",
  obtuseTriangle: "one angle is larger than a right angle",
  quadrilateral: "4 straight sides",
  rhombus: "4 equal sides",
  parallelogram: "2 pairs of parallel sides",
  trapezium: "one pair of parallel sides",
  kite: "2 pairs of equal sides that lie next to each other",
};

const FORMS: Record<string, string> = {
  cube: "a square at the top, at the bottom and on every side",
  cuboid: "a rectangle at the top, at the bottom and on every side",
  cylinder: "a circle at each end, and a curved surface between them",
  cone: "one circle, and a curved surface that comes to a point",
  sphere: "round all over, with no flat face",
  prism: "two equal bases, joined by a rectangle along each side",
  pyramid: "one base, with a triangle from each side up to a point",
};

const baseOf = (sides: number): string => NAMES[["triangle", "square", "pentagon", "hexagon"][sides - 3]!]!;

const capital = (text: string): string => text[0]!.toUpperCase() + text.slice(1);
const placeText = (place: number): string =>
  `${place % 2 ? "the middle of side" : "corner"} ${Math.floor(place / 2) + 1}`;

export const shapes = {
  skills: {
    "name-shapes": [
      "Flat shapes",
      "Matching shapes",
      "Naming shapes",
      "Sides and corners",
      "Kinds of triangle",
      "Kinds of quadrilateral",
    ],
    solids: ["Solid shapes", "Naming solids", "Faces", "Edges and vertices", "Nets", "Nets of a cube"],
    symmetry: [
      "Symmetry",
      "Upright mirror lines",
      "Mirror lines any way up",
      "How many lines of symmetry",
      "Finishing a pattern",
    ],
  },
  sentences: {
    sameShape: (): string => "Which is the same kind of shape?",
    bestName: (): string => "What is the best name for this shape?",
    everyName: (): string => "Tick every name that fits this shape.",
    countSides: (): string => "How many sides does it have?",
    countCorners: (): string => "How many corners does it have?",
    solidName: (): string => "What is the best name for this solid?",
    countParts: (part: SolidPart): string => `How many ${part} does it have?`,
    netMakes: (): string => "What is the best name for the solid that this folds into?",
    foldsToCube: (): string => "Do the shaded squares fold into a cube?",
    isMirrorLine: (): string => "Is the dashed line a line of symmetry?",
    countMirrorLines: (): string => "How many lines of symmetry does it have?",
    finishMirror: (): string => "Which square must be shaded to make the pattern symmetrical?",
  },
  words: {
    ...NAMES,
    yes: "yes",
    no: "no",
  },
  figures: {
    polygon: ({ corners, folds = [] }: FigureOf<"polygon">): string =>
      `A flat shape. Going round from corner 1, its sides measure ${lengthsOf(corners).join("; ")}, and its angles ${
        anglesOf(corners).join("°, ")
      }°.${
        folds.map((place) => ` A dashed line joins ${placeText(place)} and ${placeText(place + corners.length)}.`).join(
          "",
        )
      }`,
    round: ({ width, height }: FigureOf<"round">): string =>
      `A flat shape: ${width === height ? FACTS.circle : FACTS.oval}.`,
    solid: ({ form, sides }: FigureOf<"solid">): string =>
      `A solid: ${FORMS[form]}.${form === "prism" || form === "pyramid" ? ` The base is a ${baseOf(sides)}.` : ""}`,
    net: ({ form, sides }: FigureOf<"net">): string =>
      `A net of ${
        ({
          cube: "6 squares",
          cuboid: "6 rectangles, in 3 equal pairs",
          cylinder: "a rectangle and 2 circles",
          cone: "a circle and a slice of a larger circle",
          sphere: "",
          prism: `${sides} rectangles and 2 ${baseOf(sides)}s`,
          pyramid: `a ${baseOf(sides)} with a triangle on each side`,
        })[form]
      }.`,
  },
  steps: {
    shapeHas: (name: string): string => `${capital(NAMES[name]!)}: ${FACTS[name]}.`,
    solidHas: (name: string, form: string): string => `${capital(NAMES[name]!)}: ${FORMS[form]}.`,
    onceRound: (count: string): string => `Mark where you start, and count once round: ${count}.`,
    partsOfPrism: (part: string): string =>
      ({
        faces: "Count the two bases, and the faces round the side.",
        edges: "Count the edges round each base, and those between them.",
      })[part] ?? "Count the vertices of each base.",
    partsOfPyramid: (part: string): string =>
      ({
        faces: "Count the base, and the triangles round the side.",
        edges: "Count the edges round the base, and those up to the point.",
      })[part] ?? "Count the vertices of the base, and the point.",
    numberLikeDie: (): string => "Fold it round a die, and write on each square the face that it covers.",
    allSixFaces: (): string => "Every face is covered once, so it makes a cube.",
    facesOverlap: (): string => "Two squares cover the same face, so it does not make a cube.",
    foldMatches: (): string => "Fold it along the line. The two halves match exactly, so it is a line of symmetry.",
    foldMisses: (): string =>
      "Fold it along the line. It lands on the dotted shape, so this is not a line of symmetry.",
    foldsThatMatch: (count: string): string =>
      `Try a fold through each corner and the middle of each side. Folds whose halves match: ${count}.`,
    sameDistance: (name: string): string =>
      `Each square has a partner straight across the line, just as far from it. The missing one is ${name}.`,
  },
  slips: {
    widerName: ["A true name, but not the closest", "That is true of it too, but another name says more."],
    oneNameOnly: ["A wider family left out", "A shape can have several names. A square is a rectangle too."],
    flatName: ["A flat shape’s name for a solid", "That is the name of a flat shape. This one is solid."],
    otherPart: ["Faces, edges and vertices mixed up", "Faces are flat, edges are lines, and vertices are points."],
    backLeftOut: ["Hidden parts left out", "Count those at the back too. The dashed lines show them."],
    halvesNotMirrored: [
      "A fold that does not match",
      "Cutting a shape in two is not enough. Folded, the parts must match exactly.",
    ],
    foldsMissed: ["Some lines of symmetry missed", "There are more. Try slanting folds too."],
    slidNotFolded: ["Slid across, not reflected", "In a mirror, what is near the line stays near it."],
  },
} satisfies AreaWords;
