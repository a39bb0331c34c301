import * as v from "valibot";
import { LogError } from "../../engines/realtime/codec.ts";
import type { GameState } from "../../engines/realtime/rules.ts";
import { deflate, inflate } from "./deflate.ts";
import { MAX_COMPRESSED_STATE_BYTES, type Save } from "./run_tables.ts";

const MAX_STATE_BYTES = 256 * 1024;

/** Names one save, so that a tab can say which it has seen. */
export const revisionOf = ({ runId, tick }: Save): string => `${runId}-${tick}`;

export function compressState(state: GameState): Save["state"] {
  const json = new TextEncoder().encode(JSON.stringify(state));
  const compressed = deflate(json);
  if (json.length <= MAX_STATE_BYTES && compressed.length <= MAX_COMPRESSED_STATE_BYTES) return compressed;
  throw new LogError(
    "too-large",
    `the state is over ${MAX_STATE_BYTES} bytes, or ${MAX_COMPRESSED_STATE_BYTES} compressed`,
  );
}

/** A save's state; undefined if it is damaged. */
export function decompressState<State extends GameState>(
  save: Save,
  schema: v.GenericSchema<unknown, State>,
): State | undefined {
  try {
    const state: unknown = JSON.parse(new TextDecoder().decode(inflate(save.state, MAX_STATE_BYTES)));
    return v.is(schema, state) && (state as State).tick === save.tick ? state as State : undefined;
  } catch {
    return undefined;
  }
}
