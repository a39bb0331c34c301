/** Stands in a file's text for what cannot be put in text, such as a picture. A line that holds it is reported. */
export const UNREAD_MARK = "▣";
/** What decoding leaves of bytes that mean nothing in the encoding. */
export const DAMAGED_MARK = "\uFFFD";

/** Splits text at LF, CRLF or CR. A line end after the last line starts no further line. */
export function splitLines(text: string): string[] {
  return [...eachLine(text)];
}

/** The lines of `splitLines` one at a time, so that a long file's need not all be held at once. */
export function* eachLine(text: string): Generator<string> {
  const lineEnd = /\r\n?|\n/g;
  for (let start = 0; start < text.length; start = lineEnd.lastIndex) {
    const end = lineEnd.exec(text)?.index;
    yield text.slice(start, end);
    if (end === undefined) return;
  }
}
