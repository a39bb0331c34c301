import { type Bytes, decompress } from "../../../engines/realtime/compression.ts";

/** `decompress` for any browser. One without compression streams downloads a decoder when it first needs it. */
export async function inflate(compressed: Bytes, maxBytes: number): Promise<Uint8Array> {
  if ("DecompressionStream" in globalThis) return decompress(compressed, maxBytes);
  return (await import("./decoder.ts")).unzlibSync(compressed);
}
