import type { Random } from "../../../../random.ts";
import { type NumberAnswer, numberAnswer } from "../../../answers/number.ts";
import { step } from "../../../explain/explanation.ts";
import { amountText, CASH, type Cash, type CashSign, cashText } from "../../../figures/measures/coins.ts";
import type { FigureOf } from "../../../figures/table.ts";
import { ask, type Asked, type Methods } from "../../ask.ts";
import { type Draw, level, skill } from "../../skill.ts";
import { listOf, shown, totalOf } from "../working.ts";

type Coins = FigureOf<"coins">;

/** Coins cannot be in no particular currency, so they are then dollars and cents. */
const signOf = (currency: string): CashSign => Object.hasOwn(CASH, currency) ? currency as CashSign : "$";
const perWhole = ({ small }: Cash): number => small?.[1] ?? 1;
const smallCoins = (cash: Cash): number[] => cash.coins.filter((coin) => !cash.small || coin < perWhole(cash));
const wholePieces = (cash: Cash): number[] =>
  [...cash.small ? cash.coins : [], ...cash.notes].filter((piece) => piece >= perWhole(cash));

/** An amount in the smallest unit, as a number of `unit`s. */
function inUnit(value: number, sign: CashSign, unit: string | undefined): string {
  return amountText(value, unit === sign ? perWhole(CASH[sign]) : 1);
}

/** Small coins alone are counted in their own unit. */
const counting = (piecesOf: (random: Random, cash: Cash) => number[]): Draw => (random, currency) => {
  const sign = signOf(currency);
  const cash: Cash = CASH[sign];
  const values = random.shuffle(piecesOf(random, cash));
  const unit = Math.max(...values) < perWhole(cash) ? cash.small![0] : sign;
  if (unit !== sign && totalOf(values) >= 100) return false;
  return ask("howMuchMoney", [], numberAnswer(inUnit(totalOf(values), sign, unit), unit), {
    kind: "coins",
    currency: sign,
    values,
  });
};

const some = (random: Random, count: number, pieces: readonly number[]): number[] =>
  listOf(count, () => random.pick(pieces));

/** At least two sorts. */
function mixed(random: Random, count: number, pieces: readonly number[]): number[] {
  return [...random.shuffle([...pieces]).slice(0, 2), ...some(random, count - 2, pieces)];
}

const change: Draw = (random, currency) => {
  const sign = signOf(currency);
  const { coins, notes }: Cash = CASH[sign];
  const values = some(random, random.int(1, 2), notes.slice(0, 3));
  // No note is handed over that is not needed.
  const back = random.int(1, Math.min(...values) / coins[0]! - 1) * coins[0]!;
  const price = totalOf(values) - back;
  const answer = numberAnswer(inUnit(back, sign, sign), sign);
  return ask("changeFromMoney", [cashText(price, sign), price], answer, { kind: "coins", currency: sign, values });
};

export const skills = {
  "count-coins": {
    ...skill("measures", ["sequences", "add-2-digit"], [
      level(5, counting((random, cash) => Array(random.int(2, 8)).fill(random.pick(smallCoins(cash).slice(0, 4))))),
      level(6, counting((random, cash) => mixed(random, random.int(2, 5), smallCoins(cash)))),
      level(7, counting((random, cash) => mixed(random, random.int(2, 5), wholePieces(cash)))),
      level(
        8,
        counting((
          random,
          cash,
        ) => [...some(random, random.int(1, 2), cash.notes), ...mixed(random, random.int(2, 4), cash.coins)]),
      ),
      level(8, change),
    ]),
    inCash: true as const,
  },
};

export const methods: Methods = {
  howMuchMoney({ figure, answer }: Asked<[], Coins, NumberAnswer>) {
    const values = figure.values.toSorted((one, other) => other - one);
    const each = perWhole(CASH[figure.currency]);
    const sum = `${values.map((value) => inUnit(value, figure.currency, answer.unit)).join(" + ")} = ${answer.value}`;
    return {
      steps: [step("largestFirst", sum)],
      picture: shown(figure, { values, worked: true }),
      slips: [["countedCoins", values.length], [
        "mixedUpMoney",
        totalOf(values.map((value) => value < each ? value : value / each)),
      ]],
    };
  },
  changeFromMoney(
    { values: [, price], figure: { currency, values }, answer }: Asked<[string, number], Coins, NumberAnswer>,
  ) {
    const [paid, each] = [totalOf(values), Math.max(perWhole(CASH[currency]), answer.value.includes(".") ? 1 : 100)];
    const text = (value: number): string => inUnit(value, currency, currency);
    const stops = [...new Set([price, Math.min(Math.ceil(price / each) * each, paid), paid])];
    return {
      steps: [
        step("paidInAll", undefined, text(paid)),
        step("gap", `${text(paid)} − ${text(price)} = ${answer.value}`),
      ],
      picture: {
        kind: "jumps",
        stops: stops.map(text),
        jumps: stops.slice(1).map((stop, at) => `+${text(stop - stops[at]!)}`),
        backwards: false,
      },
      slips: [["forgotExchange", text(paid - price + each)], ["stoppedEarly", text(paid)]],
    };
  },
};
