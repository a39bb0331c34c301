import type { Met } from "../../../../engines/shooter/bonfire/journey/state.ts";

export interface JourneyWords {
  /** What each thing is called, and what it does or how to answer it. */
  entries: Record<Met, readonly [name: string, text: string]>;
  chapters: Record<"places" | "foes" | "bosses" | "weapons" | "embers", string>;
  /** Slots: {name} and {text}. */
  hint: string;
  /** Slot: {name}. */
  found: string;
  gate: string;
  camp: string;
  harder: string;
  choose: string;
  notYet: string;
  kept: string;
  ending: { title: string; text: string; kills: string; deaths: string; next: string };
  score: string;
  /** How today's challenge is scored. */
  scoring: string;
  /** What the score tables rank. */
  rankingRules: Record<"journey" | "gentle", string>;
}
