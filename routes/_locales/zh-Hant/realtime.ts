export { realtime } from "../en/realtime.ts";
