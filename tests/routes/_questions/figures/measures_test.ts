// Every answer is read back from the drawing, as a child would read it.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { CASH, skillQuestions } from "../../../../engines/maths/mod.ts";
import { LOCALES } from "../../../../routes/_locales/locale.ts";
import {
  apart,
  area,
  drawingOf,
  heading,
  midway,
  near,
  nearest,
  readBack,
  scaleOf,
  sides,
  sum,
} from "../../../support/drawings.ts";
import { drawn } from "../../../support/skills.ts";

const WEEK = ["Sun", "Mon", "Tue", "Wed", "Thu", "Fri", "Sat"];

function timeOn({ runs }) {
  const [long, short] = [runs("pointer")[0], runs("stroke heavy")[0]];
  assert(apart(...long) > 1.5 * apart(...short));
  const [minutes, hours] = [Math.round(heading(...long) / 6), heading(...short) / 30];
  const hour = Math.round(hours - minutes / 60);
  assert(near(hours - hour, minutes / 60, 0.02), "the short hand moves with the long one");
  return [hour % 12, `${minutes}`.padStart(2, "0")];
}

/** The outline, and how many units of length one unit of the drawing is. Every label must agree. */
function measured({ runs, texts }) {
  const [corners] = runs("tint");
  const lines = [...sides(corners), ...runs("thin dashed")];
  const scales = texts.filter(({ text }) => text !== "?")
    .map(({ text, at }) => parseFloat(text) / apart(...nearest(lines, (line) => apart(midway(line), at))));
  assert(scales.every((scale) => near(scale / scales[0], 1, 0.01)), `not to scale: ${scales}`);
  const mark = texts.find(({ text }) => text === "?");
  const asked = mark && apart(...nearest(lines, (line) => apart(midway(line), mark.at)));
  return { scale: scales[0], around: sum(sides(corners).map((side) => apart(...side))), inside: area(corners), asked };
}

const squareSide = ({ runs }) => runs("ruled")[1][0][0] - runs("ruled")[0][0][0];

describe("the figures of time and measures show their answers", () => {
  it("by a clock's hands", () => {
    readBack("read-clock", (drawing) => `${timeOn(drawing)[0] || 12}:${timeOn(drawing)[1]}`);
    for (const { figure, answer: { hours, minutes } } of drawn("clock-24", 3, 30)) {
      assert.deepEqual(timeOn(drawingOf(figure)).map(Number), [hours % 12, minutes]);
    }
  });

  it("by a calendar's columns", () => {
    readBack("calendar", ({ texts, numbers, all, code, values: [first, second] }) => {
      const weekdayOf = (day) =>
        WEEK.indexOf(texts.find(({ x, text }) => x === numbers[day - 1].x && WEEK.includes(text)).text);
      const datesOf = (weekday) => numbers.map(({ value }) => value).filter((day) => weekdayOf(day) === weekday);
      const [from, to] = all("pointer").map(({ cx, cy }) => nearest(numbers, ({ at }) => apart(at, [cx, cy])).value);
      assert.equal(numbers.length, new Date(2023, new Date(`${texts[0].text} 1, 2023`).getMonth() + 1, 0).getDate());
      return {
        ringedWeekday: () => `weekday${weekdayOf(from)}`,
        nthWeekday: () => datesOf(second)[first - 1],
        countWeekdays: () => datesOf(first).length,
        weeksLater: () => from + 7 * first,
        daysBetween: () => to - from,
        nextMonthWeekday: () => `weekday${(weekdayOf(numbers.length) + first) % 7}`,
      }[code]();
    });
  });

  it("with the week starting as it does in the reader's country", () => {
    const [{ figure }] = drawn("calendar", 1, 1);
    assert.deepEqual(["en", "hu"].map((language) => drawingOf(figure, LOCALES[language]).texts[1].text), ["Sun", "H"]);
  });

  it("by what is written on the coins and notes of each currency", () => {
    const worth = (text) => Number(text.match(/[\d.]+/)[0]) / (/[¢pc]$/.test(text) ? 100 : /角/.test(text) ? 10 : 1);
    for (const currency of Object.keys(CASH)) {
      for (let level = 1; level <= 5; level++) {
        const { questions } = skillQuestions(["count-coins"], 10, 1, { currency, level });
        for (const { figure, prompt: { values: [price] }, answer } of questions) {
          const total = sum(drawingOf(figure).texts.map(({ text }) => worth(text)));
          assert(
            near(total - (price ? worth(price) : 0), worth(answer.value + answer.unit), 0.001),
            `${currency} ${total}`,
          );
        }
      }
    }
  });

  it("by where a thing's ends lie on a ruler", () => {
    readBack("read-ruler", ({ runs, numbers, unit }) => {
      const xs = [...runs("half-tone thin"), ...runs("warm thin")].flat().map(([x]) => x);
      const read = scaleOf(numbers, ({ x }) => x);
      return (read(Math.max(...xs)) - read(Math.min(...xs))) * (unit === "mm" ? 10 : 1);
    });
  });

  it("by the level in a jug or a thermometer, and a dial's needle", () => {
    readBack("read-scale", ({ runs, numbers, code, values: [, change, by], options }) => {
      const [needle] = runs("pointer");
      const turn = (to) => (heading(needle[0], to) + 180) % 360;
      const [level] = [...runs("wash"), ...runs("noted")];
      const read = needle ? scaleOf(numbers, ({ at }) => turn(at)) : scaleOf(numbers, ({ y }) => y);
      const value = read(needle ? turn(needle[1]) : level[0][1]);
      if (code === "estimateGauge") return nearest(options, ({ text }) => Math.abs(parseFloat(text) - value)).text;
      const marks = runs("thin").map(([, end]) => read(needle ? turn(end) : end[1]));
      const onMark = nearest(marks, (mark) => Math.abs(mark - value));
      assert(near(onMark, value, (marks[1] - marks[0]) / 10), "it is on a mark");
      const shown = marks[1] - marks[0] > 4 ? Math.round(onMark / 5) * 5 : onMark;
      return { added: shown + by, taken: shown - by, times: shown * by, shared: shown / by }[change] ?? shown;
    });
  });

  it("by the length of an outline", () => {
    readBack("perimeter", (drawing) => {
      if (drawing.code === "perimeterOnSquares") {
        return sum(drawing.runs("stroke").map((edge) => apart(...edge))) / squareSide(drawing);
      }
      const { scale, around, asked } = measured(drawing);
      return asked ? asked / around * drawing.values[0] : around * scale;
    });
  });

  it("by the room inside a shape", () => {
    readBack("area-squares", (drawing) => sum(drawing.runs("half-tone thin").map(area)) / squareSide(drawing) ** 2);
    readBack("area-formula", (drawing) => {
      const { scale, around, inside, asked } = measured(drawing);
      const fitting = (fits) =>
        drawing.options.map(({ text }) => text).filter((text) => fits(...text.match(/\d+/g).map(Number)));
      if (drawing.code === "sameArea") return fitting((one, other) => near(one * other, inside * scale ** 2));
      if (drawing.code === "samePerimeter") return fitting((one, other) => near(2 * (one + other), around * scale));
      if (asked) assert(near(inside * scale ** 2, drawing.values[0]));
      return asked ? asked * scale : inside * scale ** 2;
    });
  });

  it("by the cubes in each stack, and a cuboid's edges", () => {
    readBack("volume", ({ runs, texts, code, values }) => {
      if (code !== "countCubes") {
        const [[start, end, top], [, back]] = [runs("tint")[0], runs("half-tone")[0]];
        const scale = parseFloat(texts[0].text) / apart(start, end);
        const [across, deep, up] = [apart(start, end), 2 * apart(end, back), apart(end, top)].map((edge) =>
          Math.round(edge * scale)
        );
        assert.equal(parseFloat(texts[1].text), deep);
        if (code === "heightFromVolume") assert.equal(across * deep * up, values[0]);
        return code === "volumeOf" ? across * deep * up : up;
      }
      // A top is as far above its place on the floor as its stack is tall. The nearest corner of the floor is the lowest point.
      const [tops, [wall]] = [runs("blank thin"), runs("tint thin")];
      const [[left, high], [right, low]] = tops[0];
      const rows = Math.round((left - Math.min(...tops.flat().map(([x]) => x))) / (right - left));
      const columns = tops.length / rows;
      const floor = Math.max(...runs("tint thin").flat().map(([, y]) => y)) - (rows + columns) * (low - high);
      return sum(tops.map(([[, y]], at) => floor + (Math.floor(at / columns) + at % columns) * (low - high) - y)) /
        apart(wall[1], wall[2]);
    });
  });
});
