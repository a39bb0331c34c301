import { mountGame } from "../../shared/mount.tsx";
import { bonfire } from "./game.ts";

mountGame(bonfire);
