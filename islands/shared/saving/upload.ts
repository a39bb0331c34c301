import { encodeLog } from "../../../engines/realtime/codec.ts";
import { digestLog, sliceLog } from "../../../engines/realtime/log.ts";
import { compress, toBase64 } from "../../../engines/realtime/compression.ts";
import type { PendingUpload } from "./local_runs.ts";
import { MAX_UPLOAD_BYTES, MAX_UPLOAD_TICKS, type RunPoint, type Upload } from "../protocol.ts";

/** Compressing takes time that a closing page may not have, so a short log goes as it is. */
const COMPRESS_ABOVE_BYTES = 16 * 1024;

/** The next stretch of a run that the server has not acknowledged. */
export async function nextUpload({ run, tick, replaces, aside }: PendingUpload, player: string): Promise<Upload> {
  const from = run.sent;
  let ticks = Math.min(tick - from.tick, MAX_UPLOAD_TICKS);
  const encode = (): Uint8Array<ArrayBuffer> => encodeLog(sliceLog(run.log, from.tick, from.tick + ticks));
  let bytes = encode();
  for (; bytes.length > MAX_UPLOAD_BYTES; bytes = encode()) ticks >>= 1;
  const compressed = bytes.length > COMPRESS_ABOVE_BYTES && "CompressionStream" in globalThis;
  const { version, options, forkOf } = run;
  const unrankedBy = run.unranked || undefined;
  const seed = run.issued ? undefined : run.seed;
  const log = toBase64(compressed ? await compress(bytes) : bytes);
  const ended = run.state.over;
  return { player, version, options, seed, forkOf, from, log, compressed, unrankedBy, ended, aside, replaces };
}

/** Whether the server's position is a point in this tab's own inputs, as it is when an answer was lost. */
export function canCarryOnFrom({ run, tick }: PendingUpload, at: RunPoint): boolean {
  if (at.tick === run.sent.tick || at.tick < run.log.from || at.tick > tick) return false;
  return digestLog(sliceLog(run.log, run.log.from, at.tick), run.digestBefore) === at.digest;
}
