import { calendar } from "./calendar.ts";
import { clock } from "./clock.ts";
import { coins } from "./coins.ts";
import { gauge, ruler } from "./scales.ts";

export const figures = { calendar, clock, coins, gauge, ruler };
