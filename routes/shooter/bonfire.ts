import { Hono } from "hono";
import { BOARDS, MODES } from "../../engines/shooter/bonfire/ranking.ts";
import { bonfireOptionsSchema, bonfireStateSchema } from "../../engines/shooter/bonfire/schema.ts";
import { LATER_PATH, type LaterAssets } from "../../islands/shooter/bonfire/download.ts";
import type { BonfireTypes } from "../../islands/shooter/bonfire/types.ts";
import { CATALOGUES } from "../_locales/catalogues.ts";
import { serveChallenge } from "../_runs/challenges.ts";
import type { ServedGame } from "../_runs/served_game.ts";
import type { AppEnv } from "../_shell/context.ts";
import { wholeBonfire, wholeBonfireToday } from "./bonfire_games.ts";

export const servedBonfire: ServedGame<BonfireTypes> = {
  game: wholeBonfire,
  path: "/shooter/bonfire",
  optionsSchema: bonfireOptionsSchema,
  stateSchema: bonfireStateSchema,
  accent: "shooter",
  look: "keeper",
  script: "islands/shooter/bonfire/bonfire",
  styles: ["bonfire"],
  words: (catalogue) => catalogue.bonfire,
  describeBoard({ id }, { bonfire, journey }) {
    const mode = MODES.find((mode) => BOARDS[mode].id === id)!;
    return { name: bonfire.modes[mode][0], rule: mode === "duel" ? bonfire.rankingRule : journey.rankingRules[mode] };
  },
};

export const servedBonfireToday = serveChallenge(
  servedBonfire,
  wholeBonfireToday,
  "islands/shooter/bonfire/today/today",
  ({ bonfire }) => bonfire,
);

/** What the page downloads during play besides a script, in the language of the page that asks. */
export function bonfireLaterRoutes(): Hono<AppEnv> {
  const routes = new Hono<AppEnv>();
  for (const [language, { journey }] of Object.entries(CATALOGUES)) {
    routes.get(
      `${LATER_PATH}/${language}`,
      (c) => c.json<LaterAssets>({ words: journey, styleUrl: c.env.assets.style("bonfire_later") }),
    );
  }
  return routes;
}
