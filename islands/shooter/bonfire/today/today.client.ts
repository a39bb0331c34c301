import { mountChallenge } from "../../../shared/challenge/shell.tsx";
import { bonfire } from "../game.ts";
import { bonfireToday } from "./game.ts";

mountChallenge(bonfireToday(bonfire));
