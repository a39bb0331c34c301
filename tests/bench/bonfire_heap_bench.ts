// The heap over ten minutes of Bonfire, for a player who keeps firing, walks in circles and gets up after each death.
import { PATH } from "../support/bonfire_page.ts";
import { control } from "../support/browser.ts";
import { measureHeap } from "./frame_time.ts";
import { report } from "./report.ts";

const WALK = ["KeyD", "KeyS", "KeyA", "KeyW"];
let steps = 0;

const sizes = await measureHeap({
  path: PATH,
  async play({ page, phase }) {
    if (await phase() === "over") await control(page, "Play again").dispatchEvent("click");
    await page.keyboard.up(WALK[steps % WALK.length]);
    await page.keyboard.down(WALK[++steps % WALK.length]);
    await page.keyboard.down("KeyJ");
  },
});
report("Bonfire: heap after each of ten minutes", `${sizes.join(" ")} kB`, "flat");
