import * as v from "valibot";
import { MAX_SEED } from "../../engines/random.ts";
import { decodeLog, LogError } from "../../engines/realtime/codec.ts";
import { digestLog, type InputLog } from "../../engines/realtime/log.ts";
import { fromBase64 } from "../../engines/realtime/compression.ts";
import { TICKS_PER_SECOND } from "../../engines/realtime/rules.ts";
import type { GameTypes } from "../../islands/shared/game.ts";
import {
  MAX_UPLOAD_BYTES,
  MAX_UPLOAD_TICKS,
  type RunPoint,
  UNRANKED_BY,
  type Upload,
} from "../../islands/shared/protocol.ts";
import { readJson } from "../_shell/body.ts";
import type { AppContext } from "../_shell/context.ts";
import { limit } from "../_shell/guards/limits.ts";
import { visitorOf } from "../_shell/visitor/device.ts";
import { isOwnPage, NOBODY } from "../_shell/visitor/protocol.ts";
import { Count } from "../_store/table.ts";
import { inflate } from "./deflate.ts";
import { RunRefused } from "./objection.ts";
import { MAX_OPTIONS_BYTES } from "./run_tables.ts";
import type { ServedGame } from "./served_game.ts";

/** The largest log in base64, with room for the rest. */
const MAX_BODY_BYTES = 200_000;
const TICKS_PER_CHECK = 60 * TICKS_PER_SECOND;

const ShortText = v.pipe(v.string(), v.maxLength(64));
const Word32 = v.pipe(Count, v.maxValue(MAX_SEED));
export const TicketRequest = v.object({ player: ShortText });
const UPLOAD_FIELDS = {
  ...TicketRequest.entries,
  version: Count,
  seed: v.optional(Word32),
  forkOf: v.optional(ShortText),
  from: v.object({ tick: Word32, digest: Word32 }),
  log: v.string(),
  compressed: v.optional(v.boolean()),
  unrankedBy: v.optional(v.picklist(UNRANKED_BY)),
  ended: v.boolean(),
  aside: v.optional(v.boolean()),
  replaces: ShortText,
};

/** An upload that is within every limit, and what it says the player did. */
export interface CheckedUpload<T extends GameTypes> extends Omit<Upload, "log" | "options"> {
  options: T["options"];
  log: InputLog;
  to: RunPoint;
}

/** Refuses a page that was opened for one player, now that the device has switched to another. */
export function expectPlayer(c: AppContext, player: string): void {
  if (!isOwnPage(visitorOf(c), player || NOBODY)) throw new RunRefused({ code: "other-player" });
}

/** Reads an upload and checks its limits, before the database is touched or a tick is played. */
export async function readUpload<T extends GameTypes>(
  c: AppContext,
  { game, optionsSchema }: ServedGame<T>,
): Promise<CheckedUpload<T>> {
  limit(c, "replayChecks");
  const schema: v.GenericSchema<unknown, Upload> = v.object({ ...UPLOAD_FIELDS, options: optionsSchema });
  const upload = await readJson(c, schema, MAX_BODY_BYTES);
  expectPlayer(c, upload.player);
  const rules = game.versions.find(({ version }) => version === upload.version);
  if (!rules) throw new RunRefused({ code: "unknown-version" });
  if (JSON.stringify(upload.options).length > MAX_OPTIONS_BYTES) {
    throw new LogError("too-large", `the options are over ${MAX_OPTIONS_BYTES} bytes`);
  }
  const log = decodeLog(logBytes(upload), upload.from.tick, rules, MAX_UPLOAD_TICKS);
  // Each further minute of play counts as one more check.
  for (let tick = log.from + TICKS_PER_CHECK; tick < log.to; tick += TICKS_PER_CHECK) limit(c, "replayChecks");
  return { ...upload, log, to: { tick: log.to, digest: digestLog(log, upload.from.digest) } };
}

function logBytes({ log, compressed }: Upload): Uint8Array {
  let bytes;
  try {
    bytes = fromBase64(log);
  } catch {
    throw new LogError("malformed", "the log is not base64");
  }
  if (compressed) return inflate(bytes, MAX_UPLOAD_BYTES);
  if (bytes.length > MAX_UPLOAD_BYTES) throw new LogError("too-large", `the log is over ${MAX_UPLOAD_BYTES} bytes`);
  return bytes;
}
