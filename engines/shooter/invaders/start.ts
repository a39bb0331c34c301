import { createRandom } from "../../random.ts";
import type { Content } from "./content/types.ts";
import { createControls } from "./controls.ts";
import { drawSaucerWait } from "./foes/saucer.ts";
import { createPowers } from "./player/gifts.ts";
import type { Campaign, InvadersOptions, InvadersState } from "./state.ts";
import { CANNON, FIELD, PHASE_TICKS } from "./tuning.ts";
import { beginWave, createFormation } from "./waves.ts";

export function start(content: Content, options: InvadersOptions, seed: number): InvadersState {
  const stream = { random: createRandom(seed).save() };
  const saucerWaitTicks = drawSaucerWait(stream);
  const { sky = 0 } = options, wave = 1 + sky * (content.campaign?.wavesPerSky ?? 0);
  const state: InvadersState = {
    tick: 0,
    over: false,
    random: stream.random,
    score: 0,
    // A later sky begins with the lives that the motherships before it would have given.
    lives: content.lives + sky,
    wave,
    phase: "arriving",
    phaseTicks: PHASE_TICKS.arriving,
    hitStopTicks: 0,
    controls: createControls(),
    cannonX: FIELD.width / 2 - (options.players === 2 ? CANNON.pairOffset : 0),
    cannonReloadTicks: 0,
    shot: null,
    formation: createFormation(),
    bombs: [],
    bombReloadTicks: content.bombReloadTicks({ score: 0, wave }),
    saucer: null,
    saucerWaitTicks,
    shields: [],
  };
  if (content.campaign) {
    state.powers = createPowers(content);
    state.campaign = createCampaign(content, options);
  }
  beginWave(state, content, undefined);
  return state;
}

function createCampaign(content: Content, { mode, players }: InvadersOptions): Campaign {
  const cannonX = FIELD.width / 2 + CANNON.pairOffset;
  const partner = { controls: createControls(), cannonX, cannonReloadTicks: 0, powers: createPowers(content) };
  return {
    mode: mode!,
    sky: 0,
    squad: 0,
    partner: players === 2 ? partner : null,
    partnerHit: false,
    shots: [],
    gifts: [],
    killsToGift: content.campaign!.killsPerGift,
    ship: null,
    waveTicks: 0,
    quickTicks: 0,
    hurt: false,
    medals: [],
    met: [],
    metTick: 0,
    won: false,
  };
}
