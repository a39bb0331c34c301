// Decimals, per cent, money and metric units.
import * as decimals from "./draws/decimals.ts";
import { level, skill } from "../skill.ts";

export const decimalsSkills = {
  "times-ten": skill("decimals", ["tables-12", "digit-value"], [
    level(8, decimals.wholeTimesTen),
    level(8, decimals.intoDecimals),
    level(9, decimals.decimalTimesTen),
  ], level(9, decimals.timesTen)),
  "compare-decimals": skill("decimals", ["compare-whole"], [
    level(8, decimals.compareAlike(1)),
    level(8, decimals.compareAlike(2)),
    level(9, decimals.compare),
  ], level(9, decimals.compare)),
  "round-decimals": skill("decimals", ["round-whole", "compare-decimals"], [
    level(8, decimals.roundTo(0)),
    level(9, decimals.roundTo(1)),
    level(10, decimals.roundTo(2)),
  ], level(10, decimals.round)),
  "decimals-add": skill("decimals", ["add-4-digit", "compare-decimals"], [
    level(8, decimals.addAlike(1)),
    level(9, decimals.addAlike(2)),
    level(9, decimals.add),
  ], level(9, decimals.add)),
  "decimals-multiply": skill("decimals", ["multiply-short", "times-ten"], [
    level(9, decimals.multiply([1, 1], [0, 0])),
    level(10, decimals.multiply([2, 2], [0, 0])),
    level(11, decimals.multiply([1, 2], [1, 1])),
  ], level(10, decimals.multiply([1, 2], [0, 1]))),
  "decimals-divide": skill("decimals", ["divide-short", "times-ten"], [
    level(10, decimals.divide([1, 1])),
    level(11, decimals.divide([2, 2])),
  ], level(11, decimals.divide([1, 2]))),
  "percent-of": skill("decimals", ["fraction-of", "times-ten"], [
    level(9, decimals.percentOf([10, 25, 50])),
    level(10, decimals.percentOf([20, 30, 40, 60, 70, 80, 90])),
    level(10, decimals.percentOf([1, 5, 15, 35, 45, 75])),
  ], level(10, decimals.percentOf())),
  "money": skill("decimals", ["add-2-digit", "bonds-100", "count-coins"], [
    level(7, decimals.smallTotals),
    level(8, decimals.money("totals")),
    level(8, decimals.money("change")),
  ], level(8, decimals.money())),
  "metric-units": skill("decimals", ["times-ten"], [
    level(8, decimals.metricUnits([0], "smaller")),
    level(8, decimals.metricUnits([0], "larger")),
    level(9, decimals.metricUnits([1, 1, 2])),
  ], level(9, decimals.metricUnits([0, 0, 1, 1, 2]))),
};
