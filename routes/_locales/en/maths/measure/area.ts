import { distance, type FigureOf, rowsOfSquares, walkRound } from "../../../../../engines/maths/mod.ts";
import type { AreaWords } from "../../../maths_words.ts";

const FAMILIES = {
  polygon: "A shape with straight sides",
  regular: "A shape whose sides are all equal",
  rectangle: "A rectangle",
  rectilinear: "An L-shape",
  triangle: "A triangle",
  parallelogram: "A parallelogram",
};
const WAYS = ["up", "right", "down", "left"];

export const area = {
  skills: {
    perimeter: [
      "Perimeter",
      "On squared paper",
      "Adding the sides",
      "Rectangles and regular shapes",
      "L-shapes",
      "A missing side",
    ],
    "area-squares": ["Area by counting squares", "Rectangles", "Other shapes, and square units", "With half squares"],
    "area-formula": [
      "Working out area",
      "Rectangles",
      "L-shapes and long rectangles",
      "Missing sides; area or perimeter",
      "Parallelograms",
      "Triangles",
    ],
    volume: ["Volume", "Blocks of cubes", "Stacks of cubes", "Cuboids", "A missing edge"],
  },
  sentences: {
    perimeterOnSquares: (): string => "Each square is 1 cm wide. What is the perimeter of the shape?",
    perimeterOf: (): string => "What is the perimeter?",
    sideFromPerimeter: (perimeter: number, unit: string): string =>
      `The perimeter is ${perimeter} ${unit}. How long is the side with the question mark?`,
    squaresCovered: (): string => "How many squares does the shape cover?",
    areaOnSquares: (unit: string): string => `Each square is 1 ${unit}. What is the area of the shape?`,
    areaOf: (): string => "What is the area?",
    sideFromArea: (area: number, unit: string): string =>
      `The area is ${area} ${unit}². How long is the side with the question mark?`,
    sameArea: (): string => "Which rectangle has the same area as this one?",
    samePerimeter: (): string => "Which rectangle has the same perimeter as this one?",
    countCubes: (): string => "There are no gaps inside. How many cubes are there?",
    volumeOf: (): string => "What is the volume?",
    heightFromVolume: (volume: number, unit: string): string => `The volume is ${volume} ${unit}³. What is the height?`,
  },
  figures: {
    outline(figure: FigureOf<"outline">): string {
      const { family, height, unit } = figure;
      const sides = walkRound(figure).map(({ label = "unmarked", way }) =>
        family === "rectilinear" ? `${label} ${WAYS[way]}` : label
      );
      const tall = height
        ? ` The first is its base, and its height is ${distance(...height)} ${unit}.`
        : family === "triangle"
        ? " The first two make a right angle."
        : "";
      return `${FAMILIES[family]}. Going round, its sides are: ${sides.join(", ")}.${tall}`;
    },
    squares({ rows, mirror }: FigureOf<"squares">): string {
      const lines = rowsOfSquares(rows).map(({ row, whole, halves, named }) =>
        `Row ${row}: ${
          [
            whole.length && `shaded in columns ${whole.join(", ")}`,
            halves.length && `half shaded in ${halves.join(", ")}`,
            ...named.map(([name, column]) => `${name} in column ${column}`),
          ].filter(Boolean).join("; ")
        }.`
      );
      const fold = mirror === "vertical" ? `column ${rows[0]!.length / 2}` : `row ${rows.length / 2}`;
      return `Squared paper${mirror ? `, with a mirror line after ${fold}` : ""}. ${lines.join(" ")}`;
    },
    cubes: ({ heights }: FigureOf<"cubes">): string =>
      `Stacks of cubes. Row by row, their heights are: ${heights.map((row) => row.join(", ")).join("; ")}.`,
    cuboid: ({ edges: [across, back, up], unit, asked }: FigureOf<"cuboid">): string =>
      `A cuboid. Length: ${across} ${unit}. Width: ${back} ${unit}. Height: ${
        asked ? "a question mark" : `${up} ${unit}`
      }.`,
  },
  steps: {
    countEdges: (count: string): string => `Go once round the outside, and count the squares’ edges: ${count}.`,
    oppositeSides: (): string => "A rectangle’s opposite sides are equal.",
    equalSides: (count: string): string => `All ${count} sides are equal.`,
    addAllSides: (): string => "Add all the sides.",
    bareSide: (): string => "Find an unmarked side from the long side opposite.",
    knownSides: (): string => "Add the sides that you know.",
    restOfPerimeter: (): string => "Take them from the perimeter.",
    squaresByRow: (): string => "Count the whole squares, row by row.",
    pairHalves: (): string => "Two halves make a whole square.",
    cutInTwo: (): string => "Cut it into two rectangles.",
    lengthTimesWidth: (): string => "Multiply length by width.",
    rectangleRound: (): string => "Find the rectangle with the same base and height.",
    triangleIsHalf: (): string => "The triangle is half of it.",
    slideTheEnd: (): string => "Move one end to the other, and it is a rectangle: base times height.",
    areaOverSide: (): string => "Length times width is the area, so divide.",
    andTheOther: (): string => "This rectangle gives the same.",
    oneLayer: (): string => "Count the cubes in one layer.",
    allLayers: (count: string): string => `There are ${count} layers.`,
    howManyLayers: (): string => "How many layers make the volume?",
    addStacks: (): string => "Write each stack’s height on its top, and add them.",
  },
  slips: {
    areaForPerimeter: ["Area for perimeter", "That goes with the area. The perimeter is the distance round the edge."],
    perimeterForArea: ["Perimeter for area", "That goes with the perimeter. The area is how many squares fit inside."],
    squaresForEdges: ["Counted squares round the edge", "Count the edges, not the squares. A corner square has two."],
    labelledSidesOnly: ["Only the labelled sides", "The sides that have no number count too."],
    halvesMiscounted: ["Half squares miscounted", "Put the halves in pairs. Each pair is one square."],
    notchCounted: ["The missing corner counted", "That is the whole rectangle, but one corner is cut away."],
    slantForHeight: ["The slanted side for the height", "The height goes straight up from the base."],
    halving: [
      "Halving forgotten, or not needed",
      "A triangle is half of base times height. A parallelogram is all of it.",
    ],
    addedLengths: ["Lengths added, not multiplied", "Areas and volumes come from multiplying the lengths."],
    seenCubesOnly: ["Only the cubes that show", "Some cubes are hidden under and behind the others."],
    countedFaces: ["Counted faces, not cubes", "You counted the faces that show. One cube can show three."],
  },
} satisfies AreaWords;
