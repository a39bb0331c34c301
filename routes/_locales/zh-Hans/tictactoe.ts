export { tictactoe } from "../en/tictactoe.ts";
