import { Fraction } from "fraction.js";
import { formatValue } from "../../arithmetic/format.ts";
import { lowestTerms } from "../../arithmetic/ratio.ts";
import { after, type Bar, type Explanation, type Picture, type Step, step } from "../explanation.ts";
import type { Parts } from "../numbers.ts";
import { signBetween } from "./place_value.ts";

/** More would be too fine or too tall for a phone. */
const MAX_PARTS = 100;
const MAX_BARS = 9;
const MAX_AREA_SIDE = 12;

function parts(top: number, bottom: number): Parts {
  return { top, bottom, text: bottom === 1 ? `${top}` : `${top}/${bottom}` };
}

function barOf({ top, bottom, text }: Parts): Bar {
  return { label: text, parts: bottom, shaded: top };
}

/** A bar that is more than a whole is drawn as several. */
function bars(all: Bar[]): Picture | undefined {
  const wholes = all.reduce((sum, { parts, shaded }) => sum + Math.max(1, Math.ceil(shaded / parts)), 0);
  return wholes <= MAX_BARS && all.every(({ parts }) => parts <= MAX_PARTS) ? { kind: "bars", bars: all } : undefined;
}

/** The steps that rewrite those which are written otherwise than `wanted`. */
function rewriting(say: "common" | "improper", given: Parts[], wanted: Parts[]): Step[] {
  return given.flatMap(({ text }, index) => {
    const { text: other, bottom } = wanted[index]!;
    return text === other ? [] : step(say, `${text} = ${other}`, bottom);
  });
}

function simplifying({ top, bottom, text }: Parts): Step[] {
  const simplest = formatValue(new Fraction(top, bottom));
  return simplest === text ? [] : [step("simplify", `${text} = ${simplest}`)];
}

function overCommon(left: Parts, right: Parts): [Parts, Parts] {
  const common = left.bottom * lowestTerms(left.bottom, right.bottom).denominator;
  return [parts(left.top * common / left.bottom, common), parts(right.top * common / right.bottom, common)];
}

export function addFractions(left: Parts, sign: "+" | "−", right: Parts): Explanation {
  const [first, second] = overCommon(left, right);
  const result = parts(sign === "+" ? first.top + second.top : first.top - second.top, first.bottom);
  const steps = [
    ...rewriting("common", [left, right], [first, second]),
    step("topsOnly", `${first.text} ${sign} ${second.text} = ${result.text}`),
    ...simplifying(result),
  ];
  return { steps, picture: result.top < 0 ? undefined : bars([first, second, result].map(barOf)) };
}

export function compareFractions(left: Parts, right: Parts): Explanation {
  const [first, second] = overCommon(left, right);
  const sign = signBetween(first.top, second.top);
  const steps = [
    ...rewriting("common", [left, right], [first, second]),
    step("compareTops", `${first.top} ${sign} ${second.top}`),
    step("result", `${left.text} ${sign} ${right.text}`),
  ];
  return { steps, picture: bars([first, second].map(barOf)) };
}

export function multiplyFractions(left: Parts, right: Parts): Explanation {
  const [first, second] = [left, right].map(({ top, bottom }) => parts(top, bottom)) as [Parts, Parts];
  const result = parts(first.top * second.top, first.bottom * second.bottom);
  const steps = [
    ...rewriting("improper", [left, right], [first, second]),
    step("topsAndBottoms", `${first.text} × ${second.text} = ${result.text}`),
    ...simplifying(result),
  ];
  const [copies, fraction] = first.bottom === 1 ? [first, second] : [second, first];
  if (copies.bottom === 1) {
    return { steps, picture: copies.top ? bars(Array(copies.top).fill(barOf(fraction))) : undefined };
  }
  const fits = [first, second].every(({ top, bottom }) => top <= bottom && bottom <= MAX_AREA_SIDE);
  return { steps, picture: fits ? { kind: "area", across: barOf(first), down: barOf(second) } : undefined };
}

export function divideFractions(left: Parts, right: Parts): Explanation {
  const flipped = parts(right.bottom, right.top);
  const { steps, picture } = multiplyFractions(left, flipped);
  const flip = step("flip", `${left.text} ÷ ${right.text} = ${left.text} × ${flipped.text}`);
  // Sharing cuts each part again. Dividing by a fraction asks how many of the one fit in the other.
  const alike = overCommon(left, right).map((cut, index) => ({ ...barOf(cut), label: [left, right][index]!.text }));
  return { steps: [flip, ...steps], picture: right.bottom === 1 ? picture : bars(alike) };
}

/** `3/4 = □/12`, where `open` is the part of the second fraction that is missing and `known` is the other. */
export function equalFraction(given: Parts, open: "top" | "bottom", known: number): Explanation | undefined {
  const [partner, other] = open === "top" ? [given.bottom, given.top] : [given.top, given.bottom];
  const [small, large] = [Math.min(partner, known), Math.max(partner, known)];
  const answer = other * known / partner;
  if (large % small !== 0 || !Number.isInteger(answer)) return undefined;
  const change = `${known >= partner ? "×" : "÷"} ${large / small}`;
  const found = open === "top" ? parts(answer, known) : parts(known, answer);
  return {
    steps: [step("scale", `${partner} ${change} = ${known}`), step("sameToOther", `${other} ${change} = ${answer}`)],
    picture: bars([given, found].map(barOf)),
  };
}

export function fractionOf({ top, bottom }: Parts, amount: number): Explanation | undefined {
  const each = amount / bottom;
  if (!Number.isInteger(each) || top > bottom) return undefined;
  const steps = [
    step("onePart", `${amount} ÷ ${bottom} = ${each}`, bottom),
    ...top === 1 ? [] : [step("parts", `${each} × ${top} = ${each * top}`, top)],
  ];
  return { steps, picture: bars([{ label: `${amount}`, parts: bottom, shaded: top, each: `${each}` }]) };
}

export function percentOf(percent: number, amount: number): Explanation | undefined {
  const { numerator, denominator } = lowestTerms(percent, 100);
  const share = parts(numerator, denominator);
  return after([step("percent", `${percent}% = ${share.text}`)], fractionOf(share, amount));
}
