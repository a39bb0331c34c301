// Measuring a drawn figure, with none of the code that drew it.
import assert from "node:assert/strict";
import { formatAnswer, optionsOf } from "../../engines/maths/mod.ts";
import { drawnAtAll, shapesOf } from "./skills.ts";

/** Each run of a path, as the points where its pieces end. */
export function runsOf({ d }) {
  const runs = [];
  let [x, y] = [0, 0];
  for (const [, command, text] of d.matchAll(/([MLHVA])([^A-Za-z]*)/gi)) {
    const numbers = text.match(/-?[\d.]+/g).map(Number);
    const [fromX, fromY] = command === command.toLowerCase() ? [x, y] : [0, 0];
    if (!/v/i.test(command)) x = fromX + numbers.at(/h/i.test(command) ? 0 : -2);
    if (!/h/i.test(command)) y = fromY + numbers.at(-1);
    if (/m/i.test(command)) runs.push([]);
    runs.at(-1).push([x, y]);
  }
  return runs;
}

export function drawingOf(figure, locale) {
  const shapes = shapesOf(figure, locale);
  const all = (look) => shapes.filter((shape) => shape.class === look);
  const texts = shapes.filter(({ tag }) => tag === "text").map((shape) => ({ ...shape, at: [shape.x, shape.y] }));
  const numbers = texts.filter(({ text }) => /^−?[\d.]+$/.test(text))
    .map((shape) => ({ ...shape, value: Number(shape.text.replace("−", "-")) }));
  return { shapes, all, texts, numbers, runs: (look) => all(look).filter(({ d }) => d).flatMap(runsOf) };
}

/** Checks each question of a skill, at every level, against what `read` makes of its picture and its sentence alone. */
export function readBack(skill, read, count = 30) {
  for (const question of drawnAtAll(skill, count)) {
    const { figure, prompt: { code, values }, answer } = question;
    const options = optionsOf(question);
    const right = [answer.right ?? []].flat().map((place) => options[place]).map((each) =>
      each.word ?? each.text ?? each
    );
    const found = read({ ...figure && drawingOf(figure), code, values, options, unit: answer.unit });
    const told = JSON.stringify(question);
    if (options.length > 0) assert.deepEqual([found].flat(), right, told);
    else if (answer.kind !== "number") assert.equal(found, formatAnswer(question), told);
    else {
      const [below, above, whole = 0] = answer.value.split(/['/]/).reverse().map(Number);
      const value = above ? whole + above / below : below;
      assert(Math.abs(found - value) < 0.02 + Math.abs(value) / 500, `read ${found} from ${told}`);
    }
  }
}

export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
export const apart = ([x, y], [otherX, otherY]) => Math.hypot(x - otherX, y - otherY);
export const midway = ([[x, y], [otherX, otherY]]) => [(x + otherX) / 2, (y + otherY) / 2];
export const near = (one, other, by = 0.5) => Math.abs(one - other) < by;
export const sides = (points) => points.map((point, at) => [point, points[(at + 1) % points.length]]);
export const area = (points) => Math.abs(sum(sides(points).map(([[x, y], [toX, toY]]) => x * toY - toX * y))) / 2;

/** In degrees clockwise from straight up. */
export const heading = ([x, y], [toX, toY]) => (Math.atan2(toX - x, y - toY) * 180 / Math.PI + 360) % 360;

/** How far one turns clockwise at `centre`, from facing one point to facing another. */
export const sweep = (centre, from, to) => (heading(centre, to) - heading(centre, from) + 360) % 360;

export const insideAngles = (points) => sides(points).map(([at, next], index) => sweep(at, next, points.at(index - 1)));

export function nearest(items, distanceOf) {
  return items.reduce((best, item) => distanceOf(item) < distanceOf(best) ? item : best);
}

/** Reads a position against the first and last numbers of a scale. */
export function scaleOf(numbers, positionOf) {
  const [first, last] = [numbers[0], numbers.at(-1)];
  return (position) =>
    first.value + (position - positionOf(first)) / (positionOf(last) - positionOf(first)) * (last.value - first.value);
}

/** Whether two sides, each given by its ends, lie at this angle to one another. */
export function lieAt(degrees, one, other) {
  return near(Math.sin((heading(...one) - heading(...other) - degrees) * Math.PI / 180), 0, 0.02);
}
