// Finds the pupils' names in a list as a teacher types it, or as a school's system or a spreadsheet saves it.
import { groupsLayout, guessedLayout, isWholeName, type Layout, namedLayout, nameIn } from "./columns.ts";
import { countFilled, isGroupTitle, isSummary, isTitle, keyOf, rolesOf, type Row } from "./headings.ts";
import { rowsOf } from "./rows.ts";

export const MAX_LIST_BYTES = 256 * 1024;

const NUMBERING = /^(?:[(（[#]?\d{1,3} ?[.)）\]、:–-] ?|\d{1,3} |[-*•·–] )(?=\p{L})/u;

export interface NameList {
  names: string[];
  /** Each row that gave no name and is not the headings, and each cell of a further column that may hold names. */
  leftOut: string[];
  isOrderGuessed?: boolean;
  /** Whether the names came from several blocks of columns. */
  hasBlocks?: boolean;
}

export function readNames(text: string): NameList | "openQuote" {
  let rows: Row[];
  try {
    rows = rowsOf(text);
  } catch {
    return "openQuote"; // with its rules relaxed, that is all that the parser refuses
  }
  // Names that were typed side by side.
  const [row = []] = rows;
  const isRun = rows.length === 1 && !rolesOf(row).some(Boolean) && (row.length > 2 || row.every(isWholeName));
  return listed(isRun ? row.filter(Boolean).map((cell) => [cell]) : rows);
}

/** Rows under one row of headings, or under none. */
interface Table {
  headings?: Row;
  /** In place of headings, the titles of groups that stand side by side. */
  titles?: Row;
  rows: Row[];
}

function listed(rows: Row[]): NameList {
  const list: NameList = { names: [], leftOut: [] };
  const leaveOut = (row: Row): number => list.leftOut.push(row.filter(Boolean).join(" "));
  const signatures = rows.map(signatureOf);
  const heading = signatures.findIndex(Boolean);
  const isTable = rows.filter((row) => countFilled(row) > 1).length > rows.length / 2;
  const isNumbered = rows.filter(([first]) => NUMBERING.test(first!)).length > rows.length / 2;
  const isFurniture = (row: Row): boolean =>
    isTable && !isNumbered
      ? countFilled(row) === 1 && isTitle(row.join(""))
      : !row.some((cell) => NUMBERING.test(cell)) && (isNumbered || isTitle(row.join("")));
  // Only lines at the top can be titles, unless the names are plainly rows of a table or of a numbered list.
  const start = heading >= 0 ? heading : rows.findIndex((row) => !isFurniture(row));
  const isOfTitles = (row: Row): boolean => row.every((cell) => !cell || isGroupTitle(cell));
  // A list of nothing but "Team 1" and "Team 2" names those who take part.
  const hasTitles = !rows.every((row, index) => index <= heading || isOfTitles(row));
  const tables: Table[] = [{ rows: [] }];
  for (const [index, row] of rows.entries()) {
    // The headings may come again on each page, or above each group.
    if (heading >= 0 && signatures[index] === signatures[heading]) tables.push({ headings: row, rows: [] });
    else if (hasTitles && isOfTitles(row)) {
      leaveOut(row);
      if (countFilled(row) > 1 && index > heading && !tables.at(-1)!.headings) tables.push({ titles: row, rows: [] });
    } else if (index < start || ((isTable || isNumbered) && isFurniture(row))) leaveOut(row);
    else tables.at(-1)!.rows.push(row.map((cell) => cell.replace(NUMBERING, "")));
  }

  for (const { headings, titles, rows } of tables) {
    const layout: Layout = headings ? namedLayout(headings, rows) : titles ? groupsLayout(titles) : guessedLayout(rows);
    const found = layout.blocks.map((block) => rows.map((row) => nameIn(row, block)));
    const isName = (name: string): boolean =>
      (isTable ? /\p{L}/u.test(name) : name !== "") && !isSummary(name) && !(hasTitles && isGroupTitle(name));
    for (const name of found.flat()) if (isName(name)) list.names.push(name);
    for (const [index, row] of rows.entries()) {
      if (!found.some((names) => isName(names[index]!))) leaveOut(row);
      else for (const column of layout.others ?? []) if (row[column]) leaveOut([row[column]]);
    }
    list.isOrderGuessed ||= rows.length > 0 && layout.isOrderGuessed;
    list.hasBlocks ||= layout.blocks.length > 1;
  }
  return list;
}

/** The same for rows that have the same headings of names, in any order. Empty for a row that has none. */
function signatureOf(row: Row): string {
  return [...new Set(rolesOf(row).flatMap((role, column) => role ? keyOf(row[column]!) : []))].sort().join();
}
