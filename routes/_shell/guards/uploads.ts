// A body is held in memory until all of it has come, so a sender who stalls must not be able to keep it there.
import { Buffer } from "node:buffer";
import pTimeout from "p-timeout";

export interface UploadLimits {
  /** The most that all unfinished uploads may hold together. */
  totalBytes: number;
  /** How long a sender may send nothing. */
  silenceMs: number;
  wholeMs: number;
}

const UPLOAD_LIMITS: UploadLimits = { totalBytes: 32_000_000, silenceMs: 30_000, wholeMs: 600_000 };
/** A body up to this size is not counted, so that a game's save or a hand-in never waits for others' files. */
const SMALL_BYTES = 64_000;
/** A browser that is cut off mid-upload shows its own error and not ours, so this much is read and thrown away. */
const MAX_DISCARDED_BYTES = 32_000_000;

type Received = Uint8Array<ArrayBuffer> | "too large" | "too slow" | "no room";

/** The request bodies that one process is receiving. */
export class Uploads {
  readonly #limits: UploadLimits;
  #heldBytes = 0;

  constructor(limits: UploadLimits = UPLOAD_LIMITS) {
    this.#limits = limits;
  }

  /** A request's body, or why it was given up. */
  receive(request: Request, maxBytes: number): Promise<Received> {
    const { headers } = request;
    // A body cannot pass the length that it states, and reading it whole is much quicker than reading its stream.
    const isSmall = !headers.has("transfer-encoding") &&
      parseInt(headers.get("content-length") ?? "") <= Math.min(maxBytes, SMALL_BYTES);
    return isSmall || !request.body ? this.#unlessSilent(request.bytes()) : this.#receiveStream(request.body, maxBytes);
  }

  async #receiveStream(body: ReadableStream<Uint8Array>, maxBytes: number): Promise<Received> {
    const reader = body.getReader(), until = performance.now() + this.#limits.wholeMs, chunks: Uint8Array[] = [];
    let size = 0, held = 0, isKept = true;
    const release = (): void => {
      this.#heldBytes -= held;
      chunks.length = held = 0;
    };
    try {
      while (size <= MAX_DISCARDED_BYTES) {
        const next = await this.#unlessSilent(reader.read());
        if (next === "too slow" || performance.now() > until) return "too slow";
        if (next.done) break;
        const { length } = next.value;
        size += length;
        isKept &&= size <= maxBytes && (size <= SMALL_BYTES || this.#heldBytes + length <= this.#limits.totalBytes);
        if (isKept) {
          chunks.push(next.value.slice()); // however short, it is a view that would keep 64 kB alive
          held += length;
          this.#heldBytes += length;
        } else release();
      }
      return isKept ? new Uint8Array(Buffer.concat(chunks)) : size > maxBytes ? "too large" : "no room";
    } finally {
      release();
      reader.cancel().catch(() => {}); // it has failed already, if the sender has gone
    }
  }

  #unlessSilent<T>(reading: Promise<T>): Promise<T | "too slow"> {
    return pTimeout(reading, { milliseconds: this.#limits.silenceMs, fallback: () => "too slow" as const });
  }
}
