// What an equals sign means: related facts, balanced sums, and letters for numbers.
import { askNumber, type NumberAnswer } from "../../../answers/number.ts";
import { plus, times } from "../../../arithmetic/build.ts";
import { BLANK, type Operation, type Sum } from "../../../arithmetic/expression.ts";
import { step } from "../../../explain/explanation.ts";
import { ask, type Asked, type Methods } from "../../ask.ts";
import { oneIn } from "../../digits.ts";
import { type Draw, level, skill } from "../../skill.ts";
import { numbersIn } from "../numerals.ts";
import { barModel, equalParts, gap, part } from "../pictures.ts";

const LETTERS = ["n", "x", "a", "y"];

/** Two parts, or two factors, and their whole make four facts. One is given, and one of its inverses is asked. */
const inverse = (isProduct: boolean, least: number, most: number): Draw => (random) => {
  const [first, second] = [random.int(least, most), random.int(least, most)];
  const [whole, joins, parts] = isProduct ? [first * second, "×", "÷"] : [first + second, "+", "−"];
  const [taken, left] = oneIn(random, 2) ? [first, second] : [second, first];
  const [given, asked] = oneIn(random, 3)
    ? [`${whole} ${parts} ${first} = ${second}`, `□ ${joins} ${taken} = ${whole}`]
    : [`${first} ${joins} ${second} = ${whole}`, `${whole} ${parts} ${taken} = □`];
  return first !== second && ask(isProduct ? "useProduct" : "useSum", [given, asked, taken, left], left);
};

const balance: Draw = (random) => {
  const [first, second, known] = [random.int(2, 15), random.int(2, 9), random.int(2, 15)];
  return known < first + second && known !== first && known !== second &&
    askNumber(plus(first, second), oneIn(random, 3) ? plus(known, BLANK) : plus(BLANK, known));
};

const splitProduct: Draw = (random) => {
  const [first, second] = [random.int(3, 9), random.int(6, 19)];
  if (oneIn(random, 4)) return first !== second && askNumber(times(first, second), times(BLANK, first));
  const known = second > 10 ? 10 : 5;
  return askNumber(times(first, second), plus(times(first, known), times(first, BLANK)));
};

/** `3n + 4`, `n − 2` or `5n`. */
function linear(letter: string, copies: number, added: number): string {
  return `${copies > 1 ? copies : ""}${letter}${added ? ` ${added > 0 ? "+" : "−"} ${Math.abs(added)}` : ""}`;
}

const equation = (isScaled: boolean, isShifted: boolean, onBothSides = false): Draw => (random) => {
  const [letter, value] = [random.pick(LETTERS), random.int(2, 12)];
  const copies = isScaled ? random.int(2, 6) : 1;
  const added = isShifted ? random.int(1, 15) * (!onBothSides && oneIn(random, 3) ? -1 : 1) : 0;
  const opposite = onBothSides ? random.int(1, copies - 1) : 0;
  const rest = (copies - opposite) * value + added;
  const text = `${linear(letter, copies, added)} = ${opposite ? linear(letter, opposite, rest) : rest}`;
  return rest > 0 && ask("solveFor", [text, letter, copies, added, opposite], value);
};

const formula: Draw = (random) => {
  const [letter, value, copies] = [random.pick(LETTERS), random.int(2, 12), random.int(2, 6)];
  const added = random.int(1, 12) * (oneIn(random, 3) ? -1 : 1);
  const result = copies * value + added;
  return result > 0 &&
    ask("valueOfFormula", [linear(letter, copies, added), `${letter} = ${value}`, copies, added, value], result);
};

export const skills = {
  "fact-families": skill("numbers", ["bonds-10", "picture-subtract"], [
    level(6, inverse(false, 2, 10)),
    level(7, balance),
    level(7, inverse(true, 2, 10)),
    level(8, inverse(false, 120, 4999)),
    level(8, splitProduct),
  ]),
  "solve-letter": skill("numbers", ["fact-families", "order-of-operations"], [
    level(10, equation(true, false), equation(false, true)),
    level(10, formula),
    level(11, equation(true, true)),
    level(12, equation(true, true, true)),
  ]),
};

const change = (added: number): string => `${added > 0 ? "+" : "−"} ${Math.abs(added)}`;

export const methods: Methods = {
  useSum: ({ values: [, , taken, left] }: Asked<[string, string, number, number]>) => ({
    steps: [step("sameThree", `${taken + left} − ${taken} = ${left}`)],
    picture: barModel([[part(taken), part(left, "?")]], taken + left),
    slips: [["wrongOperation", 2 * taken + left], ["otherOfThree", taken], ["otherOfThree", taken + left]],
  }),
  useProduct: ({ values: [, , taken, left] }: Asked<[string, string, number, number]>) => ({
    steps: [step("sameThree", `${taken * left} ÷ ${taken} = ${left}`)],
    picture: { kind: "array", columns: left, rows: [taken] },
    slips: [["wrongOperation", taken * left - taken], ["otherOfThree", taken], ["otherOfThree", taken * left]],
  }),
  "fact-families"({ prompt, answer }: Asked<[], undefined, NumberAnswer>) {
    const { left, right } = prompt as Sum;
    const [[first = 0, second = 0], given, found] = [numbersIn(left), numbersIn(right), Number(answer.value)];
    if ((left as Operation).operator === "add") {
      const [whole, known] = [first + second, given[0]!];
      return {
        steps: [
          step("oneSide", `${first} + ${second} = ${whole}`),
          step("otherSide", `${whole} − ${known} = ${found}`, whole),
        ],
        picture: barModel([[part(first), part(second)], [part(known), part(found, "?")]]),
        slips: [["equalsAsResult", whole], ["equalsAsResult", whole + known]],
      };
    }
    const known = given[1];
    return {
      steps: [
        known
          ? step("split", `${second} = ${known} + ${found}`, second)
          : step("anyOrder", `${first} × ${second} = ${found} × ${first}`),
        step("gapIs", undefined, found),
      ],
      picture: { kind: "array", columns: first, rows: known ? [known, found] : [second] },
      slips: [["equalsAsResult", first * second], ["stoppedEarly", first * found]],
    };
  },
  solveFor(
    { values: [, letter, copies, added, opposite], answer }: Asked<
      [string, string, number, number, number],
      undefined,
      NumberAnswer
    >,
  ) {
    const [value, kept] = [Number(answer.value), copies - opposite];
    const rest = kept * value + added;
    const letters = (count: number) => equalParts(count, value, letter);
    const bars = added < 0
      ? [letters(copies), [part(rest), gap(-added)]]
      : [[...letters(copies), ...added ? [part(added)] : []], [...letters(opposite), part(rest)]];
    return {
      steps: [
        ...opposite
          ? [step("fromBothSides", `${linear(letter, kept, added)} = ${rest}`, linear(letter, opposite, 0))]
          : [],
        ...added
          ? [
            step(
              added > 0 ? "fromBothSides" : "toBothSides",
              `${rest} ${change(-added)} = ${kept * value}`,
              Math.abs(added),
            ),
          ]
          : [],
        ...kept > 1 ? [step("onePart", `${kept * value} ÷ ${kept} = ${value}`, kept)] : [],
      ],
      picture: barModel(bars),
      slips: [["stoppedEarly", kept * value], ["notUndone", (rest + added) / kept], [
        "letterAsSum",
        rest - added - copies,
      ]],
    };
  },
  valueOfFormula({ values: [, , copies, added, value] }: Asked<[string, string, number, number, number]>) {
    const [product, result] = [copies * value, copies * value + added];
    const copiesBar = equalParts(copies, value);
    return {
      steps: [
        step("putInValue", `${copies} × ${value} = ${product}`),
        step("result", `${product} ${change(added)} = ${result}`),
      ],
      picture: added > 0
        ? barModel([[...copiesBar, part(added)]], "?")
        : barModel([copiesBar, [part(result, "?"), gap(-added)]]),
      slips: [["letterAsSum", Number(`${copies}${value}`) + added], ["letterAsSum", copies + value + added], [
        "stoppedEarly",
        product,
      ]],
    };
  },
};
