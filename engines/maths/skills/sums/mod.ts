// The skills that are plain sums.
import { addingSkills } from "./adding.ts";
import { decimalsSkills } from "./decimals.ts";
import { fractionsSkills } from "./fractions.ts";
import { multiplyingSkills } from "./multiplying.ts";
import { numbersSkills } from "./numbers.ts";

/** Each ends with what it asks when no level is chosen. Bookmarks rely on those questions, so they never change. */
export const skills = {
  ...addingSkills,
  ...multiplyingSkills,
  ...numbersSkills,
  ...fractionsSkills,
  ...decimalsSkills,
};
