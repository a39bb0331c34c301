import { tetrisChallenge } from "../../../engines/tetris/challenge.ts";
import { challengeGame } from "../../shared/challenge/game.ts";
import { tetrisGame } from "../game.tsx";

export const tetrisToday = challengeGame(tetrisGame, tetrisChallenge);
