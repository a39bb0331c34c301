import type { Action } from "../../realtime/rules.ts";
import type { Controls } from "./state.ts";
import { CANNON, FIELD } from "./tuning.ts";

export const PRESS = { left: 0, right: 1, fire: 2 } as const;
export const RELEASE = { left: 3, right: 4, fire: 5 } as const;

/** The actions from here on each send the cannon to one spot, for a player with a mouse. */
const FIRST_STEER = 6;
const STEER_SPACING = 2;
export const ACTION_COUNT = FIRST_STEER + FIELD.width / STEER_SPACING + 1;

/** A second player's presses and releases are the first's plus this. */
export const PARTNER_OFFSET = ACTION_COUNT;
export const PAIR_ACTION_COUNT = PARTNER_OFFSET + FIRST_STEER;

/** The action that sends the cannon to `x`, at its usual speed. */
export function steerTo(x: number): Action {
  return FIRST_STEER + Math.round(Math.min(Math.max(x, 0), FIELD.width) / STEER_SPACING);
}

export function createControls(): Controls {
  return { left: false, right: false, fire: false, latest: 1, tapped: false, targetX: null, bufferedTicks: 0 };
}

export function applyAction(controls: Controls, action: Action): void {
  switch (action) {
    case PRESS.left:
    case PRESS.right:
      controls[action === PRESS.left ? "left" : "right"] = true;
      controls.latest = action === PRESS.left ? -1 : 1;
      controls.tapped = true;
      controls.targetX = null;
      break;
    case PRESS.fire:
      controls.fire = true;
      controls.bufferedTicks = CANNON.fireBufferTicks;
      break;
    case RELEASE.left:
      controls.left = false;
      break;
    case RELEASE.right:
      controls.right = false;
      break;
    case RELEASE.fire:
      controls.fire = false;
      break;
    default:
      controls.targetX = (action - FIRST_STEER) * STEER_SPACING;
  }
}

/** How far the controls ask a cannon at `x` to move in this tick. */
export function wantedMove({ left, right, latest, tapped, targetX }: Controls, x: number): number {
  if (tapped || left && right) return latest * CANNON.speed;
  if (left || right) return left ? -CANNON.speed : CANNON.speed;
  return targetX === null ? 0 : Math.min(Math.max(targetX - x, -CANNON.speed), CANNON.speed);
}
