export { quiz } from "../en/quiz.ts";
