export { realtime, runs } from "../en/realtime.ts";
