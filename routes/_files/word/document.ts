// A Word file as the lines that a person sees on its pages. What cannot be put in a line leaves a mark, which is reported.
import { UNREAD_MARK } from "../../../engines/text.ts";
import { unpack } from "../archive.ts";
import { enclosing, foldXml, isOn, type XmlElement } from "../xml.ts";
import { isSymbolFont, lowered, markHalfRaised, raised, symbolOf } from "./characters.ts";
import { equationText } from "./equations.ts";
import { Fields, fieldText } from "./fields.ts";
import { Lists } from "./lists.ts";
import { Styles } from "./styles.ts";

const MAX_UNPACKED_BYTES = 8 * 1024 * 1024;
const WANTED_PARTS = /^word\/(?:(?:document|header|footer)\d*|styles|numbering)\.xml$/;
const MAX_MARGIN_CHARACTERS = 500;
/** Deleted and moved text, a drawing's copy for older programs, and pronunciations above a word. */
const IGNORED = ["del", "moveFrom", "other:Fallback", "rt", "sectPr"];
const HIDING = ["strike", "dstrike", "vanish"];
/** Text that is moved this many half points from its line looks raised or lowered. */
const MIN_SHIFT = 6;

/** What the elements inside a run stand for. Any other leaves the mark. */
const RUN_CONTENT = new Map(Object.entries({
  tab: "\t",
  ptab: "\t",
  br: "\n",
  cr: "\n",
  noBreakHyphen: "-",
  softHyphen: "",
  lastRenderedPageBreak: "",
  commentReference: "",
  delText: "",
}));

/** `margins` is what its headers and footers say, which is no part of its text. */
export function wordText(bytes: Uint8Array): { text: string; margins?: string } {
  const parts = unpack(bytes, WANTED_PARTS, MAX_UNPACKED_BYTES);
  const reader = new DocumentReader(new Styles(parts["word/styles.xml"]), parts["word/numbering.xml"]);
  const textsOf = (kind: RegExp): string[] =>
    Object.keys(parts).filter((path) => kind.test(path))
      .map((path) => foldXml(parts[path]!, (element) => reader.textOf(element), IGNORED).trimEnd());
  const text = textsOf(/document/)[0]!;
  const lines = [/header/, /footer/].flatMap(textsOf).flatMap((margin) => margin.split("\n"))
    .map((line) => line.replaceAll(UNREAD_MARK, "").replace(/\s+/g, " ").trim());
  // A page's number is not worth a word.
  const margins = [...new Set(lines)].filter((line) => /[^\d\s\p{P}]/u.test(line)).join(" · ");
  return { text, margins: margins.slice(0, MAX_MARGIN_CHARACTERS).toWellFormed() || undefined };
}

class DocumentReader {
  readonly #lists: Lists;
  readonly #fields = new Fields();

  constructor(readonly styles: Styles, lists?: Uint8Array) {
    this.#lists = new Lists(styles, lists);
  }

  textOf(element: XmlElement): string {
    const { name, parent, text, attribute } = element;
    if (parent!.name === "r" || parent!.name === "m:r") return this.#fields.take(this.#inRun(element));
    if (name.startsWith("m:")) return equationText(element);
    switch (name) {
      case "p":
        return this.#paragraph(element);
      case "tc":
        enclosing(element, "tr")?.parts.push(cellText(element));
        return "";
      case "tr":
        return rowText(element);
      case "txbxContent":
        // A box of words floats beside its paragraph. One that is empty, or holds just a number, may be part of a sum.
        enclosing(element, "p")?.parts.push(text);
        return /[\p{L}=+×÷]/u.test(text) ? " " : UNREAD_MARK;
      case "fldSimple":
        return fieldText(attribute("instr") ?? "", text);
      case "other:blip":
      case "other:imagedata":
        return UNREAD_MARK;
      case "other:rect":
        return isOn(attribute("hr")) ? "---" : text;
      case "altChunk":
      case "subDoc":
        return `${UNREAD_MARK}\n`;
      default:
        return text;
    }
  }

  #inRun(element: XmlElement): string {
    const [run, paragraph] = [element.parent!, enclosing(element, "p")];
    const setting = (name: string): string | undefined => this.styles.ofRun(run, paragraph, name);
    const text = this.#content(element, setting("rFonts"));
    if (text && HIDING.some((name) => isOn(setting(name)))) {
      paragraph?.settings.set("hasHiddenText", "");
      return "";
    }
    const shift = /^\d+$/.test(text) ? Number(setting("position")) : 0;
    if (setting("vertAlign") === "superscript" || shift >= MIN_SHIFT) return raised(text);
    if (setting("vertAlign") === "subscript" || shift <= -MIN_SHIFT) return lowered(text);
    // An underlined gap is room for an answer.
    return isOn(setting("u")) ? text.replace(/[^\S\n]{2,}|[\t\u3000]/g, "___") : text;
  }

  #content({ name, text, attribute }: XmlElement, font: string | undefined): string {
    switch (name) {
      case "t":
      case "m:t": {
        const line = text.replace(/[\r\n]/g, " ").replace(/[\u{1d400}-\u{1d7ff}]/gu, (sign) => sign.normalize("NFKC"));
        const symbols = isSymbolFont(font) ? /[\0-\xff\ue000-\uf8ff]/g : /[\ue000-\uf8ff]/g;
        return line.replace(symbols, (sign) => symbolOf(sign.charCodeAt(0), font));
      }
      case "instrText":
        return this.#fields.isOpen ? text : "";
      case "fldChar":
        return this.#fields.mark(attribute("fldCharType"));
      case "sym":
        return symbolOf(parseInt(attribute("char") ?? "", 16), attribute("font"));
      default:
        // A drawing has text only if it is a text box or a rule.
        return RUN_CONTENT.get(name) ?? (text || UNREAD_MARK);
    }
  }

  #paragraph(paragraph: XmlElement): string {
    const { settings, parts: boxes } = paragraph;
    const text = markHalfRaised(paragraph.text + this.#fields.closeAll());
    // With its end deleted or hidden, it runs on into the next.
    const runsOn = ["del", "moveFrom", "vanish"].some((name) => isOn(settings.get(`pPr/rPr/${name}`)));
    if (runsOn && !text.trim()) return boxes.join("");
    const setting = (name: string): string | undefined => this.styles.ofParagraph(paragraph, `pPr/numPr/${name}`);
    const label = this.#lists.nextLabel(setting("numId"), setting("ilvl"), settings.get("pPr/pStyle"));
    // A question that is struck out whole keeps its number from the others, and asks nothing.
    const isStruck = settings.has("hasHiddenText") && !text.trim();
    return `${isStruck ? "" : label + text}${runsOn ? ` ${UNREAD_MARK}` : ""}\n${boxes.join("")}`;
  }
}

/** A sign that spans two rows stands between fractions that are drawn with the table's lines. */
function cellText({ text, settings }: XmlElement): string {
  const isBetweenFractions = settings.get("tcPr/vMerge") === "restart" && /^[-+−–×x÷:=<>]$/.test(text.trim());
  return text.trim() + (isBetweenFractions ? UNREAD_MARK : "");
}

/** Cells of several lines, such as sums in columns, cannot share their lines with each other. */
function rowText({ parts: cells }: XmlElement): string {
  const tall = cells.filter((cell) => cell.includes("\n"));
  return `${cells.join(tall.length > 1 ? "\n\n" : "\t")}\n`;
}
