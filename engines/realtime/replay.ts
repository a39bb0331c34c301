import { indexAt, type InputLog } from "./log.ts";
import type { Action, GameState, Rules } from "./rules.ts";

/** Plays a log on from `state.tick`, in place, until tick `until`, the end of the log or the end of the game. */
export function advance<State extends GameState, Event>(
  rules: Pick<Rules<unknown, State, Event>, "tick">,
  state: State,
  log: InputLog,
  until = log.to,
  events?: Event[],
): void {
  const { ticks, actions } = log;
  const end = Math.min(until, log.to);
  const none: Action[] = [];
  let next = indexAt(log, state.tick);
  for (let tick = state.tick; tick < end && !state.over; tick++) {
    const first = next;
    while (next < ticks.length && ticks[next] === tick) next++;
    rules.tick(state, next === first ? none : actions.slice(first, next), events);
  }
}
