// The views of the figures of counting, place value, calculating, fractions and stories.
import { barModel } from "./bar_model.tsx";
import { baseTen } from "./blocks.tsx";
import { cutShape } from "./cut_shape.tsx";
import { die, tenFrames } from "./dots.tsx";
import { equalGroups } from "./groups.tsx";
import { numberLine } from "./number_line.tsx";
import { matchedRows, shapeRow, things, towers } from "./things.tsx";

export const views = {
  ...{ things, matchedRows, towers, shapeRow, die, tenFrames, equalGroups, baseTen },
  ...{ numberLine, cutShape, barModel },
};
