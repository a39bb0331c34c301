export { scores } from "../en/scores.ts";
