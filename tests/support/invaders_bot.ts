// A player of Classic Invaders that sees what is on screen and has three keys.
import { CLASSIC } from "../../engines/shooter/invaders/content/classic.ts";
import { PRESS, RELEASE } from "../../engines/shooter/invaders/controls.ts";
import { frontLine } from "../../engines/shooter/invaders/foes/formation.ts";
import { BOMB, CANNON, FIELD, FORMATION, SHOT } from "../../engines/shooter/invaders/tuning.ts";

const LOOK_AHEAD_TICKS = 24;
const EDGE_X = FIELD.margin + CANNON.halfWidth;

/** The key presses and releases of the next tick. */
export function playInvaders(state) {
  const gap = aimX(state) - state.cannonX;
  const wish = Math.abs(gap) < CANNON.speed ? 0 : Math.sign(gap);
  const away = state.cannonX < FIELD.width / 2 ? 1 : -1;
  const move = [wish, 0, away, -away].find((direction) => isSafe(state, direction)) ?? away;
  const wanted = { left: move < 0, right: move > 0, fire: Math.abs(gap) < FORMATION.halfWidth - 2 };
  return Object.keys(wanted).filter((key) => wanted[key] !== state.controls[key])
    .map((key) => wanted[key] ? PRESS[key] : RELEASE[key]);
}

/** Where the best target will be when a shot gets there. Low invaders come first, then near ones. */
function aimX({ formation, cannonX }) {
  const speed = formation.direction * formation.stride / formation.invaders.length;
  const limit = FIELD.width - EDGE_X;
  const targets = frontLine(formation.invaders).map(({ x, y }) => {
    const ahead = x + speed * (CANNON.topY - y - FORMATION.height) / SHOT.speed;
    const bounced = ahead > limit ? 2 * limit - ahead : ahead < EDGE_X ? 2 * EDGE_X - ahead : ahead;
    return { x: bounced, cost: Math.abs(bounced - cannonX) - y * 1.5 };
  });
  return targets.sort((a, b) => a.cost - b.cost)[0]?.x ?? FIELD.width / 2;
}

function isSafe({ bombs, cannonX, wave }, direction) {
  return bombs.every(({ x, y }) => {
    const ticksUntil = (level) => Math.max(0, (level - y - BOMB.length) / CLASSIC.bombSpeed(wave));
    const first = ticksUntil(CANNON.topY + CANNON.barrelLength);
    if (first > LOOK_AHEAD_TICKS) return true;
    return [first, ticksUntil(FIELD.groundY) + 1].every((ticks) => {
      const then = Math.min(Math.max(cannonX + direction * CANNON.speed * ticks, EDGE_X), FIELD.width - EDGE_X);
      return Math.abs(then - x) > CANNON.halfWidth + 2;
    });
  });
}
