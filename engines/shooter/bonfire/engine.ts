import { createRandom } from "../../random.ts";
import type { Action, Rules } from "../../realtime/rules.ts";
import { ACTION_COUNT } from "./actions.ts";
import type { Content } from "./content.ts";
import { updateEnemies } from "./foes/enemies.ts";
import { ripenMarks } from "./foes/spawn.ts";
import { createJourney } from "./journey/state.ts";
import { canRest, die, rest } from "./player/campfire.ts";
import { updateCoins } from "./player/coins.ts";
import { agePresses, applyAction, createControls } from "./player/controls.ts";
import { updateFireballs } from "./player/fireballs.ts";
import { createPlayer, updatePlayer } from "./player/player.ts";
import type { BonfireEvent, BonfireOptions, BonfireState, Events } from "./state.ts";
import { LEVELS } from "./tuning.ts";

export type BonfireRules = Rules<BonfireOptions, BonfireState, BonfireEvent>;

export type Contents = Record<"duel" | "journey" | "challenge", Content>;

/** `contents` is read at each tick, so a browser can fill in the rest once it has arrived. */
export function createRules(contents: Contents): BonfireRules {
  return {
    version: 1,
    actionCount: ACTION_COUNT,
    maxActionsPerTick: 12,
    start,
    tick(state, actions, events) {
      const { journey } = state;
      tick(journey ? journey.twist ? contents.challenge : contents.journey : contents.duel, state, actions, events);
    },
  };
}

function start(options: BonfireOptions, seed: number): BonfireState {
  const levels = { hp: LEVELS.lowest, str: LEVELS.lowest, dex: LEVELS.lowest };
  return {
    tick: 0,
    over: false,
    random: createRandom(seed).save(),
    mode: "fighting",
    clock: 0,
    firstWin: null,
    hitStop: 0,
    round: 1,
    roundTicks: 0,
    won: false,
    deaths: 0,
    levels,
    experience: 0,
    grave: null,
    tried: { move: false, fire: false, dodge: false, drink: false, rest: false },
    controls: createControls(),
    player: createPlayer(levels),
    enemies: [],
    bossPhase: 1,
    bossDeck: [],
    marks: [],
    fireballs: [],
    coins: [],
    ...(options.mode && { journey: createJourney(options, seed) }),
  };
}

function tick(content: Content, state: BonfireState, actions: readonly Action[], events: Events): void {
  const world = { state, content, kit: content.kit(state), events }, { journey } = state;
  state.tick++;
  for (const action of actions) applyAction(world, action);
  rememberPlaces(state);
  if (state.mode !== "fighting") return;

  state.clock++;
  if (state.hitStop > 0) {
    state.hitStop--;
    return;
  }
  if (state.controls.restPress > 0 && canRest(state)) return rest(world);
  updatePlayer(world);
  agePresses(state.controls);
  // While time is slowed, everything hostile sits out every other tick.
  if (!journey || journey.slowTicks % 2 === 0) {
    updateEnemies(world);
    content.endanger?.(world);
  }
  content.confine?.(world);
  if (state.player.health === 0) return die(world);
  updateFireballs(world);
  updateCoins(state, events);
  if (state.marks.length > 0) ripenMarks(world);
  content.direct(world);
}

/** Each sort of body has a loop of its own. One function for all would see so many shapes of object that it ran slowly. */
function rememberPlaces({ player, enemies, fireballs, coins, journey }: BonfireState): void {
  player.lastX = player.x, player.lastY = player.y;
  for (const enemy of enemies) enemy.lastX = enemy.x, enemy.lastY = enemy.y;
  for (const shot of fireballs) shot.lastX = shot.x, shot.lastY = shot.y;
  for (const coin of coins) coin.lastX = coin.x, coin.lastY = coin.y;
  if (!journey) return;
  for (const bolt of journey.bolts) bolt.lastX = bolt.x, bolt.lastY = bolt.y;
}
