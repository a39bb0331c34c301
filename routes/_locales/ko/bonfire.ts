export { bonfire } from "../en/bonfire.ts";
