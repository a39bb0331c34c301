// The format of `engines/realtime/compression.ts`. For the small values here, its streams cost four times as much.
import { deflateSync, inflateSync } from "node:zlib";
import { LogError } from "../../engines/realtime/codec.ts";
import type { Bytes } from "../../engines/realtime/compression.ts";

/** A copy, since the database would store all of the buffer that zlib's result is a view of. */
export function deflate(bytes: Bytes): Bytes {
  return new Uint8Array(deflateSync(bytes));
}

/** Throws a `LogError` as soon as the result passes `maxBytes`. */
export function inflate(compressed: Bytes, maxBytes: number): Bytes {
  try {
    return inflateSync(compressed, { maxOutputLength: maxBytes }) as Bytes;
  } catch (error) {
    if (error instanceof RangeError) {
      throw new LogError("too-large", `the log decompresses to more than ${maxBytes} bytes`);
    }
    throw new LogError("malformed", "the log is not deflated data");
  }
}
