import * as v from "valibot";
import { MAX_SEED } from "../../engines/random.ts";
import type { Locale } from "../_locales/locale.ts";
import { isOwn, notationField } from "../_questions/own/own_source.ts";
import { sourceFields } from "../_questions/picker/choice.ts";
import type { FieldErrors } from "../_shell/forms/reading.ts";
import { emptyOr, fieldValues, parseFields, Text, Tick, wholeWithin } from "../_shell/forms/schema.ts";

// The address holds the whole sheet. Each `section` is an address of its own, with a `layout` beside it.
// Without any, the fields themselves are the one section, as the quiz's forms send them.

export const WORKSHEET_PATH = "/quiz/worksheet";
export const MAX_SECTIONS = 6;
export const MAX_COLUMNS = 4;
export const VERSIONS = ["A", "B", "C", "D"];
export const MAX_CHARACTERS = { title: 80, instruction: 200, heading: 80 };
/** Proxies refuse longer addresses, so a sheet with many of a teacher's own questions is posted. */
const MAX_ADDRESS_CHARACTERS = 6000;

const SheetFields = v.object({ section: v.array(v.string()), layout: v.array(v.string()), large: Tick, key: Tick });

export interface Section {
  /** What `findSource` reads, and perhaps a `heading`. */
  fields: URLSearchParams;
  inColumns: boolean;
}

export interface Sheet {
  title: string;
  instruction: string;
  sections: Section[];
  seed?: number;
  versions: number;
  columns?: number;
  largePrint: boolean;
  withKey: boolean;
}

/** Reads any fields at all. An option with an error is left at its default. */
export function readSheet(fields: URLSearchParams, locale: Locale): { sheet: Sheet; errors: FieldErrors } {
  const within = (least: number, most: number): v.GenericSchema<string | undefined, number | undefined> =>
    emptyOr(wholeWithin(least, most, locale.words.quizEngine.outOfRange));
  const numbers = { columns: within(1, MAX_COLUMNS), versions: within(1, VERSIONS.length), seed: within(0, MAX_SEED) };
  const errors = parseFields(v.object(numbers), fields).errors ?? {};
  const faultless = new URLSearchParams([...fields].filter(([name]) => !Object.hasOwn(errors, name)));
  const { columns, versions = 1, seed } = fieldValues(v.object(numbers), faultless);
  const { section: listed, layout: layouts, large, key } = fieldValues(SheetFields, fields);
  if (listed.length > MAX_SECTIONS) errors.form = locale.words.worksheets.tooManySections(MAX_SECTIONS);
  const sections = listed.length > 0
    ? listed.slice(0, MAX_SECTIONS).map((text) => withNotation(new URLSearchParams(text), locale))
    : [sourceFields(fields, locale)];
  const sheet = {
    title: readLine(fields, "title"),
    instruction: readLine(fields, "instruction"),
    sections: sections.map((fields, index) => ({ fields, inColumns: layouts[index] === "columns" })),
    seed,
    versions,
    columns,
    largePrint: large,
    withKey: key,
  };
  return { sheet, errors };
}

/** From here on the section says how its numbers are written, so a change of language cannot alter its key. */
function withNotation(fields: URLSearchParams, locale: Locale): URLSearchParams {
  if (isOwn(fields)) fields.set("notation", notationField(fields, locale));
  return fields;
}

/** A line of text that is printed on the sheet. Its field takes no more than fits, so only an edited address is cut. */
export function readLine(fields: URLSearchParams, name: keyof typeof MAX_CHARACTERS): string {
  return shorten(
    fieldValues(v.object({ [name]: Text }), fields)[name]!.replace(/\s+/g, " ").trim(),
    MAX_CHARACTERS[name],
  );
}

export function shorten(text: string, most: number): string {
  return text.length > most ? `${text.slice(0, most - 1).toWellFormed()}…` : text;
}

export function writeSheet(
  { title, instruction, sections, seed, versions, columns, largePrint, withKey }: Sheet,
): URLSearchParams {
  const options = {
    title,
    instruction,
    versions: versions > 1 && versions,
    columns,
    large: largePrint && "on",
    key: withKey && "on",
  };
  return new URLSearchParams([
    ...sections.flatMap((
      { fields, inColumns },
    ) => [["section", `${fields}`], ["layout", inColumns ? "columns" : "line"]]),
    ...Object.entries(options).flatMap(([name, value]) => value ? [[name, `${value}`]] : []),
    ...seed === undefined ? [] : [["seed", `${seed}`]],
  ]);
}

/** The sheet's address, unless that would be too long. */
export function sheetPath(sheet: Sheet): string | undefined {
  const address = `${writeSheet(sheet)}`;
  return address.length <= MAX_ADDRESS_CHARACTERS ? `${WORKSHEET_PATH}?${address}` : undefined;
}
