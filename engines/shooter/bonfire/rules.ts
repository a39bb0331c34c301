import { createRandom } from "../../random.ts";
import type { Action, Rules } from "../../realtime/rules.ts";
import { ACTION_COUNT } from "./actions.ts";
import { canRest, die, rest } from "./campfire.ts";
import { updateCoins } from "./coins.ts";
import { agePresses, applyAction, createControls } from "./controls.ts";
import { updateEnemies } from "./enemies.ts";
import { updateFireballs } from "./fireballs.ts";
import { rememberPlace } from "./geometry.ts";
import { createPlayer, updatePlayer } from "./player.ts";
import { updateRound } from "./rounds.ts";
import type { BonfireEvent, BonfireOptions, BonfireState } from "./state.ts";
import { LEVELS } from "./tuning.ts";

function start(_options: BonfireOptions, seed: number): BonfireState {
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
  };
}

function tick(state: BonfireState, actions: readonly Action[], events?: BonfireEvent[]): void {
  state.tick++;
  for (const action of actions) applyAction(state, action, events);
  rememberPlace(state.player);
  for (const enemy of state.enemies) rememberPlace(enemy);
  for (const fireball of state.fireballs) rememberPlace(fireball);
  for (const coin of state.coins) rememberPlace(coin);
  if (state.mode !== "fighting") return;

  state.clock++;
  if (state.hitStop > 0) {
    state.hitStop--;
    return;
  }
  if (state.controls.restPress > 0 && canRest(state)) return rest(state, events);
  updatePlayer(state, events);
  agePresses(state.controls);
  updateEnemies(state, events);
  if (state.player.health === 0) return die(state, events);
  updateFireballs(state, events);
  updateCoins(state, events);
  updateRound(state, events);
}

export const bonfireRules: Rules<BonfireOptions, BonfireState, BonfireEvent> = {
  version: 1,
  actionCount: ACTION_COUNT,
  maxActionsPerTick: 12,
  start,
  tick,
};
