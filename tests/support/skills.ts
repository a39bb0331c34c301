// Drawing a skill's questions, and reading a figure back from its markup.
import { h } from "preact";
import { renderToString } from "preact-render-to-string";
import { SKILLS } from "../../engines/maths/mod.ts";
import { createRandom } from "../../engines/random.ts";
import { LOCALES } from "../../routes/_locales/locale.ts";
import { DrawnFigure } from "../../routes/_questions/figures/table.tsx";

/** So many seeded draws of one level, repeats included. */
export function drawn(skill, level, count = 100) {
  const random = createRandom(level);
  const questions = [];
  for (let tries = 0; questions.length < count && tries < count * 500; tries++) {
    const question = SKILLS[skill].levels[level - 1].draw(random, "¤");
    if (question) questions.push({ ...question, skill, level });
  }
  if (questions.length < count) throw new Error(`Expected ${count} questions of ${skill} ${level}`);
  return questions;
}

/** Draws of every level. */
export function drawnAtAll(skill, count = 60) {
  return SKILLS[skill].levels.flatMap((_, index) => drawn(skill, index + 1, count));
}

/** The elements of a drawn figure, in order: each with its `tag`, its `text` and its attributes, numbers as numbers. */
export function shapesOf(figure, locale = LOCALES.en) {
  const svg = renderToString(h(DrawnFigure, { figure, locale }));
  return Array.from(svg.matchAll(/<(\w+)([^>]*)>([^<]*)/g), ([, tag, attributes, text]) => ({
    tag,
    text,
    class: "",
    ...Object.fromEntries(
      Array.from(
        attributes.matchAll(/([\w-]+)="([^"]*)"/g),
        ([, name, value]) => [name, /^-?[\d.]+$/.test(value) ? Number(value) : value],
      ),
    ),
  })).slice(2);
}
