import { mountGame } from "../shared/mount.tsx";
import { tetrisGame } from "./game.tsx";

mountGame(tetrisGame);
