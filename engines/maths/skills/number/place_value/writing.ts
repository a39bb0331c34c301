// Other ways to write a number: in words, and in Roman numerals.
import { choiceAnswer } from "../../../answers/choice.ts";
import { step } from "../../../explain/explanation.ts";
import { tenTo } from "../../../explain/numbers.ts";
import { ask, type Asked, type Methods, type Worked } from "../../ask.ts";
import { oneIn } from "../../digits.ts";
import { type Draw, level, skill } from "../../skill.ts";
import { placeParts, range, shown, some, total } from "../numerals.ts";
import { barModel, part } from "../pictures.ts";
import { placeChart } from "./digits.ts";

/** Many digits are zeros, as no word tells where those go. */
const inWords = (...lengths: number[]): Draw => (random) => {
  const length = random.pick(lengths);
  const digits = range(1, length).map((index) => index > 1 && oneIn(random, length > 4 ? 2 : 5) ? 0 : random.int(1, 9));
  const number = Number(digits.join(""));
  return ask("writeInDigits", [number], number);
};

const LETTERS = "IVXLCDM";
/** Each digit, in the letters for one, five and ten of its place. */
const DIGIT_SHAPES = ["", "0", "00", "000", "01", "1", "10", "100", "1000", "02"];

/** 49 is XL and IX. */
function romanParts(number: number): [letters: string, worth: number][] {
  return placeParts(number).map((worth) => {
    const place = `${worth}`.length - 1;
    return [
      Array.from(DIGIT_SHAPES[worth / tenTo(place)]!, (which) => LETTERS[2 * place + Number(which)]).join(""),
      worth,
    ];
  });
}

const roman = (number: number): string => romanParts(number).map(([letters]) => letters).join("");

/** What its letters come to if none is taken away. */
function allAdded(number: number): number {
  const worth = (index: number): number => tenTo(index >> 1) * (index % 2 ? 5 : 1);
  return total(Array.from(roman(number), (letter) => worth(LETTERS.indexOf(letter))));
}

const numerals = (least: number, most: number): Draw => (random) => {
  const number = random.int(least, most);
  if (!oneIn(random, 3)) return ask("readRoman", [roman(number), number], number);
  // Any of these near numbers may be the one asked for, so a numeral's length tells nothing.
  const near = [-10, -5, -2, 2, 5, 10].map((change) => number + change).filter((other) => other > 0 && other <= most);
  const [asked, ...others] = random.shuffle([number, ...some(random, near, 3)]);
  const wrong = others.map((other) => ({
    text: roman(other),
    slip: allAdded(asked!) === other ? "romanOrder" : undefined,
  }));
  return ask("writeRoman", [roman(asked!), asked!], choiceAnswer(random, { text: roman(asked!) }, wrong));
};

export const skills = {
  "number-words": skill("placeValue", ["base-ten"], [
    level(6, inWords(2)),
    level(7, inWords(3)),
    level(8, inWords(4)),
    level(9, inWords(5, 6)),
    level(10, inWords(7)),
  ]),
  "roman-numerals": skill("placeValue", ["expand-number"], [
    level(7, numerals(1, 12)),
    level(8, numerals(13, 100)),
    level(9, numerals(101, 1000)),
    level(10, numerals(1001, 2100)),
  ]),
};

function readParts({ values: [, number] }: Asked<[string, number]>): Worked {
  const parts = romanParts(number);
  const each = parts.map(([letters, worth]) =>
    step(/^[49]/.test(`${worth}`) ? "romanTakes" : letters.length > 1 ? "romanAdds" : "unit", `${letters} = ${worth}`)
  );
  const together = step("together", `${parts.map(([, worth]) => worth).join(" + ")} = ${number}`);
  return {
    steps: parts.length > 1 ? [...each, together] : each,
    picture: barModel([parts.map(([letters]) => part(1, letters)), parts.map(([, worth]) => part(1, `${worth}`))]),
    slips: [["romanOrder", allAdded(number)]],
  };
}

export const methods: Methods = {
  writeInDigits({ values: [number] }: Asked<[number]>) {
    const parts = placeParts(number);
    const sum = parts.length > 1 ? `${parts.map(shown).join(" + ")} = ${shown(number)}` : shown(number);
    return {
      steps: [step("eachInItsPlace", sum)],
      picture: placeChart([number]),
      slips: [
        ["countsSideBySide", parts.join("")],
        ["countsSideBySide", `${parts[0]}${number - parts[0]! || ""}`],
        ["zeroLeftOut", `${number}`.replaceAll("0", "")],
        ["digitsReversed", [...`${number}`].reverse().join("")],
      ],
    };
  },
  readRoman: readParts,
  writeRoman: readParts,
};
