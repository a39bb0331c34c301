// Script time in a crowded fight: the boss in its second phase, 30 triangles, and a player who keeps firing.
import { addEnemy, quietArena } from "../support/bonfire_arena.ts";
import { PATH } from "../support/bonfire_page.ts";
import { reportFrames } from "./frame_time.ts";

/** Nobody dies, so the crowd stays. */
const STURDY = { health: 900_000, maxHealth: 1_000_000 };
const TRIANGLES = 30, LAPS = 5, SIDE_MS = 1000;

const state = Object.assign(quietArena(), { tick: 1, bossPhase: 2, levels: { hp: 99, str: 10, dex: 99 } });
state.player.health = STURDY.health;
addEnemy(state, "boss", 400, STURDY);
for (let index = 0; index < TRIANGLES; index++) {
  addEnemy(state, "triangle", 100 + index % 6 * 60, { ...STURDY, y: 100 + Math.floor(index / 6) * 90, mode: "chase" });
}

await reportFrames({
  name: "Bonfire, boss and 30 enemies",
  goalMs: 3,
  path: PATH,
  save: { state },
  async play({ keyboard }) {
    await keyboard.down("KeyJ");
    for (let lap = 0; lap < LAPS; lap++) {
      for (const key of ["KeyD", "KeyS", "KeyA", "KeyW"]) await keyboard.press(key, { delay: SIDE_MS });
    }
  },
});
