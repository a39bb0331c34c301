import * as v from "valibot";
import { MAX_UPLOAD_BYTES, withIds } from "../../../engines/maths/mod.ts";
import type { Locale } from "../../_locales/locale.ts";
import { checkText, describeRefusal, type FileRefusal } from "../../_files/refusal.ts";
import { emptyOr, fieldValues, MaybeWhole, parseFields, Text, wholeWithin } from "../../_shell/forms/schema.ts";
import { MAX_MINUTES } from "../picker/address.ts";
import type { Found } from "../picker/source.ts";
import { type FileReading, type OwnSheet, readSheetText, type ReportRow } from "./file_reading.ts";
import { markOf, mendedText } from "./mending.ts";

// A teacher's questions travel as `text`, the sheet as it was written, beside the `notation` that it was brought in.

/** Up to this length, reading takes less time than the trip to a worker. */
export const SHORT_TEXT_CHARACTERS = 500;
const READING_FIELDS = ["from", "to", "seen", "numbering"];

/** What a form says about its text. */
const Reading = v.object({
  notation: v.fallback(v.optional(v.picklist(["comma", "point"])), undefined),
  numbering: v.optional(v.string()),
  encoding: v.optional(v.string()),
  from: MaybeWhole,
  to: MaybeWhole,
  seen: Text,
});

export function isOwn(fields: URLSearchParams): boolean {
  return fields.has("text");
}

/** How the numbers of a form's text are written. A text that does not say is taken to be in the reader's own way. */
export function notationField(fields: URLSearchParams, { notation }: Locale): "comma" | "point" {
  return fieldValues(Reading, fields).notation ?? (notation.decimalComma ? "comma" : "point");
}

/** Just the fields that say which questions they are, with the mends made. */
export function ownFields(fields: URLSearchParams, locale: Locale): URLSearchParams {
  const others = [...fields].filter(([name, value]) => value && READING_FIELDS.includes(name));
  return new URLSearchParams([["text", mendedText(fields)], ["notation", notationField(fields, locale)], ...others]);
}

/** The sheet that a form holds, or why it cannot be read. */
export function ownSheet(fields: URLSearchParams, locale: Locale): OwnSheet | FileRefusal {
  const text = mendedText(fields);
  const refusal = checkText(text, MAX_UPLOAD_BYTES);
  if (refusal) return refusal;
  const { numbering, encoding } = fieldValues(Reading, fields);
  return {
    text,
    notation: { decimalComma: notationField(fields, locale) === "comma" },
    numbered: numbering === undefined ? undefined : numbering === "numbered",
    encoding,
  };
}

/** What a form sends back to say that its teacher has been shown these faults. Doubtful numbering needs an answer. */
export function seenField({ rows, doubt }: FileReading, fields: URLSearchParams): string {
  const unasked = fields.has("numbering") ? undefined : doubt;
  return rows.filter(({ entry, faults }) => faults.length > 0 && entry !== unasked).map(({ entry }) =>
    markOf(entry.text)
  ).join(" ");
}

export function pickOwn(fields: URLSearchParams, maxCount: number, locale: Locale): Found {
  const { from = 1, to } = fieldValues(Reading, fields);
  const read = usableReading(fields, [from, Math.min(to ?? Infinity, from + maxCount)], locale);
  if (typeof read === "string") return { errors: { text: read } };
  const { outOfRange } = locale.words.quizEngine;
  const parsed = parseFields(
    v.object({
      from: emptyOr(wholeWithin(1, read.count, outOfRange)),
      to: emptyOr(wholeWithin(from <= read.count ? from : 1, read.count, outOfRange)),
      minutes: emptyOr(wholeWithin(1, MAX_MINUTES, outOfRange)),
    }),
    fields,
  );
  if (parsed.errors) return parsed;
  if ((to ?? read.count) - from >= maxCount) {
    return {
      errors: { [fields.has("source") ? "text" : "to"]: locale.words.quiz.errors.tooMany(locale.number(maxCount)) },
    };
  }
  const { minutes } = parsed.value;
  const topic = { name: "own", ...read.title && { detail: read.title } };
  return { paper: { topic, questions: withIds(read.questions), limitSeconds: minutes && minutes * 60 } };
}

/** The reading, or why it cannot be used yet. */
function usableReading(fields: URLSearchParams, range: [number, number], locale: Locale): FileReading | string {
  const { files, quizEngine, skills } = locale.words;
  const sheet = ownSheet(fields, locale);
  if ("code" in sheet) return describeRefusal(files, sheet);
  const reading = readSheetText(sheet, locale, range);
  const seen = new Set(fieldValues(Reading, fields).seen.split(" "));
  const isNew = ({ entry, faults }: ReportRow): boolean => faults.length > 0 && !seen.has(markOf(entry.text));
  const faulty = reading.rows.find(isNew);
  if (faulty) return skills.mendFirst(faulty.entry.line, faulty.faults[0]!);
  return reading.count === 0 ? quizEngine.noQuestions : reading;
}
