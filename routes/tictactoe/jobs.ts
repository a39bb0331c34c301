import type { Game } from "../../engines/boards/rules.ts";
import { createRandom } from "../../engines/random.ts";
import { defineJob } from "../_shell/workers/job.ts";
import { type VariantId, VARIANTS } from "./variants.ts";

/** The computer's move. The classic board is solved, so only the bigger ones need a worker. */
export const computerMove = defineJob(
  "board move",
  (board: VariantId, game: Game, level: string, seed: number) =>
    VARIANTS[board].rules.chooseMove(game, level, createRandom(seed)),
  { isSmall: (board) => board === "classic" },
);
