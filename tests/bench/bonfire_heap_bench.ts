// The heap over ten minutes of Bonfire, for a player who keeps firing, walks in circles and gets up after each death.
// In Journey they hold every ember, and neither they nor the last boss can fall.
import { EMBER_NAMES } from "../../engines/shooter/bonfire/journey/finds/kit.ts";
import { bonfireRules } from "../../engines/shooter/bonfire/rules.ts";
import { addEnemy, journeyAt } from "../support/bonfire_arena.ts";
import { PATH } from "../support/bonfire_page.ts";
import { reportHeap } from "./heap.ts";

const WALK = ["KeyD", "KeyS", "KeyA", "KeyW"];
const STURDY = { health: 9_000_000, maxHealth: 10_000_000 };
let steps = 0;

async function play({ keyboard }) {
  await keyboard.up(WALK[steps % WALK.length]);
  await keyboard.down(WALK[++steps % WALK.length]);
  await keyboard.down("KeyJ");
}

await reportHeap({ name: "Duel", path: PATH, play, save: { state: { ...bonfireRules.start({}, 1), tick: 1 } } });

const state = { ...journeyAt(15, { wave: 1, embers: EMBER_NAMES }), tick: 1 };
state.player.health = STURDY.health;
addEnemy(state, "star", 500, STURDY);
await reportHeap({ name: "Journey", path: PATH, play, save: { state, options: { mode: "journey" } } });
