import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { accessibilityFaults, control, useBrowser } from "../support/browser.ts";
import { answer } from "../support/practice.ts";
import { questionsOf } from "../support/quiz.ts";
import { dressed } from "../support/stars.ts";
import { makeTerm, signIn } from "../support/term.ts";

describe("stars in a browser", () => {
  const site = useBrowser();
  async function openAs({ cookies }) {
    const page = await site.open(undefined, { viewport: { width: 360, height: 640 } });
    await page.context().addCookies([...cookies].map(([name, value]) => ({ name, value, url: site.serve() })));
    return page;
  }

  it("lead a pupil from a round's end to a first hat", async () => {
    const ada = site.visitor();
    await signIn(ada, await makeTerm(site.visitor()), "Ada Bell");
    let round = await ada.get("/quiz/practice/multiply");
    while (questionsOf(round).length > 0) round = await answer(ada, round, { ms: "45000" });
    const page = await openAs(ada);
    await page.goto("/quiz/practice/multiply");
    await control(page, "Tetris").waitFor();
    await page.setViewportSize({ width: 667, height: 340 });
    const { y, height } = await control(page, "Spend my stars").boundingBox();
    assert(y + height <= 340, "the next step is in view on a phone held sideways");
    await page.setViewportSize({ width: 360, height: 640 });
    for (const name of ["Spend my stars", "Party hat 10 stars", "Get it for 10 stars"]) {
      await control(page, name).click();
    }
    await page.getByRole("button", { name: "Party hat", pressed: true }).waitFor();
    assert.deepEqual(await accessibilityFaults(page), []);
  });

  it("draw each game with its chosen look, and play on if that cannot be loaded", async () => {
    const page = await openAs(await dressed(site, "jelly", "whale", "knight"));
    await page.addInitScript(() => {
      for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
        const { drawImage } = prototype;
        prototype.drawImage = function (image, ...place) {
          globalThis.drawn ??= image.src;
          drawImage.call(this, image, ...place);
        };
      }
    });
    for (
      const [path, slot] of [["/tetris", "blocks"], ["/shooter/invaders", "cannon"], ["/shooter/bonfire", "keeper"]]
    ) {
      await page.goto(path);
      assert.match(await (await page.waitForFunction("globalThis.drawn")).jsonValue(), new RegExp(`/${slot}/sprite/`));
    }
    await page.route("**/looks/**", (route) => route.abort());
    await page.goto("/tetris");
    await page.locator("[data-look]").waitFor({ state: "detached" });
    await control(page, "Start").click();
    await page.locator("[data-phase=countdown], [data-phase=playing]").waitFor();
  });
});
