// A number's article and endings follow the way that it is spoken.

/** The ending that goes with the number's last word: one of the ones, of the tens, száz or ezer. */
function ending(number: string | number, ones: string[], tens: string[], [hundred, thousand]: string[]): string {
  const [, digit, zeros = ""] = /([1-9])(0*)$/.exec(`${number}`.replace(/\s/g, "")) ?? [];
  return `${number}-${[ones[Number(digit) - 1], tens[Number(digit) - 1], hundred][zeros.length] ?? thousand}`;
}

/** `a 3`, but `az 5` and `az 1000`. */
export function the(number: string | number): string {
  return `${/^(5|1(\d{3})*$)/.test(`${number}`) ? "az" : "a"} ${number}`;
}

/** `3-mal`. */
export function withNumber(number: string | number): string {
  const ones = ["gyel", "vel", "mal", "gyel", "tel", "tal", "tel", "cal", "cel"];
  return ending(number, ones, ["zel", "szal", "cal", "nel", "nel", "nal", "nel", "nal", "nel"], ["zal", "rel"]);
}

/** `a 8-ban`, `az 5-ben`. */
export function inThe(number: string | number): string {
  if (Number(number) === 0) return "a 0-ban";
  const ones = ["ben", "ben", "ban", "ben", "ben", "ban", "ben", "ban", "ben"];
  const tens = ["ben", "ban", "ban", "ben", "ben", "ban", "ben", "ban", "ben"];
  return `${the(number).split(" ")[0]} ${ending(number, ones, tens, ["ban", "ben"])}`;
}

/** `5-ször`. */
export function times(number: string | number): string {
  const ones = ["szer", "szer", "szor", "szer", "ször", "szor", "szer", "szor", "szer"];
  return ending(number, ones, ["szer", "szor", "szor", "szer", "szer", "szor", "szer", "szor", "szer"], [
    "szor",
    "szer",
  ]);
}
