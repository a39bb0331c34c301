// Parts of a cell that are raised, lowered or struck. The library drops such styles, and would make 72 of 7².
import { UNREAD_MARK } from "../../engines/text.ts";
import { lowered, raised } from "./word/characters.ts";

/** What a style makes of a text. */
type Look = (text: string) => string;

export interface SharedText {
  t: string;
  r?: string;
}

const struck: Look = () => "";
const HTML_LOOKS: Record<string, Look> = { sup: raised, sub: lowered, s: struck, strike: struck, del: struck };
const XLS_FONT = { record: 0x31, flagsAt: 2, strikeFlag: 8, scriptAt: 8 };

/** Calls `note` with each tag's name and whole text, and gives each text the look that `note` last returned. */
function restyled(markup: string, note: (name: string, tag: string) => Look | undefined): string {
  let look: Look | undefined;
  return markup.replace(/<(\/?)(?:\w+:)?([\w-]*)[^<>]*>|[^<]+/g, (token, end, name) => {
    if (name === undefined) return look ? look(token) : token;
    look = note(end + name, token);
    return token;
  });
}

function attribute(tag: string, name: string): string | undefined {
  return new RegExp(`[\\s:]${name}=["']([^"']*)`).exec(tag)?.[1];
}

function xlsxLook(name: string, tag: string, earlier?: Look): Look | undefined {
  if (name === "strike" && !/["'](?:0|false)["']/.test(tag)) return struck;
  if (name !== "vertAlign" || earlier) return earlier;
  return tag.includes("superscript") ? raised : tag.includes("subscript") ? lowered : undefined;
}

/** Excel gives a text's first run no style of its own, but its cell's. This finds those, by their shared texts. */
export function firstRunLooks(styles: string, sheets: string[]): Map<number, Look> {
  const [fonts, formats]: [(Look | undefined)[], (Look | undefined)[]] = [[], []];
  let list = "";
  restyled(styles, (name, tag) => {
    if (/^\/?(?:fonts|cellXfs)$/.test(name)) list = name;
    else if (list === "fonts") fonts.push(name === "font" ? undefined : xlsxLook(name, tag, fonts.pop()));
    if (list === "cellXfs" && name === "xf") formats.push(fonts[Number(attribute(tag, "fontId"))]);
    return undefined;
  });
  const looks = new Map<number, Look>();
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

export function odsAsSeen(xml: string): string {
  const styles = new Map<string | undefined, Look>();
  const open: (Look | undefined)[] = [];
  let style: string | undefined;
  return restyled(xml, (name, tag) => {
    if (name === "style") style = attribute(tag, "name");
    const look = name === "text-properties" && odsLook(tag);
    if (look) styles.set(style, look);
    if (name === "span" && !tag.endsWith("/>")) open.push(styles.get(attribute(tag, "style-name")) ?? open.at(-1));
    if (name === "/span") open.pop();
    return open.at(-1);
  });
}

function odsLook(tag: string): Look | undefined {
  if (/line-through-(?:style|type)=["'](?!none)/.test(tag)) return struck;
  const position = attribute(tag, "text-position") ?? "";
  return /^(?:super|[1-9])/.test(position) ? raised : /^(?:sub|-)/.test(position) ? lowered : undefined;
}

export function htmlAsSeen(html: string): string {
  let look: Look | undefined;
  return restyled(html, (name) => {
    const plain = name.toLowerCase().replace("/", "");
    if (Object.hasOwn(HTML_LOOKS, plain) || plain === "td") look = name[0] === "/" ? undefined : HTML_LOOKS[plain];
    return look;
  });
}

/**
 * For an `.xls`, the library only tells which texts have runs: those without `r`. If the workbook has a font that is
 * raised, lowered or struck, any of them may use it, so this gives them a mark.
 */
export function xlsMarker(records: Uint8Array, texts: SharedText[]): Look {
  const view = new DataView(records.buffer, records.byteOffset, records.length);
  const { record, flagsAt, strikeFlag, scriptAt } = XLS_FONT;
  for (let at = 4; at < records.length; at += view.getUint16(at - 2, true) + 4) {
    const isFont = view.getUint16(at - 4, true) === record;
    if (!isFont || !(records[at + flagsAt]! & strikeFlag || records[at + scriptAt])) continue;
    const doubtful = new Set(texts.filter(({ r }) => r === undefined).map(({ t }) => t));
    return (text) => doubtful.has(text) ? `${text} ${UNREAD_MARK}` : text;
  }
  return (text) => text;
}
