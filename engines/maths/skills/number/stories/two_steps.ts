// Stories that take two operations.
import type { Random } from "../../../../random.ts";
import { numberAnswer } from "../../../answers/number.ts";
import { ANY_CURRENCY, CURRENCIES } from "../../../arithmetic/units.ts";
import { step } from "../../../explain/explanation.ts";
import { ask } from "../../ask.ts";
import { decimal } from "../../digits.ts";
import { type Draw, level, skill } from "../../skill.ts";
import { exact, exactAnswer } from "../numerals.ts";
import { barModel, equalParts, gap, part } from "../pictures.ts";
import {
  CROWDS,
  GOODS,
  LARGE_CROWDS,
  methodsOf,
  PACKS,
  type Solved,
  story,
  type Structure,
  SUPPLIES,
  type Supply,
} from "./story.ts";

type Sum = [left: number, sign: "+" | "−" | "×" | "÷", right: number];

function worked([left, sign, right]: Sum): [text: string, value: number] {
  const value = Number(exact({ "+": left + right, "−": left - right, "×": left * right, "÷": left / right }[sign]));
  return [`${left} ${sign} ${right} = ${value}`, value];
}

/** Each step has its words and its sum, and the second uses the first one's result. */
function inTwoSteps(
  say: string,
  sum: Sum,
  thenSay: string,
  then: (found: number) => Sum,
  picture: (found: number, result: number) => Solved["picture"],
): Solved {
  const [first, found] = worked(sum);
  const [second, result] = worked(then(found));
  const steps = [step(say, first, sum[0], sum[2]), step(thenSay, second, then(found)[2])];
  return { result, steps, picture: picture(found, result), slips: [["stoppedEarly", found]] };
}

const takeGroups: Structure = (whole, count, each) =>
  inTwoSteps(
    "groupsOf",
    [count, "×", each],
    "partIsAsked",
    (used) => [whole, "−", used],
    (_, left) => barModel([[...equalParts(count, each), part(left, "?")]], whole),
  );

const shareTheRest: Structure = (whole, apart, count) =>
  inTwoSteps(
    "setAside",
    [whole, "−", apart],
    "onePart",
    (rest) => [rest, "÷", count],
    (_, each) => barModel([[...equalParts(count, each, "?"), part(apart)]], whole),
  );

const STRUCTURES = {
  comeAndGo: (start, came, went) =>
    inTwoSteps(
      "together",
      [start, "+", came],
      "partIsAsked",
      (all) => [all, "−", went],
      (_, left) => barModel([[part(start), part(came)], [part(left, "?"), gap(went)]]),
    ),
  compareTotal: (larger, difference) =>
    inTwoSteps(
      "findShorter",
      [larger, "−", difference],
      "together",
      (smaller) => [larger, "+", smaller],
      (smaller) => barModel([[part(larger)], [part(smaller, ""), gap(difference)]], "?"),
    ),
  groupsAndLoose: (count, each, loose) =>
    inTwoSteps(
      "groupsOf",
      [count, "×", each],
      "together",
      (packed) => [packed, "+", loose],
      () => barModel([[...equalParts(count, each), part(loose)]], "?"),
    ),
  restInGroups: shareTheRest,
  changeFrom: (count, price, paid) => takeGroups(paid, count, price),
  priceOfOne: (count, paid, change) => shareTheRest(paid, change, count),
  supplyLeft: (whole, each, days) => takeGroups(whole, days, each),
  supplyEachDay: (whole, days, left) => shareTheRest(whole, left, days),
  supplyConverted(whole, each, days, rate) {
    const solved = takeGroups(whole * rate, days, each);
    return { ...solved, steps: [step("inSmallUnits", `${whole} × ${rate} = ${whole * rate}`), ...solved.steps] };
  },
} satisfies Record<string, Structure>;

const crowds = (most: number): [Draw, Draw] => {
  const settings = most > 100 ? LARGE_CROWDS : CROWDS;
  const some = (random: Random): number => random.int(most / 20, most / 2);
  return [
    story(STRUCTURES, "comeAndGo", settings, (random) => {
      const [start, came, went] = [some(random), some(random), some(random)];
      return went < start && went !== came && [start, came, went];
    }),
    story(STRUCTURES, "compareTotal", settings, (random) => {
      const [larger, difference] = [some(random), some(random)];
      return difference < larger - 1 && [larger, difference];
    }),
  ];
};

const groupsAndLoose = story(
  STRUCTURES,
  "groupsAndLoose",
  PACKS,
  (random) => [random.int(2, 8), random.int(3, 12), random.int(2, 15)],
);
const restInGroups = story(STRUCTURES, "restInGroups", PACKS, (random) => {
  const [count, apart] = [random.int(2, 8), random.int(2, 15)];
  return [count * random.int(3, 12) + apart, apart, count];
});

/** Prices go up in steps of so many cents, so they are never in a currency that has none. */
const shopping = (cents: number): Draw => (random, chosen) => {
  const currency = CURRENCIES.find((sign) => sign === chosen) ?? ANY_CURRENCY;
  const [count, price, good] = [random.int(2, 6), random.int(200 / cents, 900 / cents) * cents, random.pick(GOODS)];
  const paid = [1000, 2000, 5000, 10_000].find((note) => note > count * price + 100)!;
  const written = (amount: number): string => amount % 100 ? decimal(amount, 2) : `${amount / 100}`;
  const [money, change] = [(amount: number) => currency + written(amount), paid - count * price];
  return random.pick([
    ask("changeFrom", [good, count, money(price), money(paid)], numberAnswer(written(change), currency)),
    ask("priceOfOne", [good, count, money(paid), money(change)], numberAnswer(written(price), currency)),
  ]);
};

const SUPPLY_NAMES = Object.keys(SUPPLIES) as Supply[];

const usingUp: Draw = (random) => {
  const [supply, days, each, left] = [random.pick(SUPPLY_NAMES), random.int(2, 7), random.int(2, 9), random.int(2, 30)];
  const [unit] = SUPPLIES[supply];
  const amount = (size: number): string => `${size}\u00a0${unit}`;
  return random.pick([
    ask("supplyLeft", [supply, amount(days * each + left), amount(each), days], exactAnswer(left, unit)),
    ask("supplyEachDay", [supply, amount(days * each + left), days, amount(left)], exactAnswer(each, unit)),
  ]);
};

const converting: Draw = (random) => {
  const [supply, days, whole] = [random.pick(SUPPLY_NAMES), random.int(2, 7), random.int(3, 10) / 2];
  const [large, small, rate] = SUPPLIES[supply];
  const each = random.int(3, 15) * rate / 20;
  const left = whole * rate - days * each;
  return left > 0 &&
    ask(
      "supplyConverted",
      [supply, `${whole}\u00a0${large}`, `${each}\u00a0${small}`, days, rate],
      exactAnswer(left, small),
    );
};

export const skills = {
  "stories-two-step": skill("stories", ["stories-add", "stories-multiply"], [
    level(8, ...crowds(100), ...crowds(1000)),
    level(8, groupsAndLoose, restInGroups),
    level(8, shopping(100), usingUp),
    level(10, shopping(5), converting),
  ]),
};

export const methods = methodsOf(STRUCTURES);
