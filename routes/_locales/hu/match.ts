export { match } from "../en/match.ts";
