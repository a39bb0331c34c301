// The looks that the library drops from an `.xls`, read from its records. The numbers are those of [MS-XLS].
import { append, type SheetLooks } from "./unseen.ts";

const RECORDS = { begin: 0x809, end: 0x0a, font: 0x31, format: 0xe0, columns: 0x7d, row: 0x208, numbers: 0xbd };
/** A formula, a shared text, a number, a text, a truth value and a short number. Each starts: row, column, format. */
const CELL_RECORDS = [0x06, 0xfd, 0x203, 0x204, 0x205, 0x27e];
const FONT = { flagsAt: 2, strikeFlag: 8, scriptAt: 8 };
/** Fonts are counted without this number. */
const MISSING_FONT = 4;
const COLUMNS = { flagsAt: 8, hiddenFlag: 1 };
const ROW = { flagsAt: 12, hiddenFlag: 0x20 };
/** A format and a number, for each cell of a record of several. */
const NUMBER_BYTES = 6;

export interface XlsLooks {
  sheets: SheetLooks[];
  /** Whether any font is raised, lowered or struck. */
  hasTellingFont: boolean;
}

export function xlsLooks(records: Uint8Array): XlsLooks {
  const looks: XlsLooks = { sheets: [], hasTellingFont: false };
  const [struckFonts, struckFormats]: [boolean[], boolean[]] = [[], []];
  let [rows, columns] = [new Map<number, SheetLooks["rows"][0]>(), [] as SheetLooks["columns"]];
  // The workbook's own part comes before its sheets, and a chart's lies within its sheet's.
  let [parts, depth] = [0, 0];
  for (let at = 4, size = 0; at <= records.length; at += size + 4) {
    const word = (offset: number): number => records[at + offset]! | records[at + offset + 1]! << 8;
    const row = (from = word(0)): SheetLooks["rows"][0] =>
      rows.get(from) ?? rows.set(from, { from, to: from + 1, cells: [] }).get(from)!;
    const addCell = (column: number, format: number): void => {
      if (struckFormats[format]) append(row().cells, { isStruck: true }, 1, column);
    };
    const type = word(-4);
    size = word(-2);
    if (type === RECORDS.begin) depth++;
    else if (type === RECORDS.end && --depth === 0) {
      if (parts++ > 0) looks.sheets.push({ columns, rows: [...rows.values()].sort((a, b) => a.from - b.from) });
      [rows, columns] = [new Map(), []];
    } else if (depth > 1) continue;
    else if (type === RECORDS.font) {
      if (struckFonts.length === MISSING_FONT) struckFonts.push(false);
      struckFonts.push((word(FONT.flagsAt) & FONT.strikeFlag) > 0);
      looks.hasTellingFont ||= struckFonts.at(-1)! || word(FONT.scriptAt) > 0;
    } else if (type === RECORDS.format) struckFormats.push(struckFonts[word(0)] ?? false);
    else if (type === RECORDS.row) row().isHidden = (word(ROW.flagsAt) & ROW.hiddenFlag) > 0;
    else if (type === RECORDS.columns) {
      append(columns, { isHidden: (word(COLUMNS.flagsAt) & COLUMNS.hiddenFlag) > 0 }, word(2) - word(0) + 1, word(0));
    } else if (CELL_RECORDS.includes(type)) addCell(word(2), word(4));
    else if (type === RECORDS.numbers) {
      for (let cell = 0; cell < size / NUMBER_BYTES - 1; cell++) addCell(word(2) + cell, word(4 + cell * NUMBER_BYTES));
    }
  }
  return looks;
}
