// What the display says of a Journey, and of any boss.
import { isWithin } from "../../../../../engines/shooter/bonfire/geometry.ts";
import { FOES } from "../../../../../engines/shooter/bonfire/journey/foes/all.ts";
import { QUARTERS } from "../../../../../engines/shooter/bonfire/journey/foes/square.ts";
import { STANDS } from "../../../../../engines/shooter/bonfire/journey/rooms/layout.ts";
import { isLair, roomOf } from "../../../../../engines/shooter/bonfire/journey/rooms/places.ts";
import { type Met, PLACE_NAMES, placeIndex } from "../../../../../engines/shooter/bonfire/journey/state.ts";
import { hasCampfire } from "../../../../../engines/shooter/bonfire/player/campfire.ts";
import type { BonfireState } from "../../../../../engines/shooter/bonfire/state.ts";
import { fill } from "../../../../shared/format.ts";
import { foeNamed, later } from "../../download.ts";

const HINT_TICKS = 480;
/** A new weapon is explained while the player is still this near its stand. */
const STAND_RANGE = 200;

const nameOf = (id: Met): string => later.words!.entries[id][0];
const hintOf = (id: Met): string => fill(later.words!.hint, { name: nameOf(id), text: later.words!.entries[id][1] });

export function promptOf(state: BonfireState): string {
  const journey = state.journey!, { stage, met, metAt } = journey, words = later.words!, { weapon } = roomOf(journey);
  if (stage === "camp") return state.round > 1 && journey.room === 0 ? words.harder : words.camp;
  if (stage === "fight") {
    const latest = met.at(-1)!;
    const isHere = [...state.marks, ...state.enemies].some(({ kind }) => kind === latest);
    return isHere && latest in FOES && state.clock < metAt + HINT_TICKS ? hintOf(latest) : "";
  }
  if (stage === "won") return "";
  if (weapon && weapon !== journey.weapon && journey.stageTicks < 2 * HINT_TICKS) {
    return fill(words.found, { name: nameOf(weapon) });
  }
  return weapon === journey.weapon && isWithin(state.player, STANDS[weapon], STAND_RANGE) ? hintOf(weapon) : words.gate;
}

/** For the first moments of a stage: the name of a place that has just been reached, or of the boss that is coming. */
export function bannerOf(state: BonfireState): string {
  const journey = state.journey!;
  if (isLair(journey)) return nameOf(Object.keys(roomOf(journey).waves[0]!)[0] as Met);
  const hasArrived = journey.stage === "camp" || (journey.stage === "fight" && hasCampfire(state));
  return hasArrived ? nameOf(PLACE_NAMES[placeIndex(journey)]!) : "";
}

/** The square's quarters share its bar. */
export function bossBarOf({ enemies }: BonfireState): { name: string; health: number; most: number } | undefined {
  const bosses = enemies.filter(({ kind }) => foeNamed(kind).isBoss), [boss] = bosses;
  if (!boss) return;
  const isBroken = boss.kind === "quarter", health = bosses.reduce((sum, { health }) => sum + health, 0);
  return {
    name: nameOf(isBroken ? "square" : boss.kind as Met),
    health,
    most: boss.maxHealth * (isBroken ? 2 * QUARTERS : 1),
  };
}
