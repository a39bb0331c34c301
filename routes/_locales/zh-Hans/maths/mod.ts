import { joinAreas } from "../../maths_words.ts";
import { sums } from "./sums.ts";
import * as number from "./number/mod.ts";
import * as time from "./time.ts";

export const maths = joinAreas([sums, ...number.areas, time]);
