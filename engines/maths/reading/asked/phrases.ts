import { BLANK_PATTERN } from "../characters.ts";
import { pattern, rewrite, type Rule } from "../rules.ts";

// How sheets put a sum into words, in the five languages. Each rule rewrites one form, in plain characters, to signs.

const NUMBER = String.raw`\p{Sc}?-?\d(?:[\d.,'/ ]*\d)?%?`;

/** The places that a number is rounded to. */
const PLACES: [names: string, nearest: string][] = [
  ["nearest (?:ten thousand|10,?000)|[万萬]位|만의 자리까지|tízezres(?:ek)?re", "10000"],
  ["nearest thousandth|(?:3|three) (?:decimal places|d\\.?p)|千分位|三位小[数數]|소수 셋째 자리까지|ezredre", "0.001"],
  [
    "nearest (?:hundredth|0\\.01)|(?:2|two) (?:decimal places|d\\.?p)|百分位|[两兩二]位小[数數]|소수 둘째 자리까지|századra",
    "0.01",
  ],
  ["nearest (?:tenth|0\\.1)|(?:1|one) (?:decimal place|d\\.?p)|十分位|一位小[数數]|소수 첫째 자리까지|tizedre", "0.1"],
  ["nearest (?:thousand|1,?000)|千位|천의 자리까지|ezres(?:ek)?re", "1000"],
  ["nearest (?:hundred|100)|百位|백의 자리까지|százas(?:ok)?ra", "100"],
  ["nearest (?:ten|10)|十位|십의 자리까지|tízes(?:ek)?re", "10"],
  ["nearest (?:whole(?: number)?|one|unit|integer|1)|[个個]位|整[数數]|일의 자리까지|egészre", "1"],
];
const PLACE_NAMES = PLACES.map(([names, nearest]) => [pattern`(?<![\d.])(?:${names})(?!\d|[.,]\d)`, nearest] as const);
/** All else that a rounding question may say. Any other word might change it, as "down" does. */
const ROUNDING_WORDS = new RegExp(
  String
    .raw`\b(?:round(?:ed)?|off|to|the|is|az?)\b|kerekít\p{L}*|-[aeoö]?t\b|[把将將]|四[舍捨]五入|精[确確]|保留|[到至]|[을를]|반올림하여|나타내\p{L}*|${BLANK_PATTERN}|[()≈=:!]|[.,](?!\d)`,
  "giu",
);

const UNIT_NAMES = Object.entries({ millimet: "mm", centimet: "cm", kilomet: "km", met: "m", millilit: "ml", lit: "l" })
  .map(([name, unit]): Rule => [new RegExp(String.raw`\b${name}(?:re|er)s?\b`, "gi"), unit]);

const PROMPTS: Rule[] = [
  [
    pattern`^(?:(?:what(?: is|'s)|work out|calculate)(?: the value of)?|q(?:uestion)?(?=:)|simplify(?=.*[+×*÷])|how much is|compute|evaluate|complete|convert|solve(?: for [a-z]\b)?|fill in the (?:blank|gap)s?|find(?: the (?:missing number|answer)| (?:the value of )?[a-z](?=[:,]| if)| the value of)?(?: if)?)\b[:,.]? *`,
    "",
  ],
  [pattern`^(?:számold ki|számítsd ki|számolj|oldd meg|pótold|mennyi)(?: az eredménye?| az?\b)?[:,.!]? *`, ""],
  [
    /^(?:[请請]?[计計□]算|[竖豎直]式[计計]算|算一算|解方程式?|求|填空|比[较較]?大小|(?:다음을 )?계산(?:하시오|하세요|해 보세요)?)[:,.]? */,
    "",
  ],
  [
    / *(?:(?:的[结結]果|的值)?(?:等[于於]|是|得)(?:多少|[几幾])|的[结結]果|的值|(?:의 값)?[은는] 얼마\p{L}*|(?:의 값)?[을를] (?:계산|구)하\p{L}*|[은는](?=\?))[.?]?$/u,
    "",
  ],
  [pattern`[,.;] *(?:find|what is|solve for) [a-z][.?]?$|(?<=[\d)%²³\p{L}]) *[.?!]$`, ""],
  // As a spreadsheet's formula starts.
  [/^= ?(?=[\d(])/, ""],
];

const SIGNS_IN_WORDS: Rule[] = [
  [pattern`^(?:add|the (?:sum|total) of) (${NUMBER}) (?:and|to) (${NUMBER})`, "$1 + $2"],
  [pattern`^(?:subtract|take) (${NUMBER}) (?:away )?from (${NUMBER})$`, "$2 - $1"],
  [pattern`^(?:multiply|the product of) (${NUMBER}) (?:by|and) (${NUMBER})`, "$1 × $2"],
  [
    /^the difference between (\d+) and (\d+)$/i,
    (_, ...pair) => pair.slice(0, 2).sort((first, second) => Number(second) - Number(first)).join(" - "),
  ],
  [pattern`^divide (${NUMBER}) by (${NUMBER})`, "$1 ÷ $2"],
  [pattern`^double (${NUMBER})(?= *=|$)`, "$1 × 2"],
  [pattern`^(?:halve|half of) (${NUMBER})(?= *=|$)`, "$1 ÷ 2"],
  [pattern`^compare:? (${NUMBER}) (?:and|with) (${NUMBER})$`, "$1 □ $2"],
  [/\bplus\b|加上?|더하기/gi, "+"],
  [/\b(?:minus|take away)\b|[减減]去?|빼기/gi, "-"],
  [/\b(?:times|multiplied by)\b|乘以?|곱하기/gi, "×"],
  [/\bdivided by\b|除以|나누기/gi, "÷"],
  [/ squared\b|的平方|의 제곱/gi, "²"],
  [/ cubed\b|的立方|의 세제곱/gi, "³"],
  [/ ?per ?cent\b/gi, "%"],
  [/\bOF\b/gi, "of"],
  [pattern`^(${NUMBER}) ?(?:的|의|-n[ae]k(?: az?)?) ?(\d+\/\d+|[\d.,]+%)(?:-a| része)?(?= *=|$)`, "$2 of $1"],
  ...UNIT_NAMES,
  [/(?<=[\d_□] ?)h\b(?=.*min)|(?<=min.*[\d_□] ?)h\b/g, "hr"],
  [/\b(k?)(?:ilo)?gram(?:me)?s?\b/gi, (_, kilo) => kilo ? "kg" : "g"],
  [/(?<=\d ?[a-z]{1,7}) (?:to|into|in) (?=[a-z]{1,7}$)/, " = □ "],
  // A ring to write a sign in, typed as a letter or as dots.
  [/(?<=[\d)]) +(?:[Oo]|…+|\.{3,}) +(?=[\d(-])/, " □ "],
];

/** A letter where a number belongs, in an equation. Elsewhere an x multiplies. */
const LETTERS: Rule[] = [
  [/(?<=(?:^|[-+(=]) *\d+)(?![mglpct])[a-z](?= *(?:[-+=)]|$))/gi, " × □"],
  [/(?<=(?:^|[-+×*÷/:(=,;]|\bx ) *)[a-z](?= *(?:[-+×*÷/:)=]|x |$))/gi, "□"],
];

/** The question in signs alone, as far as its words are known ones. */
export function inSigns(text: string): string {
  const asked = rewrite(text, PROMPTS);
  const signs = rounding(asked) ?? rewrite(asked, SIGNS_IN_WORDS);
  return signs.includes("=") ? rewrite(signs, LETTERS) : signs;
}

/** What a text says to round to, such as `0.1` for "1 decimal place". A list of places gives several. */
export function placesIn(text: string): string[] {
  const places = PLACE_NAMES.filter(([names]) => names.test(text)).map(([, nearest]) => nearest);
  // "Nearest ten thousand" also names the tens, and 整数 alone only means whole numbers.
  if (!/nearest|decimal place|d\.?p\b|kerekít|四[舍捨]五入|精[确確]|保留|반올림/i.test(text)) return [];
  if (/(?:10|ten|hundred|tenth)(?:, | and | or )(?:the )?(?:nearest )?(?:10|hundred|thousand)/i.test(text)) {
    return [...places, ""];
  }
  return places[0] === "10000" ? places.slice(0, 1) : places;
}

function rounding(text: string): string | undefined {
  const place = PLACE_NAMES.find(([names]) => names.test(text));
  if (!place) return undefined;
  const [, asked = "", stated] = /^(\D*\d.*?)(?:[=≈:] *(\d[\d.,]*))? *\(? *\)?$/.exec(text.replace(place[0], " ")) ??
    [];
  const number = asked.replace(ROUNDING_WORDS, " ").trim();
  return /^-?\d[\d., ]*$/.test(number) ? `${number} ≈ ${stated ?? "□"} (${place[1]})` : undefined;
}
