// The figures of counting, place value, calculating, fractions and stories.
import { baseTen, die, equalGroups, matchedRows, shapeRow, tenFrames, things, towers } from "./counters.ts";
import { barModel, cutShape, numberLine } from "./models.ts";

export const figures = {
  ...{ things, matchedRows, towers, shapeRow, die, tenFrames, equalGroups, baseTen },
  ...{ numberLine, cutShape, barModel },
};
