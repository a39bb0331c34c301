// Units that are not in tens: those of time, and the customary units of the United States.
import { step } from "../../../explain/explanation.ts";
import { ask, type Asked, type Methods, type Worked } from "../../ask.ts";
import { type Draw, level, skill } from "../../skill.ts";
import { addition, division, product, subtraction } from "../working.ts";

const TIME = [["hour", "minute", 60], ["week", "day", 7], ["day", "hour", 24], ["minute", "second", 60], [
  "year",
  "month",
  12,
]] as const;
const LENGTH = [["foot", "inch", 12], ["yard", "foot", 3], ["yard", "inch", 36]] as const;
const WEIGHT = [["pound", "ounce", 16]] as const;
const CAPACITY = [["pint", "cup", 2], ["quart", "pint", 2], ["quart", "cup", 4], ["gallon", "quart", 4], [
  "gallon",
  "pint",
  8,
]] as const;

/** A unit, a smaller one, and how many of those it holds. */
type Pair = typeof TIME[number] | typeof LENGTH[number] | typeof WEIGHT[number] | typeof CAPACITY[number];
export type NamedUnit = Pair[0 | 1];

/** `count` of the larger unit, and `other` of the smaller. */
type Values = [count: number, large: NamedUnit, other: number, small: NamedUnit, each: number];

const down = (pairs: readonly Pair[], most: number, isMixed: boolean = false): Draw => (random) => {
  const [large, small, each] = random.pick(pairs);
  const [count, rest] = [random.int(isMixed ? 1 : 2, most), isMixed ? random.int(1, each - 1) : 0];
  return ask("toSmallerUnit", [count, large, rest, small, each], count * each + rest);
};

const up = (pairs: readonly Pair[]): Draw => (random) => {
  const [large, small, each] = random.pick(pairs);
  const count = random.int(2, 9);
  return ask("toLargerUnit", [count, large, count * each, small, each], count);
};

const longerBy: Draw = (random) => {
  const [large, small, each] = random.pick(TIME);
  const count = random.int(2, 4);
  const other = random.int(each + 1, count * each - 2);
  return ask("longerByUnits", [count, large, other, small, each], count * each - other);
};

export const skills = {
  "time-units": skill("time", ["multiply-tens"], [
    level(7, down(TIME.slice(0, 3), 5)),
    level(8, down(TIME, 9), down(TIME, 4, true)),
    level(8, up(TIME)),
    level(8, longerBy),
  ]),
  "customary-units": skill("measures", ["multiply-short"], [
    level(8, down(LENGTH, 6), up(LENGTH.slice(0, 2))),
    level(9, down(WEIGHT, 10), up(WEIGHT)),
    level(9, down(CAPACITY, 9), up(CAPACITY)),
    level(10, down([...LENGTH, ...WEIGHT, ...CAPACITY], 8, true)),
  ]),
};

function inSmallerUnit([count, large, , small, each]: Values): Worked {
  return {
    steps: [step("unitHolds", undefined, large, each, small), step("smallerUnitsMore", product(count, each))],
    picture: { kind: "bars", bars: [{ label: `${count * each}`, parts: count, shaded: count, each: `${each}` }] },
  };
}

export const methods: Methods = {
  toSmallerUnit({ values }: Asked<Values>) {
    const [count, , rest, , each] = values;
    const { steps, picture } = inSmallerUnit(values);
    return {
      steps: rest ? [...steps, step("together", addition([count * each, rest]))] : steps,
      picture,
      slips: [["unitsInTens", count * 100 + rest], ["unitsInTens", count * 10 + rest], ["restLeftOut", count * each], [
        "notConverted",
        count + rest,
      ]],
    };
  },
  toLargerUnit({ values }: Asked<Values>) {
    const [, , amount, , each] = values;
    const { steps: [fact], picture } = inSmallerUnit(values);
    return {
      steps: [fact!, step("largerUnitsFewer", division(amount, each))],
      picture,
      slips: [["convertedBackwards", amount * each], ["unitsInTens", amount / 100], ["unitsInTens", amount / 10]],
    };
  },
  longerByUnits({ values }: Asked<Values>) {
    const [count, , other, , each] = values;
    const { steps, picture } = inSmallerUnit(values);
    return {
      steps: [...steps, step("findDifference", subtraction(count * each, other))],
      picture,
      slips: [["notConverted", other - count], ["unitsInTens", count * 100 - other], ["stoppedEarly", count * each]],
    };
  },
};
