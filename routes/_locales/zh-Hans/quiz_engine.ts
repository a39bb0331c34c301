export { quizEngine } from "../en/quiz_engine.ts";
