// A first visit holds Duel and Journey's first fight. The rest of Journey, words and all, follows during play.
import type { Foe } from "../../../engines/shooter/bonfire/content.ts";
import { DUEL } from "../../../engines/shooter/bonfire/duel.ts";
import type { Contents } from "../../../engines/shooter/bonfire/engine.ts";
import { isOpening, OPENING } from "../../../engines/shooter/bonfire/journey/opening.ts";
import type { EnemyKind } from "../../../engines/shooter/bonfire/state.ts";
import type { GameRuns } from "../../shared/game.ts";
import type { JourneyWords } from "./later/words.ts";
import type { BonfireTypes } from "./types.ts";

/** Followed by a language. */
export const WORDS_PATH = "/shooter/bonfire/words";

/** Empty until the part has been downloaded. */
export const later: Partial<typeof import("./later/mod.ts") & { words: JourneyWords }> = {};
export const contents: Contents = { duel: DUEL, journey: OPENING, challenge: OPENING };

export const foeNamed = (kind: EnemyKind): Foe => DUEL.foes[kind] ?? contents.journey.foes[kind]!;

export const laterPart: GameRuns<BonfireTypes>["later"] = {
  async load() {
    const [part, response] = await Promise.all([
      import("./later/mod.ts"),
      fetch(`${WORDS_PATH}/${document.documentElement.lang}`),
    ]);
    if (!response.ok) throw new Error(`expected Journey's words, found status ${response.status}`);
    Object.assign(later, part, { words: await response.json() });
    Object.assign(contents, { journey: part.JOURNEY, challenge: part.CHALLENGE });
  },
  isNeeded: (state) => Boolean(state.journey) && !isOpening(state),
};
