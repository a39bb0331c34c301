import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { Buffer } from "node:buffer";
import { type FileRefusal, fileText } from "../../../engines/maths/mod.ts";
import { type Element, equationsAsText, plainText } from "./docx_text.ts";

/** The most that the text, styles and numbering of a Word file may unpack to. */
const MAX_UNPACKED_BYTES = 8 * 1024 * 1024;
const ZIP_MARK = "PK\x03\x04";
const DOCUMENT = /^word\/document\d*\.xml$/;

/** The text of a plain file or a Word file, or the reason that it has none to read. */
export async function sheetText(bytes: Uint8Array, maxBytes: number): Promise<string | FileRefusal> {
  const isZip = String.fromCharCode(...bytes.subarray(0, ZIP_MARK.length)) === ZIP_MARK;
  if (bytes.length > maxBytes || !isZip) return fileText(bytes, maxBytes);
  const text = await wordText(bytes).catch((): FileRefusal => ({ code: "notText" }));
  return typeof text === "string" ? fileText(text, maxBytes) : text;
}

async function wordText(bytes: Uint8Array): Promise<string | FileRefusal> {
  // Only the XML is unpacked, each part into the room that it claims, so that a small file cannot fill the memory.
  let size = 0;
  const parts = unzipSync(bytes, {
    filter: ({ name, originalSize }) => /\.(?:xml|rels)$/.test(name) && (size += originalSize) <= MAX_UNPACKED_BYTES,
  });
  if (size > MAX_UNPACKED_BYTES) return { code: "unpacksTooLarge", maxBytes: MAX_UNPACKED_BYTES };
  const main = Object.keys(parts).find((name) => DOCUMENT.test(name));
  if (!main) return { code: "notText" };
  parts[main] = strToU8(equationsAsText(strFromU8(parts[main]!)));
  let text = "";
  // Held at 1.12, since 1.13 assigns to `__proto__`, which Deno disables.
  const { default: mammoth } = await import("mammoth");
  await mammoth.convertToHtml({ buffer: Buffer.from(zipSync(parts, { level: 0 })) }, {
    transformDocument(document: Element): Element {
      text = plainText(document);
      return { ...document, children: [] };
    },
  });
  return text;
}
