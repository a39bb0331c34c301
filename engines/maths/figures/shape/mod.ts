import { angles, corners, fan, protractor, turn } from "./angles.ts";
import { outline, polygon, round } from "./flat.ts";
import { plane, segments, squares } from "./grids.ts";
import { cubes, cuboid, net, solid } from "./solids.ts";

export const figures = {
  angles,
  corners,
  cubes,
  cuboid,
  fan,
  net,
  outline,
  plane,
  polygon,
  protractor,
  round,
  segments,
  solid,
  squares,
  turn,
};
