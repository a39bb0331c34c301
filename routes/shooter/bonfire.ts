import { bonfireOptionsSchema, bonfireStateSchema } from "../../engines/shooter/bonfire/schema.ts";
import { bonfire } from "../../islands/shooter/bonfire/game.ts";
import type { BonfireTypes } from "../../islands/shooter/bonfire/types.ts";
import type { ServedGame } from "../_runs/served_game.ts";

export const servedBonfire: ServedGame<BonfireTypes> = {
  game: bonfire,
  path: "/shooter/bonfire",
  optionsSchema: bonfireOptionsSchema,
  stateSchema: bonfireStateSchema,
  accent: "shooter",
  script: "islands/shooter/bonfire/bonfire",
  styles: ["thumbs", "bonfire"],
  words: (catalogue) => catalogue.bonfire,
  describeBoard: (_board, { bonfire: words }) => ({ name: words.title, rule: words.rankingRule }),
};
