import { BLANK_PATTERN } from "./characters.ts";
import { matchAt, scanNumber } from "./number.ts";
import { MAX_NESTED_BRACKETS, type ProblemCode, Refusal } from "./problem.ts";
import { BLANK, type Expression, isProduct, type Notation, type Operator } from "./question.ts";

const OPERATOR_OF_SIGN = new Map<string | undefined, Operator>([
  ["+", "add"],
  ["-", "subtract"],
  ...[..."×*xX"].map((sign) => [sign, "multiply"] as const),
  ...[..."÷/%:"].map((sign) => [sign, "divide"] as const),
]);
const CLOSING_BRACKET = new Map<string | undefined, string>([["(", ")"], ["[", "]"], ["{", "}"]]);
const BLANK_HERE = new RegExp(BLANK_PATTERN, "y");
const FRACTION_WITH_BLANK = new RegExp(String.raw`\d+/${BLANK_PATTERN}|${BLANK_PATTERN}/\d`, "y");
const PER_CENT_BEFORE_MINUS = /(?<=\d)% +-/y;

/** Reads expressions from a text of plain characters by recursive descent. Throws a `Refusal` where it cannot. */
export class ExpressionParser {
  index = 0;
  blanks = 0;
  /** Where each divisor starts, to point at the one that turns out to be zero. */
  readonly divisors: [Expression, number][] = [];
  #depth = 0;

  constructor(readonly text: string, readonly notation: Notation) {}

  /** Reads up to the next `=` or the end of the text. */
  side(): Expression {
    const expression = this.#sum();
    const next = this.#peek();
    if (next === undefined || next === "=") return expression;
    throw this.#refusal(")]}".includes(next) ? "unopenedBracket" : "operatorExpected");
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
    let left = this.#operand(true);
    for (;;) {
      const sign = this.#peek();
      const operator = OPERATOR_OF_SIGN.get(sign);
      if (!operator || !isProduct(operator)) return left;
      // "50% - 3" is about per cent, and must not pass for 50 ÷ −3.
      if (sign === "%" && matchAt(PER_CENT_BEFORE_MINUS, this.text, this.index)) throw this.#refusal("numberExpected");
      // Unspaced slashes go left to right (24/4/2); after any other sign, a/b is one number (6 ÷ 2/3).
      const inRun = sign === "/" && !isSpace(this.text[this.index - 1]) && !isSpace(this.text[this.index + 1]);
      this.index++;
      this.#peek();
      const start = this.index;
      const isFraction = operator === "divide" && !inRun && matchAt(FRACTION_WITH_BLANK, this.text, start);
      const right = isFraction ? this.#fractionWithBlank() : this.#operand(!inRun);
      if (operator === "divide") this.divisors.push([right, start]);
      left = { kind: "operation", operator, left, right };
    }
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
    const blank = next !== undefined && (next < "0" || next > "9") && matchAt(BLANK_HERE, this.text, this.index);
    if (blank) {
      if (++this.blanks > 1) throw new Refusal("severalBlanks", this.index);
      this.index += blank[0].length;
      return BLANK;
    }
    const closing = CLOSING_BRACKET.get(next);
    if (closing) return this.#brackets(closing);

    const number = scanNumber(this.text, this.index, this.notation, takeSlash);
    if (!number) throw this.#refusal("numberExpected");
    this.index = number.end;
    const after = this.text[this.index];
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

function isSpace(character: string | undefined): boolean {
  return character === " " || character === "\t";
}
