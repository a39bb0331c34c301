import { DUEL } from "./duel.ts";
import { createRules } from "./engine.ts";
import { JOURNEY } from "./journey/journey.ts";
import { CHALLENGE } from "./journey/twists.ts";

/** The whole game. A browser starts with less: see `journey/opening.ts`. */
export const bonfireRules = createRules({ duel: DUEL, journey: JOURNEY, challenge: CHALLENGE });
