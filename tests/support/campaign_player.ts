// A model player of Campaign. It knows only where things are drawn, and acts on what it saw `reactionMs` ago.
import { createRandom } from "../../engines/random.ts";
import { SHIPS } from "../../engines/shooter/invaders/content/ships.ts";
import { SPECIES } from "../../engines/shooter/invaders/content/species.ts";
import { PRESS, RELEASE } from "../../engines/shooter/invaders/controls.ts";
import { isExposed } from "../../engines/shooter/invaders/foes/mothership.ts";
import { guardOf, hasArrived, isSolid } from "../../engines/shooter/invaders/foes/traits.ts";
import { BOMB, CANNON, FIELD, FORMATION, MISSILES, SHIP, SHOT } from "../../engines/shooter/invaders/tuning.ts";

/** It looks and decides ten times a second, so a key is never held for less than that. */
const GLANCE_TICKS = 6;
const HORIZON_TICKS = 90;
const HIT_Y = CANNON.topY + CANNON.barrelLength;
const EDGE_X = FIELD.margin + CANNON.halfWidth;
/** It misjudges where a thing will be by up to this many pixels for each tick that it has to guess ahead. */
const ERROR_PER_TICK = 0.16;
/** It can follow this many falling things, or level rows of them, at once, and takes note of the most urgent. */
const ATTENTION = 4;
/** Once in this many glances it stares at its target for twice its reaction time, and overlooks what is falling. */
const STARE_ONE_IN = 40;
const DODGES = [0, -9, 9, -18, 18, -27, 27, -45, 45, -72, 72];
const onField = (x) => Math.min(Math.max(x, EDGE_X), FIELD.width - EDGE_X);

/** Returns a function from the state to the next tick's actions. `gunnerOf` picks its cannon. */
export function createPlayer(reactionMs, seed, gunnerOf = (state) => state) {
  const random = createRandom(seed), glances = [];
  const delayTicks = Math.round(reactionMs * 60 / 1000);
  let lastSeen = new Map(), view = null, move = 0, staresUntil = 0;

  /** What is on screen. Speeds come from comparing two glances. */
  function glance({ tick, bombs, formation: { invaders }, campaign: { gifts, ship } }, cannonX) {
    const seen = new Map(), threats = [], targets = [];
    function track(thing, x = thing.x, y = thing.y) {
      const before = lastSeen.get(thing);
      const luck = before?.luck ?? random.int(-100, 100) / 100;
      const speedX = before ? (x - before.x) / GLANCE_TICKS : 0, speedY = before ? (y - before.y) / GLANCE_TICKS : 0;
      const sight = { x, y, speedX, speedY, luck };
      seen.set(thing, sight);
      return sight;
    }
    function fear({ x, y, speedX, speedY, luck }, length, halfWidth) {
      if (speedY <= 0) return;
      const from = (HIT_Y - y - length) / speedY, until = (FIELD.groundY - y - length) / speedY + 1;
      const error = luck * ERROR_PER_TICK * (delayTicks + Math.max(0, from - delayTicks) / 4);
      threats.push({ x: x + speedX * Math.max(from, 0) + error, from, until, halfWidth });
    }
    for (const bomb of bombs) fear(track(bomb), BOMB.length, bomb.missile ? MISSILES[bomb.missile.kind] : 0);
    for (const invader of invaders.filter(hasArrived)) {
      const sight = track(invader), isDiving = typeof invader.flight?.diveX === "number";
      if (isDiving) fear(sight, FORMATION.height, 4);
      else if (isSolid(invader, SPECIES, tick) && !guardOf(invader, invaders, SPECIES)) targets.push(sight);
    }
    ship?.parts.forEach((part, index) => {
      const { x, y, attack } = SHIPS[ship.name].parts[index], sight = track(part, ship.x + x, ship.y + y);
      if (!isExposed(ship, index)) return;
      targets.push(sight);
      if (attack.kind !== "beam" || part.waitTicks > SHIP.windUpTicks) return;
      threats.push({ x: sight.x, from: part.waitTicks - 12, until: part.waitTicks + SHIP.beam.ticks, halfWidth: 4 });
    });
    const falling = gifts.map((gift) => track(gift));
    lastSeen = seen;
    if (random.int(1, STARE_ONE_IN) === 1) staresUntil = tick + 2 * delayTicks;
    const urgency = ({ x, from }) => from + Math.abs(x - cannonX) * 2;
    const rows = [...new Set(threats.sort((a, b) => urgency(a) - urgency(b)).map(({ from }) => from))];
    const noticed = tick < staresUntil ? [] : threats.filter(({ from }) => rows.indexOf(from) < ATTENTION);
    return { tick, threats: noticed, targets, gifts: falling };
  }

  function wishedX(cannonX, age) {
    const gift = view.gifts.find(({ x, y }) => y > 140 && Math.abs(x - cannonX) < (FIELD.groundY - y) * 1.6);
    if (gift) return gift.x;
    let best = FIELD.width / 2, least = Infinity;
    for (const { x, y, speedX, luck } of view.targets) {
      const ahead = age + (CANNON.topY - y) / SHOT.speed,
        aim = onField(x + speedX * ahead + luck * ERROR_PER_TICK * age);
      const cost = Math.abs(aim - cannonX) - y / 2;
      if (cost < least) [best, least] = [aim, cost];
    }
    return best;
  }

  /** How much it fears rolling from `cannonX` to `goalX` and staying there. */
  function danger(cannonX, goalX, age) {
    const at = (ticks) =>
      cannonX + Math.sign(goalX - cannonX) * Math.min(Math.abs(goalX - cannonX), ticks * CANNON.speed);
    let sum = 0;
    for (const { x, from, until, halfWidth } of view.threats) {
      if (until < age || from - age > HORIZON_TICKS) continue;
      const first = at(Math.max(0, from - age)), last = at(until - age);
      const gap = Math.max(Math.min(first, last) - x, x - Math.max(first, last), 0);
      const overlap = CANNON.halfWidth + halfWidth + 4 - gap;
      if (overlap > 0) sum += (2 + overlap) * (HORIZON_TICKS + 10 - Math.max(0, from - age));
    }
    return sum;
  }

  function decide(cannonX, age) {
    const wish = wishedX(cannonX, age), step = GLANCE_TICKS * CANNON.speed;
    const goals = [Math.round((wish - cannonX) / step) * step, ...DODGES].map((offset) => onField(cannonX + offset));
    const costs = goals.map((goalX) => danger(cannonX, goalX, age) + Math.abs(goalX - wish) / 10);
    return Math.sign(goals[costs.indexOf(Math.min(...costs))] - cannonX);
  }

  return (state) => {
    const { cannonX, controls } = gunnerOf(state);
    if (state.tick % GLANCE_TICKS === 0) glances.push(glance(state, cannonX));
    if (glances[0]?.tick + delayTicks <= state.tick) {
      view = glances.shift();
      move = decide(cannonX, state.tick - view.tick);
    }
    const wanted = { left: move < 0, right: move > 0, fire: true };
    return Object.keys(wanted).filter((key) => wanted[key] !== controls[key])
      .map((key) => wanted[key] ? PRESS[key] : RELEASE[key]);
  };
}
