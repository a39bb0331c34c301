import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { control, useBrowser } from "../support/browser.ts";
import { goBack, switchPlayer } from "../support/situations.ts";

describe("a form that cannot be acted on yet", () => {
  let refusesNextPost = false;
  const crowd = {
    admit(request, respond) {
      const isRefused = refusesNextPost && request.method === "POST";
      if (isRefused) refusesNextPost = false;
      return respond(isRefused ? "the test is busy" : undefined);
    },
  };
  const site = useBrowser({ crowd });

  async function chooseHungarian(page) {
    await page.locator("header summary").click();
    await control(page, "Magyar").click();
  }

  for (const javaScriptEnabled of [true, false]) {
    it(`leads back to the page that first sent it, with JavaScript ${javaScriptEnabled ? "on" : "off"}`, async () => {
      const page = await site.open("/tictactoe?moves=51", { javaScriptEnabled });
      refusesNextPost = true;
      await chooseHungarian(page);
      await control(page, "Send it again").click();
      await page.locator("html[lang=hu]").waitFor();
      assert.match(page.url(), /\/tictactoe\?moves=51$/);
    });
  }

  it("leaves no post behind for Back to stumble on", async () => {
    const page = await site.open("/quiz");
    refusesNextPost = true;
    await control(page, "Start").click();
    await page.getByText("Nothing that you entered is lost").waitFor();
    await page.waitForLoadState();
    await control(page, "Send it again").click();
    await control(page, "Submit answers").waitFor();
    await goBack(page);
    await control(page, "Start").waitFor();
  });

  it("outlasts a change of language while it asks whose it is", async () => {
    const page = await site.open("/me");
    await control(page, "Draw a nickname").click();
    await page.locator(".chip-name").waitFor();
    await switchPlayer(page);
    await page.locator("#cover form").waitFor();
    await Promise.all([
      page.waitForEvent("load"),
      page.locator("form[action='/me/nickname']").evaluate((form) => form.submit()),
    ]);
    await page.getByText("Whose page is this?").waitFor();
    await chooseHungarian(page);
    await page.getByRole("button", { name: /^Folytatás mint/ }).click();
    await page.waitForURL("**/me");
    await page.locator("form[action='/me/nickname']").waitFor();
  });

  it("says so without covering a key on a phone held sideways", async () => {
    const sideways = { viewport: { width: 640, height: 360 }, hasTouch: true, isMobile: true };
    const page = await site.open("/quiz/practice", sideways);
    await control(page, "Start").tap();
    await page.locator("#keypad [data-key='2']").tap();
    refusesNextPost = true;
    await control(page, "Check").tap();
    const message = page.locator("#trouble:not(:empty)");
    assert.match(await message.textContent(), /very busy.*seconds\.$/);
    const [{ y, height }, keys] = [await message.boundingBox(), await page.locator("#keypad").boundingBox()];
    assert(y + height <= keys.y, `it ends at ${y + height}, and the keys begin at ${keys.y}`);
  });
});
