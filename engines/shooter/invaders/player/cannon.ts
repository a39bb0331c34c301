import type { Content } from "../content/types.ts";
import { wantedMove } from "../controls.ts";
import type { Events } from "../events.ts";
import type { Gunner, InvadersState } from "../state.ts";
import { CANNON, FIELD, GIFT } from "../tuning.ts";

const LEFTMOST_X = FIELD.margin + CANNON.halfWidth;
const RIGHTMOST_X = FIELD.width - LEFTMOST_X;

/** Moves a cannon and fires it, as its controls ask. */
export function driveCannon(state: InvadersState, gunner: Gunner, content: Content, events: Events): void {
  const { controls, powers } = gunner;
  gunner.cannonX = Math.min(Math.max(gunner.cannonX + wantedMove(controls, gunner.cannonX), LEFTMOST_X), RIGHTMOST_X);

  if (gunner.cannonReloadTicks > 0) gunner.cannonReloadTicks--;
  if (state.shot || gunner.cannonReloadTicks > 0 || !controls.fire && controls.bufferedTicks === 0) return;
  const x = gunner.cannonX, y = CANNON.topY;
  if (state.campaign && powers) {
    for (const side of powers.spread > 0 ? [-1, 0, 1] : [0]) {
      state.campaign.shots.push({ x, y, speedX: side * GIFT.spreadSpeed, pierces: powers.pierce > 0 });
    }
  } else {
    state.shot = { x, y };
  }
  gunner.cannonReloadTicks = powers?.rapid ? Math.round(content.reloadTicks * GIFT.rapidShare) : content.reloadTicks;
  controls.bufferedTicks = 0;
  events?.push({ type: "fired", x, y });
}

/** The cannon whose middle is within `reach` of `x`, if any. */
export function cannonNear(state: InvadersState, x: number, reach: number): Gunner | null {
  if (Math.abs(x - state.cannonX) <= reach) return state;
  const partner = state.campaign?.partner;
  return partner && Math.abs(x - partner.cannonX) <= reach ? partner : null;
}

/** Where the cannon that is nearest to `x` stands. */
export function nearestCannonX({ cannonX, campaign }: InvadersState, x: number): number {
  const otherX = campaign?.partner?.cannonX ?? cannonX;
  return Math.abs(otherX - x) < Math.abs(cannonX - x) ? otherX : cannonX;
}

/**
 * Strikes the cannon that something of this half width touches at `x`, and returns it if that wrecks it. A bubble takes
 * the blow instead.
 */
export function strikeCannon(state: InvadersState, x: number, halfWidth: number, events: Events): Gunner | null {
  for (const gunner of [state, state.campaign?.partner]) {
    if (!gunner || Math.abs(x - gunner.cannonX) > CANNON.halfWidth + halfWidth || gunner.powers?.graceTicks) continue;
    if (!gunner.powers?.bubble) return gunner;
    gunner.powers.bubble = 0;
    gunner.powers.graceTicks = GIFT.graceTicks;
    events?.push({ type: "bubbleBurst", x: gunner.cannonX, y: CANNON.topY });
  }
  return null;
}
