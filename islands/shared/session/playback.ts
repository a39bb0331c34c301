import { decodeLog, type LogLimits } from "../../../engines/realtime/codec.ts";
import type { InputLog } from "../../../engines/realtime/log.ts";
import { fromBase64 } from "../../../engines/realtime/compression.ts";
import { advance } from "../../../engines/realtime/replay.ts";
import { type GameState, type Rules, TICKS_PER_SECOND } from "../../../engines/realtime/rules.ts";
import { inflate } from "../old_browsers/inflate.ts";
import { MAX_LOG_BYTES } from "../protocol.ts";

const KEYFRAME_TICKS = 30 * TICKS_PER_SECOND;

/** Reads a stored replay's log. */
export async function openLog(base64: string, limits: LogLimits): Promise<InputLog> {
  return decodeLog(await inflate(fromBase64(base64), MAX_LOG_BYTES), 0, limits);
}

/** A replay being watched. Seeking plays on from a copy of an earlier state, so it gives just what playing through does. */
export class Playback<State extends GameState, Event> {
  state: State;
  playing = true;
  speed = 1;
  private readonly keyframes: State[];

  constructor(private readonly rules: Rules<never, State, Event>, start: State, readonly log: InputLog) {
    this.keyframes = [start];
    this.state = structuredClone(start);
  }

  get ended(): boolean {
    return this.state.tick >= this.log.to || this.state.over;
  }

  /** How fast its time passes. The last effects play out after the end. */
  get pace(): number {
    return this.playing || this.ended ? this.speed : 0;
  }

  toggle(): void {
    this.playing = !this.playing;
    if (this.playing && this.ended) this.seek(0);
  }

  step(events: Event[]): void {
    advance(this.rules, this.state, this.log, this.state.tick + 1, events);
    if (this.ended) this.playing = false;
  }

  seek(tick: number): void {
    const { keyframes, log, rules } = this;
    const target = Math.min(Math.max(tick, log.from), log.to);
    const index = Math.floor((target - log.from) / KEYFRAME_TICKS);
    while (keyframes.length <= index) {
      const next = structuredClone(keyframes.at(-1)!);
      advance(rules, next, log, next.tick + KEYFRAME_TICKS);
      keyframes.push(next);
    }
    this.state = structuredClone(keyframes[index]!);
    advance(rules, this.state, log, target);
  }
}
