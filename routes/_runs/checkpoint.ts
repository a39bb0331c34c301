import { LogError } from "../../engines/realtime/codec.ts";
import { pack, unpack } from "../../engines/realtime/packing.ts";
import type { GameState } from "../../engines/realtime/rules.ts";
import { MAX_PACKED_STATE_BYTES, type Save } from "../_store/runs.ts";

const MAX_STATE_BYTES = 256 * 1024;

/** Names one save, so that a tab can say which it has seen. */
export const stampOf = ({ runId, tick }: Save): string => `${runId}-${tick}`;

export async function packState(state: GameState): Promise<Save["state"]> {
  const json = new TextEncoder().encode(JSON.stringify(state));
  const packed = await pack(json);
  if (json.length <= MAX_STATE_BYTES && packed.length <= MAX_PACKED_STATE_BYTES) return packed;
  throw new LogError("too-large", `the state is over ${MAX_STATE_BYTES} bytes, or ${MAX_PACKED_STATE_BYTES} packed`);
}

/** A save's state; undefined if it is damaged. The server wrote it, and deflate's checksum shows that it is whole. */
export async function unpackState<State extends GameState>(save: Save): Promise<State | undefined> {
  try {
    const state: State = JSON.parse(new TextDecoder().decode(await unpack(save.state, MAX_STATE_BYTES)));
    return state.tick === save.tick ? state : undefined;
  } catch {
    return undefined;
  }
}
