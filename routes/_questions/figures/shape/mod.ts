import { angles, corners, fan, turn } from "./angles.tsx";
import { cubes, cuboid } from "./blocks.tsx";
import { net } from "./net.tsx";
import { outline } from "./outline.tsx";
import { plane } from "./plane.tsx";
import { polygon, round } from "./polygon.tsx";
import { protractor } from "./protractor.tsx";
import { segments } from "./segments.tsx";
import { solid } from "./solid.tsx";
import { squares } from "./squares.tsx";

export const views = {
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
