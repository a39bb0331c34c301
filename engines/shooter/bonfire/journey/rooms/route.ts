// The way through a Journey: fight, gate, ember, next room; and back to the campfire after a death.
import { drawInt } from "../../../../random.ts";
import { CHOICE_COUNT } from "../../actions.ts";
import type { World } from "../../content.ts";
import { clearArena, mark, markAtEdges } from "../../foes/spawn.ts";
import { isWithin, type Point } from "../../geometry.ts";
import { hasCampfire, leaveFight, takeLooseCoins } from "../../player/campfire.ts";
import { refill } from "../../player/levels.ts";
import type { BonfireState, EnemyKind } from "../../state.ts";
import { CAMPFIRE, PLAYER, ROUND } from "../../tuning.ts";
import { embersToFind } from "../finds/kit.ts";
import { meet, sendWaves } from "../opening.ts";
import { type JourneyState, PLACE_NAMES, placeIndex, ROOM_COUNT, ROOMS_PER_PLACE, type WeaponName } from "../state.ts";
import { ENTRANCE, GATE, layOut, STAND_REACH, STANDS } from "./layout.ts";
import { isLair, placeOf, roomOf } from "./places.ts";

/** From the start of a fight to its first marks. */
const FIRST_WAVE_TICKS = 60;
/** From the last boss's fall to the ending. */
const DAWN_TICKS = 140;

export function followRoute(world: World): void {
  const { state } = world, journey = state.journey!;
  journey.stageTicks++;
  if (journey.stage === "fight") return fight(world);
  if (journey.stage === "won") {
    if (journey.stageTicks < DAWN_TICKS) return;
    world.events?.push({ type: "ended", x: state.player.x, y: state.player.y });
    return leaveFight(state, "ending");
  }
  for (const weapon of weaponsOnStands(journey)) {
    if (isWithin(state.player, STANDS[weapon], STAND_REACH)) arm(world, weapon);
  }
  if (journey.stage !== "clear" || !isWithin(state.player, GATE, GATE.reach)) return;
  if (journey.offer.length > 0) leaveFight(state, "choosing");
  else enterRoom(world, journey.room + 1, ENTRANCE);
}

/** The weapons that the player could change to. */
export function weaponsOnStands({ met, weapon, stage }: JourneyState): WeaponName[] {
  if (stage !== "camp" && stage !== "clear") return [];
  return (Object.keys(STANDS) as WeaponName[]).filter((name) => name !== weapon && met.includes(name));
}

function arm({ state, events }: World, weapon: WeaponName): void {
  Object.assign(state.journey!, { weapon, chargeTicks: 0 });
  state.fireballs = [];
  events?.push({ type: "took", id: weapon, x: state.player.x, y: state.player.y });
}

function fight(world: World): void {
  const journey = world.state.journey!, { hazard, hazardTicks } = placeOf(journey), room = roomOf(journey);
  if (room.hasHazard && journey.stageTicks % hazardTicks === 0) hazard(world, journey.stageTicks / hazardTicks);
  if (sendWaves(world, room.waves, isLair(journey) ? markBoss : markAtEdges)) winRoom(world);
}

function markBoss(world: World, [kind]: readonly EnemyKind[]): void {
  mark(world, kind!, CAMPFIRE, ROUND.bossMarkTicks);
}

function enterStage(journey: JourneyState, stage: JourneyState["stage"]): void {
  Object.assign(journey, { stage, stageTicks: 0, waitTicks: FIRST_WAVE_TICKS, bolts: [], zones: [], rings: [] });
}

export function winRoom(world: World): void {
  const { state, events } = world, journey = state.journey!, { weapon } = roomOf(journey);
  enterStage(journey, journey.room === ROOM_COUNT - 1 ? "won" : "clear");
  state.won = isLair(journey);
  if (journey.stage === "won") return void (state.firstWin ??= { clock: state.clock, tick: state.tick });
  const unheld = embersToFind(journey);
  journey.offer = [];
  while (journey.offer.length < CHOICE_COUNT && unheld.length > 0) {
    journey.offer.push(...unheld.splice(drawInt(state, 0, unheld.length - 1), 1));
  }
  if (weapon) meet(world, weapon);
  events?.push({ type: "cleared", x: GATE.x, y: GATE.y });
}

export function choose(world: World, choice: number | null): void {
  const { state, events } = world, journey = state.journey!;
  if (state.mode === "ending") return beginHarder(world);
  if (state.mode !== "choosing") return;
  // Whoever backs out keeps the offer, and stands clear of the gate.
  if (choice === null) return stand(state, { x: GATE.x - 2 * GATE.reach, y: GATE.y });
  const ember = journey.offer[choice];
  if (!ember) return;
  journey.embers = [...journey.embers, ember];
  meet(world, ember);
  enterRoom(world, journey.room + 1, ENTRANCE);
  events?.push({ type: "took", id: ember, x: state.player.x, y: state.player.y });
}

/** The next Journey keeps levels and weapons, and its embers are chosen afresh. */
function beginHarder(world: World): void {
  const { state } = world, journey = state.journey!;
  state.round++;
  Object.assign(journey, { embers: [], seed: drawInt(state, 0, 0x7fff_ffff) });
  refill(state);
  enterRoom(world, 0, PLAYER.start);
}

export function leaveCamp({ state }: World): void {
  const journey = state.journey!;
  journey.isPhoenixSpent = false;
  if (journey.stage === "camp") enterStage(journey, "fight");
}

export function returnToCamp(world: World): void {
  enterRoom(world, placeIndex(world.state.journey!) * ROOMS_PER_PLACE, PLAYER.start);
  leaveCamp(world);
}

export function enterRoom(world: World, room: number, at: Point): void {
  const { state } = world, journey = state.journey!;
  Object.assign(journey, { room, wave: 0, offer: [], chargeTicks: 0, slowTicks: 0 });
  Object.assign(journey, layOut(journey, roomOf(journey)));
  enterStage(journey, hasCampfire(state) ? "camp" : "fight");
  clearArena(state);
  state.mode = "fighting";
  state.fireballs = [];
  state.experience += takeLooseCoins(state);
  stand(state, at);
  meet(world, PLACE_NAMES[placeIndex(journey)]!);
  world.events?.push({ type: "entered", ...at });
}

function stand({ player }: BonfireState, { x, y }: Point): void {
  Object.assign(player, { x, y, lastX: x, lastY: y, knock: { x: 0, y: 0 }, dodgeTicks: 0 });
}
