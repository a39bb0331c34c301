// The skills of time, measures, shapes and charts.
import type { Methods } from "../ask.ts";
import * as counts from "./charts/counts.ts";
import * as lineGraph from "./charts/line_graph.ts";
import * as mean from "./charts/mean.ts";
import * as pie from "./charts/pie.ts";
import * as polls from "./charts/polls.ts";
import * as areaFormula from "./measures/area_formula.ts";
import * as areaSquares from "./measures/area_squares.ts";
import * as coins from "./measures/coins.ts";
import * as conversions from "./measures/conversions.ts";
import * as perimeter from "./measures/perimeter.ts";
import * as ruler from "./measures/ruler.ts";
import * as scales from "./measures/scales.ts";
import * as volume from "./measures/volume.ts";
import * as angleKinds from "./shapes/angle_kinds.ts";
import * as angleSizes from "./shapes/angle_sizes.ts";
import * as coordinates from "./shapes/coordinates.ts";
import * as lines from "./shapes/lines.ts";
import * as names from "./shapes/names.ts";
import * as solids from "./shapes/solids.ts";
import * as symmetry from "./shapes/symmetry.ts";
import * as calendar from "./time/calendar.ts";
import * as clocks from "./time/clocks.ts";
import * as elapsed from "./time/elapsed.ts";

export const skills = {
  ...clocks.skills,
  ...conversions.skills,
  ...elapsed.skills,
  ...calendar.skills,
  ...coins.skills,
  ...ruler.skills,
  ...scales.skills,
  ...perimeter.skills,
  ...areaSquares.skills,
  ...areaFormula.skills,
  ...volume.skills,
  ...names.skills,
  ...solids.skills,
  ...angleKinds.skills,
  ...angleSizes.skills,
  ...symmetry.skills,
  ...lines.skills,
  ...coordinates.skills,
  ...counts.skills,
  ...lineGraph.skills,
  ...pie.skills,
  ...mean.skills,
};

export const methods: Methods = {
  ...clocks.methods,
  ...conversions.methods,
  ...elapsed.methods,
  ...calendar.methods,
  ...coins.methods,
  ...ruler.methods,
  ...scales.methods,
  ...perimeter.methods,
  ...areaSquares.methods,
  ...areaFormula.methods,
  ...volume.methods,
  ...names.methods,
  ...solids.methods,
  ...angleKinds.methods,
  ...angleSizes.methods,
  ...symmetry.methods,
  ...lines.methods,
  ...coordinates.methods,
  ...counts.methods,
  ...lineGraph.methods,
  ...pie.methods,
  ...mean.methods,
  ...polls.methods,
};
