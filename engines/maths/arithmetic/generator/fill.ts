import type { Random } from "../../../random.ts";
import type { Operator } from "../expression.ts";
import { lowestTerms } from "../ratio.ts";
import { OPTION_LIMITS } from "./options.ts";
import type { Shape } from "./shape.ts";
import { allowedResult, isTrivial, type StepRules } from "./step_rules.ts";
import { isCommutative, needsBrackets, numberTerm, operationTerm, sizeOf, type Term } from "./term.ts";

/** How often one operation is tried before the one around it starts again. */
const TRIES_AN_OPERATION = 3;
/** With fractions, one number in this many is whole. */
const WHOLE_ONE_IN = 5;
/** Steps with larger denominators are allowed, but are no fun, so they are not drawn. */
const MAX_FRIENDLY_DENOMINATOR = 60;
/** A product of numbers near a million is searched for factors only this far, as the whole search takes milliseconds. */
const MAX_FACTOR_OF_HUGE = 1000;

/** No tuple, as unpacking one is slow until the code is optimised, and a command is over by then. */
interface Sides {
  left?: Term;
  right?: Term;
}

type Parts = NonNullable<Shape["parts"]>;

/**
 * Puts numbers into shapes. Each operation hands its sides the bounds within which it will work out,
 * and a divisor is chosen among the dividend's factors, so few drafts are thrown away.
 */
export class Filler {
  #triesLeft = 0;

  constructor(readonly rules: StepRules, readonly random: Random) {}

  /** A term of that shape with no trivial step, unless `tries` operations are not enough to find one. */
  fill(shape: Shape, tries: number): Term | undefined {
    this.#triesLeft = tries;
    return this.#within(shape, shape.least, shape.most);
  }

  #within(shape: Shape, from: number, to: number): Term | undefined {
    const whole = this.rules.fractions === "none";
    const least = Math.max(whole ? Math.ceil(from) : from, shape.least);
    const most = Math.min(whole ? Math.floor(to) : to, shape.most);
    if (!(least <= most)) return undefined; // the bounds of an impossible shape may be NaN
    if (!shape.parts) return whole ? this.#whole(least, most) : this.#fractionOrWhole(least, most);

    const { operator } = shape.parts;
    for (let attempt = 0; attempt < TRIES_AN_OPERATION && this.#triesLeft-- > 0; attempt++) {
      const { left, right } = this.#sides(shape.parts, least, most);
      const result = left && right && allowedResult(this.rules, operator, left, right);
      if (!result || result.denominator > MAX_FRIENDLY_DENOMINATOR || isTrivial(operator, left, right, result)) {
        continue;
      }
      return this.#readsBetterSwapped(operator, left, right)
        ? operationTerm(operator, right, left, result)
        : operationTerm(operator, left, right, result);
    }
    return undefined;
  }

  #sides(parts: Parts, least: number, most: number): Sides {
    const { operator, left, right } = parts;
    if (operator === "add") {
      const first = this.#within(left, least - right.most, most - right.least);
      return { left: first, right: first && this.#within(right, least - sizeOf(first), most - sizeOf(first)) };
    }
    if (operator === "subtract") {
      const first = this.#within(left, least + right.least, most + right.most);
      return { left: first, right: first && this.#within(right, sizeOf(first) - most, sizeOf(first) - least) };
    }
    if (this.rules.tables.length > 0) return this.#tableFact(parts, least, most);
    return operator === "multiply" ? this.#factors(parts, least, most) : this.#division(parts, least, most);
  }

  #factors({ left, right }: Parts, least: number, most: number): Sides {
    const whole = this.rules.fractions === "none";
    const smallest = whole ? 2 : 0;
    const from = Math.max(least / right.most, left.least, smallest);
    const to = Math.min(most / Math.max(right.least, smallest), left.most);
    const first = whole && least === most ? this.#factorOf(least, left, from, to) : this.#within(left, from, to);
    return {
      left: first,
      right: first && this.#within(right, Math.max(least / sizeOf(first), smallest), most / sizeOf(first)),
    };
  }

  #division({ left, right }: Parts, least: number, most: number): Sides {
    const whole = this.rules.fractions === "none";
    const smallest = Math.max(right.least, whole ? 2 : 0);
    const dividend = this.#within(left, least * smallest, most * right.most);
    if (!dividend) return {};
    const from = Math.max(sizeOf(dividend) / most, smallest);
    const to = Math.min(sizeOf(dividend) / least, right.most);
    return {
      left: dividend,
      right: whole ? this.#factorOf(dividend.numerator, right, from, to) : this.#within(right, from, to),
    };
  }

  #tableFact({ operator, left, right }: Parts, least: number, most: number): Sides {
    const { tables, low, high } = this.rules;
    const table = this.random.pick(tables);
    if (operator === "divide") {
      const quotient = this.#whole(least, most);
      const product = table * (quotient?.numerator ?? 0);
      return {
        left: left.parts ? this.#within(left, product, product) : numberTerm(product),
        right: this.#within(right, table, table),
      };
    }
    if (table === 0) return {};
    const other = (shape: Shape): Term | undefined =>
      this.#within(shape, Math.max(least / table, low, 2), Math.min(most / table, high));
    return this.random.int(0, 1)
      ? { left: this.#within(left, table, table), right: other(right) }
      : { left: other(left), right: this.#within(right, table, table) };
  }

  /** A term of the shape whose value lies between the bounds and divides `product`. */
  #factorOf(product: number, shape: Shape, from: number, to: number): Term | undefined {
    const factors: number[] = [];
    const last = product > OPTION_LIMITS.maxResult.most ? Math.min(to, MAX_FACTOR_OF_HUGE) : to;
    for (let small = 2; small * small <= product && small <= last; small++) {
      if (product % small !== 0) continue;
      const large = product / small;
      if (small >= from) factors.push(small);
      if (large !== small && large >= from && large <= to) factors.push(large);
    }
    if (factors.length === 0) return undefined;
    const factor = this.random.pick(factors);
    return this.#within(shape, factor, factor);
  }

  #whole(least: number, most: number): Term | undefined {
    const from = Math.ceil(least);
    const to = Math.floor(most);
    return from > to ? undefined : numberTerm(from === to ? from : this.random.int(from, to));
  }

  #fractionOrWhole(least: number, most: number): Term | undefined {
    const { low, high, fractions, maxDenominator } = this.rules;
    if (this.random.int(1, WHOLE_ONE_IN) > 1) {
      const denominator = this.random.int(2, maxDenominator);
      // Where the range reaches below 1, half of its fractions are proper, however wide it is.
      const proper = fractions === "proper" || (least < 1 && this.random.int(0, 1) === 1);
      const top = Math.min(most * denominator, proper ? denominator - 1 : Infinity);
      const from = Math.ceil(least * denominator);
      const to = Math.floor(top);
      if (from <= to) {
        const value = lowestTerms(this.random.int(from, to), denominator);
        return numberTerm(value.numerator, value.denominator);
      }
    }
    return this.#whole(Math.max(least, low), Math.min(most, high));
  }

  /** The brackets of a + (b − c) do not change the answer, so b − c + a is asked, unless no others are possible. */
  #readsBetterSwapped(operator: Operator, left: Term, right: Term): boolean {
    if (this.rules.second) return false; // each number stays on the side whose range it is from
    return isCommutative(operator) && this.rules.operators.length > 1 && needsBrackets(right, operator, "right") &&
      !needsBrackets(right, operator, "left") && !needsBrackets(left, operator, "right");
  }
}
