import type { Notation } from "../notation.ts";
import { plainCharacters } from "../reading/characters.ts";
import { contains, type Expression, literal } from "./expression.ts";
import { Refusal } from "./problem.ts";

/** Money in no particular currency. A page shows its language's sign in its place, and the command none. */
export const ANY_CURRENCY = "¤";
/** Those that a teacher can choose for a skill, whose amounts have cents. */
export const CURRENCIES = ["$", "£", "€", "¥"] as const;
const SIGNS_BEFORE = ["NT$", ANY_CURRENCY, ...CURRENCIES, "₩"];
const CENTS = 100;

/** What each unit measures, and how many of the smallest it holds. */
const SIZES: Record<string, Record<string, number>> = {
  length: {
    ...{ mm: 1, cm: 10, dm: 100, m: 1000, km: 1e6 },
    ...{ 毫米: 1, 厘米: 10, 公分: 10, 分米: 100, 米: 1000, 公尺: 1000, 千米: 1e6, 公里: 1e6 },
  },
  mass: { mg: 1, g: 1000, dkg: 1e4, kg: 1e6, t: 1e9, 克: 1000, 公克: 1000, 千克: 1e6, 公斤: 1e6, 吨: 1e9 },
  volume: { ml: 1, mL: 1, cl: 10, dl: 100, l: 1000, L: 1000, 毫升: 1, 升: 1000, 公升: 1000 },
  time: {
    ...named(1, "sec secs second seconds másodperc mp 秒 초"),
    ...named(60, "min mins minute minutes perc 分 分钟 分鐘 분"),
    ...named(3600, "hr hrs hour hours óra 时 時 小时 小時 시간"),
    ...named(86_400, "day days nap 天"),
    ...named(604_800, "week weeks hét 周 週 星期"),
  },
  // A month is no fixed number of days.
  calendar: { ...named(1, "month months hónap 个月 個月 개월"), ...named(12, "year years év") },
  money: {
    ...Object.fromEntries([...SIGNS_BEFORE, "元", "Ft", "원"].map((sign) => [sign, CENTS])),
    ...{ p: 1, c: 1, "¢": 1, 角: 10 },
  },
};
/** The ways to type one unit, in lower case. */
const UNIT_NAMES = [
  "mm,millimetre,millimeter",
  "cm,centimetre,centimeter",
  "m,metre,meter",
  "km,kilometre,kilometer",
  "g,gram",
  "kg,kilogram",
  "ml,millilitre,milliliter",
  "l,litre,liter",
  "cm²,cm2",
  "m²,m2",
  "cm³,cm3",
  "minutes,minute,min",
  "hours,hour,hr,h",
  "seconds,second,sec,s",
  "p,pence",
  "£,pounds,pound",
  "$,dollars,dollar",
  "€,euros,euro",
  "c,¢,cents,cent",
  "¥,元",
  "%,per cent,percent",
  "°,degrees,degree",
].map((names) => names.split(","));
const UNITS = new Map(
  Object.entries(SIZES).flatMap(([measures, sizes]) =>
    Object.entries(sizes).map(([unit, size]) => [unit, { measures, size }] as const)
  ),
);

function named(size: number, names: string): Record<string, number> {
  return Object.fromEntries(names.split(" ").map((name) => [name, size]));
}

function anyOf(units: string[]): string {
  return units.toSorted((first, second) => second.length - first.length).join("|").replaceAll("$", "\\$");
}

export const CURRENCY_BEFORE = new RegExp(anyOf(SIGNS_BEFORE), "y");
export const UNIT_AFTER = new RegExp(`(?:${anyOf([...UNITS.keys()])})(?![A-Za-z²³])`, "y");

const sizeOf = (unit: string): number => UNITS.get(unit)!.size;
const isMoney = (unit: string): boolean => UNITS.get(unit)!.measures === "money";
const areAlike = (first: string, second: string): boolean => UNITS.get(first)!.measures === UNITS.get(second)!.measures;

/** One name for all the ways to write a measure or a currency, in lower case; undefined for any other word. */
export function unitOfMeasure(word: string): string | undefined {
  const names = UNIT_NAMES.find((names) =>
    names.includes(word) || (word.length > 2 && names.includes(word.replace(/s$/, "")))
  );
  return names?.[0] ?? (UNITS.has(word) ? word : undefined);
}

export function hasCents(unit: string): boolean {
  return UNITS.has(unit) && isMoney(unit) && sizeOf(unit) === CENTS;
}

export function isSmallerUnit(unit: string, other: string): boolean {
  return areAlike(unit, other) && sizeOf(unit) < sizeOf(other);
}

/** `3 cm`, `25%`, `$3.50`, or `3,50 €` where decimals have a comma. */
export function withUnit(amount: string, unit: string | undefined, { decimalComma, wording }: Notation): string {
  if (!unit) return amount;
  const sign = unit === ANY_CURRENCY ? wording?.currency ?? unit : unit;
  if (SIGNS_BEFORE.includes(unit) && !decimalComma) return `${sign}${amount}`;
  return /^(?:[%°]|(?:st|nd|rd|th)$)/.test(unit) ? `${amount}${sign}` : `${amount} ${sign}`;
}

/** A typed answer in plain characters, less the question's own unit if it has that before or after its number. */
export function withoutUnit(typed: string, unit: string | undefined): string {
  if (!unit) return typed;
  const own = plainCharacters(unit).toLowerCase();
  const known = unit === ANY_CURRENCY
    ? [...SIGNS_BEFORE, "元", "Ft", "원"]
    : UNIT_NAMES.find((names) => names.includes(own));
  const text = typed.toLowerCase().replace(/(?<=\p{L})\.$/u, "");
  // Few keyboards have ² or ³.
  const raised = ["", "^"].map((caret) => own.replace(/[²³]/, (power) => caret + power.normalize("NFKC")));
  // One egg or two eggs.
  const names = [own, ...raised, ...known ?? []].map((name) => name.toLowerCase().replace(/(?<=\p{L})\.$/u, ""))
    .flatMap((name) => name.length > 2 ? [name, `${name}s`, name.replace(/s$/, "")] : name)
    .sort((one, other) => other.length - one.length);
  const minus = text.startsWith("-") ? "-" : "";
  const [before, after] = [
    names.find((name) => text.startsWith(name, minus.length)),
    names.find((name) => text.endsWith(name)),
  ];
  return (before ? minus + text.slice(minus.length + before.length) : text.slice(0, text.length - (after?.length ?? 0)))
    .trim();
}

/** Every unit and currency in these sides of a sum, from left to right. */
export function unitsIn(...sides: (Expression | undefined)[]): string[] {
  return measures(sides).map(({ unit }) => unit);
}

/**
 * The unit to work a question out in: its blank's, or else the largest for money and the smallest for the rest.
 * The answer has it too, unless it is a plain number such as `12 cm ÷ 3 cm`. Throws a `Refusal`.
 */
export function answerUnit(units: string[], left: Expression, right?: Expression): { base: string; unit?: string } {
  const bySize = units.every((unit) => unit === units[0])
    ? units.slice(0, 1)
    : [...new Set(units)].sort((first, second) => sizeOf(first) - sizeOf(second));
  const mixesCurrencies = bySize.filter(hasCents).length > 1;
  if (mixesCurrencies || !bySize.every((unit) => areAlike(unit, units[0]!))) throw new Refusal("mixedUnits");
  const ofBlank = right && measures([left, right]).find(({ inner }) => inner.kind === "blank")?.unit;
  const base = ofBlank ?? bySize.at(isMoney(units[0]!) ? -1 : 0)!;
  const [first, second] = [left, right ?? left].map(dimensions) as [number, number];
  if (Math.min(first, second) < 0 || Math.max(first, second) > 1) throw new Refusal("mixedUnits");
  // A blank without a unit may be a factor, so the answer is then given none. In mixed units it could be either.
  if (right && !ofBlank && bySize[0] !== bySize.at(-1)) throw new Refusal("mixedUnits");
  return { base, unit: right ? ofBlank : first === 1 ? base : undefined };
}

export function smallestUnit(sides: (Expression | undefined)[]): string | undefined {
  return unitsIn(...sides).sort((first, second) => sizeOf(first) - sizeOf(second))[0];
}

/** The expression with every amount converted: in centimetres, `3 m` is `3 × 100`. Throws a `Refusal`. */
export function inUnit(expression: Expression, base: string): Expression {
  if (expression.kind === "operation") {
    return { ...expression, left: inUnit(expression.left, base), right: inUnit(expression.right, base) };
  }
  if (!("inner" in expression)) return expression;
  const inner = inUnit(expression.inner, base);
  if (expression.kind !== "measure") return { ...expression, inner };
  if (!areAlike(expression.unit, base)) throw new Refusal("mixedUnits");
  const [from, to] = [sizeOf(expression.unit), sizeOf(base)];
  if (from === to) return inner;
  const right = literal(from > to ? from / to : to / from);
  return { kind: "operation", operator: from > to ? "multiply" : "divide", left: inner, right };
}

function measures(sides: (Expression | undefined)[]): (Expression & { kind: "measure" })[] {
  const found: (Expression & { kind: "measure" })[] = [];
  const note = (part: Expression): boolean => {
    if (part.kind === "measure") found.push(part);
    return false;
  };
  for (const side of sides) if (side) contains(side, note);
  return found;
}

/** 1 for a length, 0 for a plain number, 2 for an area. */
function dimensions(expression: Expression): number {
  if (expression.kind === "measure") return dimensions(expression.inner) + 1;
  if (expression.kind === "power") return dimensions(expression.inner) * expression.exponent;
  if (expression.kind !== "operation") return "inner" in expression ? dimensions(expression.inner) : 0;
  const [left, right] = [dimensions(expression.left), dimensions(expression.right)];
  if (expression.operator === "multiply") return left + right;
  return expression.operator === "divide" ? left - right : Math.max(left, right);
}
