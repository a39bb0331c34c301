// The skills that are plain sums.
import * as decimals from "./decimals.ts";
import * as facts from "./facts.ts";
import * as fractions from "./fractions.ts";
import * as numbers from "./numbers.ts";
import { level, skill } from "./skill.ts";
import * as written from "./written.ts";

/** Bookmarks rely on the questions that each gives when no level is chosen, so that draw never changes. */
export const skills = {
  "bonds-10": skill("adding", [], [], level(5, facts.bonds(10))),
  "bonds-20": skill("adding", [], [], level(6, facts.bonds(20))),
  "bonds-100": skill("adding", [], [], level(7, facts.bonds(100))),
  "doubles": skill("multiplying", [], [], level(6, facts.doubles)),
  "add-20": skill("adding", [], [], level(6, facts.addAcrossTen)),
  "subtract-20": skill("adding", [], [], level(6, facts.subtractAcrossTen)),
  "add-2-digit": skill("adding", [], [], level(7, written.addTwoDigits)),
  "subtract-2-digit": skill("adding", [], [], level(7, written.subtractTwoDigits)),
  "add-4-digit": skill("adding", [], [], level(8, written.addFourDigits)),
  "subtract-4-digit": skill("adding", [], [], level(8, written.subtractFourDigits)),
  "subtract-zeros": skill("adding", [], [], level(9, written.subtractAcrossZero)),
  "tables-9": skill("multiplying", [], [], level(7, facts.tables(9))),
  "tables-12": skill("multiplying", [], [], level(8, facts.tables(12))),
  "division-facts": skill("multiplying", [], [], level(8, facts.divisionFacts)),
  "times-ten": skill("decimals", [], [], level(9, decimals.timesTen)),
  "multiply-short": skill("multiplying", [], [], level(8, written.multiplyShort)),
  "multiply-long": skill("multiplying", [], [], level(9, written.multiplyLong)),
  "divide-remainder": skill("multiplying", [], [], level(8, facts.remainders)),
  "divide-short": skill("multiplying", [], [], level(9, written.divideShort)),
  "divide-long": skill("multiplying", [], [], level(10, written.divideLong)),
  "compare-whole": skill("numbers", [], [], level(7, numbers.compareWhole)),
  "compare-fractions": skill("fractions", [], [], level(9, fractions.compare)),
  "compare-decimals": skill("decimals", [], [], level(9, decimals.compare)),
  "round-whole": skill("numbers", [], [], level(8, numbers.roundWhole)),
  "round-decimals": skill("decimals", [], [], level(10, decimals.round)),
  "fractions-equal": skill("fractions", [], [], level(8, fractions.equal)),
  "fractions-like": skill("fractions", [], [], level(8, fractions.like)),
  "fractions-unlike": skill("fractions", [], [], level(10, fractions.unlike)),
  "fractions-multiply": skill("fractions", [], [], level(10, fractions.multiply)),
  "fractions-divide": skill("fractions", [], [], level(11, fractions.divide)),
  "fraction-of": skill("fractions", [], [], level(8, fractions.ofAmount)),
  "decimals-add": skill("decimals", [], [], level(9, decimals.add)),
  "decimals-multiply": skill("decimals", [], [], level(10, decimals.multiply)),
  "decimals-divide": skill("decimals", [], [], level(11, decimals.divide)),
  "percent-of": skill("decimals", [], [], level(10, decimals.percentOf)),
  "money": skill("decimals", [], [], level(8, decimals.money)),
  "metric-units": skill("decimals", [], [], level(9, decimals.metricUnits)),
  "negatives": skill("numbers", [], [], level(11, numbers.negatives)),
  "powers": skill("numbers", [], [], level(10, numbers.powers)),
  "order-of-operations": skill("numbers", [], [], level(11, numbers.orderOfOperations)),
};
