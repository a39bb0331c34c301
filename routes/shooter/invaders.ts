import { invadersOptionsSchema, invadersStateSchema } from "../../engines/shooter/invaders/schema.ts";
import { invaders } from "../../islands/shooter/invaders/game.ts";
import type { InvadersTypes } from "../../islands/shooter/invaders/types.ts";
import type { ServedGame } from "../_runs/served_game.ts";

export const servedInvaders: ServedGame<InvadersTypes> = {
  game: invaders,
  path: "/shooter/invaders",
  optionsSchema: invadersOptionsSchema,
  stateSchema: invadersStateSchema,
  accent: "shooter",
  script: "islands/shooter/invaders/invaders",
  styles: ["invaders"],
  words: (catalogue) => catalogue.invaders,
  describeBoard: (_board, catalogue) => ({ name: catalogue.invaders.title, rule: catalogue.shooter.invadersBoard }),
};
