// What a workbook holds and nobody reads: hidden sheets, rows and columns, and cells that are struck out whole.
// The library tells of only some of these, so each format's own markup or records are gone through.
import { type Range, utils } from "@e965/xlsx";
import { attribute, eachTag, odsStyles, struck, xlsxCellLooks } from "./runs.ts";

/** Neighbouring rows, columns or cells that look alike. `to` is the first place after them. */
export interface Span {
  from: number;
  to: number;
  isHidden?: boolean;
  isStruck?: boolean;
}

/** Each list is in order. */
export interface SheetLooks {
  isHidden?: boolean;
  columns: Span[];
  rows: (Span & { cells: Span[] })[];
}

/** `area` is one cell, or several that are merged, which show as long as one of their ends does. */
export function isHidden({ rows, columns }: SheetLooks, { s: start, e: end }: Range): boolean {
  return [start, end].every(({ r }) => spanAt(rows, r)?.isHidden) ||
    [start, end].every(({ c }) => spanAt(columns, c)?.isHidden);
}

export function isStruck({ rows, columns }: SheetLooks, { s: { r, c } }: Range): boolean {
  const row = spanAt(rows, r);
  return spanAt(row?.cells ?? [], c)?.isStruck ?? row?.isStruck ?? spanAt(columns, c)?.isStruck ?? false;
}

function spanAt<S extends Span>(spans: S[], place: number): S | undefined {
  for (let [low, high] = [0, spans.length]; low < high;) {
    const middle = (low + high) >> 1, span = spans[middle]!;
    if (place < span.from) high = middle;
    else if (place >= span.to) low = middle + 1;
    else return span;
  }
}

/** Adds `count` places, by default right after the last. */
export function append<S extends Span>(spans: S[], looks: Omit<S, "from" | "to">, count = 1, from?: number): void {
  from ??= spans.at(-1)?.to ?? 0;
  spans.push(Object.assign({ from, to: from + count }, looks) as S);
}

/** In the order of the workbook's sheets. */
export function xlsxLooks(textOf: (path: string) => string): SheetLooks[] {
  const [paths, ids, withRuns] = [new Map<unknown, string>(), [] as unknown[], new Set<number>()];
  eachTag(textOf("xl/_rels/workbook.xml.rels"), (_, tag) => {
    paths.set(attribute(tag, "Id"), `xl/${attribute(tag, "Target")?.replace(/^\/(?:xl\/)?/, "")}`);
  });
  eachTag(textOf("xl/workbook.xml"), (name, tag) => name === "sheet" && ids.push(attribute(tag, "id")));
  let texts = 0;
  eachTag(textOf("xl/sharedStrings.xml"), (name) => name === "si" ? texts++ : name === "r" && withRuns.add(texts - 1));
  const formats = xlsxCellLooks(textOf("xl/styles.xml")), read = new Map<string, SheetLooks>();
  return ids.map((id) => {
    const path = paths.get(id) ?? "";
    if (!read.has(path)) read.set(path, xlsxSheet(textOf(path), (format) => formats[format] === struck, withRuns));
    return read.get(path)!;
  });
}

/** A text in several runs has a style for each, so its cell's does not strike all of it. */
function xlsxSheet(xml: string, strikes: (format: number) => boolean, withRuns: Set<number>): SheetLooks {
  const { columns, rows }: SheetLooks = { columns: [], rows: [] };
  let isShared = false;
  eachTag(xml, (name, tag, text) => {
    const number = (name: string): number => Number(attribute(tag, name));
    const cells = rows.at(-1)?.cells ?? [];
    if (name === "col" || name === "row") {
      const isHidden = /^(?:1|true)$/.test(attribute(tag, "hidden") ?? "") || number("ht") === 0 ||
        number("width") === 0;
      if (name === "col") append(columns, { isHidden }, number("max") - number("min") + 1, number("min") - 1);
      else append(rows, { isHidden, cells: [] }, 1, number("r") ? number("r") - 1 : undefined);
    } else if (name === "/row") joinSeenRow(rows);
    else if (name === "c") {
      const address = attribute(tag, "r");
      append(cells, { isStruck: strikes(number("s")) }, 1, address ? utils.decode_cell(address).c : undefined);
      isShared = attribute(tag, "t") === "s";
    } else if (cells.length > 0 && (name === "rPr" || (name === "v" && isShared && withRuns.has(Number(text))))) {
      cells.at(-1)!.isStruck = false;
    }
  });
  return { columns, rows };
}

/** Neighbouring rows in which all is seen become one span, so that a long sheet takes little memory. */
function joinSeenRow(rows: SheetLooks["rows"]): void {
  const [before, row] = [rows.at(-2), rows.at(-1)];
  if (!row || row.isHidden || row.cells.some(({ isStruck }) => isStruck)) return;
  row.cells = [];
  if (before?.cells.length === 0 && !before.isHidden) before.to = rows.pop()!.to;
}

export function odsLooks(xml: string): SheetLooks[] {
  const [styles, hiddenSheets, sheets] = [odsStyles(xml), new Set<unknown>(), [] as SheetLooks[]];
  let [style, hasOwnStyle]: [string?, boolean?] = [];
  eachTag(xml, (name, tag) => {
    if (name === "style") style = attribute(tag, "name");
    if (name === "table-properties" && attribute(tag, "display") === "false") hiddenSheets.add(style);
    if (name === "table") {
      sheets.push({ isHidden: hiddenSheets.has(attribute(tag, "style-name")), columns: [], rows: [] });
    }
    const { columns = [], rows = [] } = sheets.at(-1) ?? {}, cells = rows.at(-1)?.cells ?? [];
    // `odsAsSeen` strikes such a cell run by run.
    if (name === "span" && hasOwnStyle && cells.length > 0) cells.at(-1)!.isStruck = false;
    if (!/^(?:covered-)?table-(?:column|row|cell)$/.test(name)) return;
    const isCell = name.endsWith("cell"), cellStyle = attribute(tag, isCell ? "style-name" : "default-cell-style-name");
    const looks = {
      isHidden: /^(?:collapse|filter)$/.test(attribute(tag, "visibility") ?? ""),
      isStruck: cellStyle === undefined ? undefined : styles.get(cellStyle) === struck,
    };
    const count = Number(attribute(tag, "number-(?:columns|rows)-repeated")) || 1;
    if (name === "table-row") append(rows, { ...looks, cells: [] }, count);
    else append(isCell ? cells : columns, looks, count);
    hasOwnStyle = cellStyle !== undefined;
  });
  return sheets;
}
