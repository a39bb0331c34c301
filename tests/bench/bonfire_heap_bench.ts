// The heap over ten minutes of Bonfire, for a player who keeps firing, walks in circles and gets up after each death.
import { PATH } from "../support/bonfire_page.ts";
import { reportHeap } from "./heap.ts";

const WALK = ["KeyD", "KeyS", "KeyA", "KeyW"];
let steps = 0;

await reportHeap({
  name: "Bonfire",
  path: PATH,
  async play({ keyboard }) {
    await keyboard.up(WALK[steps % WALK.length]);
    await keyboard.down(WALK[++steps % WALK.length]);
    await keyboard.down("KeyJ");
  },
});
