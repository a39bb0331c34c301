import { advance } from "../../engines/realtime/replay.ts";

/** The state that a whole record leads to. */
export function replay(rules, options, seed, log) {
  const state = rules.start(options, seed);
  advance(rules, state, log);
  return state;
}
