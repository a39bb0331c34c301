const DIGITS = "零一二三四五六七八九";
const PLACES = ["", "十", "百", "千"];

/** Zeros at the end of a group of four digits are not read. */
function group(digits: string): string {
  return Array.from(
    digits,
    (digit, index) => DIGITS[Number(digit)]! + (digit === "0" ? "" : PLACES[digits.length - 1 - index]),
  )
    .join("").replace(/零+$/, "").replace(/零+/g, "零");
}

/** A whole number from 1 in words. */
export function spell(number: number): string {
  const [high, low] = [`${number}`.slice(0, -4), `${number}`.slice(-4)];
  return `${high && `${group(high)}万`}${group(low)}`.replace(/^一十/, "十");
}
