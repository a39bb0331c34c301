import { modeOf } from "../../engines/tetris/ranking.ts";
import { tetrisOptionsSchema, tetrisStateSchema } from "../../engines/tetris/schema.ts";
import { FUMEN_PATH } from "../../islands/tetris/fumen_field.tsx";
import { tetrisGame } from "../../islands/tetris/game.tsx";
import { tetrisToday } from "../../islands/tetris/today/game.ts";
import type { Tetris } from "../../islands/tetris/types.ts";
import { challengeLink, serveChallenge } from "../_runs/challenges.ts";
import { gameRoutes, savedGamePath } from "../_runs/game_routes.ts";
import { moveToModeSlots } from "../_runs/mode_slots.ts";
import type { ArcadeFeature, ServedGame } from "../_runs/served_game.ts";
import { decodeFumen } from "./fumen.ts";
import { TetrisPicture } from "./picture.tsx";
import { againstComputer, twoPlayers } from "./versus.ts";

export { tetrisMatch } from "./match/mod.ts";

const served: ServedGame<Tetris> = {
  game: tetrisGame,
  path: "/tetris",
  optionsSchema: tetrisOptionsSchema,
  stateSchema: tetrisStateSchema,
  accent: "tetris",
  look: "blocks",
  script: "islands/tetris/tetris",
  styles: ["tetris"],
  words: (catalogue) => catalogue.tetris,
  describeBoard: (board, { tetris }) => {
    const mode = modeOf(board);
    const name = mode === "dig10" || mode === "dig18"
      ? mode.replace("dig", `${tetris.modes.dig.name} `)
      : tetris.modes[mode].name;
    return { name, rule: tetris.rankings[mode] };
  },
};

const today = serveChallenge(served, tetrisToday, "islands/tetris/today/today", ({ tetris }) => tetris);

export const tetris: ArcadeFeature = {
  needs: ["tetris"],
  games: [served, againstComputer, twoPlayers, today],
  routes: () =>
    gameRoutes(served).post(FUMEN_PATH, decodeFumen)
      .route("/", gameRoutes(againstComputer))
      .route("/", gameRoutes(twoPlayers))
      .route("/", gameRoutes(today)),
  migrations: [moveToModeSlots(tetrisGame)],
  card: {
    id: "tetris",
    accent: "violet",
    path: served.path,
    words: ({ tetris }) => ({ name: tetris.title, blurb: tetris.blurb }),
    Picture: TetrisPicture,
    links: [challengeLink(today)],
    continuePath: (c, playerId) => savedGamePath(c, playerId, [served, againstComputer, twoPlayers]),
  },
};
