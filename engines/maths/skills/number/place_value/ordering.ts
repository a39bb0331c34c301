// Putting numbers in order.
import type { Random } from "../../../../random.ts";
import { lettersOf, optionKey } from "../../../answers/options.ts";
import { type OrderAnswer, orderAnswer } from "../../../answers/order.ts";
import { lowestTerms } from "../../../arithmetic/ratio.ts";
import { step } from "../../../explain/explanation.ts";
import { ask, type Asked, type Methods, type Worked } from "../../ask.ts";
import { oneIn } from "../../digits.ts";
import { type Draw, level, skill } from "../../skill.ts";
import { exact, leadingPlace, range, some } from "../numerals.ts";
import { placeChart } from "./digits.ts";

const partsOf = (text: string): number[] => text.split("/").map(Number);

function valueOf(text: string): number {
  const [top, bottom = 1] = partsOf(text);
  return top! / bottom;
}

const sort = (drawList: (random: Random) => string[]): Draw => (random) => {
  const rising = drawList(random).sort((one, other) => valueOf(one) - valueOf(other));
  const isRising = !oneIn(random, 3);
  if (new Set(rising).size < rising.length) return false;
  const options = (isRising ? rising : rising.reverse()).map((text) => ({ text }));
  return ask(isRising ? "smallestFirst" : "largestFirst", [], orderAnswer(random, options));
};

/** They are made of the same few digits, so that only their places tell them apart. */
const wholes = (length: number, count: number) => (random: Random): string[] => {
  const digits = some(random, range(0, 9), Math.max(length, 3));
  return range(1, count).map(() => `${Number(some(random, digits, length).join(""))}`);
};

function decimals(random: Random): string[] {
  const whole = random.int(0, 9);
  return [10, 10, 100, 100].map((parts) => exact(whole + random.int(1, parts - 1) / parts));
}

function fractions(random: Random): string[] {
  const common = random.pick([8, 10, 12, 12, 18, 20]);
  return some(random, range(1, common - 1), 4)
    .map((top) => lowestTerms(top, common)).map(({ numerator, denominator }) => `${numerator}/${denominator}`);
}

export const skills = {
  "order-numbers": skill("placeValue", ["number-line", "compare-whole"], [
    level(6, sort(wholes(2, 3))),
    level(7, sort(wholes(3, 4))),
    level(8, sort(wholes(4, 5))),
    level(9, sort(decimals)),
    level(10, sort(fractions)),
  ]),
};

const compare = (sign: 1 | -1) => ({ answer: { options, right } }: Asked<[], undefined, OrderAnswer>): Worked => {
  const texts = options.map(optionKey);
  const inOrder = right.map((place) => texts[place]!);
  const result = step("result", inOrder.join(sign > 0 ? " < " : " > "));
  const sortedBy = (size: (text: string) => number): string =>
    lettersOf(range(0, texts.length - 1).sort((one, other) => sign * (size(texts[one]!) - size(texts[other]!))));
  if (!texts[0]!.includes("/")) {
    const values = inOrder.map(Number);
    const isDecimal = texts[0]!.includes(".");
    return {
      steps: [step("compareFromLeft", undefined), result],
      picture: placeChart(values, isDecimal ? -1 : leadingPlace(Math.max(...values))),
      slips: isDecimal ? [["longerIsLarger", sortedBy((text) => Number(text.split(".")[1]))]] : [],
    };
  }
  const common = texts.reduce((multiple, text) => multiple * lowestTerms(multiple, partsOf(text)[1]!).denominator, 1);
  const bars = inOrder.map((label) => ({ label, parts: common, shaded: Math.round(valueOf(label) * common) }));
  const rewritten = bars.map(({ label, shaded }) => [label, `${shaded}/${common}`]).filter(([from, to]) => from !== to);
  return {
    steps: [...rewritten.map((forms) => step("common", forms.join(" = "), common)), result],
    picture: { kind: "bars", bars },
    slips: [["largerBottom", sortedBy((text) => partsOf(text)[1]! + valueOf(text))]],
  };
};

export const methods: Methods = { smallestFirst: compare(1), largestFirst: compare(-1) };
