// The views of the figures of counting, place value, calculating, fractions and stories.
import { die, tenFrames } from "./dots.tsx";

export const views = { die, tenFrames };
