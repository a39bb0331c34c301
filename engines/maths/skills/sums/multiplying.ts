// Multiplying and dividing.
import * as facts from "./draws/facts.ts";
import * as written from "./draws/written.ts";
import { level, skill } from "../skill.ts";

export const multiplyingSkills = {
  "doubles": skill("multiplying", ["add-20"], [
    level(5, facts.doubles(2, 10)),
    level(6, facts.doubles(11, 25)),
    level(7, facts.doubles(26, 50)),
  ], level(6, facts.doubles(2, 50))),
  "tables-9": skill("multiplying", ["doubles", "equal-groups"], [
    level(6, facts.someTables([2, 5], 9)),
    level(7, facts.someTables([3, 4], 9)),
    level(7, facts.someTables([6, 7, 8, 9], 9)),
    level(8, facts.tables(9)),
  ], level(7, facts.tables(9))),
  "tables-12": skill("multiplying", ["tables-9"], [
    level(6, facts.someTables([2, 5, 10], 12)),
    level(7, facts.someTables([3, 4, 8], 12)),
    level(8, facts.someTables([6, 7, 9], 12)),
    level(8, facts.someTables([11, 12], 12)),
    level(8, facts.tables(12)),
  ], level(8, facts.tables(12))),
  "division-facts": skill("multiplying", ["tables-12"], [
    level(6, facts.divisionFacts([2, 5, 10])),
    level(7, facts.divisionFacts([3, 4, 8])),
    level(8, facts.divisionFacts()),
    level(8, facts.missingInTables),
  ], level(8, facts.divisionFacts())),
  "multiply-short": skill("multiplying", ["tables-9"], [
    level(7, written.multiplyShort([2, 2], 5)),
    level(8, written.multiplyShort([2, 2])),
    level(8, written.multiplyShort([3, 3])),
    level(9, written.multiplyShort([4, 4])),
  ], level(8, written.multiplyShort([2, 4]))),
  "multiply-long": skill("multiplying", ["multiply-short", "add-4-digit"], [
    level(9, written.multiplyLong([2, 2])),
    level(9, written.multiplyLong([3, 3])),
    level(10, written.multiplyLong([4, 4])),
  ], level(9, written.multiplyLong([2, 4]))),
  "divide-remainder": skill("multiplying", ["division-facts"], [
    level(7, facts.remainders([2, 5])),
    level(8, facts.remainders([6, 9])),
    level(9, facts.remainders([3, 9], [34, 110])),
  ], level(8, facts.remainders([2, 9]))),
  "divide-short": skill("multiplying", ["divide-remainder"], [
    level(8, written.divideDigits(2, [2, 9])),
    level(9, written.divideDigits(3, [2, 9])),
    level(9, written.divideDigits(4, [2, 9])),
  ], level(9, written.divideShort)),
  "divide-long": skill("multiplying", ["divide-short", "multiply-short"], [
    level(10, written.divideDigits(3, [11, 19])),
    level(10, written.divideDigits(3, [21, 75])),
    level(10, written.divideDigits(4, [12, 99])),
  ], level(10, written.divideLong)),
};
