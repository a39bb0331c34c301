import { after, type Explanation, step } from "../explanation.ts";
import { aligned, type Decimal, decimalText, digitsOf, shifted, tenTo, trimmed } from "../numbers.ts";
import { divideToTheEnd } from "./division.ts";

// What a digit's place decides: times ten, where a point goes, which number is larger, and which way to round.

/** 2 for 100, and undefined for anything but 10, 100, 1000 and so on. */
export function zerosOf({ units, places }: Decimal): number | undefined {
  return places === 0 && /^10+$/.test(`${units}`) ? `${units}`.length - 1 : undefined;
}

/** Times ten `zeros` times over, or divided by ten if that is negative. */
export function shiftDigits(number: Decimal, zeros: number): Explanation {
  const [before, result, places] = [decimalText(number), decimalText(shifted(number, zeros)), Math.abs(zeros)];
  const sum = `${before} ${zeros > 0 ? "×" : "÷"} ${tenTo(places)} = ${result}`;
  return {
    steps: [step(zeros > 0 ? "shiftLeft" : "shiftRight", sum, places)],
    picture: { kind: "places", numbers: [before, result] },
  };
}

export function multiplyDecimals(left: Decimal, right: Decimal): Explanation {
  const [units, places] = [left.units * right.units, left.places + right.places];
  const result = decimalText(trimmed({ units, places }));
  return {
    steps: [
      step("withoutPoints", `${left.units} × ${right.units} = ${units}`),
      step("pointBack", `${units} ÷ ${tenTo(places)} = ${result}`, places),
    ],
    picture: { kind: "places", numbers: [`${units}`, result] },
  };
}

export function divideDecimals(left: Decimal, right: Decimal): Explanation | undefined {
  if (right.places === 0) return divideToTheEnd(left, right.units);
  const scaled = shifted(left, right.places);
  const sum = `${decimalText(left)} ÷ ${decimalText(right)} = ${decimalText(scaled)} ÷ ${right.units}`;
  return after([step("scaleBoth", sum, tenTo(right.places))], divideToTheEnd(scaled, right.units));
}

export function signBetween(first: number, second: number): string {
  return first < second ? "<" : first > second ? ">" : "=";
}

export function compareByPlace(left: Decimal, right: Decimal): Explanation {
  const [first, second, places] = aligned(left, right);
  const digitAt = (units: number, index: number): number => digitsOf(units)[index] ?? 0;
  const index = digitsOf(Math.max(first, second))
    .findLastIndex((_, index) => digitAt(first, index) !== digitAt(second, index));
  const sign = signBetween(first, second);
  const sum = `${decimalText(left)} ${sign} ${decimalText(right)}`;
  const place = index < 0 ? undefined : index - places;
  const differing = step("firstDifference", `${digitAt(first, index)} ${sign} ${digitAt(second, index)}`);
  return {
    steps: index < 0 ? [step("allAlike", sum)] : [{ ...differing, place }, step("result", sum)],
    picture: { kind: "places", numbers: [first, second].map((units) => decimalText({ units, places })), marked: place },
  };
}

export function round(number: Decimal, nearest: Decimal): Explanation {
  const [units, size, places] = aligned(number, nearest);
  // One more place than either has, so that half way is a whole number of units.
  const [exact, width] = [units * 10, size * 10];
  const text = (value: number): string => decimalText(trimmed({ units: value, places: places + 1 }));
  const low = exact - exact % width;
  const stops = [low, low + width / 2, low + width].map(text) as [string, string, string];
  const isUp = exact >= low + width / 2;
  const given = decimalText(number);
  return {
    steps: [
      step("halfWay", `${given} ${signBetween(exact, low + width / 2)} ${stops[1]}`, ...stops),
      step(isUp ? "roundUp" : "roundDown", `${given} ≈ ${stops[isUp ? 2 : 0]}`),
    ],
    picture: { kind: "rounding", stops, number: given, share: (exact - low) / width },
  };
}
