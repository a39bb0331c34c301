export { tetris } from "../en/tetris.ts";
