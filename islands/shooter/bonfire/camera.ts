import type { Point } from "../../../engines/shooter/bonfire/geometry.ts";
import { ARENA, CAMPFIRE } from "../../../engines/shooter/bonfire/tuning.ts";
import type { Size } from "../../shared/game.ts";

/** The arena with its walls. The far wall is tall, and the display stands in front of it. */
export const WORLD = { left: -44, top: -104, right: ARENA.width + 44, bottom: ARENA.height + 40 } as const;
export const WORLD_SIZE: Size = { width: WORLD.right - WORLD.left, height: WORLD.bottom - WORLD.top };

/** CSS pixels for each arena pixel. Where the arena would have to shrink further, the camera follows the player. */
const SMALLEST_SCALE = 0.56;
/** How far past the walls a following camera looks, which keeps the player clear of thumbs and of the display. */
const OVERRUN = { x: 120, y: 50 };
/** The most empty room above the world. A tall screen keeps the rest below it, for thumbs. */
const HEADROOM = 70;

/** The picture fills its room, whatever the shape. */
export function pictureSize(room: Size): Size {
  const scale = Math.max(SMALLEST_SCALE, Math.min(room.width / WORLD_SIZE.width, room.height / WORLD_SIZE.height));
  return { width: room.width / scale, height: room.height / scale };
}

function follow(focus: number, seen: number, low: number, high: number, overrun: number): number {
  const spare = seen - (high - low);
  if (spare > -1) return low - spare / 2;
  return Math.max(low - overrun, Math.min(high + overrun - seen, focus - seen / 2));
}

/** The place in the arena that is at the picture's top left corner. */
export function cameraCorner(focus: Point, size: Size): Point {
  return {
    x: follow(focus.x, size.width, WORLD.left, WORLD.right, OVERRUN.x),
    y: Math.max(WORLD.top - HEADROOM, follow(focus.y, size.height, WORLD.top, WORLD.bottom, OVERRUN.y)),
  };
}

/** On a tall start screen, the shares of the height above the campfire, and at least above the arena's near wall. */
const TITLE_SHARES = { campfire: 0.18, wall: 0.58 };

/** The start screen looks at the campfire, and keeps it above the menu. */
export function titleCorner(size: Size): Point {
  const corner = cameraCorner(CAMPFIRE, size), { width, height } = size;
  if (width >= height) return corner;
  const y = Math.min(CAMPFIRE.y - height * TITLE_SHARES.campfire, WORLD.bottom - height * TITLE_SHARES.wall);
  return { x: corner.x, y };
}
