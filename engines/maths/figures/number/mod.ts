// The figures of counting, place value, calculating, fractions and stories.
import { die, tenFrames } from "./counters.ts";

export const figures = { die, tenFrames };
