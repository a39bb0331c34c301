// What each level of time, measures, shapes and charts promises. Their figures are read back in tests/routes/_questions/figures.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import {
  figureText,
  findSlip,
  formatAnswer,
  formatQuestion,
  markQuestion,
  SKILLS,
} from "../../../engines/maths/mod.ts";
import { skills } from "../../../engines/maths/skills/measure/mod.ts";
import { cosine, direction, sine } from "../../../engines/maths/figures/shape/trigonometry.ts";
import { LOCALES } from "../../../routes/_locales/locale.ts";
import { sum } from "../../support/drawings.ts";
import { drawn, drawnAtAll } from "../../support/skills.ts";

const { notation } = LOCALES.en;
const worded = (question) => formatQuestion(question, notation);
const asks = (...codes) => ({ code }) => codes.includes(code);
const fact = (...facts) => ({ values }) => facts.includes(values[0]);
const family = (...families) => ({ figure }) => families.includes(figure.family);
const onNumbers = ({ figure: { scale, values = [], value = 0 } }) =>
  [value, ...values].every((each) => each % scale.step === 0);
const hoursCrossed = ({ values: [, start, length] }) => Math.floor((start + length) / 60) - Math.floor(start / 60);
const offers = (count) => ({ answer }) => answer.options.length === count;
const inQuadrant = ({ figure }) => figure.low === 0;
const areSmall = ({ figure }) => figure.values.every((value) => value < 100);

/** For each level in turn, what is true of all its questions. */
const PROMISES = {
  "read-clock": [[0], [0, 30], [15, 45]].map((minutes) => ({ answer }) => minutes.includes(answer.minutes))
    .concat(({ answer }) => answer.minutes % 5 === 0, ({ answer }) => answer.minutes % 5 > 0),
  "clock-24": [
    asks("to24Hour"),
    asks("to12Hour"),
    asks("faceTo24Hour"),
    ({ answer }) => [11, 0, 1].includes(answer.hours % 12),
  ],
  "time-units": [
    ({ values: [count, , rest] }) => count <= 5 && rest === 0,
    asks("toSmallerUnit"),
    asks("toLargerUnit"),
    ({ value }) => value > 0,
  ],
  "time-elapsed": [
    ({ values: [, start, length] }) => start % 30 === 0 && length % 30 === 0,
    (asked) => hoursCrossed(asked) === 0,
    (asked) => hoursCrossed(asked) === 1 && asked.values[2] < 60,
    (asked) => hoursCrossed(asked) === 1 && asked.code === "startsWhen",
    ({ values: [, start, length, clock] }) => length > 60 && clock === "24-hour" && start + length < 24 * 60,
  ],
  "calendar": [
    asks("ringedWeekday"),
    asks("nthWeekday", "countWeekdays"),
    ({ value }) => value <= 28,
    asks("nextMonthWeekday"),
  ],
  "count-coins": [
    ({ figure }) => new Set(figure.values).size === 1,
    (asked) => new Set(asked.figure.values).size > 1 && areSmall(asked) && asked.value < 100,
    ({ figure }) => figure.values.every((value) => value % 100 === 0),
    ({ figure: { values } }) => Math.min(...values) < 100 && Math.max(...values) >= 100,
    ({ figure, value }) => value > 0 && value * 100 < Math.min(...figure.values),
  ],
  "read-ruler": [
    ({ figure, value }) => figure.from === 0 && Number.isInteger(value),
    ({ figure, value }) => figure.from > 0 && Number.isInteger(value) && figure.to <= figure.scale.high,
    ({ answer, value }) => answer.unit === "mm" && value % 10 > 0,
    ({ answer }) => answer.unit === "in" && /\/[24]$/.test(answer.value),
    ({ figure, answer }) => figure.from > 0 && /\.\d$/.test(answer.value),
  ],
  "read-scale": [
    onNumbers,
    (asked) => !onNumbers(asked) && Number.isInteger(asked.value),
    (asked) => !onNumbers(asked) && ["ml", "g"].includes(asked.answer.unit),
    ({ code, value }) => code === "estimateGauge" || (value > 0 && Number.isInteger(value)),
    ({ figure }) => figure.scale.low < 0 || figure.value % 1 > 0,
  ],
  "customary-units": [["foot", "yard"], ["pound"], ["pint", "quart", "gallon"]].map((units) => ({ values }) =>
    units.includes(values[1])
  )
    .concat(({ values: [, , rest, , each] }) => rest > 0 && rest < each),
  "perimeter": [
    asks("perimeterOnSquares"),
    ({ figure }) => figure.labels.every((label) => label === "length"),
    family("rectangle", "regular"),
    ({ figure }) => figure.labels.filter((label) => label === "none").length === 2,
    ({ figure }) => figure.labels.includes("asked"),
  ],
  "area-squares": [
    ({ figure }) => new Set(figure.rows).size === 2,
    ({ figure }) => /^[.#]+$/.test(figure.rows.join("")),
    ({ figure, value }) => /[^.#]/.test(figure.rows.join("")) && Number.isInteger(value),
  ],
  "area-formula": [
    (asked) => family("rectangle")(asked) && asked.value <= 90,
    ({ figure }) => figure.family === "rectilinear" || figure.corners[1][0] > 10,
    asks("sideFromArea", "sameArea", "samePerimeter"),
    family("parallelogram"),
    (asked) => family("triangle")(asked) && Number.isInteger(asked.value),
  ],
  "volume": [
    ({ figure }) => new Set(figure.heights.flat()).size === 1,
    ({ figure }) => new Set(figure.heights.flat()).size > 1,
    asks("volumeOf"),
    asks("heightFromVolume"),
  ],
  "name-shapes": [
    ({ answer }) => answer.options.every((option) => option.figure),
    offers(4),
    ({ value }) => value >= 3 && value <= 8,
    ({ figure }) => figure.marked && figure.corners.length === 3,
    ({ figure }) => figure.marked && figure.corners.length === 4,
  ],
  "solids": [asks("solidName"), fact("faces"), fact("edges", "vertices"), asks("netMakes"), asks("foldsToCube")],
  "angle-kinds": [
    asks("howFarTurned"),
    asks("besideRightAngle"),
    offers(3),
    ({ answer }) => answer.options.every(({ figure }) => figure.angles[0].size < 180),
    offers(5),
  ],
  "measure-angle": [
    ({ value }) => value % 10 === 0,
    ({ value }) => value % 10 === 5,
    ({ figure: { arms } }) => arms[0] > 0 && arms[1] < 180,
  ],
  "missing-angle": [
    fact("corner", "line"),
    fact("point", "crossing"),
    fact("triangle"),
    fact("isosceles", "quadrilateral"),
  ],
  "symmetry": [
    ({ figure: { corners, folds: [place] } }) => {
      const xAt = (at) => corners[Math.floor(at / 2)][0] + corners[Math.ceil(at / 2) % corners.length][0];
      return Math.abs(xAt(place) - xAt(place + corners.length)) < 0.02;
    },
    asks("isMirrorLine"),
    asks("countMirrorLines"),
    asks("finishMirror"),
  ],
  "lines": [1, 2, 4].map((count) => ({ figure: { ends } }) =>
    ends.length === count && ends.flat().every(([x, y]) => x >= 0 && x <= 12 && y >= 0 && y <= 9)
  )
    .concat(asks("countParallels")),
  "coordinates": [
    inQuadrant,
    (asked) => inQuadrant(asked) && asks("movePoint", "describeMove")(asked),
    ({ answer: { x, y }, code }) => code === "fourthCorner" && Math.min(x, y) >= 0 && Math.max(x, y) <= 8,
    ({ answer: { x, y } }) => Math.min(x, y) < 0,
    ({ answer: { x, y } }) => Math.max(Math.abs(x), Math.abs(y)) <= 5,
  ],
  "pictogram": [
    ({ figure }) => figure.each === 1,
    ({ figure: { each, values } }) => each > 1 && values.every((value) => value % each === 0),
    ({ figure: { each, values } }) => values.some((value) => value % each === each / 2),
    ({ figure }) => figure.look === "numbers" || figure.missing >= 0,
    ({ figure }) => figure.kind === "linePlot",
  ],
  "bar-chart": [
    ({ figure }) => figure.scale.step === 1,
    (asked) => asked.figure.scale.step > 1 && onNumbers(asked),
    ({ figure, value }) => value % figure.scale.step > 0,
    asks("votesInAll", "votesBothMore", "votesMore", "votesBoth"),
    ({ figure }) => figure.missing >= 0,
  ],
  "line-graph": [
    onNumbers,
    (asked) => onNumbers(asked) && asked.values.length === 3,
    ({ figure, value }) => value % figure.scale.step > 0,
    asks("graphRise", "graphFall"),
  ],
  "pie-chart": [
    asks("pieShare"),
    ({ figure, value }) => !figure.unit && Number.isInteger(value),
    ({ figure }) => figure.unit === "%",
    ({ figure, value }) => figure.unit === "°" && Number.isInteger(value),
  ],
  "mean": [
    ({ values, value }) => values.length === 3 && value % 1 === 0,
    ({ values, value }) => values.length > 3 && value % 1 === 0,
    ({ value }) => value % 1 > 0,
    asks("missingFromMean"),
  ],
};

const SIZES = {
  second: 1,
  minute: 60,
  hour: 3600,
  day: 86_400,
  week: 604_800,
  month: 1,
  year: 12,
  inch: 1,
  foot: 12,
  yard: 36,
  ounce: 1,
  pound: 16,
  cup: 1,
  pint: 2,
  quart: 4,
  gallon: 16,
};
const sizeOf = (word) => SIZES[word.replace("feet", "foot").replace(/(?<=ch)es$|s$/, "")];
const amountsIn = (text) =>
  Array.from(text.matchAll(/(?<![:\d])(\d+) ([a-z]+)/g), ([, count, unit]) => count * sizeOf(unit));
const minutesOf = (time) => time.split(":").reduce((hours, minutes) => hours * 60 + +minutes);

/** The first question of a level that fits, with the slip that each wrong answer is named as. */
function slipsOf(skill, level, fits, ...wrong) {
  const question = drawn(skill, level, 400).find(fits);
  return wrong.map((typed) => findSlip(question, `${typed}`));
}

describe("the skills of time, measures, shapes and charts", () => {
  it("keep the promise of each level", () => {
    for (const id of Object.keys(skills)) {
      assert.equal(PROMISES[id].length, SKILLS[id].levels.length, id);
      for (const [index, holds] of PROMISES[id].entries()) {
        for (const question of drawn(id, index + 1, 150)) {
          const asked = { ...question, ...question.prompt, value: Number(question.answer.value) };
          assert(holds(asked), `${id} ${index + 1}: ${JSON.stringify(question)}`);
        }
      }
    }
  });

  it("have answers that follow from their words, where they have no figure", () => {
    for (const question of [...drawnAtAll("time-units"), ...drawnAtAll("customary-units")]) {
      const text = worded(question);
      const [first, second = 0] = amountsIn(text);
      assert.equal(
        question.answer.value * sizeOf(text.split(" ").at(-1)),
        text.includes("longer") ? first - second : first + second,
        text,
      );
    }
    for (const question of drawnAtAll("time-elapsed")) {
      const [text, answer] = [worded(question), formatAnswer(question)];
      const [[first, second], length] = [text.match(/\d+:\d\d/g).map(minutesOf), sum(amountsIn(text)) / 60];
      assert.equal(
        +minutesOf(answer),
        second ? second - first : text.includes("starts") ? first + length : first - length,
        text,
      );
    }
    for (const question of drawnAtAll("clock-24").filter(({ figure }) => !figure)) {
      const text = worded(question);
      const times = [text.match(/\d+:\d\d/)[0], formatAnswer(question)];
      const [twelve, whole] = text.includes("24-hour") ? times : times.toReversed();
      assert.equal(
        new Date(`1 Jan 2000 ${twelve} ${text.includes("a.m.") ? "AM" : "PM"}`).toTimeString().slice(0, 5),
        whole,
      );
    }
    for (const question of drawnAtAll("mean")) {
      const [numbers, answer] = [worded(question).match(/\d+/g).map(Number), Number(question.answer.value)];
      const [mean, all] = question.level === 4 ? [numbers[0], [...numbers.slice(1), answer]] : [answer, numbers];
      assert.equal(sum(all) / all.length, mean);
    }
  });

  it("describe a figure by what can be seen, and not by its answer", () => {
    const textOf = (figure) => figureText(figure, notation);
    assert.match(
      textOf({ kind: "clock", hours: 4, minutes: 35 }),
      /short hand is between 4 and 5, and the long hand is on 7/,
    );
    for (const id of ["read-scale", "read-ruler", "measure-angle"]) {
      for (const { figure } of drawnAtAll(id)) {
        const value = figure.value ?? figure.to ?? figure.arms.find((arm) => arm % 180);
        assert.doesNotMatch(textOf(figure), new RegExp(`(past|shows|ends) ${value}(\\.( |$)|\\.?$)`));
      }
    }
    for (const question of drawnAtAll("name-shapes").concat(drawnAtAll("solids"))) {
      const { figure, answer: { options, right } } = question;
      const word = notation.wording.words[options?.[right]?.word];
      if (word && !["yes", "no"].includes(word)) assert(!textOf(figure).includes(word), word);
    }
  });

  it("name the common slips", () => {
    const at = (hours, minutes) => ({ answer }) => answer.hours === hours && answer.minutes === minutes;
    assert.deepEqual(slipsOf("read-clock", 4, at(4, 35), "7:20", "5:35", "4:07", "4:25", "9:10"), [
      "handsSwapped",
      "nextHour",
      "numberAsMinutes",
      "minutesBackwards",
      undefined,
    ]);
    const isFifty = ({ answer }) => answer.value === "50";
    assert.deepEqual(slipsOf("measure-angle", 1, isFifty, "130°", 60), ["otherScale", undefined]);
    const isEightByFive = ({ figure }) => `${figure.corners[2]}` === "8,5";
    assert.deepEqual(slipsOf("perimeter", 3, isEightByFive, 40, 13), ["areaForPerimeter", "labelledSidesOnly"]);
    assert.deepEqual(slipsOf("area-formula", 1, isEightByFive, 26, 13), ["perimeterForArea", "addedLengths"]);
    const isFromThree = ({ figure }) => figure.from === 3 && figure.to === 9;
    assert.deepEqual(slipsOf("read-ruler", 2, isFromThree, "9 cm", 7), ["readTheEnd", "countedMarks"]);
    const isThreeTens = ({ prompt, figure, answer }) =>
      prompt.code === "votesFor" && figure.each === 10 && answer.value === "30";
    assert.deepEqual(slipsOf("pictogram", 2, isThreeTens, 3), ["keyIgnored"]);
    assert.deepEqual(slipsOf("time-units", 1, (question) => worded(question).startsWith("3 hours"), 300), [
      "unitsInTens",
    ]);
  });

  it("draw with a trigonometry that agrees with the built-in one", () => {
    for (let degrees = -400; degrees <= 800; degrees += 7.5) {
      const [right, up] = [Math.sin(degrees * Math.PI / 180), Math.cos(degrees * Math.PI / 180)];
      assert(Math.abs(sine(degrees) - right) < 1e-12 && Math.abs(cosine(degrees) - up) < 1e-12, `${degrees}`);
      assert(Math.abs(sine((direction(3 * right, 3 * up) - degrees) / 2)) < 1e-12, `${degrees}`);
    }
  });

  it("take a unit as a keyboard can type it", () => {
    const question = drawn("area-formula", 1).find(({ answer }) => answer.unit === "cm²");
    for (const unit of ["", "cm²", " cm2", " CM^2"]) {
      assert.equal(markQuestion(question, question.answer.value + unit).verdict, "right", unit);
    }
  });
});
