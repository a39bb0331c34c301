import { mountGame } from "../../../shared/mount.tsx";
import { invadersPair } from "./game.tsx";

mountGame(invadersPair);
