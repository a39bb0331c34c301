// Polygons of each kind, in many proportions. None is nearly of another kind, so that the eye can be trusted.
import type { Random } from "../../../../random.ts";
import { type Corner, corner, regular, turned } from "../../../figures/shape/geometry.ts";

type Make = (random: Random) => Corner[];

/** It stands on a base from 0, 0, and has these corners above it, from left to right. */
const standing = (
  base: number,
  ...above: Corner[]
): Corner[] => [[base, 0], [0, 0], ...above.map(([x, up]) => corner(x, -up))];

const parallelogram = (base: number, lean: number, height: number): Corner[] =>
  standing(base, [lean, height], [lean + base, height]);

const POLYGONS = {
  equilateral: () => regular(3, 6),
  isosceles: (random) => standing(6, [3, random.pick([2, 2.4, 8, 9, 11])]),
  scalene: (random) => standing(10, random.pick<Corner>([[2, 3], [3, 4.5], [7, 4], [-2, 5], [12, 5]])),
  rightTriangle: (random) => standing(8, [0, random.pick([3.5, 4, 5, 5.5])]),
  acuteTriangle: (random) => standing(8, [random.pick([3, 4, 5]), random.pick([6, 7, 8])]),
  obtuseTriangle: (random) => standing(8, random.pick<Corner>([[-2, 4], [-3, 4], [11, 5], [3, 2.2], [4, 2.4]])),
  square: () => regular(4, 6),
  rectangle: (random) => parallelogram(random.int(8, 12), 0, 5),
  rhombus: (random) => parallelogram(5, ...random.pick<Corner>([[3, 4], [4, 3], [-3, 4]])),
  parallelogram: (random) => parallelogram(random.int(8, 10), random.pick([-3, -2, 2, 3]), 4),
  trapezium: (random) => standing(10, [random.pick([0, 1, 3]), 5], [7, 5]),
  kite(random) {
    const [wide, long] = [random.pick([2.5, 3.5]), random.int(6, 8)];
    return [[0, -2], [wide, 0], [0, long], [-wide, 0]];
  },
  pentagon: (random) => random.int(0, 1) ? regular(5, 5) : standing(6, [0, 4], [3, random.pick([6, 7.5])], [6, 4]),
  hexagon: (random) =>
    random.int(0, 1) ? regular(6, 4) : standing(6, [-2, 3], [0, 6], [6, 6], [random.pick([8, 11]), 3]),
  heptagon: () => regular(7, 4),
  octagon: () => regular(8, 3),
} satisfies Record<string, Make>;

export type PolygonName = keyof typeof POLYGONS;

/** One in three stands on its base. */
export function anyWayUp(random: Random, name: PolygonName): Corner[] {
  const make: Make = POLYGONS[name];
  return turned(make(random), random.int(0, 2) && 15 * random.int(1, 23));
}
