// Parts of a cell that are raised, lowered or struck. The library drops such styles, and would make 72 of 7².
import { lowered, raised } from "./word/characters.ts";

/** What a style makes of a text. */
type Look = (text: string) => string;

export const struck: Look = () => "";
const plain: Look = (text) => text;
const HTML_LOOKS: Record<string, Look> = { sup: raised, sub: lowered, s: struck, strike: struck, del: struck };
const TAG_AND_TEXT = /(<(\/?)(?:\w+:)?([\w-]*)(?![\w-])[^<>]*>)([^<]*)/g;
/** In the tag of a web page's row or cell. Excel saves a hidden column as cells of no width. */
const HTML_UNSEEN = /display: *none|line-through|\shidden[\s=>]|\swidth=["']?0\b(?!\.)/i;
/** The pattern of each attribute that is asked for. Making one for every cell would take more memory than the cells. */
const ATTRIBUTES = new Map<string, RegExp>();

/** Calls `note` with each tag's name, the whole tag, the text that follows it, and where that text starts. */
export function eachTag(markup: string, note: (name: string, tag: string, text: string, at: number) => unknown): void {
  for (const { 1: tag, 2: end, 3: name, 4: text, index } of markup.matchAll(TAG_AND_TEXT)) {
    note(end! + name, tag!, text!, index + tag!.length);
  }
}

/** Gives each text the look that `note` returns for the tag before it. Only what changes is copied. */
function restyled(markup: string, note: (name: string, tag: string) => Look | undefined): string {
  let [done, upTo] = ["", 0];
  eachTag(markup, (name, tag, text, at) => {
    const look = note(name, tag);
    if (look && text) [done, upTo] = [done + markup.slice(upTo, at) + look(text), at + text.length];
  });
  return done + markup.slice(upTo);
}

export function attribute(tag: string, name: string): string | undefined {
  if (!ATTRIBUTES.has(name)) ATTRIBUTES.set(name, new RegExp(`[\\s:]${name}=["']([^"']*)`));
  return ATTRIBUTES.get(name)!.exec(tag)?.[1];
}

function xlsxLook(name: string, tag: string, earlier?: Look): Look | undefined {
  if (name === "strike" && !/["'](?:0|false)["']/.test(tag)) return struck;
  if (name !== "vertAlign" || earlier) return earlier;
  return tag.includes("superscript") ? raised : tag.includes("subscript") ? lowered : undefined;
}

/** The look of each of an `.xlsx`'s cell formats. */
export function xlsxCellLooks(styles: string): (Look | undefined)[] {
  const [fonts, formats]: [(Look | undefined)[], (Look | undefined)[]] = [[], []];
  let list = "";
  eachTag(styles, (name, tag) => {
    if (/^\/?(?:fonts|cellXfs)$/.test(name)) list = name;
    else if (list === "fonts") fonts.push(name === "font" ? undefined : xlsxLook(name, tag, fonts.pop()));
    if (list === "cellXfs" && name === "xf") formats.push(fonts[Number(attribute(tag, "fontId"))]);
  });
  return formats;
}

/** Excel gives a text's first run no style of its own, but its cell's. This finds those, by their shared texts. */
export function firstRunLooks(styles: string, sheets: string[]): Map<number, Look> {
  const [formats, looks] = [xlsxCellLooks(styles), new Map<number, Look>()];
  for (const sheet of sheets) {
    for (const [, cell, index] of sheet.matchAll(/<(?:\w+:)?c( [^<>]*)>\s*<(?:\w+:)?v>(\d+)/g)) {
      const look = formats[Number(attribute(cell!, "s"))];
      if (look && attribute(cell!, "t") === "s") looks.set(Number(index), look);
    }
  }
  return looks;
}

/** A sheet of an `.xlsx`, or its shared texts, with the runs as they look. */
export function xlsxAsSeen(xml: string, firstRuns: Map<number, Look>): string {
  let [index, look]: [number, Look?] = [-1];
  return restyled(xml, (name, tag) => {
    if (name === "si") index++;
    look = name === "r" ? firstRuns.get(index) : /^(?:rPr|\/r)$/.test(name) ? undefined : xlsxLook(name, tag, look);
    return name === "t" ? look : undefined;
  });
}

/** The look of each of an `.ods`'s styles that has one, by its name. */
export function odsStyles(xml: string): Map<string | undefined, Look> {
  const styles = new Map<string | undefined, Look>();
  let style: string | undefined;
  eachTag(xml, (name, tag) => {
    if (name === "style") style = attribute(tag, "name");
    const look = name === "text-properties" && odsLook(tag);
    if (look && style) styles.set(style, look);
  });
  return styles;
}

export function odsAsSeen(xml: string): string {
  const styles = odsStyles(xml);
  let open: (Look | undefined)[] = [];
  return restyled(xml, (name, tag) => {
    const look = (): Look | undefined => styles.get(attribute(tag, "style-name"));
    if (name === "table-cell") open = look() === struck && !tag.endsWith("/>") ? [struck] : [];
    if (name === "span" && !tag.endsWith("/>")) open.push(look() ?? open.at(-1));
    if (name === "/span" || name === "/table-cell") open.pop();
    return open.at(-1);
  });
}

function odsLook(tag: string): Look | undefined {
  if (/line-through-(?:style|type)=["'](?!none)/.test(tag)) return struck;
  const position = attribute(tag, "text-position") ?? "";
  if (/^(?:super|[1-9])/.test(position)) return raised;
  return /^(?:sub|-)/.test(position) ? lowered : tag.includes("line-through-") ? plain : undefined;
}

export function htmlAsSeen(html: string): string {
  let [look, isRowUnseen, isCellUnseen]: [Look?, boolean?, boolean?] = [];
  return restyled(html, (name, tag) => {
    const element = name.toLowerCase().replace("/", ""), isCell = element === "td" || element === "th";
    if (element === "tr") isRowUnseen = HTML_UNSEEN.test(tag);
    if (element === "tr" || isCell) isCellUnseen = HTML_UNSEEN.test(tag);
    if (Object.hasOwn(HTML_LOOKS, element) || isCell) look = name[0] === "/" ? undefined : HTML_LOOKS[element];
    return isRowUnseen || isCellUnseen ? struck : look;
  });
}
