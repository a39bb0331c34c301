// What the digits of a number stand for.
import type { Random } from "../../../../random.ts";
import { askNumber, type NumberAnswer } from "../../../answers/number.ts";
import { plus } from "../../../arithmetic/build.ts";
import { BLANK, type Expression, literal, type Sum } from "../../../arithmetic/expression.ts";
import { type Picture, step } from "../../../explain/explanation.ts";
import { tenTo } from "../../../explain/numbers.ts";
import type { FigureOf } from "../../../figures/table.ts";
import { ask, type Asked, type Methods } from "../../ask.ts";
import { oneIn, withDigits } from "../../digits.ts";
import { type Draw, level, skill } from "../../skill.ts";
import {
  exact,
  exactAnswer,
  leadingPlace,
  numbersIn,
  placeParts,
  range,
  shown,
  some,
  total,
  valueShown,
} from "../numerals.ts";

/** More of the large blocks would not fit a phone. */
const MOST_BLOCKS = [9, 9, 5, 3];

const worthOf = (counts: readonly number[]): number[] => counts.map((count, place) => count * tenTo(place));

const blocks = (places: number, overflows: boolean): Draw => (random) => {
  const counts = range(0, places - 1).map((place) => random.int(place === places - 1 ? 1 : 0, MOST_BLOCKS[place]!));
  if (overflows) counts[random.int(0, places - 2)] = random.int(10, 15);
  return ask("blocksShow", [], total(worthOf(counts)), { kind: "baseTen", counts });
};

/** Its digits all differ, so that naming one is enough. */
const digitWorth = (lengths: number[], decimals: number): Draw => (random) => {
  const digits = some(random, range(0, 9), random.pick(lengths));
  // It is the ones digit only in a short number, and never far from the places that the level is about.
  const [first, last] = decimals
    ? [digits.length - decimals, digits.length - 1]
    : [0, Math.min(Math.max(digits.length - 2, 1), 3)];
  const index = random.int(first, last);
  const worth = digits[index]! * tenTo(digits.length - 1 - index - decimals);
  const number = shown(Number(digits.join("")) / tenTo(decimals));
  return digits[0] !== 0 && digits.at(-1) !== 0 && worth > 0 &&
    ask("digitWorth", [digits[index]!, number], exactAnswer(worth));
};

function sumOf(parts: readonly number[], open?: number): Expression {
  return parts.map((part, index) => index === open ? BLANK : literal(exact(part))).reduce(plus);
}

const expand = (digits: number, decimals = 0): Draw => (random) => {
  const parts = placeParts(withDigits(random, digits) / tenTo(decimals));
  if (parts.length < 2) return false;
  return oneIn(random, 3)
    ? askNumber(sumOf(parts))
    : askNumber(literal(exact(total(parts))), sumOf(parts, random.int(0, parts.length - 1)));
};

/** 452 is also 300 + 150 + 2, which is what a written subtraction makes of it. */
const regroup: Draw = (random) => {
  const number = withDigits(random, random.int(3, 4));
  const parts = placeParts(number);
  const moved = tenTo(leadingPlace(number));
  return parts.length > 2 && parts[0]! > moved &&
    askNumber(literal(number), sumOf(parts.with(0, parts[0]! - moved).with(1, parts[1]! + moved), 1));
};

/** Half of them change the next digit too. */
function startFor(random: Random, digits: number, change: number): number {
  const [number, size] = [withDigits(random, digits), Math.abs(change)];
  const digit = Math.floor(number / size) % 10;
  return oneIn(random, 2) ? number + ((change > 0 ? 9 : 0) - digit) * size : number;
}

const moreOrLess = (digits: number, sizes: number[]): Draw => (random) => {
  const [size, isMore] = [random.pick(sizes), oneIn(random, 2)];
  const change = isMore ? size : -size;
  const start = startFor(random, digits, change);
  return start > size && ask(isMore ? "moreThan" : "lessThan", [shown(size), shown(start)], start + change);
};

export const skills = {
  "base-ten": skill("placeValue", ["count-things"], [
    level(6, blocks(2, false)),
    level(7, blocks(3, false)),
    level(8, blocks(4, false)),
    level(9, blocks(2, true), blocks(3, true)),
  ]),
  "digit-value": skill("placeValue", ["base-ten"], [
    level(7, digitWorth([2, 3, 3], 0)),
    level(8, digitWorth([4], 0)),
    level(9, digitWorth([3, 4], 2)),
    level(10, digitWorth([5, 6, 7], 0)),
    level(10, digitWorth([4, 5], 3)),
  ]),
  "expand-number": skill("placeValue", ["base-ten"], [
    level(6, expand(2)),
    level(7, expand(3)),
    level(8, expand(4)),
    level(9, regroup),
    level(10, expand(3, 2), expand(4, 2), expand(4, 3)),
  ]),
  "more-less": skill("placeValue", ["number-before-after", "base-ten"], [
    level(6, moreOrLess(2, [1, 10])),
    level(7, moreOrLess(3, [10, 100])),
    level(8, moreOrLess(4, [100, 1000, 1000])),
    level(9, moreOrLess(5, [10, 100, 1000, 10_000])),
  ]),
};

export function placeChart(numbers: readonly number[], marked?: number): Picture {
  return { kind: "places", numbers: numbers.map(exact), marked };
}

const changeOnePlace = (sign: 1 | -1) => ({ values }: Asked<string[]>) => {
  const [size = 0, start = 0] = values.map(valueShown);
  const [end, place] = [start + sign * size, leadingPlace(size)];
  const crosses = Math.floor(end / size / 10) !== Math.floor(start / size / 10);
  const sum = `${shown(start)} ${sign > 0 ? "+" : "−"} ${shown(size)} = ${shown(end)}`;
  const say = crosses ? (sign > 0 ? "tenMakeOne" : "oneMakesTen") : "onlyThisDigit";
  return {
    steps: [{ ...step(say, sum), place }],
    picture: placeChart([start, end], place),
    slips: [
      ["wrongDirection", start - sign * size],
      ["wrongColumn", start + sign * size * 10],
      ["wrongColumn", start + sign * size / 10],
      ...crosses ? [[sign > 0 ? "forgotCarry" : "forgotExchange", end - sign * size * 10] as const] : [],
    ] as const,
  };
};

export const methods: Methods = {
  blocksShow({ figure: { counts } }: Asked<[], FigureOf<"baseTen">>) {
    const worth = worthOf(counts);
    const each = counts.map((count, place) => ({
      ...step("countBlocks", `${count} × ${tenTo(place)} = ${worth[place]}`),
      place,
    }));
    return {
      steps: [...each.toReversed(), step("together", `${worth.toReversed().join(" + ")} = ${total(worth)}`)],
      picture: placeChart([total(worth)]),
      slips: [
        ["countsSideBySide", counts.toReversed().join("")],
        ["zeroLeftOut", counts.filter(Boolean).reverse().join("")],
        ["digitsReversed", counts.join("")],
        ["countedPieces", total(counts)],
      ],
    };
  },
  digitWorth({ values: [digit, number], answer }: Asked<[number, string], undefined, NumberAnswer>) {
    const worth = Number(answer.value);
    const place = leadingPlace(worth);
    return {
      steps: [{ ...step("digitStandsHere", `${digit} × ${shown(tenTo(place))} = ${shown(worth)}`, digit), place }],
      picture: placeChart([valueShown(number)], place),
      slips: [["digitAlone", digit], ["wrongColumn", exact(worth * 10)], ["wrongColumn", exact(worth / 10)]],
    };
  },
  "expand-number"({ prompt, answer }: Asked<[], undefined, NumberAnswer>) {
    const { left, right } = prompt as Sum;
    const [parts, found] = [numbersIn(right ?? left), Number(answer.value)];
    const known = total(parts);
    const added = `${parts.map(exact).join(" + ")} = ${exact(known)}`;
    if (!right) {
      const slips = [["countsSideBySide", parts.join("")], ["zeroLeftOut", answer.value.replaceAll("0", "")]] as const;
      return { steps: [step("eachInItsPlace", added)], picture: placeChart([found]), slips };
    }
    const missing = step("partMissing", `${exact(known + found)} − ${exact(known)} = ${answer.value}`);
    const plain = placeParts(found).at(-1)!;
    return {
      steps: parts.length > 1 ? [step("partsSoFar", added), missing] : [missing],
      picture: placeChart([known + found], leadingPlace(plain)),
      slips: [["digitAlone", exact(plain / tenTo(leadingPlace(plain)))], ["forgotMovedPart", plain]],
    };
  },
  moreThan: changeOnePlace(1),
  lessThan: changeOnePlace(-1),
};
