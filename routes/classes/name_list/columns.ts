// Which columns of a table hold the names. A long class is often printed as two blocks of columns, side by side.
import { isGroupTitle, keyOf, type Role, rolesOf, type Row } from "./headings.ts";

/** The names are looked for in this many columns, and a column is judged by this many rows. */
const MAX_COLUMNS = 60;
const SAMPLE_ROWS = 200;
const SEX = /^[男女남여]$/;
const NAME_LIKE = /^\p{L}[^\d@/]+$/u;
const UNSPACED_SCRIPT = /^[\p{sc=Han}\p{sc=Hangul}]+$/u;
const HUNGARIAN_HEADING = /név$/;

/** The columns that give one name in each row. */
export type Block = Partial<Record<Role, number>> & { isFamilyFirst?: boolean };

export interface Layout {
  blocks: Block[];
  /** Two columns without headings were taken for a given name and a family name. */
  isOrderGuessed?: boolean;
  /** Further columns without headings that seem to hold names. */
  others?: number[];
}

export function isWholeName(cell: string): boolean {
  return cell.includes(" ") || (UNSPACED_SCRIPT.test(cell) && cell.length > 1);
}

/** A heading that comes again starts the next block. */
export function namedLayout(headings: Row, rows: Row[]): Layout {
  const blocks: Block[] = [{}];
  const seen = new Set<string>();
  for (const [column, role] of rolesOf(headings.slice(0, MAX_COLUMNS)).entries()) {
    // "Student" may head their numbers.
    if (!role || most(cellsOf(rows, column), (cell) => !/\p{L}{2}|\p{Lo}/u.test(cell))) continue;
    const key = keyOf(headings[column]!);
    if (seen.has(key) || (isGroupTitle(key) && seen.size > 0)) {
      blocks.push({});
      seen.clear();
    }
    seen.add(key);
    const block = blocks.at(-1)!;
    block[role] ??= column;
    block.isFamilyFirst ||= HUNGARIAN_HEADING.test(key);
  }
  return { blocks };
}

/** Groups side by side, each under its title. */
export function groupsLayout(titles: Row): Layout {
  return { blocks: titles.slice(0, MAX_COLUMNS).flatMap((title, column) => title ? { whole: column } : []) };
}

/** With no headings: the first column that holds different names, and the next if that one holds surnames. */
export function guessedLayout(rows: Row[]): Layout {
  const width = Math.min(rows.reduce((widest, row) => Math.max(widest, row.length), 0), MAX_COLUMNS);
  const columns = Array.from({ length: width }, (_, column) => column);
  const holdsNames = (column: number): boolean => {
    const cells = cellsOf(rows, column);
    return most(cells, (cell) => (NAME_LIKE.test(cell) || UNSPACED_SCRIPT.test(cell)) && !SEX.test(cell)) &&
      new Set(cells).size > cells.length / 2;
  };
  const holdsNumbers = (column: number): boolean => most(cellsOf(rows, column), (cell) => /^\d+[.)]?$/.test(cell));
  const named = columns.filter(holdsNames);
  const first = named[0] ?? 0;
  const block = guessedBlock(rows, first, named.includes(first + 1));
  const rest = named.filter((column) => !Object.values(block).includes(column));
  const isGrid = block.whole !== undefined &&
    columns.every((column) => most(cellsOf(rows, column), isWholeName) && named.includes(column));
  // A block that is numbered as the first one is, or a grid of nothing but names, goes on with the list.
  const start = Math.min(...Object.values(block) as number[]);
  const repeats = rest.filter((column) => isGrid || (holdsNumbers(start - 1) && holdsNumbers(column - 1)));
  const blocks = [block, ...repeats.map((column) => guessedBlock(rows, column, block.whole === undefined))];
  const used = blocks.flatMap(Object.values);
  return {
    blocks,
    isOrderGuessed: block.whole === undefined && !most(cellsOf(rows, first), (cell) => UNSPACED_SCRIPT.test(cell)),
    others: rest.filter((column) => !used.includes(column)),
  };
}

function guessedBlock(rows: Row[], first: number, isNextNamed: boolean): Block {
  // A Chinese or Korean family name is one character, on either side, and half a class may share it.
  const isUnspaced = (column: number, longest: number): boolean =>
    most(cellsOf(rows, column), (cell) => UNSPACED_SCRIPT.test(cell) && cell.length <= longest && !SEX.test(cell));
  if (isUnspaced(first, 1) && isUnspaced(first + 1, 2)) return { given: first + 1, family: first };
  const family = [first - 1, first + 1].find((column) => isUnspaced(first, 2) && isUnspaced(column, 1));
  if (family !== undefined) return { given: first, family };
  return isNextNamed && !most(cellsOf(rows, first), isWholeName)
    ? { given: first, family: first + 1 }
    : { whole: first };
}

function cellsOf(rows: Row[], column: number): string[] {
  return rows.slice(0, SAMPLE_ROWS).flatMap((row) => row[column] || []);
}

function most(cells: string[], test: (cell: string) => boolean): boolean {
  return cells.filter(test).length > cells.length / 2;
}

/** "Name" beside one of a name's two parts is the other part, unless it holds both. */
export function nameIn(row: Row, block: Block): string {
  const [given, family, whole] = [block.given, block.family, block.whole].map((column) => row[column ?? -1] ?? "") as [
    string,
    string,
    string,
  ];
  if (given && family) return joined(given, family, block);
  const part = given || family;
  const holdsBoth = whole.length > part.length &&
    (UNSPACED_SCRIPT.test(whole) ? whole.includes(part) : ` ${whole.replace(",", " ")} `.includes(` ${part} `));
  if (!part || !whole || holdsBoth) return whole || part;
  return given ? joined(given, whole, block) : joined(whole, family, block);
}

/** Chinese, Korean and Hungarian names have the family name first, and the first two have no space. */
function joined(given: string, family: string, { isFamilyFirst }: Block): string {
  if (UNSPACED_SCRIPT.test(given) && UNSPACED_SCRIPT.test(family)) return family + given;
  return isFamilyFirst ? `${family} ${given}` : `${given} ${family}`;
}
