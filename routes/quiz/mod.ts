import { Hono } from "hono";
import { showSkillList, SKILL_LIST_PATH } from "../_questions/picker/skill_list.tsx";
import type { AppEnv } from "../_shell/context.ts";
import type { Feature } from "../_shell/feature.ts";
import { attemptPath } from "./attempts/access.ts";
import { retryQuiz, showAttempt, startQuiz, submitQuiz } from "./attempts/attempts.tsx";
import { HISTORY_PATH, quizSection } from "./attempts/history.tsx";
import { answerSprint, startSprint } from "./attempts/sprint.tsx";
import { ATTEMPT_TABLES, readUnfinished } from "./attempts/tables.ts";
import { readImport, showImport } from "./own/own_questions.tsx";
import { QuizPicture } from "./picture.tsx";
import { openPlace } from "./setup/places.ts";
import { showSetup } from "./setup/setup.tsx";
import { showSkills } from "./setup/skills.tsx";

export const quiz: Feature = {
  needs: ["quiz"],
  routes: () =>
    new Hono<AppEnv>()
      .get("/quiz", (c) => showSetup(c, "quiz"))
      .post("/quiz", startQuiz)
      .post("/quiz/open", openPlace)
      .get("/quiz/attempts/:id", showAttempt)
      .post("/quiz/attempts/:id", submitQuiz)
      .post("/quiz/attempts/:id/retry", retryQuiz)
      .get("/quiz/sprint", (c) => showSetup(c, "sprint"))
      .post("/quiz/sprint", startSprint)
      .post("/quiz/attempts/:id/answer", answerSprint)
      // The language switch comes back with a GET to wherever a failed answer was shown.
      .get("/quiz/attempts/:id/answer", showAttempt)
      .get("/quiz/history", (c) => c.redirect(HISTORY_PATH))
      .get("/quiz/skills", showSkills)
      .get(SKILL_LIST_PATH, showSkillList)
      .get("/quiz/import", showImport)
      .post("/quiz/import", readImport),
  card: {
    id: "quiz",
    accent: "green",
    path: "/quiz",
    words: ({ quiz }) => quiz,
    Picture: QuizPicture,
    async continuePath(c, playerId): Promise<string | undefined> {
      const [latest] = await readUnfinished(c.env.store, playerId, c.env.now());
      return latest && attemptPath(latest.id);
    },
  },
  playerSection: quizSection,
  playerStyles: ["quiz/progress"],
  playerTables: ATTEMPT_TABLES,
};

// Practice enters its checks in the history. Worksheets and classes can be asked for from the quiz's own forms.
export { readResults } from "./attempts/records.ts";
export { fileCheck } from "./attempts/tables_check.ts";
export { IMPORT_PATH } from "./own/own_questions.tsx";
export { formAgain, readQuizSource } from "./setup/refusing.ts";
