// Journey: four places of three fights and a boss each.
import type { Content } from "../content.ts";
import { BIG_TRIANGLE } from "../foes/boss.ts";
import { SMALL_TRIANGLE } from "../foes/triangle.ts";
import { clearFallen } from "../foes/wounds.ts";
import { ATTACKS } from "../tuning.ts";
import { updateDangers } from "./dangers.ts";
import { kitOf } from "./finds/kit.ts";
import { FOES, MOVES } from "./foes/all.ts";
import { OPENING } from "./opening.ts";
import { choose, followRoute, leaveCamp, returnToCamp, winRoom } from "./rooms/route.ts";
import { confine, wallAt } from "./rooms/walls.ts";

export const JOURNEY: Content = {
  ...OPENING,
  foes: { ...OPENING.foes, small: SMALL_TRIANGLE, boss: { ...BIG_TRIANGLE, health: 2200 }, ...FOES },
  attacks: { ...ATTACKS, ...MOVES },
  kit: kitOf,
  endanger: updateDangers,
  confine,
  isInWall: ({ journey }, point) => wallAt(journey!.walls, point.x, point.y, 0) !== undefined,
  direct(world) {
    const journey = world.state.journey!;
    if (journey.slowTicks > 0) journey.slowTicks--;
    for (const power of world.kit.powers) power.onTick?.(world);
    clearFallen(world);
    followRoute(world);
  },
  onWin: winRoom,
  onRest: leaveCamp,
  onRevive: returnToCamp,
  onChoice: choose,
};
