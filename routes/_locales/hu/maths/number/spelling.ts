const ONES = ["", "egy", "kettő", "három", "négy", "öt", "hat", "hét", "nyolc", "kilenc"];
const TENS = ["", "tíz", "húsz", "harminc", "negyven", "ötven", "hatvan", "hetven", "nyolcvan", "kilencven"];
const TENS_BEFORE_ONES = TENS.with(1, "tizen").with(2, "huszon");

const asFactor = (words: string): string => words.replace(/kettő$/, "két");

function belowThousand(number: number): string {
  const [hundreds, tens, ones] = [Math.floor(number / 100), Math.floor(number / 10) % 10, number % 10];
  const start = hundreds > 1 ? `${asFactor(ONES[hundreds]!)}száz` : hundreds ? "száz" : "";
  return start + (ones ? TENS_BEFORE_ONES : TENS)[tens] + ONES[ones];
}

/** A whole number from 1 in words. Past two thousand, hyphens part its groups of three digits. */
export function spell(number: number): string {
  const [millions, thousands] = [Math.floor(number / 1e6), Math.floor(number / 1000) % 1000];
  return [
    millions && `${asFactor(belowThousand(millions))}millió`,
    thousands && `${number < 2000 ? "" : asFactor(belowThousand(thousands))}ezer`,
    belowThousand(number % 1000),
  ].filter(Boolean).join(number > 2000 ? "-" : "");
}
