// Comparing, rounding and working with numbers.
import * as numbers from "./draws/numbers.ts";
import { level, skill } from "../skill.ts";

export const numbersSkills = {
  "compare-whole": skill("numbers", ["more-or-fewer"], [
    level(5, numbers.compareClose([0, 20])),
    level(6, numbers.compareClose([10, 100])),
    level(7, numbers.compareClose([100, 999])),
    level(8, numbers.compareClose([1000, 9999])),
    level(8, numbers.compareWithSum),
  ], level(7, numbers.compareWhole)),
  "round-whole": skill("numbers", ["compare-whole", "number-line"], [
    level(8, numbers.roundWhole(10)),
    level(8, numbers.roundWhole(100)),
    level(8, numbers.roundWhole(1000)),
    level(9, numbers.roundWhole(10_000, 100_000)),
  ], level(8, numbers.roundWhole(10, 100, 1000))),
  "negatives": skill("numbers", ["subtract-20", "number-line"], [
    level(9, numbers.downPastZero),
    level(9, numbers.upFromBelow),
    level(10, numbers.negatives),
  ], level(11, numbers.negatives)),
  "powers": skill("numbers", ["tables-12"], [
    level(9, numbers.power(2, [2, 12])),
    level(9, numbers.power(3, [2, 12])),
    level(11, numbers.power(2, [11, 20])),
  ], level(10, numbers.powers)),
  "order-of-operations": skill("numbers", ["tables-9", "division-facts"], [
    level(9, numbers.orderOfOperations("plain")),
    level(10, numbers.orderOfOperations("bracketed")),
    level(10, numbers.orderOfOperations("long")),
  ], level(11, numbers.orderOfOperations())),
};
