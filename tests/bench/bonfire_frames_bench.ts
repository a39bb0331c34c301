// Script time in crowded fights, for a player who keeps firing. In Duel: the boss in its second phase and 30 triangles.
// In Journey: the last boss in its second phase with one of every other foe, against a player who holds every ember.
import { EMBER_NAMES } from "../../engines/shooter/bonfire/journey/finds/kit.ts";
import { addEnemy, journeyAt, quietArena } from "../support/bonfire_arena.ts";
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

const journey = Object.assign(journeyAt(15, { wave: 1, weapon: "spray", embers: EMBER_NAMES }), {
  tick: 1,
  bossPhase: 2,
});
journey.player.health = STURDY.health;
["star", "archer", "warden", "cell", "burr", "bomber", "mender", "mole", "beacon"]
  .forEach((kind, index) => addEnemy(journey, kind, 500 - index * 50, STURDY));

async function play({ keyboard }) {
  await keyboard.down("KeyJ");
  for (let lap = 0; lap < LAPS; lap++) {
    for (const key of ["KeyD", "KeyS", "KeyA", "KeyW"]) await keyboard.press(key, { delay: SIDE_MS });
  }
}

const common = { goalMs: 3, path: PATH, play };
await reportFrames({ ...common, name: "Duel, boss and 30 enemies", save: { state } });
await reportFrames({
  ...common,
  name: "Journey, boss, 8 foes and every ember",
  save: { state: journey, options: { mode: "journey" } },
});
