const DIGITS = "영일이삼사오육칠팔구";
const PLACES = ["", "십", "백", "천"];

/** 일 is said only in the ones' place. */
function group(digits: string): string {
  return Array.from(digits, (digit, index) => {
    const place = PLACES[digits.length - 1 - index]!;
    return digit === "0" ? "" : (digit === "1" && place ? "" : DIGITS[Number(digit)]) + place;
  }).join("");
}

/** A whole number from 1 in words. */
export function spell(number: number): string {
  const [high, low] = [`${number}`.slice(0, -4), `${number}`.slice(-4)];
  return `${high && `${high === "1" ? "" : group(high)}만`} ${group(low)}`.trim();
}
