// Fractions that can be seen: of a shape, and on a line.
import type { Random } from "../../../../random.ts";
import { choiceAnswer, wordAnswer } from "../../../answers/choice.ts";
import { numberInForm } from "../../../answers/number.ts";
import { lowestTerms } from "../../../arithmetic/ratio.ts";
import { step } from "../../../explain/explanation.ts";
import { arrowBetween, countParts } from "../../../figures/number/models.ts";
import type { FigureOf } from "../../../figures/table.ts";
import { ask, type Asked, type Methods, type Worked } from "../../ask.ts";
import { oneIn } from "../../digits.ts";
import { type Draw, level, skill } from "../../skill.ts";
import { range, some } from "../numerals.ts";
import { pictured } from "../pictures.ts";

type CutShape = FigureOf<"cutShape">;

function cut(random: Random, parts: number, shaded: number[]): CutShape {
  const rows = random.pick([0, 0, 1, ...[2, 3].filter((rows) => parts % rows === 0 && parts > rows)]);
  const sizes = Array(parts / (rows || 1)).fill(1);
  return { kind: "cutShape", rows, sizes, shaded, turn: rows ? undefined : random.pick([0, 30, 90]) };
}

const areEqual: Draw = (random) => {
  const shape = cut(random, random.int(2, 4), []);
  const isEqual = oneIn(random, 2);
  const sizes = isEqual ? shape.sizes : some(random, [2, 2, 4, 5, 7], shape.sizes.length);
  const answer = wordAnswer(["partsEqual", "partsUnequal"], isEqual ? "partsEqual" : "partsUnequal");
  return (isEqual || Math.max(...sizes) >= 1.7 * Math.min(...sizes)) &&
    ask("arePartsEqual", [], answer, { ...shape, sizes });
};

const pickFraction: Draw = (random) => {
  const [text, ...others] = some(random, ["1/2", "1/3", "1/4", "2/3", "3/4"], 3);
  const [top = 0, bottom = 0] = text!.split("/").map(Number);
  const wrong = others.map((other) => ({
    text: other,
    slip: other === `${bottom - top}/${bottom}`
      ? "countedUnshaded"
      : other === `${top}/${bottom - top}`
      ? "partToPart"
      : undefined,
  }));
  return ask(
    "fractionShaded",
    [],
    choiceAnswer(random, { text: text! }, wrong),
    cut(random, bottom, range(0, top - 1)),
  );
};

const writeFraction = (bottoms: number[], isScattered: boolean): Draw => (random) => {
  const bottom = random.pick(bottoms);
  const top = random.int(1, bottom - 1);
  const shaded = isScattered
    ? some(random, range(0, bottom - 1), top).sort((one, other) => one - other)
    : range(0, top - 1);
  return ask("fractionShaded", [], numberInForm(`${top}/${bottom}`, "fraction"), cut(random, bottom, shaded));
};

const equalFraction: Draw = (random) => {
  const parts = random.pick([4, 6, 8, 9, 10, 12]);
  const shaded = random.int(2, parts - 1);
  const { numerator, denominator } = lowestTerms(shaded, parts);
  return denominator < parts && ask("equalShaded", [denominator], numerator, cut(random, parts, range(0, shaded - 1)));
};

/** Past 1 the arrow may also point to a whole number, which is then asked for as a fraction such as 6/3. */
const onLine = (bottoms: number[], wholes: number): Draw => (random) => {
  const bottom = random.pick(bottoms);
  const labels = range(0, wholes * bottom).map((mark) => mark % bottom ? "" : `${mark / bottom}`);
  const arrow = wholes > 1 ? random.int(bottom, wholes * bottom) : random.int(1, bottom - 1);
  return ask("fractionAtArrow", [], numberInForm(`${arrow}/${bottom}`, "fraction"), {
    kind: "numberLine",
    labels,
    arrow,
  });
};

export const skills = {
  "fraction-picture": skill("fractions", ["equal-groups"], [
    level(6, areEqual, pickFraction),
    level(7, writeFraction([2, 3, 4, 5, 6, 8], false)),
    level(8, writeFraction([5, 6, 8, 9, 10, 12], true)),
    level(8, equalFraction),
  ]),
  "fraction-line": skill("fractions", ["fraction-picture", "number-line"], [
    level(7, onLine([2, 3, 4, 5, 10], 1)),
    level(8, onLine([5, 6, 7, 8, 9, 12], 1)),
    level(8, onLine([2, 3, 4, 6], 2), onLine([2, 3, 4], 3)),
    level(10, onLine([5, 8, 10], 2), onLine([3, 4, 5], 4)),
  ]),
};

function countShaded({ figure }: Asked<[], CutShape>): Worked {
  const [top, bottom] = [figure.shaded.length, countParts(figure)];
  return {
    steps: [step("partsInAll", undefined, bottom), step("partsShaded", `${top}/${bottom}`, top)],
    picture: { kind: "bars", bars: [{ label: `${top}/${bottom}`, parts: bottom, shaded: top }] },
    slips: [["countedUnshaded", `${bottom - top}/${bottom}`], ["partToPart", `${top}/${bottom - top}`], [
      "upsideDown",
      `${bottom}/${top}`,
    ]],
  };
}

export const methods: Methods = {
  arePartsEqual({ figure }: Asked<[], CutShape>) {
    const isEqual = new Set(figure.sizes).size === 1;
    return {
      steps: [isEqual ? step("allOneSize", undefined) : step("notOneSize", undefined)],
      picture: pictured({ ...figure, sizes: figure.sizes.map(() => 1), shaded: [0] }),
      slips: isEqual ? [] : [["anyPartsAsEqual", "A"]],
    };
  },
  fractionShaded: countShaded,
  equalShaded({ values: [bottom], figure }: Asked<[number], CutShape>) {
    const [shaded, parts] = [figure.shaded.length, countParts(figure)];
    const [size, top] = [parts / bottom, shaded * bottom / parts];
    return {
      steps: [
        step("partsShaded", `${shaded}/${parts}`, shaded),
        step("joinParts", `${shaded}/${parts} = ${top}/${bottom}`, size),
        step("gapIs", undefined, top),
      ],
      picture: {
        kind: "bars",
        bars: [{ label: `${shaded}/${parts}`, parts, shaded }, {
          label: `${top}/${bottom}`,
          parts: bottom,
          shaded: top,
        }],
      },
      slips: [["changedOnlyOne", shaded]],
    };
  },
  fractionAtArrow({ figure }: Asked<[], FigureOf<"numberLine">>) {
    const [{ steps, after }, { arrow, labels }] = [arrowBetween(figure), figure];
    const text = `${arrow}/${steps}`;
    return {
      steps: [step("stepsInWhole", `1/${steps}`, steps), step("hopOn", text, arrow, 0)],
      picture: pictured({ ...figure, hops: { from: 0, to: text } }),
      slips: [
        ["countedMarks", `${arrow + 1}/${steps + 1}`],
        ["countedMarks", `${arrow}/${steps + 1}`],
        ["countedMarks", `${arrow + 1}/${steps}`],
        ["wholeLineAsOne", `${arrow}/${labels.length - 1}`],
        ["forgotWholes", `${after}/${steps}`],
        ["upsideDown", `${steps}/${arrow}`],
      ],
    };
  },
};
