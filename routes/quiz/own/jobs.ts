import { MAX_UPLOAD_BYTES } from "../../../engines/maths/mod.ts";
import type { Languages } from "../../_files/encoding.ts";
import { openFile } from "../../_files/open_file.ts";
import { localeById } from "../../_locales/locale.ts";
import { type OwnSheet, readOneLine, readSheetText } from "../../_questions/own/file_reading.ts";
import { SHORT_TEXT_CHARACTERS } from "../../_questions/own/own_source.ts";
import { defineJob } from "../../_shell/workers/job.ts";

export const openUpload = defineJob(
  "question file",
  (bytes: Uint8Array, languages: Languages) => openFile(bytes, MAX_UPLOAD_BYTES, languages),
);

/** How each line was read and, if the numbering is in doubt, one line read as numbered and as not. */
export const reportOn = defineJob("question report", (sheet: OwnSheet, locale: string) => {
  const reading = readSheetText(sheet, localeById(locale));
  const { doubt } = reading;
  return {
    reading,
    bothWays: doubt && [true, false].map((numbered) => readOneLine({ ...sheet, numbered }, doubt.line)),
  };
}, { isSmall: ({ text }) => text.length <= SHORT_TEXT_CHARACTERS });
