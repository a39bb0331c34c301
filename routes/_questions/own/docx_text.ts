// A Word document as the lines that a teacher would have typed. Plain text would lose what these keep:
// the numbers of a list, a raised exponent, an underlined gap, a table's rows and an equation.

/** A part of a document, as mammoth reads it. */
export interface Element {
  type: string;
  children?: Element[];
  value?: string;
  numbering?: { isOrdered: boolean; level: string } | null;
  verticalAlignment?: string;
  isUnderline?: boolean;
}

/** What the tags of Word's equations become. Those that the reader has no rule for leave a sign that it reports. */
const EQUATION_TAGS: Record<string, string> = {
  num: "\\frac{",
  "/num": "}",
  den: "{",
  "/den": "}",
  sup: "^{",
  "/sup": "}",
  d: "(",
  "/d": ")",
  rad: "√",
  ...Object.fromEntries(["sub", "nary", "m", "acc", "bar", "eqArr"].map((tag) => [tag, "§"])),
};

/** mammoth leaves equations out, so each becomes a run of LaTeX first. */
export function equationsAsText(xml: string): string {
  return xml.replace(/<\/?m:oMathPara\b[^>]*>/g, "").replace(/<m:oMath[ >].*?<\/m:oMath>/gs, (equation) => {
    const latex = equation.replace(
      /<(\/?)(\w+):(\w+)[^>]*>/g,
      (_, end, prefix, tag) => prefix === "m" ? EQUATION_TAGS[end + tag] ?? "" : "",
    );
    return `<w:r><w:t xml:space="preserve">${latex}</w:t></w:r>`;
  });
}

export function plainText(document: Element): string {
  /** How many items of a list have been seen at each depth. */
  const counts: number[] = [];
  const label = ({ numbering }: Element): string => {
    if (!numbering) return "";
    if (!numbering.isOrdered) return "• ";
    const depth = Number(numbering.level);
    counts.length = depth + 1;
    counts[depth] = (counts[depth] ?? 0) + 1;
    return depth === 0 ? `${counts[depth]}. ` : `(${counts[depth]}) `;
  };
  const inside = ({ children = [] }: Element): string[] => children.map(textOf);

  function textOf(element: Element): string {
    switch (element.type) {
      case "text":
        return element.value!;
      case "tab":
        return "\t";
      case "break":
        return "\n";
      case "image":
        return "▣";
      case "paragraph":
        return `${label(element)}${inside(element).join("")}\n`;
      case "tableRow": {
        // A cell of several lines, such as a sum in columns, cannot share its rows with the next.
        const cells = inside(element).map((cell) => cell.trim());
        return `${cells.join(cells.some((cell) => cell.includes("\n")) ? "\n\n" : "\t")}\n`;
      }
      case "run": {
        const text = inside(element).join("");
        if (element.verticalAlignment === "superscript" && /^\d+$/.test(text)) return `^${text}`;
        return element.isUnderline && /^\s+$/.test(text) && text !== " " ? "___" : text;
      }
      default:
        return inside(element).join("");
    }
  }
  // Word may split an exponent's digits over several runs.
  return textOf(document).replace(/(?<=\^\d)\^/g, "");
}
