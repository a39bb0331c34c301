import { drawInt } from "../../../random.ts";
import { nearestCannonX, strikeCannon } from "../player/cannon.ts";
import type { Attack, Content, ShipPlan } from "../content/types.ts";
import type { Events } from "../events.ts";
import { dropGift } from "../player/gifts.ts";
import { wipeShields } from "../player/shields.ts";
import type { Gunner, InvadersState, Point, Ship } from "../state.ts";
import { award, gainLife } from "../tally.ts";
import { CANNON, FIELD, HIT_STOP_TICKS, SHIP, SHOT } from "../tuning.ts";
import { launchMissile } from "./bombs.ts";
import { releaseDivers } from "./glide.ts";
import { sine } from "./motions.ts";

const ENTRY_HEIGHT = 90;

export function createShip(plan: ShipPlan): Ship {
  const parts = plan.parts.map(({ health }) => ({ health, waitTicks: 0 }));
  const ship = { name: plan.name, x: FIELD.width / 2, y: SHIP.topY - ENTRY_HEIGHT, age: 0, clock: 0, parts };
  holdFire(ship, plan);
  return ship;
}

/** Starts every part's wait afresh, each a little longer, so that they take turns. */
export function holdFire({ parts }: Ship, plan: ShipPlan): void {
  parts.forEach((part, index) => {
    part.waitTicks = SHIP.windUpTicks + 1 +
      Math.round(plan.parts[index]!.attack.everyTicks * index / (parts.length - 1));
  });
}

/** Whether a part attacks, and can be harmed. */
export function isExposed({ parts }: Ship, index: number): boolean {
  return parts[index]!.health > 0 && (index > 0 || parts.every(({ health }, other) => other === 0 || health === 0));
}

/** Moves the ship and runs its attacks. Returns the cannon that a beam wrecked. */
export function flyShip(state: InvadersState, ship: Ship, plan: ShipPlan, events: Events): Gunner | null {
  const away = Math.max(0, 1 - ++ship.age / SHIP.arrivalTicks), { drift } = plan;
  ship.x = FIELD.width / 2 + drift.x * sine(ship.clock / drift.xTicks);
  ship.y = SHIP.topY + drift.y * (1 - sine(ship.clock / drift.yTicks + 0.25)) / 2 - ENTRY_HEIGHT * away * away;
  if (away > 0) return null;

  let wrecked: Gunner | null = null, holdsStill = false;
  for (let index = 0; index < ship.parts.length; index++) {
    if (!isExposed(ship, index)) continue;
    const part = ship.parts[index]!, { x, y, attack } = plan.parts[index]!;
    // A beam comes where its warning showed it.
    if (--part.waitTicks <= SHIP.windUpTicks && attack.kind === "beam") holdsStill = true;
    if (part.waitTicks > 0 && part.waitTicks !== SHIP.windUpTicks) continue;
    const muzzle = { x: ship.x + x, y: ship.y + y + SHIP.partHeight }, passed = -part.waitTicks;
    if (passed < 0) {
      events?.push({ type: "partCharging", ...muzzle });
      continue;
    }
    if (attack.kind === "beam") wrecked = burn(state, muzzle.x, events) ?? wrecked;
    if (passed === 0 || attack.kind === "volley" && passed % SHIP.volleyGapTicks === 0) {
      fire(state, attack, muzzle, passed / SHIP.volleyGapTicks, events);
      events?.push({ type: "partFired", attack: attack.kind, ship: ship.name, ...muzzle });
    }
    if (passed >= durationOf(attack)) part.waitTicks = attack.everyTicks;
  }
  if (!holdsStill) ship.clock++;
  return wrecked;
}

function durationOf(attack: Attack): number {
  if (attack.kind === "beam") return SHIP.beam.ticks;
  return attack.kind === "volley" ? ((attack.volleys ?? 1) - 1) * SHIP.volleyGapTicks : 0;
}

function burn(state: InvadersState, x: number, events: Events): Gunner | null {
  const { halfWidth } = SHIP.beam;
  wipeShields(state.shields, x - halfWidth, CANNON.topY - 2 * SHIP.partHeight - 1, x + halfWidth, CANNON.topY);
  return strikeCannon(state, x, halfWidth / 2, events);
}

function fire(state: InvadersState, attack: Attack, { x, y }: Point, volley: number, events: Events): void {
  if (attack.kind === "launch") releaseDivers(state, attack.species, x, y, events);
  if (attack.kind === "curtain") {
    // The gap is always within a cannon's reach.
    const { pitch, gapHalfWidth, furthestGap } = SHIP.curtain;
    const wished = nearestCannonX(state, x) + drawInt(state, -furthestGap, furthestGap);
    const gapX = Math.min(Math.max(wished, gapHalfWidth), FIELD.width - gapHalfWidth);
    for (let at = pitch / 2; at < FIELD.width; at += pitch) {
      if (Math.abs(at - gapX) > gapHalfWidth) launchMissile(state, attack.missile, at, y, 0, attack.speed);
    }
  }
  if (attack.kind !== "volley") return;
  const { missile, speed, count, spread, aimed, volleys = 1, sweep = 0 } = attack;
  const aim = (aimed ? (nearestCannonX(state, x) - x) * speed / (CANNON.topY - y) : 0) +
    sweep * (volley - (volleys - 1) / 2);
  for (let index = 0; index < count; index++) {
    launchMissile(state, missile, x, y, aim + spread * (index - (count - 1) / 2), speed);
  }
}

/** Lets a shot strike the part that it touches, and says whether there was one. */
export function shootShip(
  state: InvadersState,
  content: Content,
  shot: Point,
  damage: number,
  events: Events,
): boolean {
  const ship = state.campaign?.ship;
  if (!ship || ship.age < SHIP.arrivalTicks) return false;
  const plans = content.wave(state.wave)!.ship!.parts, across = shot.x - ship.x, down = shot.y - ship.y;
  const index = plans.findIndex(({ x, y, halfWidth }, index) =>
    down < y + SHIP.partHeight && down + SHOT.length > y && Math.abs(across - x) <= halfWidth &&
    ship.parts[index]!.health > 0
  );
  if (index < 0) return false;
  const part = ship.parts[index]!, middle = { x: ship.x + plans[index]!.x, y: ship.y + plans[index]!.y };
  if (!isExposed(ship, index)) events?.push({ type: "deflected", x: shot.x, y: shot.y });
  else if ((part.health = Math.max(0, part.health - damage)) > 0) {
    events?.push({ type: "partHit", x: shot.x, y: shot.y });
  } else breakPart(state, content, ship, index === 0, middle, events);
  return true;
}

function breakPart(
  state: InvadersState,
  content: Content,
  ship: Ship,
  isCore: boolean,
  at: Point,
  events: Events,
): void {
  const points = SHIP.points[isCore ? "core" : "part"];
  state.hitStopTicks = HIT_STOP_TICKS;
  events?.push({ type: isCore ? "shipDestroyed" : "partBroke", points, ...at });
  award(state, content, points, events);
  if (isCore) {
    state.campaign!.ship = null;
    state.formation.invaders = [];
    gainLife(state, events);
  } else {
    dropGift(state, content, at, events);
    if (isExposed(ship, 0)) events?.push({ type: "coreOpened", x: ship.x, y: ship.y + SHIP.partHeight });
  }
}
