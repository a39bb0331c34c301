import type { Slip, StepCode } from "../../../engines/maths/mod.ts";
import { maths } from "./maths/mod.ts";

const WHOLE_PLACES = ["Ones", "Tens", "Hundreds", "Thousands", "Ten thousands", "Hundred thousands", "Millions"];
const DECIMAL_PLACES = ["Tenths", "Hundredths", "Thousandths", "Ten-thousandths", "Hundred-thousandths", "Millionths"];

/** Each is followed by the sum that it works out. */
const steps: Record<StepCode, (...about: string[]) => string> = {
  countOn: (start, list) => `Start at ${start} and count on: ${list}.`,
  countBack: (start, list) => `Start at ${start} and count back: ${list}.`,
  fillTen: () => "Make ten first.",
  leftOver: (number) => `How much of ${number} is left?`,
  tenAndRest: () => "Add the rest to the ten.",
  downToTen: () => "Go down to ten first.",
  takeRest: () => "Take the rest from the ten.",
  jumpTo: (stop) => `Jump up to ${stop}.`,
  addJumps: () => "Add up the jumps.",
  gap: () => "Count up to find the gap.",
  toZero: () => "Go to zero first.",
  pastZero: () => "Go that far past zero.",
  move: (start) => `Move along the number line from ${start}.`,
  undo: (sum) => `The missing number is ${sum}.`,
  split: (number) => `Split ${number} in two.`,
  double: (number) => `Double ${number}.`,
  halve: (number) => `Halve ${number}.`,
  together: () => "Put them together.",
  knownFact: () => "Start from an easier fact.",
  otherRows: () => "Then the other rows.",
  thinkTable: (table, total) => `How many times ${table} is ${total}?`,
  mostThatFits: (table, total) => `How many ${table}s fit in ${total}?`,
  remainder: () => "What is left is the remainder.",
  lineUp: () => "Line up the decimal points, and fill any gaps with zeros.",
  column: (digit) => `Write ${digit}.`,
  carry: (digit, carried) => `Write ${digit} and carry ${carried}.`,
  exchange: () => "too few, so exchange one from the left for ten.",
  timesPart: (part) => `Multiply by ${part}.`,
  share: (divisor, number) => `How many ${divisor}s fit in ${number}?`,
  bringDown: (digit) => `Bring down the ${digit}.`,
  shiftLeft: (places) => `Every digit moves ${places} ${places === "1" ? "place" : "places"} to the left.`,
  shiftRight: (places) => `Every digit moves ${places} ${places === "1" ? "place" : "places"} to the right.`,
  withoutPoints: () => "Multiply without the points.",
  pointBack: (places) => `Put back the question’s ${places} decimal ${places === "1" ? "place" : "places"}.`,
  scaleBoth: (factor) => `Multiply both numbers by ${factor}.`,
  unit: () => "Remember:",
  firstDifference: () => "the first digits that differ.",
  allAlike: () => "Every place has the same digit.",
  halfWay: (low, half, high) => `Half way from ${low} to ${high} is ${half}.`,
  roundDown: () => "Below half way, round down.",
  roundUp: () => "From half way on, round up.",
  improper: () => "Write it as one fraction.",
  common: (bottom) => `Make the denominator ${bottom}.`,
  topsOnly: () => "The parts are the same size, so only the tops change.",
  compareTops: () => "Compare the tops.",
  topsAndBottoms: () => "Multiply the tops, and multiply the bottoms.",
  flip: () => "Turn the second number upside down, and multiply.",
  simplify: () => "Write it more simply.",
  scale: () => "See how the known part changes.",
  sameToOther: () => "Do the same to the other part.",
  percent: () => "Per cent means out of a hundred.",
  onePart: (parts) => `Share it into ${parts} equal parts.`,
  parts: (count) => `Take ${count} of them.`,
  power: (base, times) => `Write ${base} down ${times} times, and multiply.`,
  brackets: () => "Brackets come first.",
  productsFirst: () => "× and ÷ come before + and −.",
  leftToRight: () => "Work from left to right.",
  work: () => "Work out",
  result: () => "So",
};

const slips: Record<Slip, [forTheTeacher: string, forTheChild: string]> = {
  forgotCarry: ["A forgotten carry", "It looks as if a carry got left behind."],
  smallerFromLarger: [
    "The smaller digit taken from the larger",
    "It looks as if you took the smaller digit from the larger. When the top one is too small, exchange.",
  ],
  forgotExchange: ["A forgotten exchange", "After an exchange, the column on the left has one less."],
  missingZero: ["Tens multiplied as ones", "The tens digit stands for tens, so its row ends in a zero."],
  addedBottoms: [
    "Tops and bottoms both added or subtracted",
    "It looks as if you worked on the bottoms too. They only say how big the parts are.",
  ],
  didNotFlip: [
    "Multiplied without turning over",
    "It looks as if you multiplied without turning the second number over.",
  ],
  neighbour: ["The neighbouring fact", "So close: that is the fact next door in the table."],
  offByOne: ["One out in counting", "So close: you are just one out."],
  wrongOperation: ["The wrong operation", "That comes from another operation. Look at the sign again."],
  leftToRight: [
    "Left to right, against the order of operations",
    "It looks as if you went from left to right. × and ÷ come first.",
  ],
  ignoredBrackets: ["Brackets left out", "It looks as if the brackets got left out. They come first."],
  notLinedUp: ["Points not lined up", "It looks as if the last digits were lined up. Line up the points."],
  misplacedPoint: ["A misplaced point or zero", "Your digits are right, but they are in the wrong places."],
  timesExponent: ["Multiplied by the power", "The small number says how many times to write the big one."],
  lostSign: ["The wrong side of zero", "The size is right. Which side of zero is it?"],
  roundedOtherWay: ["Rounded the other way", "That is the neighbour on the other side. Where is half way?"],
  longerIsLarger: [
    "The longer decimal taken as larger",
    "More digits do not make a decimal larger. Compare place by place.",
  ],
  largerBottom: ["The larger denominator taken as larger", "A larger bottom number means smaller parts."],
  backwards: ["The order reversed", "That is the right order, but from the other end."],
  upBeforeAcross: ["Coordinates swapped", "The first number goes across, and the second goes up."],
  remainderTooLarge: ["A remainder that is too large", "That adds up, but the remainder is big enough to share again."],
};

export const explain = {
  showHow: "Show how",
  inPlace: (place: number): string => `${WHOLE_PLACES[place] ?? DECIMAL_PLACES[-place - 1]}: `,
  steps: { ...maths.steps, ...steps } as typeof maths.steps,
  slips: { ...maths.slips, ...slips } as typeof maths.slips,
  pictures: {
    framesAdded: (first: number, more: number): string => `Ten frames with ${first} counters, and ${more} more.`,
    framesTaken: (first: number, taken: number): string =>
      `Ten frames with ${first} counters, ${taken} of them crossed out.`,
    jumps: (start: string, jumps: string, end: string): string =>
      `A number line from ${start}, with jumps of ${jumps}, to ${end}.`,
    rounding: (number: string, low: string, high: string, nearest: string): string =>
      `A number line from ${low} to ${high}, on which ${number} goes to ${nearest}.`,
    array: (rows: string, columns: number, spare: number): string =>
      `${rows} rows of ${columns} squares${spare ? `, and ${spare} left over` : ""}.`,
    cube: (side: number): string => `A cube with ${side} small cubes along each edge.`,
    columns: (lines: string, answer: string): string => `In columns: ${lines}. Under the line: ${answer}.`,
    division: (dividend: string, divisor: string, quotient: string): string =>
      `Long division of ${dividend} by ${divisor}, with ${quotient} on top.`,
    bar: (parts: number, shaded: number, each?: string): string =>
      `A bar of ${parts} equal parts${each ? ` of ${each}` : ""}, with ${shaded} shaded.`,
    area: (parts: number, shaded: number): string =>
      `A square cut both ways into ${parts} parts, with ${shaded} shaded.`,
    places: (numbers: string): string => `A place-value chart that holds ${numbers}.`,
    order: (lines: string): string => `One operation at a time: ${lines}.`,
  },
};
