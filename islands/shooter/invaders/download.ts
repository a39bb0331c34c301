import type { GameRuns } from "../../shared/game.ts";
import type { InvadersTypes } from "./types.ts";

/** Empty until the part has been downloaded. */
export const later: Partial<typeof import("./later/mod.ts")> = {};

export const laterPart: GameRuns<InvadersTypes>["later"] = {
  load: async () => Object.assign(later, await import("./later/mod.ts")),
  isNeeded: ({ campaign }) => Boolean(campaign?.ship || campaign?.sky),
};
