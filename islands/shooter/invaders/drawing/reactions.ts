// What is seen when something happens.
import type { InvadersEvent } from "../../../../engines/shooter/invaders/events.ts";
import type { InvadersState } from "../../../../engines/shooter/invaders/state.ts";
import { CANNON, FORMATION, SAUCER } from "../../../../engines/shooter/invaders/tuning.ts";
import type { Burst } from "../../../shared/drawing/particles.ts";
import { fill } from "../../../shared/format.ts";
import type { Impact } from "../../impact.ts";
import type { InvadersWords } from "../types.ts";
import { BURSTS, GIFT_BURSTS, SPECIES_BURSTS } from "./bursts.ts";
import type { Captions } from "./captions.ts";

export interface Stage {
  emit(bursts: Burst[], x: number, y: number): void;
  impact: Impact;
  captions: Captions;
  words: InvadersWords;
}

const CONFETTI_SPOTS = [[55, 105], [120, 70], [185, 105]] as const;

/** The events that need only some particles at the place where they happened. */
const PLAIN_BURSTS: Partial<Record<InvadersEvent["type"], Burst[]>> = {
  fired: BURSTS.muzzle,
  bombDropped: BURSTS.bombLaunch,
  attacked: BURSTS.bombLaunch,
  partFired: BURSTS.bombLaunch,
  shieldHit: BURSTS.shield,
  shotsMet: BURSTS.clash,
  groundHit: BURSTS.ground,
  cannonReturned: BURSTS.respawn,
  bubbleBurst: BURSTS.respawn,
  coreOpened: BURSTS.respawn,
  deflected: BURSTS.deflection,
  partHit: BURSTS.armour,
  armourForged: BURSTS.clash,
};

/** A mothership or a new sky is announced by name. */
export function announceWave({ captions, words }: Stage, { wave, campaign }: InvadersState, isNewSky: boolean): void {
  const number = fill(words.waveBegins, { wave });
  if (campaign?.ship) captions.showBanner(words.book[campaign.ship.name][0], words.shipComes);
  else if (campaign && isNewSky) captions.showBanner(words.skies[campaign.sky]!, number);
  else captions.showBanner(number);
}

export function react({ emit, impact, captions, words }: Stage, event: InvadersEvent, state: InvadersState): void {
  switch (event.type) {
    case "invaderHit":
      emit(SPECIES_BURSTS[event.species]!, event.x, event.y + FORMATION.height / 2);
      if (event.points > 0) captions.showPoints(event.points, event.x, event.y - 4);
      return impact.shake(0.6);
    case "armourBroke":
      return emit(BURSTS.armour, event.x, event.y + FORMATION.height);
    case "saucerHit":
    case "partBroke":
    case "shipDestroyed":
      emit(BURSTS.saucer, event.x, event.y + SAUCER.height / 2);
      captions.showPoints(event.points, event.x, event.y - 4);
      impact.flash("#e4d9ff", event.type === "shipDestroyed" ? 0.5 : 0.2);
      return impact.shake(event.type === "shipDestroyed" ? 6 : 2.5);
    case "cannonHit":
    case "landed":
      emit(BURSTS.cannon, "x" in event ? event.x : state.cannonX, CANNON.topY + CANNON.barrelLength);
      impact.flash("#ff9a3d", 0.3);
      return impact.shake(4);
    case "giftCaught":
      if (event.gift === "nova") impact.flash("#ffe08a", 0.35);
      captions.showLabel(words.book[event.gift][0], event.x, event.y - 22);
      return emit(GIFT_BURSTS[event.gift]!, event.x, CANNON.topY);
    case "waveCleared":
      for (const [x, y] of CONFETTI_SPOTS) emit(BURSTS.confetti, x, y);
      return captions.showBanner(words.waveCleared);
    case "lifeGained":
      emit(BURSTS.respawn, state.cannonX, CANNON.topY);
      return captions.showLabel(words.extraLife, state.cannonX, CANNON.topY - 40);
    default:
      if ("x" in event) emit(PLAIN_BURSTS[event.type] ?? [], event.x, event.y);
  }
}
