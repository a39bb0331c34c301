/** A value in lowest terms. The generator's values are small, so safe integers hold them exactly, and fast. */
export interface Ratio {
  readonly numerator: number;
  readonly denominator: number;
}

export function lowestTerms(numerator: number, denominator: number): Ratio {
  let divisor = denominator;
  for (let rest = numerator % divisor; rest !== 0;) {
    const next = divisor % rest;
    divisor = rest;
    rest = next;
  }
  return { numerator: numerator / divisor, denominator: denominator / divisor };
}
