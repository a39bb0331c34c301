// A model player for Journey. It sees the room as it was a moment ago, knows where it stands itself, keeps only a few
// dangers in mind, aims with an error, and can do nothing but send actions.
import { createRandom } from "../../engines/random.ts";
import { ACTIONS, aimAction, FIRST_CHOICE, levelAction, moveAction } from "../../engines/shooter/bonfire/actions.ts";
import { DIRECTION_COUNT, distance, unitVector } from "../../engines/shooter/bonfire/geometry.ts";
import { BOLTS, covers, ringTouches, TENDER_RADIUS, ZONES } from "../../engines/shooter/bonfire/journey/dangers.ts";
import { JOURNEY } from "../../engines/shooter/bonfire/journey/journey.ts";
import { GATE, STANDS } from "../../engines/shooter/bonfire/journey/rooms/layout.ts";
import { weaponsOnStands } from "../../engines/shooter/bonfire/journey/rooms/route.ts";
import { hasSight, wallAt } from "../../engines/shooter/bonfire/journey/rooms/walls.ts";
import { canRest, hasCampfire } from "../../engines/shooter/bonfire/player/campfire.ts";
import { graveInSight } from "../../engines/shooter/bonfire/player/coins.ts";
import { maxHealth, priceBetween, walkingSpeed } from "../../engines/shooter/bonfire/player/levels.ts";
import { ARENA, CAMPFIRE, PLAYER } from "../../engines/shooter/bonfire/tuning.ts";

const WAYS = [null, ...Array.from({ length: 8 }, (_, index) => index * 32)];
/** The moments ahead, in ticks, at which it pictures each way. */
const AHEAD = [6, 16, 28, 42];
/** It keeps out of a danger's way from this many ticks before, and dodges only when that has failed. */
const CAUTION = 16;
const MOST_IN_MIND = 3;
/** While it is busy aiming, for this share of its seconds, it overlooks the nearest danger. */
const DISTRACTED_PERCENT = 30;
const RANGES = { fireball: 260, spray: 170, lance: 300, wheel: 250 };

const directionOf = (x, y) => Math.round(Math.atan2(y, x) / (2 * Math.PI) * DIRECTION_COUNT) & (DIRECTION_COUNT - 1);

function nearLine(from, direction, start, end, reach, at) {
  const along = Math.max(start, Math.min(end, (at.x - from.x) * direction.x + (at.y - from.y) * direction.y));
  const x = at.x - from.x - direction.x * along, y = at.y - from.y - direction.y * along;
  return x * x + y * y <= reach * reach;
}

/** Something that flies along a line, `waitTicks` from now. */
function flying({ x, y }, way, speed, radius, waitTicks, length) {
  const from = { x, y }, direction = { ...way };
  return (at, ticks, caution) => {
    const flown = (ticks - waitTicks) * speed;
    return flown > -caution * speed && flown < length + 6 * speed &&
      nearLine(
        from,
        direction,
        Math.max(0, flown - 8 * speed),
        Math.min(length, flown + caution * speed),
        radius + caution / 2,
        at,
      );
  };
}

/** What the screen warns of, each as a test of whether a place will be hit so many ticks from now. */
function dangersIn({ enemies, player, journey: { bolts, zones, rings, walls } }, skipped) {
  const found = [], add = (range, hits) => range < 420 && found.push({ range, hits });
  for (const enemy of enemies) {
    const { mode, attack, facing, elapsed, duration } = enemy, left = duration - elapsed;
    if (mode !== "windUp" && mode !== "lunge") continue;
    const { distance: length, lungeTicks } = JOURNEY.attacks[attack], wait = mode === "windUp" ? left : 0;
    const reach = JOURNEY.foes[enemy.kind].radius + PLAYER.radius, range = distance(enemy, player) / 3;
    if (length > 0) {
      add(range, flying(enemy, facing, length / lungeTicks, reach, wait, wait ? length : length * left / duration));
    } else if (attack === "shoot" && wait) add(range, flying(enemy, facing, BOLTS.dart.speed / 60, 20, wait, 600));
  }
  for (const bolt of bolts) {
    const { speed, radius } = BOLTS[bolt.kind];
    if ((player.x - bolt.x) * bolt.direction.x + (player.y - bolt.y) * bolt.direction.y < -30) continue;
    add(distance(bolt, player), flying(bolt, bolt.direction, speed / 60, radius + TENDER_RADIUS, 0, 1400));
  }
  for (const zone of zones) {
    const { warnTicks, activeTicks, damage } = ZONES[zone.kind], wait = warnTicks - zone.age;
    if (zone.age < 0 || damage === 0 || !covers(zone, player, 150, [])) continue;
    const seen = { ...zone }, angle = Math.atan2(zone.direction.y, zone.direction.x);
    add(covers(zone, player, 30, []) ? 0 : 150, (at, ticks, caution) => {
      const swept = angle + seen.turn * Math.max(0, ticks - Math.max(0, wait));
      if (seen.turn) seen.direction = { x: Math.cos(swept), y: Math.sin(swept) };
      return ticks > wait - caution && ticks < wait + activeTicks + 6 &&
        covers(seen, at, TENDER_RADIUS + caution / 2, walls);
    });
  }
  for (const ring of rings) {
    const seen = { ...ring }, radiusAt = (ticks) => seen.radius + seen.speed / 60 * (ticks - seen.waitTicks);
    add(
      Math.abs(distance(ring, player) - ring.radius) / 2,
      (at, ticks) =>
        ticks > seen.waitTicks - 6 && [-5, 5].some((slack) => ringTouches(seen, radiusAt(ticks + slack), at)),
    );
  }
  return found.sort((one, other) => one.range - other.range).slice(skipped, MOST_IN_MIND).map(({ hits }) => hits);
}

function glance(state, isDistracted) {
  const foes = state.enemies.filter(({ status }) => !status.isHidden).map((enemy) => {
    const { x, y, lastX, lastY, kind, mode } = enemy, isShut = JOURNEY.foes[kind].blocks?.(enemy, state.player);
    return { x, y, kind, isShut, speedX: mode === "lunge" ? 0 : x - lastX, speedY: mode === "lunge" ? 0 : y - lastY };
  });
  return { tick: state.tick, health: state.player.health, foes, dangers: dangersIn(state, Number(isDistracted)) };
}

function shop({ levels, experience }) {
  const wanted = { ...levels };
  for (;;) {
    const stat = wanted.dex * 3 < wanted.hp + 16 ? "dex" : wanted.hp <= wanted.str ? "hp" : "str";
    if (wanted[stat] === 99 || priceBetween(levels, { ...wanted, [stat]: wanted[stat] + 1 }) > experience) break;
    wanted[stat]++;
  }
  return [...Object.entries(wanted).map(([stat, level]) => levelAction(stat, level)), ACTIONS.rise];
}

/** Where it is going when there is nothing to fight. */
function errand(state, weapon) {
  const { journey, player, levels } = state;
  if (graveInSight(state)) return state.grave;
  if (weaponsOnStands(journey).includes(weapon)) return STANDS[weapon];
  const needsRest = journey.stage === "camp" || hasCampfire(state) && player.health < maxHealth(levels);
  return needsRest ? CAMPFIRE : GATE;
}

/** Heads for a place, and round a wall that is in the way by the side that is nearer to it. */
function headFor({ player, journey }, goal) {
  const straight = directionOf(goal.x - player.x, goal.y - player.y);
  const wallTowards = (direction) => {
    const { x, y } = unitVector(direction & 255);
    return wallAt(journey.walls, player.x + x * 40, player.y + y * 40, PLAYER.radius - 3);
  };
  const wall = wallTowards(straight);
  if (!wall) return straight;
  const side = (player.x - wall.x) * (goal.y - wall.y) < (player.y - wall.y) * (goal.x - wall.x) ? 16 : -16;
  let direction = straight + side;
  while (wallTowards(direction)) direction += side;
  return direction & 255;
}

/** `likes` says which embers it takes if it can, and `standsStill` makes it fight without a step, a dodge or a flask. */
export function createPlayer({ reactionMs, seed, weapon = "fireball", likes = () => true, standsStill = false }) {
  const random = createRandom(seed), delay = Math.round(reactionMs * 60 / 1000), every = 3 + Math.round(delay / 3);
  const aimError = 2 + Math.round(delay / 4), seen = [];
  let nextDrink = 0, isDistracted = false;

  function chooseWay(state, view, target) {
    const { player, journey, controls } = state,
      age = state.tick - view.tick,
      pace = walkingSpeed(state.levels) * 0.8 / 60;
    const misjudged = random.int(-delay, delay) * 0.7;
    let best = { cost: Infinity };
    for (const way of WAYS) {
      const { x, y } = way === null ? { x: 0, y: 0 } : unitVector(way);
      let cost = way === controls.move ? -4 : 0, at = player, isSafe = true, isCornered = false;
      for (const ticks of AHEAD) {
        const next = { x: player.x + x * pace * ticks, y: player.y + y * pace * ticks };
        const isFree = Math.abs(next.x - 640) < 620 && Math.abs(next.y - 360) < 340 &&
          !wallAt(journey.walls, next.x, next.y, 14);
        if (isFree) at = next;
        else cost += 8;
        for (const hits of view.dangers) {
          if (!hits(at, age + ticks + misjudged, CAUTION)) continue;
          cost += 260 - 3 * ticks;
          isSafe = false;
          isCornered ||= ticks === AHEAD[0] && hits(at, age + ticks + misjudged, 3);
        }
      }
      for (const foe of view.foes) cost += Math.max(0, 150 - distance(foe, at)) / 3;
      cost += Math.max(0, Math.abs(at.x - ARENA.width / 2) - 480, Math.abs(at.y - ARENA.height / 2) - 230) / 4;
      if (target) {
        cost += Math.abs(distance(target, at) - RANGES[journey.weapon]) / 6 +
          (hasSight(journey.walls, at, target) ? 0 : 30);
      }
      if (cost < best.cost) best = { cost, way, isSafe, isCornered };
    }
    return best;
  }

  function fight(state, view) {
    const { player, journey, controls } = state, actions = [];
    const worth = (foe) =>
      distance(foe, player) + (foe.isShut ? 300 : 0) - (foe.kind === "mender" ? 150 : 0) +
      (hasSight(journey.walls, player, foe) ? 0 : 250);
    const target = view.foes.reduce((best, foe) => !best || worth(foe) < worth(best) ? foe : best, undefined);
    if (target) {
      const lead = (state.tick - view.tick + distance(player, target) / 10) * 0.7;
      const aim = directionOf(target.x + target.speedX * lead - player.x, target.y + target.speedY * lead - player.y);
      actions.push(aimAction(aim + random.int(-aimError, aimError) & 255));
    }
    if (Boolean(target) !== controls.firing) actions.push(target ? ACTIONS.startFiring : ACTIONS.stopFiring);
    if (standsStill) return [...actions, ACTIONS.stand];
    const { way, isSafe, isCornered } = chooseWay(state, view, target);
    if (way !== controls.move) actions.push(way === null ? ACTIONS.stand : moveAction(way));
    if (isCornered) actions.push(ACTIONS.dodge);
    else if (isSafe && view.health < maxHealth(state.levels) / 2 && state.tick >= nextDrink) {
      nextDrink = state.tick + 90;
      actions.push(ACTIONS.drink);
    }
    return actions;
  }

  return (state) => {
    const { mode, journey, tick } = state;
    if (mode === "resting") return shop(state);
    if (mode === "choosing") return [FIRST_CHOICE + Math.max(0, journey.offer.findIndex(likes))];
    if (mode !== "fighting") return [ACTIONS.rise];
    if (tick % 60 === 0) isDistracted = random.int(1, 100) <= DISTRACTED_PERCENT;
    if (tick % every === 0) seen.push(glance(state, isDistracted));
    if (!(seen[0]?.tick <= tick - delay)) return [];
    const view = seen.shift();
    if (journey.stage === "fight") return fight(state, view);
    const goal = errand(state, weapon);
    return goal === CAMPFIRE && canRest(state)
      ? [ACTIONS.rest]
      : [ACTIONS.stopFiring, moveAction(headFor(state, goal))];
  };
}
