import { Fraction } from "fraction.js";
import * as v from "valibot";

export const OPERATORS = ["add", "subtract", "multiply", "divide"] as const;
export type Operator = typeof OPERATORS[number];

/** A number in the digits that it was written in, so that `2/4` and `1.50` print as they were set. */
export interface Literal {
  readonly kind: "number";
  readonly text: string;
}

export interface Operation {
  readonly kind: "operation";
  readonly operator: Operator;
  readonly left: Expression;
  readonly right: Expression;
  /** Set where it is not written with its sign: `3/4 of 20`, or the fraction `□/8`. */
  readonly written?: "of" | "fraction";
}

/** Brackets are part of the tree, so that a teacher's question prints with the ones it came with. */
export type Expression =
  | Literal
  | Operation
  | { readonly kind: "brackets" | "negation" | "percent"; readonly inner: Expression }
  | { readonly kind: "power"; readonly inner: Expression; readonly exponent: number }
  | { readonly kind: "measure"; readonly inner: Expression; readonly unit: string }
  | { readonly kind: "blank" };

/** A prompt in signs: `left =`, an equation with one blank, `left ○ right`, or `left` rounded to the nearest `right`. */
export interface Sum {
  readonly kind: "sum";
  readonly left: Expression;
  readonly relation: "=" | "○" | "≈";
  readonly right?: Expression;
}

/** How a question holds a number without its sign, as a pattern's source: `12`, `1.50`, `3/8` or `2'3/8`. */
export const NUMBER_TEXT = String.raw`\d+(?:\.\d+|(?:'\d+)?/0*[1-9]\d*)?`;

const Part: v.GenericSchema<unknown, Expression> = v.lazy((value) =>
  PARTS.get((value as Expression | null | undefined)?.kind) ?? v.never()
);
const PARTS = new Map<unknown, v.GenericSchema<unknown, Expression>>(
  [
    v.object({ kind: v.literal("number"), text: v.pipe(v.string(), v.regex(new RegExp(`^${NUMBER_TEXT}$`))) }),
    v.object({
      kind: v.literal("operation"),
      operator: v.picklist(OPERATORS),
      left: Part,
      right: Part,
      written: v.optional(v.picklist(["of", "fraction"])),
    }),
    ...(["brackets", "negation", "percent"] as const).map((kind) => v.object({ kind: v.literal(kind), inner: Part })),
    v.object({ kind: v.literal("power"), inner: Part, exponent: v.number() }),
    v.object({ kind: v.literal("measure"), inner: Part, unit: v.string() }),
    v.object({ kind: v.literal("blank") }),
  ].map((schema) => [schema.entries.kind.literal, schema]),
);

export const SumSchema = v.object({
  kind: v.literal("sum"),
  left: Part,
  relation: v.picklist(["=", "○", "≈"]),
  right: v.optional(Part),
});

export const BLANK: Expression = { kind: "blank" };

export function literal(digits: string | number | bigint): Literal {
  return { kind: "number", text: `${digits}` };
}

/** The value of a number as a question holds it, perhaps with a minus before it. */
export function exactValue(text: string): Fraction {
  return /^\d+$/.test(text) ? new Fraction(BigInt(text)) : new Fraction(text.replace("'", " "));
}

export function isProduct(operator: Operator): boolean {
  return operator === "multiply" || operator === "divide";
}

/** Whether any part of an expression passes a test. */
export function contains(expression: Expression, test: (part: Expression) => boolean): boolean {
  if (test(expression)) return true;
  if (expression.kind === "operation") return contains(expression.left, test) || contains(expression.right, test);
  return "inner" in expression && contains(expression.inner, test);
}
