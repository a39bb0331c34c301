import { joinAreas } from "../../maths_words.ts";
import { sums } from "./sums.ts";
import * as measure from "./measure/mod.ts";
import * as number from "./number/mod.ts";

export const maths = joinAreas([sums, ...number.areas, ...measure.areas]);
