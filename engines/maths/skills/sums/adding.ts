// Adding and subtracting.
import * as facts from "./draws/facts.ts";
import * as written from "./draws/written.ts";
import { level, skill } from "../skill.ts";

export const addingSkills = {
  "bonds-10": skill("adding", ["picture-add"], [
    level(5, facts.bonds(3), facts.bonds(4), facts.bonds(5)),
    level(5, facts.bonds(10)),
    level(6, facts.takeFrom(10)),
  ], level(5, facts.bonds(10))),
  "bonds-20": skill("adding", ["bonds-10"], [
    level(5, facts.bondsFromTen),
    level(6, facts.bonds(20)),
    level(6, facts.takeFrom(20)),
  ], level(6, facts.bonds(20))),
  "bonds-100": skill("adding", ["bonds-20"], [
    level(6, facts.roundBonds(100, 10)),
    level(7, facts.roundBonds(100, 5)),
    level(7, facts.bonds(100)),
    level(8, facts.roundBonds(1000, 10)),
  ], level(7, facts.bonds(100))),
  "add-20": skill("adding", ["bonds-10"], [
    level(5, facts.addAcrossTen(8)),
    level(6, facts.addAcrossTen(2)),
    level(6, facts.missingAcrossTen("add")),
  ], level(6, facts.addAcrossTen(2))),
  "subtract-20": skill("adding", ["add-20"], [
    level(5, facts.subtractAcrossTen(8)),
    level(6, facts.subtractAcrossTen(2)),
    level(6, facts.missingAcrossTen("subtract")),
  ], level(6, facts.subtractAcrossTen(2))),
  "add-2-digit": skill("adding", ["add-20", "base-ten"], [
    level(6, written.addDigits(2, [0, 0])),
    level(6, written.addWithCarry(false)),
    level(7, written.addWithCarry(true)),
  ], level(7, written.addTwoDigits)),
  "subtract-2-digit": skill("adding", ["subtract-20"], [
    level(6, written.subtractDigits(2, [0, 0])),
    level(6, written.subtractFromRound(2)),
    level(7, written.subtractTwoDigits),
  ], level(7, written.subtractTwoDigits)),
  "add-4-digit": skill("adding", ["add-2-digit"], [
    level(7, written.addDigits(3, [1, 1])),
    level(8, written.addDigits(3, [2, 3])),
    level(8, written.addDigits(4, [1, 4])),
    level(9, written.addDigits(5, [1, 5])),
  ], level(8, written.addFourDigits)),
  "subtract-4-digit": skill("adding", ["subtract-2-digit"], [
    level(7, written.subtractDigits(3, [1, 1])),
    level(8, written.subtractDigits(3, [2, 2])),
    level(8, written.subtractDigits(4, [1, 4])),
    level(9, written.subtractDigits(5, [1, 5])),
  ], level(8, written.subtractFourDigits)),
  "subtract-zeros": skill("adding", ["subtract-4-digit"], [
    level(8, written.subtractAcrossZero([2, 9])),
    level(8, written.subtractFromRound(4)),
    level(9, written.subtractAcrossZero([10, 99])),
  ], level(9, written.subtractAcrossZero())),
};
