import type { Action, Rules } from "../../realtime/rules.ts";
import { driveCannon } from "./player/cannon.ts";
import type { Content } from "./content/types.ts";
import { ACTION_COUNT, applyAction, PARTNER_OFFSET } from "./controls.ts";
import type { Events, InvadersEvent } from "./events.ts";
import { dropBomb, flyBombs } from "./foes/bombs.ts";
import { march } from "./foes/formation.ts";
import { glide, recallDivers } from "./foes/glide.ts";
import { flyShip, holdFire } from "./foes/mothership.ts";
import { flySaucer } from "./foes/saucer.ts";
import { createPowers, flyGifts, wearPowers } from "./player/gifts.ts";
import { flyShots } from "./player/shots.ts";
import { start } from "./start.ts";
import type { Gunner, InvadersOptions, InvadersState, Phase } from "./state.ts";
import { award } from "./tally.ts";
import { BONUS, CANNON, HIT_STOP_TICKS, MEDAL_TICKS, PHASE_TICKS } from "./tuning.ts";
import { awardMedals, beginWave, reinforce } from "./waves.ts";

export type InvadersRules = Rules<InvadersOptions, InvadersState, InvadersEvent>;

/** The rules of these modes, by name. Options that name none play "classic". */
export function createRules(modes: Readonly<Record<string, Content>>): InvadersRules {
  return {
    version: 1,
    actionCount: ACTION_COUNT,
    maxActionsPerTick: 8,
    start: (options, seed) => start(modes[options.mode ?? "classic"]!, options, seed),
    tick: (state, actions, events) => tick(state, modes[state.campaign?.mode ?? "classic"]!, actions, events),
  };
}

function tick(state: InvadersState, content: Content, actions: readonly Action[], events: Events): void {
  if (state.over) return;
  state.tick++;
  const { campaign } = state, partner = campaign?.partner;
  for (const action of actions) {
    if (action < PARTNER_OFFSET) applyAction(state.controls, action);
    else if (partner) applyAction(partner.controls, action - PARTNER_OFFSET);
  }
  if (state.hitStopTicks > 0) {
    state.hitStopTicks--;
    return;
  }

  if (state.phase !== "wrecked") {
    driveCannon(state, state, content, events);
    if (partner) driveCannon(state, partner, content, events);
    flyShots(state, content, events);
    if (campaign) flyGifts(state, campaign, content, events);
  }
  flySaucer(state, events);
  if (state.phase === "fighting") fight(state, content, events);
  else if (--state.phaseTicks === 0) endPause(state, content, events);

  forgetPresses(state);
  if (partner) forgetPresses(partner);
}

function forgetPresses({ controls }: Gunner): void {
  controls.tapped = false;
  if (controls.bufferedTicks > 0) controls.bufferedTicks--;
}

function fight(state: InvadersState, content: Content, events: Events): void {
  const { campaign } = state, ship = campaign?.ship;
  if (state.formation.invaders.length === 0 && !ship && !reinforce(state, content, events)) {
    enter(state, content, "cleared");
    if (campaign) awardMedals(state, campaign, content, events);
    events?.push({ type: "waveCleared" });
    return;
  }
  if (campaign) campaign.waveTicks++;
  wearPowers(state, content);
  if (campaign?.partner) wearPowers(campaign.partner, content);

  const motion = state.formation.glide;
  if (!motion) march(state, events);
  const rammed = motion && glide(state, motion, content, events);
  const burnt = ship && flyShip(state, ship, content.wave(state.wave)!.ship!, events);
  dropBomb(state, content, events);
  const wrecked = rammed ?? burnt ?? flyBombs(state, content, events);
  if (wrecked) wreck(state, wrecked, content, events);
}

function wreck(state: InvadersState, gunner: Gunner, content: Content, events: Events): void {
  const { campaign } = state;
  state.lives--;
  state.shot = null;
  state.hitStopTicks = HIT_STOP_TICKS;
  enter(state, content, "wrecked");
  events?.push({ type: "cannonHit", x: gunner.cannonX, y: CANNON.topY });
  if (!campaign) return;
  Object.assign(campaign, { hurt: true, shots: [], partnerHit: gunner !== state });
  gunner.powers = createPowers(content);
  recallDivers(state);
  if (campaign.ship) holdFire(campaign.ship, content.wave(state.wave)!.ship!);
}

function endPause(state: InvadersState, content: Content, events: Events): void {
  const { campaign } = state;
  if (state.phase === "cleared" && campaign && !content.wave(state.wave + 1)) {
    award(state, content, state.lives * BONUS.life, events);
    state.over = campaign.won = true;
  } else if (state.phase === "cleared") {
    state.wave++;
    events?.push({ type: "waveBegan" });
    beginWave(state, content, events);
    enter(state, content, "arriving");
  } else if (state.lives === 0) {
    state.over = true;
  } else {
    const { cannonX } = campaign?.partnerHit ? campaign.partner! : state;
    if (state.phase === "wrecked") events?.push({ type: "cannonReturned", x: cannonX, y: CANNON.topY });
    enter(state, content, "fighting");
  }
}

/** Every phase begins with an empty sky, which gives the player a moment to get their bearings. */
function enter(state: InvadersState, content: Content, phase: Phase): void {
  state.phase = phase;
  state.phaseTicks = phase === "cleared" && state.campaign ? MEDAL_TICKS : PHASE_TICKS[phase];
  state.bombs = [];
  state.bombReloadTicks = content.bombReloadTicks(state);
}
