import { attackOf, type Foe, foeOf, type World } from "../content.ts";
import { advance, isWithin } from "../geometry.ts";
import type { Enemy } from "../state.ts";
import { CAMPFIRE, ENEMIES, TRIANGLE } from "../tuning.ts";
import { enterMode, face, lunge, startLunge, windUp } from "./attacks.ts";

/** A triangle that has been shot keeps hunting for this long, however far the player is. */
const GRUDGE_TICKS = 240;

export const TRIANGLE_FOE: Foe = { ...ENEMIES.triangle, act };
export const SMALL_TRIANGLE: Foe = { ...ENEMIES.small, act };

function act(world: World, enemy: Enemy): void {
  const { player } = world.state;
  const isDue = enemy.elapsed >= enemy.duration;
  switch (enemy.mode) {
    case "idle":
      if (isWithin(enemy, player, TRIANGLE.zone) || enemy.sinceHit === 1) enterMode(enemy, "chase", GRUDGE_TICKS);
      else if (!isWithin(enemy, CAMPFIRE, TRIANGLE.idleRing)) {
        face(enemy, CAMPFIRE);
        advance(enemy, enemy.facing, TRIANGLE.idleSpeed);
      }
      return;
    case "chase": {
      const { dozes, speed } = foeOf(world, enemy);
      face(enemy, player);
      if (isWithin(enemy, player, TRIANGLE.strikeRange)) windUp(world, enemy, enemy.kind === "small" ? "nip" : "lunge");
      else if (isDue && dozes && !isWithin(enemy, player, TRIANGLE.giveUpRange)) enterMode(enemy, "idle");
      else advance(enemy, enemy.facing, speed);
      return;
    }
    case "windUp":
      if (isDue) startLunge(world, enemy);
      return;
    case "lunge":
      lunge(world, enemy);
      if (isDue) enterMode(enemy, "recover", attackOf(world, enemy).recoverTicks);
      return;
    default:
      if (isDue) enterMode(enemy, "chase");
  }
}
