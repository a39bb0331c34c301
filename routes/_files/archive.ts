import { unzipSync } from "fflate";
import { UnreadableFile } from "./refusal.ts";

/** The files of a ZIP archive, by their paths. */
export type Parts = Record<string, Uint8Array>;

export function partNames(bytes: Uint8Array): string[] {
  const names: string[] = [];
  unzipSync(bytes, { filter: ({ name }) => !names.push(name) });
  return names;
}

/** Unpacks each wanted part into the room that it claims, so that a small archive cannot fill the memory. */
export function unpack(bytes: Uint8Array, wanted: RegExp, maxBytes: number): Parts {
  let total = 0;
  return unzipSync(bytes, {
    filter({ name, size, originalSize }) {
      if (!wanted.test(name)) return false;
      total += Math.max(size, originalSize);
      if (total > maxBytes) throw new UnreadableFile({ code: "unpacksTooLarge", maxBytes });
      return true;
    },
  });
}
