// Players for the balance tests and benchmarks. A bot sees the arena as it was 250 ms ago, its own body included,
// and can do nothing but send actions.
import { createRandom } from "../../engines/random.ts";
import {
  ACTIONS,
  aimAction,
  FIRST_AIM,
  FIRST_LEVEL,
  levelAction,
  moveAction,
} from "../../engines/shooter/bonfire/actions.ts";
import { hasFixedAim } from "../../engines/shooter/bonfire/foes/attacks.ts";
import { canRest } from "../../engines/shooter/bonfire/player/campfire.ts";
import { DIRECTION_COUNT, distance } from "../../engines/shooter/bonfire/geometry.ts";
import { maxHealth, priceBetween } from "../../engines/shooter/bonfire/player/levels.ts";
import { nearestEnemy } from "../../engines/shooter/bonfire/player/player.ts";
import { bonfireRules } from "../../engines/shooter/bonfire/rules.ts";
import { ATTACKS, CAMPFIRE, DODGE, ENEMIES, FIREBALL, PLAYER } from "../../engines/shooter/bonfire/tuning.ts";

export const REACTION_TICKS = 15;

const directionOf = (x, y) => Math.round(Math.atan2(y, x) / (2 * Math.PI) * DIRECTION_COUNT) & (DIRECTION_COUNT - 1);

/** A copy of what can be seen, which later ticks cannot change. */
function glance(state) {
  const copy = (fighter) => ({ ...fighter, facing: { ...fighter.facing } });
  const { mode, won, levels, experience } = state;
  return { mode, won, levels, experience, player: copy(state.player), enemies: state.enemies.map(copy) };
}

/** The way out of a line of attack that has just been fixed on the player, if there is one. */
function escapeRoute({ player, enemies }) {
  for (const enemy of enemies) {
    if (!hasFixedAim(enemy, ATTACKS[enemy.attack]) || enemy.duration - enemy.elapsed > REACTION_TICKS + 2) continue;
    const { facing } = enemy, reach = ENEMIES[enemy.kind].radius + PLAYER.radius;
    const along = (player.x - enemy.x) * facing.x + (player.y - enemy.y) * facing.y;
    const across = (player.y - enemy.y) * facing.x - (player.x - enemy.x) * facing.y;
    if (along < 0 || along > ATTACKS[enemy.attack].distance + reach || Math.abs(across) > reach) continue;
    const side = across < 0 ? -1 : 1;
    return directionOf(-facing.y * side, facing.x * side);
  }
}

/** Keeps its distance from the target, and otherwise makes for the campfire, which keeps it off the walls. */
function footwork({ player }, target) {
  const home = distance(player, CAMPFIRE);
  if (target && distance(player, target) < 200) {
    const range = distance(player, target);
    const x = (player.x - target.x) / range + (CAMPFIRE.x - player.x) / 500;
    const y = (player.y - target.y) / range + (CAMPFIRE.y - player.y) / 280;
    return moveAction(directionOf(x, y));
  }
  return home > 55 ? moveAction(directionOf(CAMPFIRE.x - player.x, CAMPFIRE.y - player.y)) : ACTIONS.stand;
}

function leadShot(player, target) {
  const ticks = target.mode === "lunge" ? 0 : REACTION_TICKS + distance(player, target) / FIREBALL.speed * 30;
  const ahead = (now, last) => now + (now - last) * ticks;
  const x = ahead(target.x, target.lastX) - player.x - (player.x - player.lastX) * REACTION_TICKS;
  const y = ahead(target.y, target.lastY) - player.y - (player.y - player.lastY) * REACTION_TICKS;
  return aimAction(directionOf(x, y));
}

function shop({ levels, experience }) {
  const wanted = { ...levels };
  for (;;) {
    const stat = wanted.hp <= wanted.str ? "hp" : "str";
    if (priceBetween(levels, { ...wanted, [stat]: wanted[stat] + 1 }) > experience) break;
    wanted[stat]++;
  }
  return [levelAction("hp", wanted.hp), levelAction("str", wanted.str), ACTIONS.rise];
}

export const statue = () => () => [];

/** Fires, keeps its distance and drinks. It dodges only if told to, and rests only after a win. */
export function fighter({ dodges }) {
  const seen = [];
  let move, aim, busyUntil = 0, nextShot = 0, nextDrink = 0;
  return (state) => {
    const now = state.tick;
    seen.push(glance(state));
    if (seen.length <= REACTION_TICKS) return [];
    const view = seen.shift(), { player } = view, actions = [];
    if (view.mode === "dead") return [ACTIONS.rise];
    if (view.mode === "resting") return shop(view);
    if (view.won && canRest(view)) return [ACTIONS.rest];

    const target = nearestEnemy(view);
    const escape = dodges && now >= busyUntil ? escapeRoute(view) : undefined;
    if (escape !== undefined) {
      busyUntil = now + DODGE.ticks + DODGE.cooldownTicks;
      return [move = moveAction(escape), ACTIONS.dodge];
    }
    if (now >= busyUntil && footwork(view, target) !== move) actions.push(move = footwork(view, target));
    if (!target) return actions;
    if (leadShot(player, target) !== aim) actions.push(aim = leadShot(player, target));

    const isSafe = !view.enemies.some((enemy) => enemy.mode === "windUp" && distance(enemy, player) < 400);
    if (player.health < maxHealth(view.levels) * 0.55 && player.flasks > 0 && isSafe && now >= nextDrink) {
      nextDrink = now + 60;
      actions.push(ACTIONS.drink);
    } else if (player.energy >= FIREBALL.energy + (dodges ? DODGE.energy : 0) && now >= nextShot) {
      nextShot = now + FIREBALL.intervalTicks;
      actions.push(ACTIONS.startFiring, ACTIONS.stopFiring);
    }
    return actions;
  };
}

/** Aims as a hand on a mouse does: it sweeps towards what the bot wants, and never holds quite still. */
export function withUnsteadyHand(bot) {
  const random = createRandom(1);
  const isAim = (action) => action >= FIRST_AIM && action < FIRST_LEVEL;
  let wanted = 0;
  return (state) => {
    const actions = bot(state), aim = state.controls.aim ?? 0;
    wanted = actions.some(isAim) ? actions.findLast(isAim) - FIRST_AIM : wanted;
    const shortestTurn = ((wanted - aim + DIRECTION_COUNT / 2) & (DIRECTION_COUNT - 1)) - DIRECTION_COUNT / 2;
    const turn = Math.round(shortestTurn / 3) + random.int(-2, 2);
    const others = actions.filter((action) => !isAim(action));
    return turn === 0 ? others : [aimAction((aim + turn) & (DIRECTION_COUNT - 1)), ...others];
  };
}

/** Plays a new character until `isDone`, and returns the state, every event and each tick's actions. */
export function playBot(bot, seed, isDone) {
  const state = bonfireRules.start({}, seed), events = [], ticks = [];
  while (!isDone(state)) {
    ticks.push(bot(state));
    bonfireRules.tick(state, ticks.at(-1), events);
  }
  return { state, events, ticks };
}
