// A first visit holds Duel's waves and Journey's first fight. The rest follows during play.
import type { Foe } from "../../../engines/shooter/bonfire/content.ts";
import { DUEL_WAVES, isBossDue } from "../../../engines/shooter/bonfire/duel.ts";
import type { Contents } from "../../../engines/shooter/bonfire/engine.ts";
import { isOpening, OPENING } from "../../../engines/shooter/bonfire/journey/opening.ts";
import type { EnemyKind } from "../../../engines/shooter/bonfire/state.ts";
import type { GameRuns } from "../../shared/game.ts";
import type { JourneyWords } from "./later/words.ts";
import type { BonfireTypes } from "./types.ts";

/** Followed by a language, it answers with a `LaterAssets`. */
export const LATER_PATH = "/shooter/bonfire/later";

export interface LaterAssets {
  words: JourneyWords;
  styleUrl: string;
}

/** Empty until the part has been downloaded. */
export const later: Partial<typeof import("./later/mod.ts") & { words: JourneyWords }> = {};
export const contents: Contents = { duel: DUEL_WAVES, journey: OPENING, challenge: OPENING };

export const foeNamed = (kind: EnemyKind): Foe => contents.duel.foes[kind] ?? contents.journey.foes[kind]!;

async function loadAssets(): Promise<JourneyWords> {
  const response = await fetch(`${LATER_PATH}/${document.documentElement.lang}`);
  if (!response.ok) throw new Error(`expected Journey's words, found status ${response.status}`);
  const { words, styleUrl: href }: LaterAssets = await response.json();
  const link = document.createElement("link");
  await new Promise((onload, onerror) =>
    document.head.append(Object.assign(link, { rel: "stylesheet", href, onload, onerror }))
  );
  return words;
}

export const laterPart: GameRuns<BonfireTypes>["later"] = {
  async load() {
    const part = await import("./later/mod.ts"), words = await loadAssets();
    Object.assign(later, part, { words });
    Object.assign(contents, part.CONTENTS);
  },
  isNeeded: (state) => state.journey ? !isOpening(state) : state.mode === "resting" || isBossDue(state),
};
