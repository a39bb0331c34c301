import type { Action } from "../../../engines/realtime/rules.ts";
import { PRESS, RELEASE, steerTo } from "../../../engines/shooter/invaders/controls.ts";
import type { Controls } from "../../../engines/shooter/invaders/state.ts";
import type { InputFrame } from "../../shared/input/types.ts";
import type { Controller, GameContext } from "../../shared/game.ts";
import { fieldOrigin } from "./drawing/layout.ts";
import type { Control, InvadersTypes } from "./types.ts";

export const CONTROLS: readonly Control[] = ["left", "right", "fire"];
/** How far a stick must lean for the cannon to roll. */
const STICK_THRESHOLD = 0.3;
/** How far the mouse must go to take over from the keys, in field pixels. A bumped desk must not move the cannon. */
const MOUSE_TAKEOVER = 8;

/** The presses and releases that bring a cannon's controls into line with the input. `suffix` ends its controls' names. */
export function keyActions(input: InputFrame<string>, suffix: string, stickX: number, controls: Controls): Action[] {
  const pressed = input.pressed.flatMap((name) => CONTROLS.find((control) => control + suffix === name) ?? []);
  const leaning = { left: stickX < -STICK_THRESHOLD, right: stickX > STICK_THRESHOLD, fire: false };
  // Once each, in the order of their last presses, so that no tick has more actions than the rules take.
  const actions: Action[] = pressed.filter((control, index) => index === pressed.lastIndexOf(control))
    .map((control) => PRESS[control]);
  for (const control of CONTROLS) {
    const isDown = input.held.includes(control + suffix) || leaning[control];
    const wasDown = controls[control] || pressed.includes(control);
    if (isDown !== wasDown) actions.push(isDown ? PRESS[control] : RELEASE[control]);
  }
  return actions;
}

export function createController(context: Pick<GameContext<InvadersTypes>, "size">): Controller<InvadersTypes> {
  /** While the mouse steers, the spot that it last asked for. */
  let lastSteer: Action | null = null;
  /** While it does not, where it lies. */
  let restingX: number | null = null;

  function followMouse(x: number): Action[] {
    restingX ??= x;
    const steer = steerTo(x - fieldOrigin(context.size).x);
    if (lastSteer === null ? Math.abs(x - restingX) < MOUSE_TAKEOVER : steer === lastSteer) return [];
    return [lastSteer = steer];
  }

  return {
    // The mouse has just been to a menu and back, which says nothing about where the cannon should go.
    wait: () => void (restingX = null),

    actions(input, { controls }) {
      const { pointer, sticks } = input, actions = keyActions(input, "", sticks.move.x, controls);
      if (pointer && !actions.includes(PRESS.left) && !actions.includes(PRESS.right)) {
        actions.push(...followMouse(pointer.x));
      } else {
        lastSteer = restingX = null;
      }
      return actions;
    },
  };
}
