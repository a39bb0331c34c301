import { CAMPAIGN } from "./content/campaign.ts";
import { CLASSIC } from "./content/classic.ts";
import { PAIR_ACTION_COUNT } from "./controls.ts";
import { createRules, type InvadersRules } from "./engine.ts";

export const invadersRules = createRules({ classic: CLASSIC, campaign: CAMPAIGN });

/** The same game, which also takes a second player's actions. */
export const pairRules: InvadersRules = {
  ...invadersRules,
  actionCount: PAIR_ACTION_COUNT,
  maxActionsPerTick: 2 * invadersRules.maxActionsPerTick,
};
