import { duelOptionsSchema, duelStateSchema } from "../../engines/tetris/versus/schema.ts";
import { PLAYERS } from "../../engines/tetris/versus/rules.ts";
import { fill } from "../../islands/shared/format.ts";
import type { Control } from "../../islands/tetris/types.ts";
import { suffixOf } from "../../islands/tetris/versus/controllers.ts";
import { computerGame, SHARED_KEYBOARD, twoPlayersGame } from "../../islands/tetris/versus/games.ts";
import { TWO_PLAYERS_PATH, VERSUS_PATH } from "../../islands/tetris/versus/paths.ts";
import type { Duel, DuelWords } from "../../islands/tetris/versus/types.ts";
import type { Catalogue } from "../_locales/catalogues.ts";
import type { ServedGame } from "../_runs/served_game.ts";

export function duelWords({ tetris, versus }: Catalogue, opponent: keyof Catalogue["versus"]["opponents"]): DuelWords {
  const title = `${tetris.title} · ${versus.opponents[opponent].name}`;
  return { ...tetris, versus, title, tagline: versus.tagline, players: [versus.you, versus.computer] };
}

export const againstComputer: ServedGame<Duel> = {
  game: computerGame,
  path: VERSUS_PATH,
  optionsSchema: duelOptionsSchema,
  stateSchema: duelStateSchema,
  accent: "tetris",
  look: "blocks",
  script: "islands/tetris/versus/versus",
  styles: ["tetris", "tetris/versus"],
  words: (catalogue) => duelWords(catalogue, "computer"),
  describeBoard: (board) => ({ name: board.id, rule: "" }), // it has none
};

export const twoPlayers: ServedGame<Duel> = {
  ...againstComputer,
  game: twoPlayersGame,
  path: TWO_PLAYERS_PATH,
  words(catalogue) {
    const { tetris, versus } = catalogue, players = versus.twoPlayers;
    const controls = PLAYERS.flatMap((player) =>
      Object.keys(SHARED_KEYBOARD).map((control) => [
        control + suffixOf(player),
        fill(versus.controlOf, { name: players[player], control: tetris.controls[control as Control] }),
      ])
    );
    return {
      ...duelWords(catalogue, "twoPlayers"),
      tagline: versus.twoPlayersNeed,
      players,
      controls: Object.fromEntries(controls),
    };
  },
};
