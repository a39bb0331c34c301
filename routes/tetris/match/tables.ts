import * as v from "valibot";
import { forBoth } from "../../../engines/tetris/versus/duel.ts";
import { type LinkMatch, type RefereedSide, unheardSide } from "../../../engines/tetris/versus/referee.ts";
import { type Contestant, type Pair, PLAYERS } from "../../../engines/tetris/versus/rules.ts";
import { linkMatchSchema, refereedSideSchema } from "../../../engines/tetris/versus/schema.ts";
import { MATCH_PATH, VERSUS_PATH } from "../../../islands/tetris/versus/paths.ts";
import type { MatchKind } from "../../_matches/kind.ts";
import { defineMatchTables, MATCH_LIFETIME_MS } from "../../_matches/tables.ts";
import { page } from "../../_shell/page.tsx";
import type { Store } from "../../_store/store.ts";
import { defineTable, type Key } from "../../_store/table.ts";
import { TetrisPicture } from "../picture.tsx";

/** Leaves room for the state in one stored value. It holds about 40 minutes of fast play. */
export const MAX_ROUND_LOG_BYTES = 48_000;

export type StoredSide = RefereedSide & { log: Uint8Array };

/** Keyed by match, round and player: that player's log, and the state that the server worked out from it. */
export const sides = defineTable<StoredSide>({
  name: "tetris-match-side",
  version: 1,
  schema: v.object({ ...refereedSideSchema.entries, log: v.instance(Uint8Array) }),
  lifetimeMs: MATCH_LIFETIME_MS,
});

export const tetrisMatches: MatchKind<LinkMatch> = {
  ...defineMatchTables("tetris-match", linkMatchSchema),
  parts: sides,
  game: "tetris",
  path: MATCH_PATH,
  home: () => VERSUS_PATH,
  words: ({ wins }, { tetris, versusInvitation: words }) => ({
    ...words,
    title: words.title(tetris.title),
    standing: wins.join(" : "),
  }),
  heading: ({ tetris, versusInvitation }) => versusInvitation.title(tetris.title),
  Picture: TetrisPicture,
  screen: (c, content, options) =>
    page(c, {
      accent: "tetris",
      layout: "game",
      htmx: true,
      styles: ["arcade/modes", "tetris", "tetris/versus"],
      ...options,
    }, content),
};

export const sideKey = (id: string, { round }: LinkMatch, player: Contestant): Key => [id, round, player];

export function sideOrStart(stored: StoredSide | undefined, match: LinkMatch, player: Contestant): StoredSide {
  return stored ?? { ...unheardSide(match, player), log: new Uint8Array() };
}

export async function readSides(store: Store, id: string, match: LinkMatch): Promise<Pair<StoredSide>> {
  const entries = await store.readMany(sides, PLAYERS.map((player) => sideKey(id, match, player)));
  return forBoth((player) => sideOrStart(entries[player]!.value, match, player));
}
