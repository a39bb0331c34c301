import { type Explanation, type Step, step, type WrittenLine } from "../explanation.ts";
import { aligned, type Decimal, decimalText, digitsOf, tenTo } from "../numbers.ts";

// Adding, subtracting and multiplying in columns. Lists of digits and notes run from the ones up, as the work does.

/** A number's characters, with its point joined to the digit before it. */
export function cellsOf(text: string): string[] {
  return text.match(/\d\.?/g)!;
}

function notes(fromOnes: readonly (number | undefined)[]): WrittenLine[] {
  const cells = Array.from(fromOnes, (note) => `${note ?? ""}`).reverse();
  return cells.some((cell) => cell) ? [{ cells, role: "note" }] : [];
}

/** A column whose total is written down, all but its tens if another column follows. */
function columnStep(work: string, total: number, place: number, isLast: boolean): Step {
  const sum = work === `${total}` ? undefined : `${work} = ${total}`;
  const carries = total > 9 && !isLast;
  return { ...carries ? step("carry", sum, total % 10, Math.floor(total / 10)) : step("column", sum, total), place };
}

function setOut(
  left: Decimal,
  sign: string,
  right: Decimal,
  result: number,
): { start: Step[]; end: Step; lines: WrittenLine[] } {
  const [first, second, places] = aligned(left, right);
  const [top, bottom, answer] = [first, second, result].map((units) => decimalText({ units, places })) as string[];
  return {
    start: places > 0 ? [step("lineUp", undefined)] : [],
    end: step("result", `${decimalText(left)} ${sign} ${decimalText(right)} = ${answer}`),
    lines: [
      { cells: cellsOf(top!), role: "given" },
      { cells: cellsOf(bottom!), role: "given", sign },
      { cells: cellsOf(answer!), role: "answer", ruleAbove: true },
    ],
  };
}

export function addInColumns(left: Decimal, right: Decimal): Explanation {
  const [first, second, places] = aligned(left, right);
  const [top, bottom] = [digitsOf(first), digitsOf(second)];
  const width = Math.max(top.length, bottom.length);
  const carries: (number | undefined)[] = [undefined];
  const steps = Array.from({ length: width }, (_, index) => {
    const terms = [top[index], bottom[index], carries[index]].filter((term) => term !== undefined);
    const total = terms.reduce((sum, term) => sum + term);
    const isLast = index === width - 1 && index >= places;
    if (!isLast) carries.push(total > 9 ? 1 : undefined);
    return columnStep(terms.join(" + "), total, index - places, isLast);
  });
  const { start, end, lines } = setOut(left, "+", right, first + second);
  return { steps: [...start, ...steps, end], picture: { kind: "columns", lines: [...notes(carries), ...lines] } };
}

/** By exchange: a column that is short takes one from the nearest that has any, by way of each zero between. */
export function subtractInColumns(left: Decimal, right: Decimal): Explanation {
  const [first, second, places] = aligned(left, right);
  const [given, bottom] = [digitsOf(first), digitsOf(second)];
  const top = [...given];
  const steps: Step[] = [];
  const exchangeInto = (index: number): void => {
    if (top[index + 1] === 0) exchangeInto(index + 1);
    steps.push({ ...step("exchange", `${top[index]} + 10 = ${top[index]! + 10}`), place: index - places });
    top[index + 1]!--;
    top[index]! += 10;
  };
  for (const index of given.keys()) {
    const taken = bottom[index];
    if (top[index]! < (taken ?? 0)) exchangeInto(index);
    const rest = top[index]! - (taken ?? 0);
    const isLeadingZero = index > places && first - second < tenTo(index);
    if (isLeadingZero) continue;
    steps.push(columnStep(taken === undefined ? `${rest}` : `${top[index]} − ${taken}`, rest, index - places, true));
  }
  const { start, end, lines: [minuend, ...others] } = setOut(left, "−", right, first - second);
  const changed = top.map((digit, index) => digit === given[index] ? undefined : digit);
  const struck = minuend!.cells.map((_, index) => changed[index] !== undefined).reverse();
  const lines = [...notes(changed), { ...minuend!, struck }, ...others];
  return { steps: [...start, ...steps, end], picture: { kind: "columns", lines } };
}

export function multiplyInColumns(left: number, right: number): Explanation {
  const [top, factor] = `${left}`.length < `${right}`.length ? [right, left] : [left, right];
  const given: WrittenLine[] = [
    { cells: cellsOf(`${top}`), role: "given" },
    { cells: cellsOf(`${factor}`), role: "given", sign: "×" },
  ];
  const answer: WrittenLine = { cells: cellsOf(`${top * factor}`), role: "answer", ruleAbove: true };
  const end = step("result", `${left} × ${right} = ${top * factor}`);
  if (factor < 10) {
    const { steps, carries } = byOneDigit(top, factor);
    return { steps: [...steps, end], picture: { kind: "columns", lines: [...notes(carries), ...given, answer] } };
  }
  const parts = digitsOf(factor).map((digit, index) => digit * tenTo(index)).filter((part) => part > 0);
  const steps = parts.map((part) => step("timesPart", `${top} × ${part} = ${top * part}`, part));
  if (parts.length === 1) return { steps, picture: { kind: "columns", lines: [...given, answer] } };
  const working = parts.map((part, index): WrittenLine => ({
    cells: cellsOf(`${top * part}`),
    role: "working",
    ruleAbove: index === 0,
    sign: index > 0 ? "+" : undefined,
  }));
  const total = step("together", `${parts.map((part) => top * part).join(" + ")} = ${top * factor}`);
  return { steps: [...steps, total], picture: { kind: "columns", lines: [...given, ...working, answer] } };
}

function byOneDigit(top: number, factor: number): { steps: Step[]; carries: (number | undefined)[] } {
  const carries: (number | undefined)[] = [undefined];
  const steps = digitsOf(top).map((digit, index, { length }) => {
    const [carry, isLast] = [carries[index], index === length - 1];
    const total = digit * factor + (carry ?? 0);
    if (!isLast) carries.push(Math.floor(total / 10) || undefined);
    return columnStep(`${digit} × ${factor}${carry ? ` + ${carry}` : ""}`, total, index, isLast);
  });
  return { steps, carries };
}
