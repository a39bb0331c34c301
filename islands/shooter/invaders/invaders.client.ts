import { mountGame } from "../../shared/mount.tsx";
import { invaders } from "./game.ts";

mountGame(invaders);
