// What a browser and the server say to each other about a match by link. docs/versus.md explains it.
import { TICKS_PER_SECOND } from "../../../../engines/realtime/rules.ts";
import type { LinkMatch, SideReport } from "../../../../engines/tetris/versus/referee.ts";
import type { Contestant, Pair } from "../../../../engines/tetris/versus/rules.ts";
import type { ShellProps } from "../../../shared/props.ts";
import type { RunPoint } from "../../../shared/protocol.ts";
import type { Duel } from "../types.ts";

/** What was played during a longer break in the network is sent in parts. */
export const MAX_PLAY_TICKS = 30 * TICKS_PER_SECOND;

/** How a match stands. Every request is answered with it, and a stream brings it whenever it changes. */
export interface News {
  /** Counts the changes to `match`. */
  revision: number;
  match: LinkMatch;
  /** Whether a player has pressed Leave. */
  isLeft: boolean;
  /** Of the latest round. */
  sides: Pair<SideReport>;
}

/** Every post names the seat that its page was made for, and the round that it has seen. */
export interface Sender {
  seat: Contestant;
  round: number;
}

export interface PlayUpload extends Sender {
  from: RunPoint;
  /** The inputs since `from`, in base64. */
  log: string;
}

/** `path` is the match's address, and `words.players` has the visitor first. */
export interface LinkProps extends ShellProps<Duel> {
  /** The addresses of the players' pictures, in the order of their fields. */
  animals: readonly string[];
  /** Null for someone who is watching. */
  seat: Contestant | null;
  news: News;
}
