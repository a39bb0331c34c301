// A workbook's sheets as their cells would be when pasted: as they are shown, with a tab between them.
import { type CellObject, CFB, type Range, read, SSF, utils, type WorkBook, type WorkSheet } from "@e965/xlsx";
import { strFromU8, strToU8, zipSync } from "fflate";
import { runInNewContext } from "node:vm";
import { UNREAD_MARK } from "../../engines/text.ts";
import { type Parts, unpack } from "./archive.ts";
import type { SheetText } from "./open_file.ts";
import { UnreadableFile } from "./refusal.ts";
import { firstRunLooks, htmlAsSeen, odsAsSeen, xlsxAsSeen } from "./runs.ts";
import { isHidden, isStruck, odsLooks, type SheetLooks, xlsxLooks } from "./unseen.ts";
import { markHalfRaised } from "./word/characters.ts";
import { xlsLooks } from "./xls_records.ts";
import { foldXml } from "./xml.ts";

const MAX_UNPACKED_BYTES = 2 * 1024 * 1024;
/** The formats that are not packed take more memory for their size. */
const MAX_PLAIN_BYTES = 1024 * 1024;
const MAX_CELLS = 50_000;
/** Many times what a sound workbook takes. */
const DEADLINE_MS = { least: 2000, perByte: 0.004 };
const WANTED_PARTS = /^(?!xl\/(?:drawings|charts|theme|calcChain)).*(?:\.xml|\.rels|^mimetype)$/;
const PARTS_WITH_TEXT = /^xl\/(?:sharedStrings|worksheets\/\w+)\.xml$/i;

/** `.xlsx` and `.ods`. */
export function zippedWorkbookSheets(bytes: Uint8Array, maxBytes: number): SheetText[] {
  const parts = unpack(bytes, WANTED_PARTS, MAX_UNPACKED_BYTES);
  const { "content.xml": content, "META-INF/manifest.xml": manifest, mimetype } = parts;
  if (content) {
    if (!mimetype || !strFromU8(mimetype).includes("spreadsheet")) throw new UnreadableFile({ code: "unknownFormat" });
    if (manifest && strFromU8(manifest).includes("encryption-data")) throw new UnreadableFile({ code: "locked" });
    checkRepeatedCells(content);
  }
  const textOf = (path: string): string => strFromU8(parts[path] ?? new Uint8Array());
  const looks = content ? odsLooks(textOf("content.xml")) : xlsxLooks(textOf);
  // The library would unpack without a limit, so it gets the parts stored as they are.
  return sheetsOf(zipSync(asSeen(parts, textOf), { level: 0 }), maxBytes, looks);
}

function asSeen(parts: Parts, textOf: (path: string) => string): Parts {
  if (parts["content.xml"]) return { ...parts, "content.xml": strToU8(odsAsSeen(textOf("content.xml"))) };
  const paths = Object.keys(parts).filter((path) => PARTS_WITH_TEXT.test(path));
  const firstRuns = firstRunLooks(textOf("xl/styles.xml"), paths.map(textOf));
  return { ...parts, ...Object.fromEntries(paths.map((path) => [path, strToU8(xlsxAsSeen(textOf(path), firstRuns))])) };
}

/** `.xls`. */
export function oldWorkbookSheets(bytes: Uint8Array, maxBytes: number): SheetText[] {
  checkPlainSize(bytes);
  const container = inTime(bytes, () => CFB.read(bytes, { type: "buffer" }));
  if (CFB.find(container, "EncryptedPackage")) throw new UnreadableFile({ code: "locked" });
  const cells = CFB.find(container, "Workbook")?.content;
  if (!cells) throw new UnreadableFile({ code: "unknownFormat" });
  const records = Uint8Array.from(cells), { sheets, hasTellingFont } = xlsLooks(records);
  // The file's other streams hold its author and the like, which the library reads without any bound.
  return sheetsOf(records, maxBytes, sheets, hasTellingFont);
}

export function markupSheets(markup: string, maxBytes: number): SheetText[] {
  checkPlainSize(markup);
  return sheetsOf(htmlAsSeen(markup.trim()), maxBytes);
}

/** The library loops for ever on some damaged files, and only a script's timeout can interrupt a loop. */
function inTime<T>({ length }: Uint8Array | string, work: () => T): T {
  return runInNewContext("work()", { work }, { timeout: Math.ceil(DEADLINE_MS.least + DEADLINE_MS.perByte * length) });
}

function checkPlainSize({ length }: Uint8Array | string): void {
  if (length > MAX_PLAIN_BYTES) throw new UnreadableFile({ code: "tooLarge", maxBytes: MAX_PLAIN_BYTES });
}

/** An `.ods` writes equal cells and rows once, with a count, so a few bytes can stand for a million cells. */
function checkRepeatedCells(content: Uint8Array): void {
  let [inRow, total] = [0, 0];
  foldXml(content, ({ name, attribute, text }) => {
    const repeats = (what: string): number => Math.max(parseInt(attribute(`number-${what}-repeated`) ?? "") || 1, 1);
    if (name === "other:table-cell" && (text || attribute("value-type"))) inRow += repeats("columns");
    if (name === "other:table-row") [inRow, total] = [0, total + inRow * repeats("rows")];
    if (total + inRow > MAX_CELLS) throw new UnreadableFile({ code: "tooManyCells" });
    // Any child shows that a cell is not empty.
    return ".";
  });
}

/**
 * Of an `.xls`, the library only tells which texts have runs: those without `r`. If `areRunsDoubtful`, any of them may
 * be partly raised, lowered or struck, and gets a mark.
 */
function sheetsOf(
  source: Uint8Array | string,
  maxBytes: number,
  looks: SheetLooks[] = [],
  areRunsDoubtful: boolean = false,
): SheetText[] {
  const type = typeof source === "string" ? "string" : "buffer";
  const { SheetNames, Sheets, Workbook, Strings = [] }: WorkBook & { Strings?: { t: string; r?: string }[] } = inTime(
    source,
    () => read(source, { type, raw: true, cellNF: true, cellHTML: false }),
  );
  const doubtful = new Set<unknown>(
    areRunsDoubtful ? Strings.filter(({ r }) => r === undefined).map(({ t }) => t) : [],
  );
  const shown = SheetNames.flatMap((name, index) => {
    if (Workbook?.Sheets?.[index]?.Hidden || looks[index]?.isHidden) return [];
    // The library leaves out a sheet that it cannot read.
    if (!Sheets[name]) throw new UnreadableFile({ code: "damaged" });
    return { name, cells: seenCells(Sheets[name], looks[index] ?? { columns: [], rows: [] }, doubtful) };
  });
  if (shown.flatMap(({ cells }) => cells).length > MAX_CELLS) throw new UnreadableFile({ code: "tooManyCells" });
  let room = maxBytes;
  const spend = (characters: number): void => {
    if ((room -= characters) < 0) throw new UnreadableFile({ code: "tooLarge", maxBytes });
  };
  return shown.map(({ name, cells }) => ({ name, text: pasted(cells, spend) })).filter(({ text }) => text);
}

interface PlacedCell {
  r: number;
  c: number;
  cell: CellObject;
}

function seenCells(sheet: WorkSheet, looks: SheetLooks, doubtful: Set<unknown>): PlacedCell[] {
  const merged = new Map(sheet["!merges"]?.map((area) => [utils.encode_cell(area.s), area]));
  return Object.keys(sheet).filter((key) => !key.startsWith("!")).flatMap((address) => {
    const [place, cell]: [Range["s"], CellObject] = [utils.decode_cell(address), sheet[address]];
    const { r, c } = place, area = merged.get(address) ?? { s: place, e: place };
    if (isHidden(looks, area)) return [];
    if (doubtful.has(cell.v)) return { r, c, cell: { ...cell, w: `${cell.v} ${UNREAD_MARK}` } };
    return isStruck(looks, area) ? [] : { r, c, cell };
  }).sort((one, other) => one.r - other.r || one.c - other.c);
}

/** A row keeps its number as a line, so that a message names the row. A column with nothing in it is left out. */
function pasted(cells: PlacedCell[], spend: (characters: number) => void): string {
  const used = [...new Set(cells.map(({ c }) => c))].sort((one, other) => one - other);
  const places = new Map(used.map((column, place) => [column, place]));
  let [text, row, place] = ["", 0, 0];
  for (const { r, c, cell } of cells) {
    const shown = markHalfRaised(cellText(cell)).replace(/[\t\r\n]+/g, " ").trim();
    if (!shown) continue;
    const [rows, tabs] = [r - row, places.get(c)! - (r > row ? 0 : place)];
    spend(rows + tabs + shown.length);
    text += "\n".repeat(rows) + "\t".repeat(tabs) + shown;
    [row, place] = [r, places.get(c)!];
  }
  return text;
}

/** Numbers and dates are written one way, whatever the language of the program that saved them. */
function cellText({ t: type, v: value, w: shown, z: format = "General" }: CellObject): string {
  if (type !== "n" || typeof value !== "number") return shown ?? `${value ?? ""}`;
  const signs = `${format}`.replace(/"[^"]*"|\[[^\]]*\]|\\./g, "");
  if (!SSF.is_date(`${format}`)) return SSF.format(format, value).replace(/(?<=\d),(?=\d{3})/g, "");
  if (!/[dy]/i.test(signs)) return SSF.format(signs.includes("AM") ? "h:mm AM/PM" : "h:mm", value);
  // A spreadsheet turns a typed 3/4 into a date without a year, and 3/40 into one without a day.
  return SSF.format(!/y/i.test(signs) ? "d-mmm" : !/d/i.test(signs) ? "mmm-yy" : "yyyy-mm-dd", value);
}
