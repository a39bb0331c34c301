import { MAX_UPLOAD_BYTES } from "../../../engines/maths/mod.ts";
import { localeById } from "../../_locales/locale.ts";
import { sheetText } from "../../_questions/own/docx.ts";
import { type OwnSheet, readOneLine, readSheetText } from "../../_questions/own/file_reading.ts";
import { SHORT_TEXT_CHARACTERS } from "../../_questions/own/own_source.ts";
import { defineJob } from "../../_shell/workers/job.ts";

export const uploadedText = defineJob("question file", (bytes: Uint8Array) => sheetText(bytes, MAX_UPLOAD_BYTES));

/** How each line was read and, if the numbering is in doubt, one line read as numbered and as not. */
export const reportOn = defineJob("question report", (sheet: OwnSheet, locale: string) => {
  const reading = readSheetText(sheet, localeById(locale));
  const { doubt } = reading;
  return {
    reading,
    bothWays: doubt && [true, false].map((numbered) => readOneLine({ ...sheet, numbered }, doubt.line)),
  };
}, { isSmall: ({ text }) => text.length <= SHORT_TEXT_CHARACTERS });
