// Numbers that are written in words, or partly so: "twenty-four", "2 and a half", "3 million", "5万", "másfél".
import { Fraction } from "fraction.js";
import { readTypedNumber } from "../../answers/typed_number.ts";
import type { Notation } from "../../notation.ts";

/** The words of a series, each with its value. Bars part the words that mean the same. */
function series(words: string, valueAt: (place: number) => number): [string, number][] {
  return words.split(" ").flatMap((same, place) =>
    same.split("|").map((word): [string, number] => [word, valueAt(place)])
  );
}

const ADDED = new Map([
  ...series("zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen", (place) => place),
  ...series("fifteen sixteen seventeen eighteen nineteen", (place) => place + 15),
  ...series("twenty thirty forty fifty sixty seventy eighty ninety", (place) => 10 * place + 20),
  ...series("nulla egy kettő|két három négy öt hat hét nyolc kilenc tíz|tizen", (place) => place),
  ...series("húsz|huszon harminc negyven ötven hatvan hetven nyolcvan kilencven", (place) => 10 * place + 20),
  ...series("零 一 二|两|兩 三 四 五 六 七 八 九", (place) => place),
  ...series("하나|한 둘|두 셋|세 넷|네 다섯 여섯 일곱 여덟 아홉 열", (place) => place + 1),
  ...series("스물|스무 서른 마흔 쉰 예순 일흔 여든 아흔", (place) => 10 * place + 20),
  ["másfél", 1.5],
]);
/** Each multiplies all that stands before it, back to the last larger one. */
const SCALES = new Map([
  ...series("十|십 hundred|száz|百|백 thousand|ezer|千|천 万|萬|만", (place) => Number(`1e${place + 1}`)),
  ...series("million|millió 亿|億|억 billion|milliárd", (place) => [1e6, 1e8, 1e9][place]!),
  ...series("dozen|tucat", () => 12),
]);
/** The bottoms of fractions. */
const PARTS = new Map([
  ...series(
    "half|halves|fél|半|반 third quarter|fourth|negyed fifth sixth seventh eighth ninth tenth",
    (place) => place + 2,
  ),
  ...series("hundredth thousandth", (place) => [100, 1000][place]!),
]);
const WORDS = [...ADDED.keys(), ...SCALES.keys(), ...PARTS.keys()].sort((one, other) => other.length - one.length);
/** 千克 and 千米 are a kilogram and a kilometre, and 百分 starts a percentage. */
const TOKEN = new RegExp(
  String.raw`[ -]*(?:(\d(?:[\d.,]*\d)?(?: ?[¼-¾]| \d+\/\d+)?)|(and|és|an?(?= )|[个個](?=半))|(?!千[克米瓦]|百分)(${
    WORDS.join("|")
  })((?<=th|third|quarter)s)?)`,
  "giy",
);

/** The number at the start of a text, and the index after it. */
export function readNumberWords(text: string, notation: Notation): { value: Fraction; end: number } | undefined {
  /** Finished groups, such as the "two thousand" and "three hundred" of a number. */
  const groups: Fraction[] = [];
  /** What has been counted since. */
  let count: Fraction | undefined;
  let end = 0;
  let hasDigits = false;
  const take = (below?: number): Fraction | undefined => {
    let taken = count;
    while (groups.length > 0 && (below === undefined || groups.at(-1)!.lt(below))) {
      taken = groups.pop()!.add(taken ?? 0);
    }
    count = undefined;
    return taken;
  };
  for (const { 0: token, 1: digits, 2: joint, 3: found = "", index } of text.matchAll(TOKEN)) {
    const word = found.toLowerCase();
    if (joint) {
      if (count) groups.push(take(0)!);
      continue;
    }
    if (SCALES.has(word)) {
      const scale = SCALES.get(word)!;
      groups.push((take(scale) ?? new Fraction(1)).mul(scale));
    } else if (PARTS.has(word)) {
      // "3 tenths" counts tenths, and "third" alone is a place in a row.
      if ((hasDigits && count) || (index === 0 && PARTS.get(word) !== 2)) break;
      groups.push((take(0) ?? new Fraction(1)).div(PARTS.get(word)!));
    } else {
      const value = digits ? readTypedNumber(digits, notation)?.value : new Fraction(ADDED.get(word)!);
      // Only tens go on with ones. "Three five" and "3 and 5" are two numbers.
      const follows = count ? !digits && count.mod(10).equals(0) && value?.lt(10) : !groups.at(-1)?.lte(value ?? 0);
      if (!value || !follows) return undefined;
      hasDigits ||= !!digits;
      count = value.add(count ?? 0);
    }
    end = index + token.length;
  }
  // 三百五 may mean 350, as it is spoken.
  if (/[百千万萬亿億][1-9一二三四五六七八九]$/.test(text.slice(0, end))) return undefined;
  const value = take();
  return value && end > 0 ? { value, end } : undefined;
}
