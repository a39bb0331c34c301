import { measure } from "../arithmetic/build.ts";
import { BLANK, type Expression, isProduct, type Operator } from "../arithmetic/expression.ts";
import { MAX_NESTED_BRACKETS, type ProblemCode, Refusal } from "../arithmetic/problem.ts";
import { CURRENCY_BEFORE, isSmallerUnit, UNIT_AFTER } from "../arithmetic/units.ts";
import type { Notation } from "../notation.ts";
import { BLANK_PATTERN, isPlainSign } from "./characters.ts";
import { matchAt, scanNumber } from "./number.ts";

const OPERATOR_OF_SIGN = new Map<string | undefined, Operator>([
  ["+", "add"],
  ["-", "subtract"],
  ...[..."×*xX"].map((sign) => [sign, "multiply"] as const),
  ...[..."÷/%:"].map((sign) => [sign, "divide"] as const),
]);
const CLOSING_BRACKET = new Map<string | undefined, string>([["(", ")"], ["[", "]"], ["{", "}"]]);
const BLANK_HERE = new RegExp(BLANK_PATTERN, "y");
const FRACTION_WITH_BLANK = new RegExp(String.raw`\d+/${BLANK_PATTERN}|${BLANK_PATTERN}/\d`, "y");
/** Between two numbers, as in `6 % 3` and `6 % -3`, the sign divides. */
const PER_CENT = /% *(?:$|of\b|[+×*xX÷/:=<>)\]}]|- *[\d.]+%|[□_?]+ *[\d(])|(?<! )%(?= +-)/y;
const EXPONENT = /\^ *(\d{1,2})(?![\d.,/])|([⁰¹²³⁴-⁹]{1,2})/y;
const OF = /of\b/y;
const NEXT_AMOUNT = new RegExp(String.raw` *\d+ *(${UNIT_AFTER.source})`, "y");
/** A question mark against its number ends a sentence, and is no blank. */
const COMPARISON_SIGN = new RegExp(String.raw`[<>]|(?!(?<! )\?)${BLANK_PATTERN}`, "y");

/** Reads expressions from a text of plain characters by recursive descent. Throws a `Refusal` where it cannot. */
export class ExpressionParser {
  index = 0;
  blanks = 0;
  /** Where each divisor starts, to point at the one that turns out to be zero. */
  readonly divisors: [Expression, number][] = [];
  #depth = 0;
  /** The last amount in two units, such as `1 m 20 cm`, whose brackets are ours. */
  #compound?: Expression;

  constructor(readonly text: string, readonly notation: Notation) {}

  /** Reads up to the next `=` or the end of the text, or with `comparing` up to a `comparisonSign`. */
  side(comparing = false): Expression {
    const sum = this.#sum();
    const expression = sum === this.#compound && "inner" in sum ? sum.inner : sum;
    const next = this.#peek();
    if (next === undefined || next === "=" || (comparing && this.comparisonSign())) return expression;
    throw this.#refusal(")]}".includes(next) ? "unopenedBracket" : "operatorExpected");
  }

  /** The `<`, `>` or blank that stands here, if one does. */
  comparisonSign(): string | undefined {
    return matchAt(COMPARISON_SIGN, this.text, this.index)?.[0];
  }

  #sum(): Expression {
    let left = this.#product();
    for (;;) {
      const operator = OPERATOR_OF_SIGN.get(this.#peek());
      if (!operator) return left;
      this.index++;
      left = { kind: "operation", operator, left, right: this.#product() };
    }
  }

  #product(): Expression {
    let left = this.#share(true);
    for (;;) {
      const sign = this.#peek();
      if (sign === "(" && this.#multipliesBracket(left)) {
        left = { kind: "operation", operator: "multiply", left, right: this.#operand(true) };
        continue;
      }
      const operator = OPERATOR_OF_SIGN.get(sign);
      if (!operator || !isProduct(operator)) return left;
      // Unspaced slashes go left to right (24/4/2); after any other sign, a/b is one number (6 ÷ 2/3).
      const inRun = sign === "/" && !isSpace(this.text[this.index - 1]) && !isSpace(this.text[this.index + 1]);
      this.index++;
      this.#peek();
      const start = this.index;
      const isFraction = operator === "divide" && !inRun && matchAt(FRACTION_WITH_BLANK, this.text, start);
      const right = isFraction ? this.#fractionWithBlank() : this.#share(!inRun, operator === "divide");
      if (operator === "divide") this.divisors.push([right, start]);
      left = inRun && isFractionWithBlank(left, right)
        ? { kind: "operation", operator, left, right, written: "fraction" }
        : { kind: "operation", operator, left, right };
    }
  }

  /** `3(4 + 5)` is a product. People disagree about `6 ÷ 2(1 + 2)`, so that is not read. */
  #multipliesBracket(left: Expression): boolean {
    const afterDivision = left.kind === "operation" && left.operator === "divide";
    return !afterDivision && !isSpace(this.text[this.index - 1]) && !matchAt(BLANK_HERE, this.text, this.index);
  }

  /** An operand, or a share of one: "of" binds more tightly than any sign. */
  #share(takeSlash: boolean, isDivisor = false): Expression {
    const left = this.#operand(takeSlash);
    if (this.#peek() !== "o" || !matchAt(OF, this.text, this.index)) return left;
    this.index += "of".length;
    const inner: Expression = {
      kind: "operation",
      operator: "multiply",
      left,
      right: this.#share(true),
      written: "of",
    };
    return isDivisor ? { kind: "brackets", inner } : inner;
  }

  /** In `6 ÷ 2/□`, as in `6 ÷ 2/3`, the fraction is one number. */
  #fractionWithBlank(): Expression {
    const left = this.#operand(false);
    const start = ++this.index;
    const right = this.#operand(false);
    this.divisors.push([right, start]);
    return { kind: "brackets", inner: { kind: "operation", operator: "divide", left, right } };
  }

  #operand(takeSlash: boolean): Expression {
    const next = this.#peek();
    if (next === "-") {
      this.index++;
      return { kind: "negation", inner: this.#operand(takeSlash) };
    }
    const currency = !isDigit(next) && next !== "(" && matchAt(CURRENCY_BEFORE, this.text, this.index);
    if (currency) {
      this.index += currency[0].length;
      return measure(this.#value(this.#peek(), takeSlash), currency[0]);
    }
    const value = this.#value(next, takeSlash);
    const follower = this.#peek();
    return isPlainSign(follower) || follower === "/" ? value : this.#withEnding(value);
  }

  /** A value with the per cent sign, exponent or unit that follows it. */
  #withEnding(inner: Expression): Expression {
    const { text, index } = this;
    if (matchAt(PER_CENT, text, index)) {
      this.index++;
      return { kind: "percent", inner };
    }
    const raised = matchAt(EXPONENT, text, index);
    // In 8/2², nothing says whether the 2 or the fraction is squared.
    if (raised ? inner.kind === "number" && inner.text.includes("/") : text[index] === "^") {
      throw new Refusal("badPower", index);
    }
    if (raised) {
      this.index += raised[0].length;
      return { kind: "power", inner, exponent: Number(raised[1] ?? raised[2]!.normalize("NFKC")) };
    }
    const unit = matchAt(UNIT_AFTER, text, index)?.[0];
    if (!unit) return inner;
    this.index += unit.length;
    const left = measure(inner, unit);
    const smaller = matchAt(NEXT_AMOUNT, text, this.index)?.[1];
    if (!smaller || !isSmallerUnit(smaller, unit)) return left;
    const right = this.#operand(false);
    return this.#compound = { kind: "brackets", inner: { kind: "operation", operator: "add", left, right } };
  }

  #value(next: string | undefined, takeSlash: boolean): Expression {
    const blank = !isDigit(next) && !(next === "(" && isDigit(this.text[this.index + 1])) &&
      matchAt(BLANK_HERE, this.text, this.index);
    if (blank) {
      if (++this.blanks > 1) throw new Refusal("severalBlanks", this.index);
      this.index += blank[0].length;
      return BLANK;
    }
    const closing = !isDigit(next) && CLOSING_BRACKET.get(next);
    if (closing) return this.#brackets(closing);

    const number = scanNumber(this.text, this.index, this.notation, takeSlash);
    if (!number) throw this.#refusal("numberExpected");
    this.index = number.end;
    const after = this.index < this.text.length && this.text[this.index];
    if (after === ",") throw new Refusal("unclearComma", this.index);
    if (after === "." || after === "'") throw new Refusal("badNumber", this.index);
    return number.literal;
  }

  #brackets(closing: string): Expression {
    const opening = this.index++;
    if (++this.#depth > MAX_NESTED_BRACKETS) throw new Refusal("tooDeep", opening);
    if (this.#peek() === "+") this.index++; // as in (+3) − (−5)
    const inner = this.#sum();
    const next = this.#peek();
    if (next === undefined || (next !== closing && "=)]}".includes(next))) {
      throw new Refusal("unclosedBracket", opening);
    }
    if (next !== closing) throw this.#refusal("operatorExpected");
    this.index++;
    this.#depth--;
    return { kind: "brackets", inner };
  }

  /** Moves past spaces, and returns the character there. */
  #peek(): string | undefined {
    for (const { text } = this; this.index < text.length; this.index++) {
      const character = text[this.index];
      if (!isSpace(character)) return character;
    }
    return undefined;
  }

  /** A character that has no place in any question is the better cause to name. */
  #refusal(code: ProblemCode): Refusal {
    const next = this.text[this.index];
    const known = next === undefined || OPERATOR_OF_SIGN.has(next) || /[\d()[\]{}=□_.]/.test(next);
    return new Refusal(known ? code : "unknownCharacter", this.index);
  }
}

function isFractionWithBlank(above: Expression, below: Expression): boolean {
  const other = above === BLANK ? below : below === BLANK ? above : undefined;
  return other?.kind === "number" && /^\d+$/.test(other.text);
}

function isDigit(character: string | undefined): boolean {
  return character !== undefined && character >= "0" && character <= "9";
}

function isSpace(character: string | undefined): boolean {
  return character === " " || character === "\t";
}
