// The server has all of Bonfire's rules from the start, where a browser downloads the later places during play.
import { bonfireRules } from "../../engines/shooter/bonfire/rules.ts";
import { bonfire } from "../../islands/shooter/bonfire/game.ts";
import { bonfireToday } from "../../islands/shooter/bonfire/today/game.ts";

export const wholeBonfire: typeof bonfire = { ...bonfire, versions: [bonfireRules] };
export const wholeBonfireToday = bonfireToday(wholeBonfire);
