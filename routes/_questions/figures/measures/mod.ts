import { calendar } from "./calendar.tsx";
import { clock } from "./clock.tsx";
import { coins } from "./coins.tsx";
import { gauge } from "./gauge.tsx";
import { ruler } from "./ruler.tsx";

export const views = { calendar, clock, coins, gauge, ruler };
