// The one way from a person's file to text: plain text in any usual encoding, a Word file or a workbook.
// It may take a second and much memory, so the server calls it in a job.
import { decodeText, type Languages } from "./encoding.ts";
import { checkText, type FileRefusal, UnreadableFile } from "./refusal.ts";

const ZIP_MARK = "PK\x03\x04";
/** Starts the files of Office before 2007, and any later one that has a password. */
const OLD_OFFICE_MARK = "\xd0\xcf\x11\xe0";
/** School systems save a web page's table, or Excel's old XML, and name it `.xls`. */
const TABLE_IN_MARKUP = /^\s*<(?:!doctype html|html|meta|table|\?xml)/i;

export interface SheetText {
  /** Empty unless it is a workbook's. */
  name: string;
  text: string;
}

export interface OpenedFile {
  /** One, or for a workbook each visible sheet that has content. */
  sheets: [SheetText, ...SheetText[]];
  /** The encoding that was guessed, if the file is not in Unicode. */
  encoding?: string;
  /** What a Word file's headers and footers say. They are not read, so the teacher is told. */
  margins?: string;
}

/** `maxBytes` limits both the file and its text. */
export async function openFile(
  bytes: Uint8Array,
  maxBytes: number,
  languages: Languages,
): Promise<OpenedFile | FileRefusal> {
  if (bytes.length > maxBytes) return { code: "tooLarge", maxBytes };
  try {
    const { sheets: [first = { name: "", text: "" }, ...others], ...notes } = await read(bytes, maxBytes, languages);
    const sheets: OpenedFile["sheets"] = [first, ...others];
    return checkText(sheets.map(({ text }) => text).join(""), maxBytes) ?? { sheets, ...notes };
  } catch (error) {
    // The libraries throw for an archive, XML or a workbook that is broken.
    return error instanceof UnreadableFile ? error.refusal : { code: "damaged" };
  }
}

/** Each format's reader is loaded when it is first needed, which keeps the server's start cheap. */
async function read(
  bytes: Uint8Array,
  maxBytes: number,
  languages: Languages,
): Promise<Omit<OpenedFile, "sheets"> & { sheets: SheetText[] }> {
  const mark = String.fromCharCode(...bytes.subarray(0, ZIP_MARK.length));
  if (mark === OLD_OFFICE_MARK) return { sheets: (await import("./workbook.ts")).oldWorkbookSheets(bytes, maxBytes) };
  if (mark !== ZIP_MARK) {
    const { text, encoding } = await decodeText(bytes, languages);
    if (!TABLE_IN_MARKUP.test(text) || !/<table/i.test(text)) return { sheets: [{ name: "", text }], encoding };
    return { sheets: (await import("./workbook.ts")).markupSheets(text, maxBytes), encoding };
  }
  const names = (await import("./archive.ts")).partNames(bytes);
  if (names.some((name) => name.startsWith("word/document"))) {
    const { text, margins } = (await import("./word/document.ts")).wordText(bytes);
    return { sheets: [{ name: "", text }], margins };
  }
  if (!names.includes("xl/workbook.xml") && !names.includes("content.xml")) {
    throw new UnreadableFile({ code: "unknownFormat" });
  }
  return { sheets: (await import("./workbook.ts")).zippedWorkbookSheets(bytes, maxBytes) };
}
