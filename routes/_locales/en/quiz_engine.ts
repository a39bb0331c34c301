export const quizEngine = {};
