// Fractions.
import * as fractions from "./draws/fractions.ts";
import { level, skill } from "../skill.ts";

export const fractionsSkills = {
  "compare-fractions": skill("fractions", ["fractions-equal"], [
    level(7, fractions.compareSameBottom),
    level(8, fractions.compareSameTop, fractions.compareSameBottom),
    level(9, fractions.compareRelated),
    level(10, fractions.compare),
  ], level(9, fractions.compare)),
  "fractions-equal": skill("fractions", ["tables-9", "fraction-picture"], [
    level(7, fractions.scaleUp([2, 3, 4], 3)),
    level(8, fractions.scaleUp([2, 3, 4, 5, 6, 8, 10], 5)),
    level(9, fractions.equal),
  ], level(8, fractions.equal)),
  "fractions-like": skill("fractions", ["add-20", "fraction-picture"], [
    level(7, fractions.likeSums(false)),
    level(8, fractions.likeSums(true)),
  ], level(8, fractions.like)),
  "fractions-unlike": skill("fractions", ["fractions-like", "fractions-equal"], [
    level(9, fractions.unlike("related")),
    level(10, fractions.unlike("unrelated")),
  ], level(10, fractions.unlike())),
  "fractions-multiply": skill("fractions", ["fraction-of", "fractions-like"], [
    level(9, fractions.multiply("whole")),
    level(10, fractions.multiply("fraction")),
  ], level(10, fractions.multiply())),
  "fractions-divide": skill("fractions", ["fractions-multiply"], [
    level(10, fractions.divide("whole")),
    level(11, fractions.divide("fraction")),
  ], level(11, fractions.divide())),
  "fraction-of": skill("fractions", ["division-facts"], [
    level(6, fractions.ofAmount([2, 3, 4])),
    level(7, fractions.unitOfAmount),
    level(8, fractions.ofAmount()),
  ], level(8, fractions.ofAmount())),
};
