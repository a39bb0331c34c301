// Working in the head with round numbers.
import type { Random } from "../../../../random.ts";
import { choiceAnswer } from "../../../answers/choice.ts";
import { askNumber, type NumberAnswer } from "../../../answers/number.ts";
import { minus, over, plus, times } from "../../../arithmetic/build.ts";
import type { Operation, Sum } from "../../../arithmetic/expression.ts";
import { step } from "../../../explain/explanation.ts";
import { round } from "../../../explain/methods/place_value.ts";
import { tenTo } from "../../../explain/numbers.ts";
import { ask, type Asked, type Methods, type Worked } from "../../ask.ts";
import { oneIn, withDigits } from "../../digits.ts";
import { type Draw, level, skill } from "../../skill.ts";
import { leadingPlace, numbersIn, range, shown } from "../numerals.ts";
import { barModel, jumpsThrough, part, pictured } from "../pictures.ts";

const unitOf = (number: number): number => tenTo(leadingPlace(number));
const roundedTo = (number: number, unit: number): number => Math.round(number / unit) * unit;

/** It `crosses` when the digit to the left changes too. */
const changeOnePlace = (digits: number, crosses: boolean): Draw => (random) => {
  const [start, unit] = [withDigits(random, digits), tenTo(random.int(0, digits - 1))];
  const [size, isAdded] = [random.int(2, 9) * unit, oneIn(random, 2)];
  const end = isAdded ? start + size : start - size;
  const hasCrossed = Math.floor(start / unit / 10) !== Math.floor(end / unit / 10);
  return end > 0 && end < tenTo(digits) && hasCrossed === crosses && askNumber((isAdded ? plus : minus)(start, size));
};

const scaledFact = (...zeros: [number, number][]): Draw => (random) => {
  const [first = 0, second = 0] = random.pick(zeros).map((count) => random.int(2, 9) * tenTo(count));
  if (oneIn(random, 2)) return askNumber(over(first * second, second));
  return askNumber(oneIn(random, 2) ? times(first, second) : times(second, first));
};

const zeroOrOne: Draw = (random) => {
  const number = random.int(2, 99);
  return askNumber(
    random.pick([times(number, 0), times(0, number), times(number, 1), times(1, number), over(number, 1)]),
  );
};

const threeFactors: Draw = (random) => {
  const [first = 0, second = 0, third = 0] = random.shuffle([random.pick([2, 5]), random.int(2, 6), random.int(2, 9)]);
  return askNumber(times(times(first, second), third));
};

/** Near enough to a round number that one estimate is clearly the best. */
function nearRound(random: Random, unit: number): number {
  return random.int(2, 9) * unit + random.pick([-1, 1]) * random.int(1, unit / 5);
}

const estimateSum = (...units: number[]): Draw => (random) => {
  const [unit, isAdded] = [random.pick(units), oneIn(random, 2)];
  const [first, second] = [nearRound(random, unit), nearRound(random, unit)];
  const sign = isAdded ? 1 : -1;
  const best = roundedTo(first, unit) + sign * roundedTo(second, unit);
  const chopped = first - first % unit + sign * (second - second % unit);
  const below = random.int(0, 3);
  const wrong = range(-below, 3 - below).map((steps) => best + steps * unit)
    .map((other) => ({ text: shown(other), slip: other === chopped ? "choppedOff" : undefined }));
  return best > below * unit &&
    ask(
      "bestEstimate",
      [first, isAdded ? "+" : "−", second, unit, unit],
      choiceAnswer(random, { text: shown(best) }, wrong),
    );
};

const estimateProduct: Draw = (random) => {
  const unit = random.pick([10, 100]);
  const [first, second] = [nearRound(random, unit), nearRound(random, 10)];
  const [best, below] = [roundedTo(first, unit) * roundedTo(second, 10), random.int(0, 2)];
  const wrong = range(-below, 2 - below).map((zeros) => ({
    text: shown(best * tenTo(zeros)),
    slip: "zerosMiscounted",
  }));
  return ask("bestEstimate", [first, "×", second, unit, 10], choiceAnswer(random, { text: shown(best) }, wrong));
};

const mental: typeof skill = (...described) => ({ ...skill(...described), isMental: true });

export const skills = {
  "add-mental": mental("adding", ["more-less", "add-20"], [
    level(6, changeOnePlace(2, false), changeOnePlace(2, true)),
    level(7, changeOnePlace(3, false)),
    level(8, changeOnePlace(3, true)),
    level(9, changeOnePlace(4, false), changeOnePlace(4, true)),
  ]),
  "multiply-tens": mental("multiplying", ["tables-9", "division-facts"], [
    level(8, scaledFact([1, 0], [1, 0], [2, 0])),
    level(8, zeroOrOne, threeFactors),
    level(9, scaledFact([1, 1], [2, 1], [3, 0])),
  ]),
  "estimate": skill("numbers", ["round-whole", "add-mental"], [
    level(8, estimateSum(10, 100)),
    level(8, estimateSum(1000)),
    level(10, estimateProduct),
  ]),
};

type AskedSum = Asked<[], undefined, NumberAnswer>;

function inBestOrder(factors: number[]): Worked {
  // The pair that makes a multiple of ten goes first, or failing that the smallest.
  const cost = (last: number): number => {
    const product = factors.toSpliced(last, 1).reduce((one, other) => one * other);
    return product % 10 ? product : product / 100;
  };
  const last = [2, 1, 0].sort((one, other) => cost(one) - cost(other))[0]!;
  const [first = 0, second = 0] = factors.toSpliced(last, 1);
  const [pair, third] = [first * second, factors[last]!];
  return {
    steps: [
      step("anyOrder", `${first} × ${second} = ${pair}`),
      step("timesPart", `${pair} × ${third} = ${pair * third}`, third),
    ],
    picture: { kind: "array", columns: second, rows: [first] },
    slips: [["wrongOperation", first + second + third], ["stoppedEarly", factors[0]! * factors[1]!]],
  };
}

/** `first` times `second` is a table fact with zeros after it. */
function fromFact(first: number, second: number, isDivision: boolean): Worked {
  const [small, other] = [first / unitOf(first), second / unitOf(second)];
  const [fact, product] = [small * other, first * second];
  const [answer, scale] = isDivision ? [first, unitOf(first)] : [product, product / fact];
  return {
    steps: [
      step("knownFact", isDivision ? `${fact} ÷ ${other} = ${small}` : `${small} × ${other} = ${fact}`),
      step("timesAsLarge", `${answer / scale} × ${scale} = ${answer}`, scale),
    ],
    picture: { kind: "array", columns: other, rows: [small] },
    slips: [["zerosMiscounted", answer * 10], ["zerosMiscounted", answer / 10]],
  };
}

export const methods: Methods = {
  "add-mental"({ prompt, answer }: AskedSum) {
    const [start = 0, size = 0] = numbersIn((prompt as Sum).left);
    const [end, next] = [Number(answer.value), unitOf(size) * 10];
    const sign = Math.sign(end - start);
    // It rests where the changing digit comes to zero.
    const rest = (Math.floor(start / next) + Number(sign > 0)) * next + start % unitOf(size);
    const stops = (rest - start) * (end - rest) > 0 ? [start, rest, end] : [start, end];
    const sums = stops.slice(1).map((stop, index) =>
      `${stops[index]} ${sign > 0 ? "+" : "−"} ${Math.abs(stop - stops[index]!)} = ${stop}`
    );
    const isAlone = Math.floor(start / next) === Math.floor(end / next);
    return {
      steps: sums.length > 1
        ? [step("partOfTheWay", sums[0]), step("restOfTheWay", sums[1], size)]
        : [isAlone ? { ...step("onlyThisDigit", sums[0]), place: leadingPlace(size) } : step("move", sums[0], start)],
      picture: jumpsThrough(stops),
      slips: [["wrongColumn", start + sign * size * 10], ["wrongColumn", start + sign * size / 10]],
    };
  },
  "multiply-tens"({ prompt, answer }: AskedSum) {
    const sum = (prompt as Sum).left as Operation;
    const [numbers, found, isDivision] = [numbersIn(sum), Number(answer.value), sum.operator === "divide"];
    const [first = 0, second = 0] = numbers;
    if (numbers.length === 3) return inBestOrder(numbers);
    if (Math.min(first, second) > 1) return fromFact(isDivision ? found : first, second, isDivision);
    const emptyPlates = pictured({
      kind: "equalGroups",
      thing: "apple",
      groups: 3,
      each: 0,
      inRows: false,
      numbered: true,
    });
    return {
      steps: [
        step(found ? "oneChangesNothing" : "zeroGivesZero", `${first} ${isDivision ? "÷" : "×"} ${second} = ${found}`),
      ],
      picture: found ? barModel([[part(found)]], found) : emptyPlates,
      slips: [["wrongOperation", first + second]],
    };
  },
  bestEstimate(
    { values: [first, sign, second, unit, otherUnit] }: Asked<[number, "+" | "−" | "×", number, number, number]>,
  ) {
    const [left, right] = [roundedTo(first, unit), roundedTo(second, otherUnit)];
    const best = { "+": left + right, "−": left - right, "×": left * right }[sign];
    return {
      steps: [
        step("isNear", undefined, first, left),
        step("isNear", undefined, second, right),
        step("work", `${left} ${sign} ${right} = ${shown(best)}`),
      ],
      picture: round({ units: first, places: 0 }, { units: unit, places: 0 }).picture,
    };
  },
};
