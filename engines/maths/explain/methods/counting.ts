import { type Explanation, type Step, step } from "../explanation.ts";
import { type Decimal, decimalText, tenTo } from "../numbers.ts";

// Adding and taking away in the head: on ten frames, and in jumps along a number line.

export const FRAMES_HOLD = 20;

function counted(from: number, by: number): string {
  return Array.from({ length: Math.abs(by) }, (_, index) => from + Math.sign(by) * (index + 1)).join(", ");
}

export function addOnFrames(left: number, right: number): Explanation {
  const [first, more, total] = [Math.max(left, right), Math.min(left, right), left + right];
  const fill = 10 - first;
  const steps = first === 10 || more === 0
    ? [step(more ? "tenAndRest" : "result", `${first} + ${more} = ${total}`)]
    : fill > 0 && total > 10
    ? [
      step("fillTen", `${first} + ${fill} = 10`),
      step("leftOver", `${more} − ${fill} = ${total - 10}`, more),
      step("tenAndRest", `10 + ${total - 10} = ${total}`),
    ]
    : [step("countOn", `${first} + ${more} = ${total}`, first, counted(first, more))];
  return { steps, picture: { kind: "frames", first, change: more } };
}

export function takeFromFrames(first: number, taken: number): Explanation {
  const [rest, ones] = [first - taken, first - 10];
  const steps = ones > 0 && rest < 10
    ? [
      step("downToTen", `${first} − ${ones} = 10`),
      step("leftOver", `${taken} − ${ones} = ${10 - rest}`, taken),
      step("takeRest", `10 − ${10 - rest} = ${rest}`),
    ]
    : [step(taken ? "countBack" : "result", `${first} − ${taken} = ${rest}`, first, counted(first, -taken))];
  return { steps, picture: { kind: "frames", first, change: -taken } };
}

/** The gap between two numbers, given in units of `places` places, by jumps to ever rounder numbers. */
export function countUp(from: number, to: number, places = 0): Explanation {
  const text = (units: number): string => decimalText({ units, places });
  const rounder = [1, 2, 3].map((zeros) => Math.ceil(from / tenTo(zeros)) * tenTo(zeros));
  const stops = [...new Set([from, ...rounder.filter((stop) => stop < to), to])];
  const jumps = stops.slice(1).map((stop, index) => text(stop - stops[index]!));
  const steps: Step[] = jumps.length < 2 ? [step("gap", `${text(to)} − ${text(from)} = ${text(to - from)}`)] : [
    ...jumps.map((jump, index) => {
      const [start, end] = [text(stops[index]!), text(stops[index + 1]!)];
      return step("jumpTo", `${start} + ${jump} = ${end}`, end);
    }),
    step("addJumps", `${jumps.join(" + ")} = ${text(to - from)}`),
  ];
  if (jumps.length === 0) return { steps };
  return {
    steps,
    picture: { kind: "jumps", stops: stops.map(text), jumps: jumps.map((jump) => `+${jump}`), backwards: false },
  };
}

/** What makes `known` up to `total`. */
export function bond(known: number, total: number): Explanation {
  const jumping = countUp(known, total);
  return total > FRAMES_HOLD
    ? jumping
    : { ...jumping, picture: { kind: "frames", first: known, change: total - known } };
}

/** A move up or down from `start`, with a rest at zero if it passes there. */
export function acrossZero({ units: start, places }: Decimal, change: number): Explanation {
  const text = (units: number): string => decimalText({ units, places });
  const [end, sign, size] = [start + change, change < 0 ? "−" : "+", text(Math.abs(change))];
  const [near, far] = [text(Math.abs(start)), text(Math.abs(end))];
  const crosses = start * end < 0;
  const steps = crosses
    ? [
      step("toZero", `${text(start)} ${sign} ${near} = 0`),
      step("leftOver", `${size} − ${near} = ${far}`, size),
      step("pastZero", `0 ${sign} ${far} = ${text(end)}`),
    ]
    : [step("move", `${text(start)} ${sign} ${size} = ${text(end)}`, text(start))];
  const stops = crosses ? [text(start), "0", text(end)] : [text(start), text(end)];
  const jumps = (crosses ? [near, far] : [size]).map((jump) => sign + jump);
  const backwards = change < 0;
  if (backwards) [stops, jumps].forEach((list) => list.reverse());
  return { steps, picture: { kind: "jumps", stops, jumps, backwards } };
}
