import { type Explanation, type Step, step } from "../explanation.ts";

// The tables, as arrays that are split at a fact which is easier to know.

export const LARGEST_TABLE = 12;
/** Tables from the easiest to build, each with the rows that it starts from. */
const KNOWN_ROWS = new Map([[2, 1], [11, 10], [5, 10], [3, 2], [4, 2], [12, 10], [6, 5], [7, 5], [8, 5], [9, 5]]);
const LARGEST_DRAWN_SQUARE = 20;

export function tableFact(left: number, right: number): Explanation {
  const rows = [...KNOWN_ROWS.keys()].find((table) => table === left || table === right)!;
  const [columns, total, known] = [rows === left ? right : left, left * right, KNOWN_ROWS.get(rows)!];
  const rest = rows - known;
  const start = step("knownFact", `${known} × ${columns} = ${known * columns}`);
  const steps = rows === 2
    ? [step("double", `${columns} + ${columns} = ${total}`, columns)]
    : rest < 0
    ? [start, step("halve", `${known * columns} ÷ 2 = ${total}`, known * columns)]
    : [
      start,
      step("otherRows", `${rest} × ${columns} = ${rest * columns}`, rest),
      step("together", `${known * columns} + ${rest * columns} = ${total}`),
    ];
  return {
    steps,
    picture: { kind: "array", columns, ...rest < 0 ? { rows: [rows], dropped: -rest } : { rows: [known, rest] } },
  };
}

export function divisionFact(dividend: number, divisor: number): Explanation {
  const quotient = dividend / divisor;
  const known = [10, 5].find((rows) => rows < quotient);
  const answer = step("result", `${dividend} ÷ ${divisor} = ${quotient}`);
  const rest = quotient - (known ?? 0);
  const steps = known
    ? [
      step("knownFact", `${known} × ${divisor} = ${known * divisor}`),
      step("leftOver", `${dividend} − ${known * divisor} = ${rest * divisor}`, dividend),
      step("thinkTable", `${rest} × ${divisor} = ${rest * divisor}`, divisor, rest * divisor),
      step("together", `${known} + ${rest} = ${quotient}`),
    ]
    : [step("thinkTable", `${quotient} × ${divisor} = ${dividend}`, divisor, dividend), answer];
  return { steps, picture: { kind: "array", columns: divisor, rows: known ? [known, rest] : [quotient] } };
}

export function remainderFact(dividend: number, divisor: number): Explanation {
  const [quotient, spare] = [Math.floor(dividend / divisor), dividend % divisor];
  const steps = [
    step("mostThatFits", `${quotient} × ${divisor} = ${dividend - spare}`, divisor, dividend),
    step("remainder", `${dividend} − ${dividend - spare} = ${spare}`),
    step("result", `${dividend} ÷ ${divisor} = ${quotient} r ${spare}`),
  ];
  return { steps, picture: { kind: "array", columns: divisor, rows: quotient ? [quotient] : [], spare } };
}

export function double(half: number): Explanation {
  return inTwoParts(half, 10, "double", (part) => [`${part} + ${part}`, part * 2], half);
}

/** The split is at an even number of tens, whose half is a round number. */
export function halve(whole: number): Explanation {
  return inTwoParts(whole, 20, "halve", (part) => [`${part} ÷ 2`, part / 2], whole / 2);
}

function inTwoParts(
  number: number,
  round: number,
  say: "double" | "halve",
  work: (part: number) => [sum: string, result: number],
  half: number,
): Explanation {
  const parts = [number - number % round, number % round].filter((part) => part > 0);
  const each = parts.map((part): Step => step(say, work(part).join(" = "), part));
  const steps = parts.length === 1 ? each : [
    step("split", `${number} = ${parts.join(" + ")}`, number),
    ...each,
    step("together", `${parts.map((part) => work(part)[1]).join(" + ")} = ${work(number)[1]}`),
  ];
  const bar = { label: `${half * 2}`, parts: 2, shaded: say === "double" ? 2 : 1, each: `${half}` };
  return { steps, picture: { kind: "bars", bars: [bar] } };
}

/** A square or a cube. */
export function power(text: string, base: number, exponent: 2 | 3): Explanation {
  const steps = [
    step("power", `${text} = ${Array(exponent).fill(base).join(" × ")}`, base, exponent),
    step("work", `${base} × ${base} = ${base * base}`),
    ...exponent === 3 ? [step("work", `${base * base} × ${base} = ${base * base * base}`)] : [],
  ];
  if (base === 0 || base > LARGEST_DRAWN_SQUARE) return { steps };
  return {
    steps,
    picture: exponent === 3 ? { kind: "cube", side: base } : { kind: "array", columns: base, rows: [base] },
  };
}
