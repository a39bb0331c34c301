import type { Language } from "../_locales/locale.ts";

/** Encodings by the detector's names. */
const UNICODE = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"];
/** What Windows calls "ANSI" in each language. */
const LEGACY: Record<Language, string> = {
  "en": "cp1252",
  "hu": "cp1250",
  "zh-Hans": "gb18030",
  "zh-Hant": "big5hkscs",
  "ko": "cp949",
};
/** English is also what people get whose own language is missing, so its readers may bring any of these. */
const LEGACY_FOR_ENGLISH = ["cp1252", "gb18030", "big5hkscs", "cp949", "cp932"];
/** The usual name of each encoding that the detector calls something else. */
const USUAL_NAMES: Record<string, string> = {
  "ascii": "utf-8",
  "UTF-8-SIG": "utf-8",
  "utf-16-le": "utf-16le",
  "utf-16-be": "utf-16be",
  "CP949": "EUC-KR",
  "CP932": "Shift_JIS",
};

/** What narrows the encodings down. */
export interface Languages {
  reader: Language;
  /** The file's own, if someone has said what it is. */
  file?: Language;
}

export interface DecodedText {
  text: string;
  /** Given unless it is Unicode or plain ASCII, since it is then a guess. */
  encoding?: string;
}

/** A text file's text, without its byte order mark. A damaged byte becomes U+FFFD, for the text's reader to report. */
export async function decodeText(bytes: Uint8Array, { reader, file }: Languages): Promise<DecodedText> {
  // Its models take memory, so only a thread that reads a file loads them.
  const { chardet } = await import("jschardet");
  const legacy = !file && reader === "en" ? LEGACY_FOR_ENGLISH : [LEGACY[file ?? reader]];
  const found = chardet.detect(bytes, {
    includeEncodings: [...UNICODE, ...legacy],
    noMatchEncoding: legacy[0],
    maxBytes: bytes.length + 1,
  }).encoding ?? "utf-8";
  // "UTF-16" leaves the order of the bytes to their mark.
  const name = found === "UTF-16" ? (bytes[0] === 0xfe ? "utf-16be" : "utf-16le") : USUAL_NAMES[found] ?? found;
  return { text: new TextDecoder(name).decode(bytes), encoding: name.startsWith("utf") ? undefined : name };
}
