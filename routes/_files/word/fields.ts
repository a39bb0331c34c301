// A field is an instruction, such as `EQ \f(1,2)`, and perhaps the result that Word last showed for it.
import { MAX_LINE_CHARACTERS, plainFraction } from "../../../engines/maths/mod.ts";
import { UNREAD_MARK } from "../../../engines/text.ts";
import { UnreadableFile } from "../refusal.ts";
import { raised, symbolOf } from "./characters.ts";

const MAX_NESTED_FIELDS = 20;
/** Those that draw nothing, or nothing that belongs to a question. */
const UNSEEN = /^(?:XE|TC|TA|RD|SET|ASK|ADVANCE|PRIVATE|PAGE|NUMPAGES|)$/;
const PART = String.raw`((?:[^\\(),;]|\([^\\(),;]*\))*)`;
const FRACTION = new RegExp(String.raw`\\f ?\(${PART}[,;]${PART}\)`, "gi");

/** The forms of an `EQ` field that sheets use. */
const EQUATION_FORMS: [RegExp, (...groups: string[]) => string][] = [
  [/\\\* *(?:"[^"]*"|\w+)/g, () => ""],
  // A character with its pronunciation above it, and a number in a ring.
  [/\\o ?\\a[dclr]\(\\s\\up ?\d+\([^()]*\)[,;]([^()]*)\)/gi, (_, base) => base],
  [/\\o ?\\ac\(○[,;](\d+)\)/gi, (_, number) => `(${number})`],
  [/\\s\\up ?\d*\((\d+)\)/gi, (_, digits) => raised(digits)],
  [/\\x ?\( *\)/gi, () => "□"],
  [FRACTION, (_, above, below) => `${plainFraction(above, below)} `],
];

/** What a field shows on the page. */
export function fieldText(instruction: string, result: string): string {
  const [, word = "", rest = ""] = /^\s*([a-z]+|\S?)(.*)$/is.exec(instruction)!;
  const kind = word.toUpperCase();
  if (kind === "EQ") {
    if (rest.length > MAX_LINE_CHARACTERS) return UNREAD_MARK;
    const text = EQUATION_FORMS.reduce((plain, [form, replace]) => plain.replace(form, replace), rest.trim());
    return text.includes("\\") ? UNREAD_MARK : text;
  }
  if (kind === "SYMBOL") return symbolOf(Number(/\w+/.exec(rest)?.[0]), /\\f "?([^"\\]+)/.exec(rest)?.[1]?.trim());
  if (kind === "FORMCHECKBOX") return "□";
  if (kind === "FORMTEXT") return result.trim() || "___";
  return result || (UNSEEN.test(kind) ? "" : UNREAD_MARK);
}

/** Follows the fields that are open. Their marks stand among the runs of text, and may nest. */
export class Fields {
  readonly #open: { instruction: string; result?: string }[] = [];

  get isOpen(): boolean {
    return this.#open.length > 0;
  }

  /** Takes a `begin`, `separate` or `end`, and gives the text of a field that ends. */
  mark(type: string | undefined): string {
    const field = this.#open.at(-1);
    if (type === "begin" && this.#open.push({ instruction: "" }) > MAX_NESTED_FIELDS) {
      throw new UnreadableFile({ code: "damaged" });
    }
    if (field && type === "separate") field.result = "";
    if (!field || type !== "end") return "";
    this.#open.pop();
    return fieldText(field.instruction, field.result ?? "");
  }

  /** Keeps a text that belongs to an open field, and gives back any other. */
  take(text: string): string {
    const field = this.#open.at(-1);
    if (!field) return text;
    field[field.result === undefined ? "instruction" : "result"] += text;
    return "";
  }

  /** A field that outlasts its paragraph, such as a table of contents, is shown as its result stands. */
  closeAll(): string {
    let text = "";
    while (this.isOpen) text = this.take(this.mark("end"));
    return text;
  }
}
