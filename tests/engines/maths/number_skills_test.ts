// The number skills that have no figure to read: each level keeps to its point, and its answer follows from its English words.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { evaluate } from "mathjs";
import { findSlip, formatQuestion, markQuestion, SKILLS } from "../../../engines/maths/mod.ts";
import { skills } from "../../../engines/maths/skills/number/mod.ts";
import { LOCALES } from "../../../routes/_locales/locale.ts";
import { drawn, drawnAtAll } from "../../support/skills.ts";

const plain = (text) => text.replaceAll("\u202f", "").replaceAll("\u00a0", " ").replaceAll("−", "-");
const value = (text) =>
  evaluate(
    plain(text).replaceAll("×", "*").replaceAll("÷", "/").replace(/(\d+)'(\S+)/, "($1+$2)").replace("%", "/100"),
  );
const near = (one, other) => Math.abs(one - other) < 1e-9;
const between = (number, least, most) => number >= least && number <= most;
const places = (number) => `${number}`.split(".")[1]?.length ?? 0;
const digits = (number) => `${Math.trunc(number)}`.length;
const isPrime = (number) => number > 1 && [2, 3, 5, 7].every((prime) => number === prime || number % prime);
const gcd = (one, other) => other ? gcd(other, one % other) : one;

/** What a child sees of a question, and its right answer. */
function seen(question) {
  const { answer, prompt, figure } = question;
  const text = plain(formatQuestion(question, LOCALES.en.notation));
  const options = answer.options?.map((option) => option.text);
  const picked = options && [answer.right].flat().map((place) => options[place]);
  const numbers = text.match(/(?<![\w.])-?\d+(\.\d+)?/g)?.map(Number) ?? [];
  return {
    text,
    numbers,
    options,
    picked,
    figure,
    code: prompt.code,
    written: answer.value,
    answer: answer.value && value(answer.value),
  };
}

/** The equation at the end of the text is true with the answer in its blank. */
function balances({ text, written }) {
  const equation = text.replace(/^.*(: |, so )/, "");
  const [left, right] = (equation.includes("□") ? equation.replace("□", written) : `${equation} ${written}`).split(
    " = ",
  );
  return near(value(left), value(right));
}

const ticks = (fits) => ({ options, picked, numbers }) =>
  `${options.filter((option) => fits(Number(option), ...numbers))}` === `${picked}` && picked.length < options.length;

const WORDS =
  "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
    .split(" ");
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");

function readWords(text) {
  let [total, group] = [0, 0];
  for (const word of text.match(/[a-z]+/g)) {
    if (word === "hundred") group *= 100;
    else if (word === "thousand" || word === "million") {
      [total, group] = [total + group * (word === "million" ? 1e6 : 1000), 0];
    } else group += TENS.includes(word) ? 10 * TENS.indexOf(word) + 20 : WORDS.indexOf(word) + 1;
  }
  return total + group;
}

function readRoman(text) {
  assert.match(text, /^M{0,2}(CM|CD|D?C{0,3})(XC|XL|L?X{0,3})(IX|IV|V?I{0,3})$/);
  const worths = Array.from(text, (letter) => ({ I: 1, V: 5, X: 10, L: 50, C: 100, D: 500, M: 1000 }[letter]));
  return worths.reduce((sum, worth, at) => sum + (worth < worths[at + 1] ? -worth : worth), 0);
}

const termsOf = ({ text, written }) => text.split(": ")[1].replace("□", written).split(", ").map(Number);
const stepOf = (asked) => Number(Math.abs(termsOf(asked)[1] - termsOf(asked)[0]).toFixed(6));
const stepsOf = (...sizes) => (asked) => sizes.includes(stepOf(asked));
const upTo = (most) => ({ numbers, answer }) => [...numbers, answer].every((number) => between(number, 0, most));
const answers = (least, most) => ({ answer }) => between(answer, least, most);
const coded = (pattern) => ({ code }) => pattern.test(code);
const worded = (pattern) => ({ text }) => pattern.test(text);
const romanUpTo = (most) => ({ numbers, answer }) => (answer ?? numbers[0]) <= most;
const startsWithDigits = (count) => ({ numbers }) => digits(numbers.at(-1)) === count;
const longest = (count) => ({ options }) => Math.max(...options.map((option) => option.length)) === count;
const crosses = ({ numbers: [start, size], answer }) =>
  Math.floor(start / 10 ** digits(size)) !== Math.floor(answer / 10 ** digits(size));
const bottoms = (...wanted) => ({ written }) => wanted.includes(Number(written.split("/")[1]));
const inParts = (parts) => ({ text, answer }) =>
  places(Number((answer * (text.endsWith("%") ? parts / 100 : parts)).toFixed(6))) === 0;
const factorOf = ({ numbers: [top, bottom] }) => gcd(top, bottom);
const wholeWithin = (most) => (asked) => upTo(most)(asked) && Number.isInteger(asked.answer) && asked.answer > 0;

/** Each structure's answer, from the numbers in the order in which its English sentence tells them. */
const STORIES = {
  "a + b": "joinEnd takeStart partsWhole compareMore compareHasFewer",
  "a - b": "takeEnd takeChange partsPart compareGap compareFewer compareHasMore",
  "b - a": "joinChange joinStart",
  "a * b": "groupsTotal timesLarger pairings",
  "a / b": "groupsEach groupsCount timesSmaller timesHowMany",
  "ceil(a / b)": "groupsNeeded",
  "floor(a / b)": "groupsFull",
  "a % b": "groupsLeft",
  "a + b - c": "comeAndGo",
  "2 * a - b": "compareTotal",
  "a * b + c": "groupsAndLoose",
  "(a - b) / c": "restInGroups",
  "c - a * b": "changeFrom",
  "(b - c) / a": "priceOfOne",
  "a - b * c": "supplyLeft",
  "(a - c) / b": "supplyEachDay",
  "a * rate - b * c": "supplyConverted",
};

function followsStory({ code, text, numbers: [a, b, c], answer }) {
  const [formula] = Object.entries(STORIES).find(([, codes]) => codes.split(" ").includes(code));
  return answer > 0 && near(evaluate(formula, { a, b, c: c ?? 0, rate: text.includes("cm") ? 100 : 1000 }), answer);
}

/** For each skill: that its answer is right, and then what each level keeps to. Figures are read back in their own test. */
const RULES = {
  "count-things": [
    null,
    answers(1, 5),
    answers(4, 10),
    ({ answer, figure }) => answer > 10 && !figure.seed,
    answers(11, 20),
  ],
  "quick-look": [null, answers(1, 6), answers(4, 10), answers(2, 20)],
  "picture-add": [null, answers(2, 5), answers(6, 10), answers(11, 20)],
  "picture-subtract": [null, answers(1, 4), answers(1, 9), answers(2, 19)],
  "more-or-fewer": [null, coded(/HasMore/), coded(/^which/), answers(1, 8)],
  "patterns": [
    null,
    ({ figure }) => new Set(figure.shapes).size === 3,
    ({ figure }) => !figure.shapes.at(-1),
    ({ figure }) => figure.shapes.length <= 10,
  ],
  "equal-groups": [
    null,
    answers(4, 25),
    answers(2, 4),
    ({ figure }) => figure.inRows || figure.groups > 2,
    answers(2, 70),
  ],
  "base-ten": [
    null,
    answers(10, 99),
    answers(100, 999),
    answers(1000, 9999),
    ({ figure }) => Math.max(...figure.counts) > 9,
  ],
  "number-line": [
    null,
    wholeWithin(20),
    wholeWithin(1000),
    wholeWithin(10_000),
    ({ figure }) => figure.labels[0][0] === "−",
    ({ answer }) => between(places(answer), 1, 2),
  ],
  "fraction-picture": [
    null,
    ({ options }) => options,
    bottoms(2, 3, 4, 5, 6, 8),
    bottoms(5, 6, 8, 9, 10, 12),
    coded(/equalShaded/),
  ],
  "fraction-line": [null, answers(0.1, 0.9), answers(0.05, 0.95), answers(1, 3), answers(1, 4)],
  "number-before-after": [
    ({ text, written }) =>
      text.split("? ")[1].replace("□", written).split(", ").every((term, at, [first]) => term - first === at),
    ...[10, 20, 100, 1000].map(upTo),
  ],
  "odd-even": [
    (asked) =>
      asked.code === "oddOrEven" || ticks((number) => number % 2 === Number(asked.text.includes("odd")))(asked),
    ({ numbers, figure }) => figure && numbers[0] <= 20,
    ({ numbers, figure }) => !figure && numbers[0] <= 100,
    ({ options }) => options.every((option) => option >= 100),
  ],
  "sequences": [
    (asked) => termsOf(asked).every((term, at, [first, second]) => near(term, first + at * (second - first))),
    stepsOf(2, 5, 10),
    stepsOf(3, 4, 8, 50, 100),
    stepsOf(6, 7, 9, 25, 1000),
    (asked) => stepOf(asked) < 1 || (termsOf(asked)[0] > 0 && termsOf(asked).at(-1) < 0),
    stepsOf(7, 9, 12, 15, 75, 0.3, 0.25, 1.5),
  ],
  "digit-value": [
    ({ numbers: [digit, number], answer }) =>
      near(Number(`${number}`.replace(/\d/g, (each) => each === `${digit}` ? each : "0")), answer),
    upTo(999),
    startsWithDigits(4),
    ({ numbers }) => places(numbers[1]) === 2,
    ({ numbers }) => between(digits(numbers[1]), 5, 7),
    ({ numbers }) => places(numbers[1]) === 3,
  ],
  "expand-number": [
    balances,
    upTo(99),
    upTo(999),
    upTo(9999),
    ({ written }) => /^1\d*[1-9]0*$/.test(written),
    worded(/\./),
  ],
  "more-less": [
    ({ text, numbers: [size, start], answer }) => answer === start + (text.includes("more") ? size : -size),
    ...[2, 3, 4, 5].map((count) => ({ numbers: [size, start] }) => digits(start) <= count && /^10*$/.test(size)),
  ],
  "order-numbers": [
    ({ text, picked, options }) =>
      `${picked}` !== `${options}` &&
      picked.slice(1).every((each, at) =>
        Math.sign(value(each) - value(picked[at])) === (text.includes("smallest") ? 1 : -1)
      ),
    ...[2, 3, 4].map((count) => (asked) => longest(count)(asked) || longest(count - 1)(asked)),
    ({ options }) => options.every((option) => option.includes(".")),
    ({ options }) => options.every((option) => option.includes("/")),
  ],
  "number-words": [
    ({ text, answer }) => !/\d/.test(text) && readWords(text.split(":")[1]) === answer,
    ...[[10, 99], [100, 999], [1000, 9999], [1e4, 1e6], [1e6, 1e7]].map((ends) => answers(...ends)),
  ],
  "roman-numerals": [
    ({ text, options, numbers, picked, answer }) =>
      options
        ? `${options.filter((option) => readRoman(option) === numbers[0])}` === `${picked}`
        : readRoman(/(\w+)\?/.exec(text)[1]) === answer,
    ...[12, 100, 1000, 2100].map(romanUpTo),
  ],
  "add-mental": [
    (asked) => balances(asked) && /^\d0*$/.test(asked.numbers[1]),
    upTo(99),
    (asked) => upTo(999)(asked) && !crosses(asked),
    (asked) => upTo(999)(asked) && crosses(asked),
    ({ numbers }) => digits(numbers[0]) === 4,
  ],
  "multiply-tens": [balances, worded(/0/), worded(/\b[01]\b|×.*×/), worded(/0 .*0 =|000/)],
  "estimate": [
    ({ text, options, picked }) => {
      const off = (option) => Math.abs(value(option) - value(/of (.*)\?/.exec(text)[1]));
      return options.every((option) => option === picked[0] || off(option) > off(picked[0]));
    },
    ({ numbers }) => Math.max(...numbers) < 1000,
    ({ numbers }) => Math.min(...numbers) > 1000,
    worded(/×/),
  ],
  "factors-multiples": [
    (asked) =>
      asked.options
        ? ticks((option, ...given) =>
          given.every((number) => (asked.text.includes("factors") ? number % option : option % number) === 0)
        )(asked)
        : asked.answer * /(\d+) × □/.exec(asked.text)[1] === asked.numbers[0],
    ({ text, numbers }) => text.includes("factor") && numbers[0] <= 48,
    worded(/the multiples/),
    ({ numbers }) => between(numbers[0], 36, 100),
    worded(/common/),
  ],
  "primes": [ticks(isPrime), ...[20, 50, 100].map((most) => ({ options }) => Math.max(...options) <= most)],
  "fact-families": [
    balances,
    upTo(20),
    worded(/^\d+ \+ \d+ = .*\+/),
    worded(/×.*÷|÷.*×/),
    answers(100, 9999),
    worded(/^\d ×.* = .*×/),
  ],
  "solve-letter": [
    ({ text, written }) => {
      const equations = /^If (.*), then (.*)$/.exec(text.replace("□", written)).slice(1).map((each) =>
        each.split(" = ")
      );
      const [letter, number] = equations.findLast(([left]) => /^[a-z]$/.test(left));
      return equations.every((sides) => near(...sides.map((side) => evaluate(side, { [letter]: Number(number) }))));
    },
    worded(/^If (\d[a-z]|[a-z] . \d+) = \d+,/),
    worded(/^If [a-z] = /),
    worded(/^If \d[a-z] . \d+ = \d+,/),
    worded(/^If \d([a-z]) .* = \d?\1 /),
  ],
  "fractions-simplify": [
    (asked) => balances(asked) && gcd(...asked.written.split("/").map(Number)) === 1,
    (asked) => [2, 3, 5].includes(factorOf(asked)),
    (asked) => between(factorOf(asked), 4, 10),
    (asked) => between(factorOf(asked), 6, 15),
  ],
  "fractions-mixed": [balances, worded(/improper.*\/[2-6] /), worded(/mixed.*\/[2-6] /), bottoms(7, 8, 9, 10, 12)],
  "fraction-decimal-percent": [
    balances,
    (asked) => !asked.text.includes("%") && inParts(100)(asked),
    inParts(100),
    inParts(100),
    inParts(1000),
  ],
  "ratio": [
    ({ code, numbers: [a, b, c], answer }) =>
      code === "simplifyRatio" ||
      answer ===
        { scaleRatio: c * b / a, shareInRatio: a * Math.max(b, c) / (b + c), wholeFromShare: c * (a + b) / a }[code],
    ...[/scale/, /simplify/, /share/, /whole/].map(coded),
  ],
  "stories-add": [
    followsStory,
    upTo(10),
    upTo(20),
    (asked) => upTo(20)(asked) && coded(/^compare/)(asked),
    upTo(100),
    upTo(1000),
  ],
  "stories-multiply": [
    followsStory,
    wholeWithin(90),
    wholeWithin(108),
    coded(/times|pairings/),
    ({ numbers: [whole, each] }) => whole % each,
  ],
  "stories-two-step": [
    followsStory,
    wholeWithin(1000),
    wholeWithin(120),
    (asked) => wholeWithin(100)(asked) && worded(/\$|\d (kg|l|m) /)(asked),
    worded(/\$|\d (g|ml|cm) /),
  ],
};

describe("each number skill", () => {
  for (const id of Object.keys(skills)) {
    it(`${id} is answered rightly, and each level keeps to its point`, () => {
      const [isRight, ...levels] = RULES[id];
      assert.equal(levels.length, SKILLS[id].levels.length);
      for (const [index, keepsToIt] of levels.entries()) {
        for (const asked of drawn(id, index + 1, 80).map(seen)) {
          assert(!isRight || isRight(asked), `wrong: ${JSON.stringify(asked)}`);
          assert(keepsToIt(asked), `not level ${index + 1}: ${JSON.stringify(asked)}`);
        }
      }
    });
  }

  it("tells odd from even, and simplifies a ratio", () => {
    for (const { prompt, answer } of drawn("odd-even", 2)) {
      assert.equal(answer.options[answer.right].word, prompt.values[0] % 2 ? "odd" : "even");
    }
    for (const question of drawn("ratio", 2)) {
      const [first, second] = seen(question).numbers;
      assert.equal(
        markQuestion(question, `${first / gcd(first, second)}:${second / gcd(first, second)}`).verdict,
        "right",
      );
    }
  });
});

describe("the stories", () => {
  it("have twelve settings or more in each skill", () => {
    for (const id of ["stories-add", "stories-multiply", "stories-two-step"]) {
      assert(new Set(drawnAtAll(id).map(({ prompt }) => prompt.values[0])).size >= 12, id);
    }
  });

  it("say “more” and “fewer” both where one adds and where one subtracts", () => {
    const asked = drawn("stories-add", 4).map(seen);
    for (const word of ["more", "fewer"]) {
      const adds = asked.filter(({ text }) => text.includes(word)).map(({ numbers: [a, b], answer }) =>
        answer === a + b
      );
      assert.equal(new Set(adds).size, 2, word);
    }
  });

  it("tell the same numbers in every language", () => {
    const numbersIn = (question, { notation }) =>
      formatQuestion(question, { ...notation, decimalComma: false }).match(/\d+(\.\d+)?/g).sort();
    for (
      const question of ["stories-add", "stories-multiply", "stories-two-step"].flatMap((id) => drawnAtAll(id, 40))
    ) {
      for (const locale of Object.values(LOCALES)) {
        assert.deepEqual(
          numbersIn(question, locale),
          numbersIn(question, LOCALES.en),
        );
      }
    }
  });
});

describe("a number in words", () => {
  const spelt = (language, ...numbers) =>
    numbers.map((number) =>
      LOCALES[language].words.wording.sentences.writeInDigits(number).replace(/^.*: |\.$|，.*/g, "")
    );

  it("follows each language's own rules", () => {
    assert.deepEqual(spelt("en", 4052, 1_300_017), [
      "four thousand and fifty-two",
      "one million, three hundred thousand and seventeen",
    ]);
    assert.deepEqual(spelt("hu", 12, 222, 1999, 2001, 32_010, 2_001_100), [
      "tizenkettő",
      "kétszázhuszonkettő",
      "ezerkilencszázkilencvenkilenc",
      "kétezer-egy",
      "harminckétezer-tíz",
      "kétmillió-egyezer-száz",
    ]);
    assert.deepEqual(spelt("zh-Hans", 15, 110, 4052, 100_300, 3_050_000), [
      "十五",
      "一百一十",
      "四千零五十二",
      "十万零三百",
      "三百零五万",
    ]);
    assert.deepEqual(spelt("ko", 111, 4052, 10_001, 3_050_000), ["백십일", "사천오십이", "만 일", "삼백오만"]);
  });
});

describe("a slip in a number skill", () => {
  it("is named from the answer that it gives", () => {
    const slipOf = (id, level, code, wrong) => {
      const question = drawn(id, level).find(({ prompt }) => prompt.code === code);
      return findSlip(question, `${wrong(seen(question))}`);
    };
    assert.equal(slipOf("stories-add", 4, "compareHasMore", ({ numbers: [a, b] }) => a + b), "wentByAWord");
    assert.equal(slipOf("stories-multiply", 4, "groupsNeeded", ({ answer }) => answer - 1), "remainderMisread");
    assert.equal(slipOf("fact-families", 2, undefined, ({ numbers: [a, b] }) => a + b), "equalsAsResult");
    assert.equal(
      slipOf("fraction-picture", 3, "fractionShaded", ({ written }) => written.split("/").reverse().join("/")),
      "upsideDown",
    );
    assert.equal(slipOf("more-less", 3, "moreThan", ({ numbers: [size, start] }) => start - size), "wrongDirection");
  });
});
