import { pattern, rewrite, type Rule } from "../rules.ts";

// What a sheet's format adds to its lines: Markdown, LaTeX, a table's cells, and the marks that a question is worth.

const LATEX_SIGNS: Record<string, string> = {
  times: "×",
  cdot: "×",
  div: "÷",
  approx: "≈",
  square: "□",
  Box: "□",
  bigcirc: "○",
  pounds: "£",
  lt: "<",
  gt: ">",
  quad: " ",
  qquad: " ",
  item: "•",
  left: "",
  right: "",
};
const MARKS = String.raw`(?:marks?|points?|pts?|pont|分|점)`;

/** A fraction that was set one part above the other. The space keeps a whole number before it apart. */
export function plainFraction(above: string, below: string): string {
  const parts = [above, below].map((part) => part.trim() || "□");
  return parts.every((part) => /^(?:\d+|□|\?|_+|[(（]\s*[)）])$/.test(part))
    ? ` ${parts.join("/")}`
    : ` ((${parts.join(") ÷ (")}))`;
}

const FRACTION: Rule = [
  /\\[dt]?frac(?:\{([^{}]*)\}\{([^{}]*)\}|(\d)(\d))/g,
  (_, above, below, shortAbove, shortBelow) => plainFraction(above ?? shortAbove!, below ?? shortBelow!),
];

const MARKUP: Rule[] = [
  // A pair of dollar signs hugs its formula, as two prices never do.
  [
    /(?<!\\)\$\$?(?=\S)([^$]*[^$\s\\+\-=])\$\$?(?![\d_□])|(?<!\\)\$\$?(?=\S)([^$]*[^$\s\\]|[^$]*\\[^$]*)\$\$?(?=\s*$|\s+[^\d\s])/g,
    "$1$2",
  ],
  [/\\[()[\]]|\\\\\s*$|`/g, ""],
  [/\\(?:underline|rule|hspace|boxed)(?:\{(?:[^{}\d]*|[\d.]+[a-z]{2}|\\\w+\{[^{}]*\})\})+/g, "___"],
  [/\\(?:text|textbf|mathrm|mathbf|boxed|(?:sub)?section\*?|title)\{([^{}]*)\}/g, "$1"],
  [/\\([A-Za-z]+)/g, (command, name) => Object.hasOwn(LATEX_SIGNS, name) ? LATEX_SIGNS[name]! : command],
  [/\^\{(\d+)\}/g, "^$1"],
  FRACTION,
  FRACTION,
  [/([⁰¹²³⁴-⁹]+) ?[/⁄] ?([₀-₉]+)/g, (_, above, below) => ` ${above}/${below}`.normalize("NFKC")],
  [/\\[,;! ]/g, " "],
  [/(?<![*\d)])\*\*(?=[^\s*])(.*?[^\s*])\*\*(?![*\d(])/g, "$1"],
  [/(?<=^|^\S+ )\*(?=[^\s*])([^*]+)(?<=\S)\*$/, "$1"],
  [/\\([_*%$.#+-])/g, "$1"],
  [/^\s*(?:#{1,6} +|> +(?=\S+ ))/, ""],
  [/^(\s*[-*] )\[[ x]\] /, "$1"],
  [
    /^\s*\|(.*?)\|?\s*$/,
    (_, row) => /^[-:| ]*$/.test(row) ? "---" : row.split("|").map((cell) => cell.trim()).join("\t"),
  ],
  [pattern`[(（[]\s*\d{1,2} ?${MARKS}\s*[)）\]]|(?<=[=_?]\s+)\[\d\]\s*$`, ""],
];
const ANY_MARKUP = pattern`[|\\$#>\x60\]₀-₉]|\*\*|\*$|${MARKS}`;

/** The line as it would be typed in plain text. */
export function withoutMarkup(line: string): string {
  return ANY_MARKUP.test(line) ? rewrite(line, MARKUP).trimEnd() : line;
}
