// Today's challenge: one place's last fight and its boss, with a weapon and embers that the day chooses.
import type { Challenge } from "../../realtime/challenge.ts";
import type { BonfireRules } from "./engine.ts";
import type { BonfireEvent, BonfireOptions, BonfireState } from "./state.ts";

export const TWIST_NAMES = ["wildfire", "pinball", "storm", "orbit", "noFlasks", "dancer"] as const;
export type BonfireTwist = typeof TWIST_NAMES[number];

/** The score is the experience won, whether it is still held or lies where the player fell. */
export const challengeScore = ({ experience, grave }: BonfireState): number => experience + (grave?.experience ?? 0);

/** The twists themselves are content of `rules`: see `journey/twists.ts`. */
export function createChallenge(rules: BonfireRules): Challenge<BonfireOptions, BonfireState, BonfireEvent> {
  return {
    versions: [rules],
    twists: TWIST_NAMES,
    optionsOf: (twist) => ({ mode: "journey", twist }),
    unit: "points",
    result: (state) => state.over ? { value: challengeScore(state), tick: state.tick } : null,
  };
}
