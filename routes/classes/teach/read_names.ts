// Finds the pupils' names in a list as a teacher types it, or as a school's system or a spreadsheet saves it.
import { detect } from "chardet";
import { parse } from "csv-parse/sync";
import { tidyName } from "../names.ts";

export const MAX_LIST_BYTES = 200_000;

/** With no headings, the names are looked for in this many columns. */
const MAX_COLUMNS_SEARCHED = 20;

type Role = "given" | "family" | "whole";
type Row = string[];

const SEPARATORS = ["\t", ";", ",", "|", "，", "、"];
/** Headings, in lower case and without spaces or punctuation. */
const HEADINGS: Record<Role, RegExp> = {
  given:
    /^(pupils?|students?|childs?|legal|preferred)?((first|given|fore|christian)names?|first)$|^(keresztnév|utónév|vorname|prénom|nombre|名|名字|이름)$/,
  family:
    /^(pupils?|students?|childs?|legal|preferred)?((last|family|sur)names?|last)$|^(vezetéknév|családnév|családinév|nachname|nom|apellidos?|姓|姓氏|성)$/,
  whole:
    /^((pupil|student|child|learner)s?|children)?((full)?names?)?$|^(tanulók?|diákok?)?(teljes)?(név|neve|nevek)?$|^(学生|學生)?(姓名|名单|名單)?$|^(학생)?(성명|이름|명)$/,
};
/** A word that makes a line above the names a title. */
const TITLE =
  /\d|:$|\b(class|list|register|roster|pupils|students|year|grade)\b|osztály|névsor|[班级級]|名[单單]|학급|학년|명단|명렬/i;
const TOTAL = /^(total|összesen|[合总總][计計]|합계)\P{L}*\d\P{L}*$/iu;
const SEX = /^[男女남여]$/;
const NUMBERING = /^(?:[(（[#]?\d{1,3}\s*[.)）\]、:–-]\s*|\d{1,3}\s+|[-*•·–]\s+)(?=\p{L})/u;
const NAME_LIKE = /^\p{L}[^\d@/]+$/u;
const UNSPACED_SCRIPT = /^[\p{sc=Han}\p{sc=Hangul}]+$/u;

export type NameList =
  | { names: string[]; /** Lines above or below the names. */ leftOut: string[]; isOrderGuessed: boolean }
  | { problem: "notText" | "openQuote" };

export interface ListText {
  /** Undefined if the file is in no encoding that a list of names could be in. */
  text?: string;
  /** The encoding, unless it is Unicode. Names are little to go on, so it may be the wrong one. */
  guessed?: string;
}

export function decodeList(bytes: Uint8Array): ListText {
  const encoding = detect(bytes) ?? "UTF-8";
  try {
    const text = new TextDecoder(encoding).decode(bytes);
    return { text, guessed: /^(UTF|ASCII)/.test(encoding) ? undefined : encoding };
  } catch {
    return {};
  }
}

export function readNames(text: string | undefined): NameList {
  // deno-lint-ignore no-control-regex -- these mark a workbook, a Word file or a picture
  if (text === undefined || /[\0-\x08]/.test(text)) return { problem: "notText" };
  let rows: Row[];
  try {
    rows = rowsOf(text.replace(/^\uFEFF?(sep=.\s)?/, ""));
  } catch {
    return { problem: "openQuote" }; // with its rules relaxed, that is all that the parser refuses
  }
  // Names that were typed side by side.
  const [row = []] = rows;
  const isRun = rows.length === 1 && !rolesOf(row).some(Boolean) && (row.length > 2 || row.every(isWholeName));
  return listed(isRun ? row.map((cell) => [cell]) : rows);
}

function listed(rows: Row[]): NameList {
  const heading = rows.findIndex((row) => rolesOf(row).some(Boolean));
  const isTable = rows.filter((row) => filled(row) > 1).length > rows.length / 2;
  const isNumbered = rows.filter(([first]) => NUMBERING.test(first!)).length > rows.length / 2;
  const isFurniture = (row: Row): boolean =>
    isTable
      ? filled(row) === 1 && TITLE.test(row.join(""))
      : !NUMBERING.test(row[0]!) && (isNumbered || TITLE.test(row[0]!));
  // Only lines at the top can be titles, unless the names are plainly rows of a table or of a numbered list.
  const start = Math.max(heading + 1, rows.findIndex((row) => !isFurniture(row)));
  const isKept = (row: Row, index: number): boolean =>
    index >= start && `${row}` !== `${rows[heading]}` && !TOTAL.test(row.join(" ")) &&
    !((isTable || isNumbered) && isFurniture(row));
  const body = rows.filter(isKept).map((row) => row.map((cell) => cell.replace(NUMBERING, "")));
  const columns = heading >= 0 ? namedColumns(rolesOf(rows[heading]!)) : guessedColumns(body);
  const nameOf = (row: Row): string => joinParts(columns.map((column) => row[column] ?? ""));
  const leftOut = rows.filter((row, index) => index !== heading && !isKept(row, index)).concat(
    body.filter((row) => !nameOf(row)),
  );
  return {
    names: body.map(nameOf).filter(Boolean),
    leftOut: leftOut.map((row) => row.filter(Boolean).join(" ")),
    isOrderGuessed: heading < 0 && columns.length > 1 && !UNSPACED_SCRIPT.test(nameOf(body[0]!)),
  };
}

/** A list of names often has no separator at all, and a comma in one name does not make it a table. */
function rowsOf(text: string): Row[] {
  const lines = text.split(/[\r\n]+/).filter((line) => line.trim());
  const delimiter = SEPARATORS.find((sign) => {
    const split = lines.filter((line) => line.includes(sign));
    return split.length > lines.length / 2 || rolesOf(split[0]?.split(sign) ?? []).some(Boolean);
  });
  const rows: Row[] = parse(text, {
    delimiter: delimiter ?? "\t",
    record_delimiter: ["\r\n", "\n", "\r"],
    relax_column_count: true,
    relax_quotes: true,
  });
  return rows.map((row) => row.map(tidyName)).filter((row) => /[\p{L}\d]/u.test(row.join("")));
}

const filled = (row: Row): number => row.filter(Boolean).length;
const isWholeName = (cell: string): boolean => cell.includes(" ") || (UNSPACED_SCRIPT.test(cell) && cell.length > 1);

function rolesOf(row: Row): (Role | undefined)[] {
  const keys = row.map((cell) => cell.normalize("NFKC").toLowerCase().replace(/\(.*\)|\P{L}/gu, ""));
  // "Name:" with something beside it labels that, and heads no column.
  const isBare = (cell: string): boolean => !/\d/.test(cell) && !(cell.endsWith(":") && filled(row) > 1);
  return keys.map((key, column) =>
    key && isBare(row[column]!) ? (Object.keys(HEADINGS) as Role[]).find((role) => HEADINGS[role].test(key)) : undefined
  );
}

/** The given name's column comes first. "Name" beside one of the two parts is the other part. */
function namedColumns(roles: (Role | undefined)[]): number[] {
  const [given, family, whole] = (["given", "family", "whole"] as const).map((role) => roles.indexOf(role)) as [
    number,
    number,
    number,
  ];
  const parts = given >= 0 && family >= 0 ? [given, family] : given >= 0 ? [given, whole] : [whole, family];
  return parts.filter((column) => column >= 0);
}

/** With no headings: the first column that holds different names, and the next if that one holds surnames. */
function guessedColumns(rows: Row[]): number[] {
  const width = Math.min(rows.reduce((most, row) => Math.max(most, row.length), 0), MAX_COLUMNS_SEARCHED);
  const cellsOf = (column: number): string[] => rows.map((row) => row[column] ?? "");
  const most = (cells: string[], test: (cell: string) => boolean): boolean =>
    cells.filter(test).length > cells.length / 2;
  const holdsNames = (column: number): boolean =>
    most(cellsOf(column), (cell) => NAME_LIKE.test(cell) || UNSPACED_SCRIPT.test(cell)) &&
    new Set(cellsOf(column)).size > rows.length / 2;
  const first = Array.from({ length: width }, (_, column) => column).find(holdsNames) ?? 0;
  // A Chinese or Korean family name is one character, on either side, and half a class may share it.
  const isUnspaced = (column: number, longest: number): boolean =>
    most(cellsOf(column), (cell) => UNSPACED_SCRIPT.test(cell) && cell.length <= longest && !SEX.test(cell));
  if (isUnspaced(first, 1) && isUnspaced(first + 1, 2)) return [first + 1, first];
  const family = [first - 1, first + 1].find((column) => isUnspaced(first, 2) && isUnspaced(column, 1));
  if (family !== undefined) return [first, family];
  return !most(cellsOf(first), isWholeName) && holdsNames(first + 1) ? [first, first + 1] : [first];
}

/** A Chinese or Korean name is written family name first, with no space. */
function joinParts([given = "", family = ""]: string[]): string {
  if (UNSPACED_SCRIPT.test(given) && UNSPACED_SCRIPT.test(family)) return family + given;
  return family === "" || given.includes(family) && given.includes(" ") ? given : `${given} ${family}`.trim();
}
