import type { Languages } from "../../_files/encoding.ts";
import { openFile } from "../../_files/open_file.ts";
import { checkText, type FileRefusal } from "../../_files/refusal.ts";
import { defineJob } from "../../_shell/workers/job.ts";
import { tidyName } from "../names.ts";
import { MAX_LIST_BYTES, type NameList, readNames } from "./read_names.ts";

/** A workbook or a Word file is much larger than its text. */
export const MAX_FILE_BYTES = 1024 * 1024;
/** Up to this length, reading takes less time than the trip to a worker. */
const SHORT_LIST_CHARACTERS = 1000;

/** A file, a text as it was typed, or names that are known to be one a line, whatever they look like. */
export type ListSource = { bytes: Uint8Array; languages: Languages } | { text: string; isOneALine: boolean };

export interface ReadLists {
  /** One, or for a workbook one for each sheet that has content. */
  lists: (NameList & { sheet: string })[];
  encoding?: string;
}

export const readLists = defineJob(
  "names",
  async (source: ListSource): Promise<ReadLists | FileRefusal | { code: "openQuote" }> => {
    const opened = "bytes" in source
      ? await openFile(source.bytes, MAX_FILE_BYTES, source.languages)
      : { sheets: [{ name: "", text: source.text }], encoding: undefined };
    if ("code" in opened) return opened;
    const refusal = checkText(opened.sheets.map(({ text }) => text).join(""), MAX_LIST_BYTES);
    if (refusal) return refusal;
    const lists = [];
    for (const { name, text } of opened.sheets) {
      const list = "text" in source && source.isOneALine ? oneALine(text) : readNames(text);
      if (list === "openQuote") return { code: list };
      lists.push({ ...list, sheet: name });
    }
    return { lists, encoding: opened.encoding };
  },
  { isSmall: (source) => "text" in source && source.text.length <= SHORT_LIST_CHARACTERS },
);

function oneALine(text: string): NameList {
  return { names: text.split(/[\r\n]+/).map(tidyName).filter(Boolean), leftOut: [] };
}
