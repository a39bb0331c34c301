import { parse } from "csv-parse/sync";
import { UNREAD_MARK } from "../../../engines/text.ts";
import { tidyName } from "../names.ts";
import { isGroupTitle, rolesOf, type Row } from "./headings.ts";

const SEPARATORS = ["\t", ";", ",", "|", "，", "、"];
/** The gap before the next number of a list that is typed in two columns. */
const GAP_BEFORE_NUMBER = /(?<=\p{L}) {2,}(?=\d{1,3}[.)、])/gu;
/** Chinese and Korean names hold no spaces, so spaces may part them. Two words may still be one Japanese name. */
const SPACED_NAMES = /^[\p{sc=Han}\p{sc=Hangul}]{2,4}(?: [\p{sc=Han}\p{sc=Hangul}]{2,4}){2,}$/u;
/** Such as `Red table: Ida, Jon, Kit`. */
const LABELLED_LINE = /^([^:：,;\t\r\n"]+)[:：]([^\t\r\n"]*)$/gm;
const QUOTED = /^["“„'‘]+([^"“„'‘](?:.*[^"”“'’])?)["”“'’]+$/;
const MAX_QUOTED_CHARACTERS = 200;

/** A list's rows that have something in them. It throws for a quotation mark that is never closed. */
export function rowsOf(list: string): Row[] {
  const text = withGroupsUnfolded(list.replace(/^\uFEFF?("?sep=."?\s)?/, "").replaceAll(UNREAD_MARK, ""))
    .replace(GAP_BEFORE_NUMBER, "\t");
  const rows: Row[] = parse(text, {
    delimiter: separatorOf(text.split(/[\r\n]+/).filter((line) => line.trim())),
    record_delimiter: ["\r\n", "\n", "\r"],
    ltrim: true,
    relax_column_count: true,
    relax_quotes: true,
  });
  return rows.map((row) => row.map((cell) => unquoted(tidyName(cell))))
    .flatMap((row) => row.length === 1 && SPACED_NAMES.test(row[0]!) ? row[0]!.split(" ").map((name) => [name]) : [row])
    .filter((row) => /[\p{L}\d]/u.test(row.join("")));
}

/** Groups that are typed one a line get a line for each name. One such line alone is a title: `Class 4: Mrs Lee`. */
function withGroupsUnfolded(text: string): string {
  let groups = 0;
  const unfolded = text.replace(LABELLED_LINE, (line, label, names) => {
    if (!isGroupTitle(label)) return line;
    groups++;
    return [label, ...names.split(/[,;，、]/)].join("\n");
  });
  return groups > 1 ? unfolded : text;
}

/** The headings show the separator. Without them, a comma in one name does not make a list a table. */
function separatorOf(lines: string[]): string {
  for (const line of lines) {
    const sign = SEPARATORS.find((sign) => line.includes(sign) && rolesOf(line.split(sign)).some(Boolean));
    if (sign) return sign;
    // Under a lone "Name", the comma of "Bell, Ada" is part of the name.
    if (rolesOf([line])[0]) return "\t";
  }
  return SEPARATORS.find((sign) => lines.filter((line) => line.includes(sign)).length > lines.length / 2) ?? "\t";
}

function unquoted(cell: string): string {
  return (cell.length <= MAX_QUOTED_CHARACTERS && QUOTED.exec(cell)?.[1]?.trim()) || cell;
}
