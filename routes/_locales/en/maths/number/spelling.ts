const SMALL = [
  "",
  "one",
  "two",
  "three",
  "four",
  "five",
  "six",
  "seven",
  "eight",
  "nine",
  "ten",
  "eleven",
  "twelve",
  "thirteen",
  "fourteen",
  "fifteen",
  "sixteen",
  "seventeen",
  "eighteen",
  "nineteen",
];
const TENS = ["", "", "twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"];
const LARGE = [[1e6, "million"], [1000, "thousand"], [100, "hundred"]] as const;

/** A whole number from 1 in words. */
export function spell(number: number): string {
  const [size, name] = LARGE.find(([size]) => number >= size) ?? [];
  if (!size) return SMALL[number] ?? [TENS[Math.floor(number / 10)], SMALL[number % 10]].filter(Boolean).join("-");
  const rest = number % size;
  return `${spell(Math.floor(number / size))} ${name}${rest ? `${rest < 100 ? " and" : ","} ${spell(rest)}` : ""}`;
}
