import { CAMPAIGN_BOARD } from "../../engines/shooter/invaders/ranking.ts";
import {
  invadersOptionsSchema,
  invadersStateSchema,
  pairOptionsSchema,
} from "../../engines/shooter/invaders/schema.ts";
import { fill } from "../../islands/shared/format.ts";
import { CONTROLS } from "../../islands/shooter/invaders/controller.ts";
import { invaders } from "../../islands/shooter/invaders/game.ts";
import { invadersPair, type PairTypes, SEATS } from "../../islands/shooter/invaders/pair/game.tsx";
import { invadersToday } from "../../islands/shooter/invaders/today/game.ts";
import type { InvadersTypes } from "../../islands/shooter/invaders/types.ts";
import { PAIR_PATH } from "../../islands/shooter/invaders/ui/start_form.tsx";
import { serveChallenge } from "../_runs/challenges.ts";
import type { ServedGame } from "../_runs/served_game.ts";

export const servedInvaders: Omit<ServedGame<InvadersTypes>, "challenge"> = {
  game: invaders,
  path: "/shooter/invaders",
  optionsSchema: invadersOptionsSchema,
  stateSchema: invadersStateSchema,
  accent: "shooter",
  look: "cannon",
  script: "islands/shooter/invaders/invaders",
  styles: ["invaders"],
  words: (catalogue) => catalogue.invaders,
  describeBoard: ({ id }, { invaders, shooter }) => (
    { name: invaders.modes[id === CAMPAIGN_BOARD.id ? "campaign" : "classic"][0], rule: shooter.invadersBoard }
  ),
};

export const servedInvadersToday = serveChallenge(
  servedInvaders,
  invadersToday,
  "islands/shooter/invaders/today/today",
  ({ invaders }) => invaders,
);

export const servedPair: ServedGame<PairTypes> = {
  ...servedInvaders,
  game: invadersPair,
  path: PAIR_PATH,
  optionsSchema: pairOptionsSchema,
  script: "islands/shooter/invaders/pair/pair",
  words({ invaders, shooter: { pair } }) {
    const controls = SEATS.flatMap(({ suffix }, player) =>
      CONTROLS.map((control) => [
        control + suffix,
        fill(pair.controlOf, { name: pair.players[player]!, control: invaders.controls[control] }),
      ])
    );
    const title = `${invaders.title} · ${invaders.modes.pair[0]}`;
    return { ...invaders, pair, title, tagline: pair.tagline, controls: Object.fromEntries(controls) };
  },
};
