// One number in another form.
import type { Random } from "../../../../random.ts";
import { numberInForm } from "../../../answers/number.ts";
import { lowestTerms } from "../../../arithmetic/ratio.ts";
import { type Picture, type Step, step } from "../../../explain/explanation.ts";
import { ask, type Asked, type Methods, type Worked } from "../../ask.ts";
import { type Draw, level, skill } from "../../skill.ts";
import { exact, exactAnswer, range } from "../numerals.ts";
import { pictured } from "../pictures.ts";

type Form = "fraction" | "decimal" | "percent";

/** A fraction below 1, in lowest terms. */
function proper(random: Random, bottoms: number[]): [top: number, bottom: number] {
  const bottom = random.pick(bottoms);
  const top = random.int(1, bottom - 1);
  return lowestTerms(top, bottom).denominator === bottom ? [top, bottom] : proper(random, [bottom]);
}

const simplify = (bottoms: number[], factors: number[]): Draw => (random) => {
  const [[top, bottom], factor] = [proper(random, bottoms), random.pick(factors)];
  return bottom * factor <= 100 &&
    ask(
      "simplifyFraction",
      [`${top * factor}/${bottom * factor}`, top, bottom, factor],
      numberInForm(`${top}/${bottom}`, "lowest"),
    );
};

const mixed = (isToMixed: boolean, bottoms: number[], mostWholes: number): Draw => (random) => {
  const [[top, bottom], wholes] = [proper(random, bottoms), random.int(1, mostWholes)];
  const [asMixed, asImproper] = [`${wholes}'${top}/${bottom}`, `${wholes * bottom + top}/${bottom}`];
  return isToMixed
    ? ask("asMixed", [asImproper, wholes, top, bottom], numberInForm(asMixed, "mixed"))
    : ask("asImproper", [asMixed, wholes, top, bottom], numberInForm(asImproper, "improper"));
};

const convert = (bottoms: number[], forms: Form[]): Draw => (random) => {
  const [from, to, bottom] = [random.pick(forms), random.pick(forms), random.pick(bottoms)];
  const top = bottom % 10 ? proper(random, [bottom])[0] : random.int(1, bottom - 1);
  const written = {
    fraction: `${top}/${bottom}`,
    decimal: exact(top / bottom),
    percent: `${exact(100 * top / bottom)}%`,
  };
  const values = [written[from], top, bottom];
  if (from === to) return false;
  if (to === "percent") return ask("asPercent", values, exactAnswer(100 * top / bottom, "%"));
  return ask(to === "decimal" ? "asDecimal" : "asFraction", values, numberInForm(written[to], to));
};

const ALL_FORMS: Form[] = ["fraction", "decimal", "percent"];

export const skills = {
  "fractions-simplify": skill("fractions", ["fractions-equal", "factors-multiples"], [
    level(9, simplify([2, 3, 4, 5, 6], [2, 3, 5])),
    level(10, simplify([2, 3, 4, 5, 6, 8], [4, 6, 7, 8, 9, 10])),
    level(11, simplify([3, 4, 5, 7, 8, 9, 12], [6, 8, 12, 14, 15])),
  ]),
  "fractions-mixed": skill("fractions", ["fraction-line", "divide-remainder"], [
    level(9, mixed(false, [2, 3, 4, 5, 6], 3)),
    level(9, mixed(true, [2, 3, 4, 5, 6], 3)),
    level(10, mixed(false, [7, 8, 9, 10, 12], 6), mixed(true, [7, 8, 9, 10, 12], 6)),
  ]),
  "fraction-decimal-percent": skill("decimals", ["fractions-equal", "digit-value"], [
    level(8, convert([2, 4, 4, 10, 10, 100, 100], ["fraction", "decimal"])),
    level(9, convert([2, 4, 10, 100, 100], ALL_FORMS)),
    level(10, convert([4, 5, 20, 25, 50], ALL_FORMS)),
    level(11, convert([8, 8, 40, 25], ALL_FORMS)),
  ]),
};

const bar = (shaded: number, parts: number, label = `${shaded}/${parts}`) => ({ label, parts, shaded });

type AskedMixed = Asked<[string, number, number, number]>;

const throughHundredths = (to: Form) => ({ values: [given, top, bottom] }: Asked<[string, number, number]>): Worked => {
  const [value, fraction] = [top / bottom, `${top}/${bottom}`];
  const parts = [to === "percent" || given.endsWith("%") ? 100 : 10, 100, 1000].find((parts) =>
    parts * top % bottom === 0
  )!;
  const decimalFraction = `${parts * top / bottom}/${parts}`;
  const result = { fraction, decimal: exact(value), percent: `${exact(100 * value)}%` }[to];
  const between = (from: string, into: string): Step[] => {
    const form = from === decimalFraction ? into : from;
    const say = form.endsWith("%")
      ? "percent"
      : form.includes(".")
      ? "placesAsParts"
      : form === given
      ? "common"
      : "simplify";
    return from === into ? [] : [step(say, `${from} = ${into}`, parts)];
  };
  const hundred: Picture = pictured({
    kind: "cutShape",
    rows: 10,
    sizes: Array(10).fill(1),
    shaded: range(0, Math.round(100 * value) - 1),
  });
  const scale = to === "percent" ? 100 : 1;
  return {
    steps: [...between(given, decimalFraction), ...between(decimalFraction, result)],
    picture: parts > 100 ? { kind: "bars", bars: [bar(top, bottom)] } : hundred,
    slips: [
      ["misplacedPoint", exact(value * scale * 10)],
      ["misplacedPoint", exact(value * scale / 10)],
      ...[`${top}.${bottom}`, `0.${top}${bottom}`, `0.${bottom}`, `0.${top}`, top, bottom].map((typed) =>
        ["digitsCopied", typed] as const
      ),
    ],
  };
};

export const methods: Methods = {
  simplifyFraction: ({ values: [given, top, bottom, factor] }: Asked<[string, number, number, number]>) => ({
    steps: [
      step("largestShared", undefined, top * factor, bottom * factor, factor),
      step("divideBoth", `${given} = ${top}/${bottom}`, factor),
    ],
    picture: { kind: "bars", bars: [bar(top * factor, bottom * factor), bar(top, bottom)] },
    slips: [["changedOnlyOne", `${top}/${bottom * factor}`], ["changedOnlyOne", `${top * factor}/${bottom}`], [
      "upsideDown",
      `${bottom}/${top}`,
    ]],
  }),
  asImproper: ({ values: [given, wholes, top, bottom] }: AskedMixed) => ({
    steps: [
      step("wholesAsParts", `${wholes} × ${bottom} = ${wholes * bottom}`, bottom),
      step("together", `${wholes * bottom}/${bottom} + ${top}/${bottom} = ${wholes * bottom + top}/${bottom}`),
    ],
    picture: { kind: "bars", bars: [bar(wholes * bottom + top, bottom, given)] },
    slips: [["wholeAsOnePart", `${wholes + top}/${bottom}`], ["wholeAsOnePart", `${wholes}${top}/${bottom}`], [
      "stoppedEarly",
      wholes,
    ]],
  }),
  asMixed: ({ values: [given, wholes, top, bottom] }: AskedMixed) => ({
    steps: [
      step("wholesAsParts", `${wholes * bottom + top} ÷ ${bottom} = ${wholes} r ${top}`, bottom),
      step("result", `${given} = ${wholes}'${top}/${bottom}`),
    ],
    picture: { kind: "bars", bars: [bar(wholes * bottom + top, bottom)] },
    slips: [["wholesAndRestSwapped", `${top}'${wholes}/${bottom}`], ["forgotWholes", `${top}/${bottom}`]],
  }),
  asDecimal: throughHundredths("decimal"),
  asFraction: throughHundredths("fraction"),
  asPercent: throughHundredths("percent"),
};
