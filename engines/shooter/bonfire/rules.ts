import { DUEL_WAVES } from "./duel.ts";
import { type Contents, createRules } from "./engine.ts";
import { BIG_TRIANGLE } from "./foes/boss.ts";
import { JOURNEY } from "./journey/journey.ts";
import { CHALLENGE } from "./journey/twists.ts";

/** The whole game. A browser starts with `DUEL_WAVES` and Journey's `OPENING`, and downloads this during play. */
export const CONTENTS: Contents = {
  duel: { ...DUEL_WAVES, foes: { ...DUEL_WAVES.foes, boss: BIG_TRIANGLE } },
  journey: JOURNEY,
  challenge: CHALLENGE,
};

export const bonfireRules = createRules(CONTENTS);
