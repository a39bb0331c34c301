export { shooter } from "../en/shooter.ts";
