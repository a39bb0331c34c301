import { createRandom } from "../../random.ts";
import type { Action, Rules } from "../../realtime/rules.ts";
import { bombReloadTicks, dropBomb, flyBombs } from "./bombs.ts";
import { driveCannon, flyShot } from "./cannon.ts";
import { ACTION_COUNT, applyAction, createControls } from "./controls.ts";
import { march } from "./formation.ts";
import { drawSaucerWait, flySaucer } from "./saucer.ts";
import { createShields } from "./shields.ts";
import type { Events, InvadersEvent, InvadersOptions, InvadersState, Phase } from "./state.ts";
import { CANNON, FIELD, HIT_STOP_TICKS, PHASE_TICKS } from "./tuning.ts";
import { createFormation } from "./waves.ts";

export const invadersRules: Rules<InvadersOptions, InvadersState, InvadersEvent> = {
  version: 1,
  actionCount: ACTION_COUNT,
  maxActionsPerTick: 8,
  start,
  tick,
};

function start(_options: InvadersOptions, seed: number): InvadersState {
  const stream = { random: createRandom(seed).save() };
  const saucerWaitTicks = drawSaucerWait(stream);
  return {
    tick: 0,
    over: false,
    random: stream.random,
    score: 0,
    lives: CANNON.lives,
    wave: 1,
    phase: "arriving",
    phaseTicks: PHASE_TICKS.arriving,
    hitStopTicks: 0,
    controls: createControls(),
    cannonX: FIELD.width / 2,
    cannonReloadTicks: 0,
    shot: null,
    formation: createFormation(1),
    bombs: [],
    bombReloadTicks: bombReloadTicks(0),
    saucer: null,
    saucerWaitTicks,
    shields: createShields(),
  };
}

function tick(state: InvadersState, actions: readonly Action[], events?: InvadersEvent[]): void {
  if (state.over) return;
  state.tick++;
  const { controls } = state;
  for (const action of actions) applyAction(controls, action);
  if (state.hitStopTicks > 0) {
    state.hitStopTicks--;
    return;
  }

  if (state.phase !== "wrecked") {
    driveCannon(state, events);
    flyShot(state, events);
  }
  flySaucer(state, events);
  if (state.phase === "fighting") fight(state, events);
  else if (--state.phaseTicks === 0) endPause(state, events);

  controls.tapped = false;
  if (controls.bufferedTicks > 0) controls.bufferedTicks--;
}

function fight(state: InvadersState, events: Events): void {
  if (state.formation.invaders.length === 0) {
    enter(state, "cleared");
    events?.push({ type: "waveCleared" });
    return;
  }
  march(state, events);
  dropBomb(state, events);
  if (flyBombs(state, events)) {
    state.lives--;
    state.shot = null;
    state.hitStopTicks = HIT_STOP_TICKS;
    enter(state, "wrecked");
    events?.push({ type: "cannonHit", x: state.cannonX, y: CANNON.topY });
  }
}

function endPause(state: InvadersState, events: Events): void {
  if (state.phase === "cleared") {
    state.formation = createFormation(++state.wave);
    state.shields = createShields();
    state.shot = null;
    enter(state, "arriving");
    events?.push({ type: "waveBegan" });
  } else if (state.lives === 0) {
    state.over = true;
  } else {
    if (state.phase === "wrecked") events?.push({ type: "cannonReturned", x: state.cannonX, y: CANNON.topY });
    enter(state, "fighting");
  }
}

/** Every phase begins with an empty sky, which gives the player a moment to get their bearings. */
function enter(state: InvadersState, phase: Phase): void {
  state.phase = phase;
  state.phaseTicks = PHASE_TICKS[phase];
  state.bombs = [];
  state.bombReloadTicks = bombReloadTicks(state.score);
}
