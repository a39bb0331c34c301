import { mountChallenge } from "../../shared/challenge/shell.tsx";
import { tetrisToday } from "./game.ts";

mountChallenge(tetrisToday);
