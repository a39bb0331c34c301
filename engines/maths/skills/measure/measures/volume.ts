import type { Random } from "../../../../random.ts";
import { numberAnswer } from "../../../answers/number.ts";
import { step } from "../../../explain/explanation.ts";
import type { FigureOf } from "../../../figures/table.ts";
import { ask, type Asked, type Methods } from "../../ask.ts";
import { type Draw, level, skill } from "../../skill.ts";
import { addition, division, listOf, product, shown, totalOf } from "../working.ts";

type Cuboid = FigureOf<"cuboid">;

const block: Draw = (random) => {
  const [columns, height] = [random.int(2, 5), random.int(2, 4)];
  const heights = listOf(random.int(2, 4), () => listOf(columns, () => height));
  return ask("countCubes", [], totalOf(heights.flat()), { kind: "cubes", heights });
};

const stairs: Draw = (random) => {
  const [rows, columns] = [random.int(2, 3), random.int(2, 4)];
  const heights: number[][] = listOf(rows, () => []);
  for (const [row, line] of heights.entries()) {
    for (let column = 0; column < columns; column++) {
      const most = Math.min(heights[row - 1]?.[column] ?? 4, line[column - 1] ?? 4);
      line.push(Math.max(most - random.pick([0, 0, 1, 1, 2]), 1));
    }
  }
  const stacks = heights.flat();
  return new Set(stacks).size > 1 && ask("countCubes", [], totalOf(stacks), { kind: "cubes", heights });
};

function aCuboid(random: Random): [Cuboid, volume: number] {
  const edges: Cuboid["edges"] = [random.int(3, 10), random.int(2, 8), random.int(2, 8)];
  return [{ kind: "cuboid", edges, unit: random.pick(["cm", "m"]) }, edges[0] * edges[1] * edges[2]];
}

const ofCuboid: Draw = (random) => {
  const [figure, volume] = aCuboid(random);
  return ask("volumeOf", [], numberAnswer(`${volume}`, `${figure.unit}³`), figure);
};

const heightOf: Draw = (random) => {
  const [figure, volume] = aCuboid(random);
  return ask("heightFromVolume", [volume, figure.unit], numberAnswer(`${figure.edges[2]}`, figure.unit), {
    ...figure,
    asked: true,
  });
};

export const skills = {
  "volume": skill("measures", ["area-formula"], [
    level(9, block),
    level(10, stairs),
    level(10, ofCuboid),
    level(11, heightOf),
  ]),
};

export const methods: Methods = {
  countCubes({ figure }: Asked<[], FigureOf<"cubes">>) {
    const { heights } = figure;
    const [rows, columns, stacks] = [heights.length, heights[0]!.length, heights.flat()];
    const each = (count: (height: number, row: number, column: number) => number): number =>
      totalOf(heights.flatMap((line, row) => line.map((height, column) => count(height, row, column))));
    const rises = (height: number, row: number, column: number): [number, number] => [
      height - (heights[row + 1]?.[column] ?? 0),
      height - (heights[row]![column + 1] ?? 0),
    ];
    return {
      steps: new Set(stacks).size === 1
        ? [step("oneLayer", product(columns, rows)), step("allLayers", product(columns * rows, stacks[0]!), stacks[0]!)]
        : [step("addStacks", addition(stacks))],
      picture: shown(figure, { worked: true }),
      slips: [
        ["seenCubesOnly", each((...stack) => Math.max(1, ...rises(...stack)))],
        ["countedFaces", each((...stack) => 1 + totalOf(rises(...stack)))],
      ],
    };
  },
  volumeOf({ figure }: Asked<[], Cuboid>) {
    const [across, back, up] = figure.edges;
    return {
      steps: [step("oneLayer", product(across, back)), step("allLayers", product(across * back, up), up)],
      picture: shown(figure, { worked: true }),
      slips: [["addedLengths", across + back + up], ["stoppedEarly", across * back], ["stoppedEarly", across * up]],
    };
  },
  heightFromVolume({ values: [volume], figure }: Asked<[number, string], Cuboid>) {
    const [across, back] = figure.edges;
    return {
      steps: [step("oneLayer", product(across, back)), step("howManyLayers", division(volume, across * back))],
      picture: shown(figure, { worked: true, asked: false }),
      slips: [["addedLengths", volume - across - back], ["stoppedEarly", volume / across], [
        "stoppedEarly",
        volume / back,
      ]],
    };
  },
};
