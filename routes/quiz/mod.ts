import { Hono } from "hono";
import type { AppEnv } from "../_shell/context.ts";
import type { Feature } from "../_shell/feature.ts";
import { ATTEMPT_TABLES, readUnfinishedId } from "../_store/quiz_attempts.ts";
import { practice } from "../_store/quiz_practice.ts";
import { attemptPath } from "./attempt_access.ts";
import { retryQuiz, showAttempt, startQuiz, submitQuiz } from "./attempts.tsx";
import { quizSection, showHistory } from "./history.tsx";
import { readImport, showImport } from "./own_questions.tsx";
import { QuizPicture } from "./picture.tsx";
import { answerPractice, showPractice, showPracticeChoice } from "./practice.tsx";
import { showSetup } from "./setup.tsx";
import { answerSprint, startSprint } from "./sprint.tsx";
import { downloadWorksheet, showWorksheet } from "./worksheet.tsx";

export const quiz: Feature = {
  needs: ["quiz"],
  routes: () =>
    new Hono<AppEnv>()
      .get("/quiz", (c) => showSetup(c, "quiz"))
      .post("/quiz", startQuiz)
      .get("/quiz/attempts/:id", showAttempt)
      .post("/quiz/attempts/:id", submitQuiz)
      .post("/quiz/attempts/:id/retry", retryQuiz)
      .get("/quiz/sprint", (c) => showSetup(c, "sprint"))
      .post("/quiz/sprint", startSprint)
      .post("/quiz/attempts/:id/answer", answerSprint)
      // The language switch comes back with a GET to wherever a failed answer was shown.
      .get("/quiz/attempts/:id/answer", showAttempt)
      .get("/quiz/practice", showPracticeChoice)
      .get("/quiz/practice/:operator", showPractice)
      .post("/quiz/practice/:operator", answerPractice)
      .get("/quiz/history", showHistory)
      .on(["GET", "POST"], "/quiz/worksheet", showWorksheet)
      .on(["GET", "POST"], "/quiz/worksheet.txt", downloadWorksheet)
      .get("/quiz/import", showImport)
      .post("/quiz/import", readImport),
  card: {
    id: "quiz",
    path: "/quiz",
    words: ({ quiz }) => quiz,
    Picture: QuizPicture,
    async continuePath(c, playerId): Promise<string | undefined> {
      const id = await readUnfinishedId(c.env.store, playerId);
      return id && attemptPath(id);
    },
  },
  playerSection: quizSection,
  playerTables: [...ATTEMPT_TABLES, practice],
};
