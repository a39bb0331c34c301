import { Buffer } from "node:buffer";
import type { Catalogue } from "../_locales/catalogues.ts";

const BYTES_A_MEGABYTE = 1024 * 1024;

/** Why a file has no text to read. */
export type FileRefusal =
  | { readonly code: "tooLarge" | "unpacksTooLarge"; readonly maxBytes: number }
  | { readonly code: "tooManyCells" | "unknownFormat" | "damaged" | "locked" };

/** Ends the reading of a file, from however deep within it. */
export class UnreadableFile extends Error {
  constructor(readonly refusal: FileRefusal) {
    super(refusal.code);
  }
}

export function describeRefusal({ refusals }: Catalogue["files"], refusal: FileRefusal): string {
  return "maxBytes" in refusal ? refusals[refusal.code](refusal.maxBytes / BYTES_A_MEGABYTE) : refusals[refusal.code];
}

/** What is wrong with a text, whether it was typed or came from a file. */
export function checkText(text: string, maxBytes: number): FileRefusal | undefined {
  if (Buffer.byteLength(text) > maxBytes) return { code: "tooLarge", maxBytes };
  // Pictures and programs hold zero bytes. PDF and RTF need not.
  return text.includes("\0") || /^(?:%PDF-|\{\\rtf)/.test(text) ? { code: "unknownFormat" } : undefined;
}
