import { Hono } from "hono";
import type { AppEnv } from "../_shell/context.ts";
import type { Feature } from "../_shell/feature.ts";
import { PATHS, PRACTICE_STYLES } from "./access.ts";
import { answerQuestion, showRound, startRound } from "./answering.ts";
import { showGames } from "./earned.tsx";
import { moveProgress } from "./migration.ts";
import { progressSection } from "./progress/progress.tsx";
import { showReport } from "./progress/report.tsx";
import { saveSettings, showSettings } from "./settings.tsx";
import { learners } from "./tables.ts";
import { handInCheck, showCheck } from "./tables_check.tsx";
import { roundTask, showToday } from "./today.tsx";

export const practice: Feature = {
  needs: ["quiz"],
  routes: () =>
    new Hono<AppEnv>()
      .get(PATHS.today, showToday)
      .post(PATHS.today, startRound)
      .get(`${PATHS.today}/progress`, (c) => c.redirect(PATHS.progress))
      .get(PATHS.report, showReport)
      .get(PATHS.games, showGames)
      .get(PATHS.settings, showSettings)
      .post(PATHS.settings, saveSettings)
      .get(`${PATHS.today}/:operator`, showRound)
      .post(`${PATHS.today}/:operator`, answerQuestion)
      .get(PATHS.tablesCheck, showCheck)
      .post(PATHS.tablesCheck, handInCheck),
  homeTask: roundTask,
  playerLead: progressSection,
  playerStyles: ["quiz", ...PRACTICE_STYLES],
  playerTables: [learners],
  migrations: [moveProgress],
};

// What a class may use.
export { PATHS as PRACTICE_PATHS, roundPath } from "./access.ts";
export * from "./pupils.ts";

// What spending stars needs.
export { Star } from "./earned.tsx";
export { readLearner, updateLearner } from "./tables.ts";
