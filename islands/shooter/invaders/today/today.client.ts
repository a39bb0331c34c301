import { mountChallenge } from "../../../shared/challenge/shell.tsx";
import { invadersToday } from "./game.ts";

mountChallenge(invadersToday);
