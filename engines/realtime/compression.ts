import { LogError } from "./codec.ts";

export type Bytes = Uint8Array<ArrayBuffer>;

/**
 * Input is decompressed this many bytes at a time. Each grows a thousandfold at most, so a zip bomb is stopped early.
 */
const FEED_BYTES = 1024;
const CHECKSUM_BYTES = 4;
const ADLER_MODULUS = 65_521;

/** Compresses bytes as they are sent and stored. */
export async function compress(bytes: Bytes): Promise<Bytes> {
  const stream = new Blob([bytes]).stream().pipeThrough(new CompressionStream("deflate"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** Undoes `compress`, and throws a `LogError` as soon as the result passes `maxBytes`. */
export async function decompress(compressed: Bytes, maxBytes: number): Promise<Bytes> {
  let fed = 0;
  const source = new ReadableStream<Bytes>({
    pull: (stream) =>
      fed < compressed.length ? stream.enqueue(compressed.slice(fed, fed += FEED_BYTES)) : stream.close(),
  });
  const reader = source.pipeThrough(new DecompressionStream("deflate")).getReader();
  const malformed = (): never => {
    throw new LogError("malformed", "the log is not deflated data");
  };
  const parts: Bytes[] = [];
  for (let size = 0;;) {
    const { value: part } = await reader.read().catch(malformed);
    if (!part) break;
    if ((size += part.length) > maxBytes) {
      await reader.cancel().catch(malformed);
      throw new LogError("too-large", `the log decompresses to more than ${maxBytes} bytes`);
    }
    parts.push(part);
  }
  const bytes = joinBytes(parts);
  // Deno takes a stream that was cut short for a whole one, so the checksum that ends it is compared here.
  const stated = compressed.subarray(-CHECKSUM_BYTES).reduce((sum, byte) => sum * 256 + byte, 0);
  return compressed.length > CHECKSUM_BYTES && stated === adler32(bytes) ? bytes : malformed();
}

function adler32(bytes: Uint8Array): number {
  let low = 1, high = 0;
  for (let index = 0; index < bytes.length; index++) {
    low = (low + bytes[index]!) % ADLER_MODULUS;
    high = (high + low) % ADLER_MODULUS;
  }
  return high * 0x10000 + low;
}

export function joinBytes(parts: readonly Uint8Array[]): Bytes {
  const joined = new Uint8Array(parts.reduce((size, part) => size + part.length, 0));
  let offset = 0;
  for (const part of parts) {
    joined.set(part, offset);
    offset += part.length;
  }
  return joined;
}

export const toBase64 = (bytes: Uint8Array): string =>
  btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));

export function fromBase64(text: string): Bytes {
  const characters = atob(text);
  const bytes = new Uint8Array(characters.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = characters.charCodeAt(index);
  return bytes;
}
