import { type Explanation, type Step, step, type WrittenLine } from "../explanation.ts";
import { type Decimal, decimalText, shifted } from "../numbers.ts";
import { cellsOf } from "./columns.ts";

/** How many zeros may be written after a decimal before the division counts as never ending. */
const MAX_ADDED_ZEROS = 3;

/** A decimal divided by a whole number, if the quotient ends soon. */
export function divideToTheEnd(dividend: Decimal, divisor: number): Explanation | undefined {
  for (let zeros = 0; zeros <= MAX_ADDED_ZEROS; zeros++) {
    const { units } = shifted({ units: dividend.units, places: 0 }, zeros);
    if (units % divisor !== 0) continue;
    const places = dividend.places + zeros;
    const answer = decimalText({ units: units / divisor, places });
    return longDivision({ units, places }, divisor, `${decimalText(dividend)} ÷ ${divisor} = ${answer}`);
  }
}

export function divideWithRemainder(units: number, divisor: number): Explanation {
  const sum = `${units} ÷ ${divisor} = ${Math.floor(units / divisor)} r ${units % divisor}`;
  return longDivision({ units, places: 0 }, divisor, sum);
}

function longDivision(dividend: Decimal, divisor: number, sum: string): Explanation {
  const cells = cellsOf(decimalText(dividend));
  const onesAt = cells.length - 1 - dividend.places;
  const endingAt = (index: number, number: number): string[] => [
    ...`${number}`,
    ...Array(cells.length - 1 - index).fill(""),
  ];
  const [steps, working, quotient]: [Step[], WrittenLine[], string[]] = [[], [], []];
  let held = 0;
  for (const [index, cell] of cells.entries()) {
    held = held * 10 + parseInt(cell);
    const isFirst = quotient.length === 0;
    if (isFirst && held < divisor && index < onesAt) continue;
    const [digit, rest] = [Math.floor(held / divisor), held % divisor];
    const shared = `${held} ÷ ${divisor} = ${digit}${rest ? ` r ${rest}` : ""}`;
    steps.push(isFirst ? step("share", shared, divisor, held) : step("bringDown", shared, parseInt(cell)));
    quotient.push(cell.replace(/\d/, `${digit}`));
    if (digit > 0) {
      if (working.length > 0) working.push({ cells: endingAt(index, held), role: "working", ruleAbove: true });
      working.push({ cells: endingAt(index, held - rest), role: "working", sign: "−" });
    }
    held = rest;
  }
  const lines: WrittenLine[] = [
    { cells: quotient, role: "answer" },
    { cells, role: "given" },
    ...working,
    { cells: [...`${held}`], role: "working", ruleAbove: true },
  ];
  return { steps: [...steps, step("result", sum)], picture: { kind: "division", divisor: `${divisor}`, lines } };
}
