/** England's multiplication tables check, which this rehearses. The browser's clock reads these too. */
export const CHECK = { warmUps: 3, questions: 25, answerMs: 6000, pauseMs: 3000 };
