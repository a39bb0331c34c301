import { pattern, rewrite, type Rule } from "./rules.ts";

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

const FRACTION: Rule = [
  /\\[dt]?frac(?:\{([^{}]*)\}\{([^{}]*)\}|(\d)(\d))/g,
  (_, above, below, shortAbove, shortBelow) => {
    const parts = [above ?? shortAbove!, below ?? shortBelow!].map((part) => part.trim());
    // The space keeps a whole number before it apart, and makes it one number after a slash.
    return parts.every((part) => /^(?:\d+|□|\?|_+)$/.test(part))
      ? ` ${parts.join("/")}`
      : ` ((${parts.join(") ÷ (")}))`;
  },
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
const ANY_MARKUP = pattern`[|\\$#>\x60\]]|\*\*|\*$|${MARKS}`;

/** The line as it would be typed in plain text. */
export function withoutMarkup(line: string): string {
  return ANY_MARKUP.test(line) ? rewrite(line, MARKUP).trimEnd() : line;
}
