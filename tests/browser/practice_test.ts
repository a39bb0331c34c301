import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { formatAnswer, SKILL_IDS } from "../../engines/maths/mod.ts";
import { questionOfCard } from "../../engines/maths/practice/mod.ts";
import { accessibilityFaults, control, useBrowser } from "../support/browser.ts";
import { fingersOn, touchScreen } from "../support/fingers.ts";
import { solve } from "../support/quiz.ts";
import { cutNetwork } from "../support/situations.ts";

const fieldOf = (page) => page.locator("#answer");
const asked = (page) => fieldOf(page).getAttribute("aria-label");

describe("practice in a browser", () => {
  const site = useBrowser();
  async function start(options) {
    const page = await site.open("/quiz/practice", options);
    await control(page, "Start").click();
    await page.locator("#drill[data-htmx-powered]").waitFor();
    await page.waitForLoadState();
    return page;
  }
  async function type(page, text) {
    await page.keyboard.type(text);
    await page.keyboard.press("Enter");
  }

  it("takes answers from a keypad that fits a phone, with the device's keyboard kept away", async () => {
    const page = await start({ ...touchScreen(360, 640), timezoneId: "Asia/Seoul" });
    const fingers = await fingersOn(page);
    const tap = async (...names) => {
      for (const name of names) await fingers.hold(control(page, name));
    };
    await tap("7", "Erase", "3", "Check");
    await page.getByText("It isn’t 3.").first().waitFor();
    assert.equal(await fieldOf(page).getAttribute("inputmode"), "none");
    const [lastStep, keys] = await Promise.all(
      [".explanation li", "#keypad"].map((part) => page.locator(part).last().boundingBox()),
    );
    assert(lastStep.y + lastStep.height <= keys.y && keys.y + keys.height <= 640);
    assert.deepEqual(await accessibilityFaults(page), []);
    await tap("2", "Check");
    await page.getByText("Yes!").first().waitFor();
    assert.equal((await page.context().cookies()).find(({ name }) => name === "zone").value, "Asia/Seoul");
    assert.deepEqual(page.errors, []);
  });

  it("keeps every key on the screen of a phone held sideways", async () => {
    const page = await start(touchScreen(568, 280));
    const { y, height } = await page.locator("#keypad").boundingBox();
    assert(y >= 0 && y + height <= 280, `the keys lie from ${y} to ${y + height}`);
  });

  it("leaves time in another tab out of an answer's time", async () => {
    const page = await site.open();
    await page.clock.install();
    await page.goto("/quiz/practice/today");
    await page.locator("#drill[data-htmx-powered]").waitFor();
    for (const hidden of [true, false]) {
      await page.evaluate((value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
      }, hidden);
      await page.clock.fastForward(hidden ? 600_000 : 1000);
    }
    const [request] = await Promise.all([page.waitForRequest("**/today"), type(page, "2")]);
    const ms = Number(new URLSearchParams(request.postData()).get("ms"));
    assert(ms >= 1000 && ms < 600_000, `${ms} ms`);
  });

  it("ignores a tap that was meant for a sprint's keypad and lands on its result", async () => {
    const page = await site.open(undefined, touchScreen(360, 640));
    await page.clock.install();
    await page.goto("/quiz/sprint");
    await control(page, "60 seconds").click();
    await page.locator("#drill[data-htmx-powered]").waitFor();
    await page.waitForLoadState();
    await page.clock.pauseAt(await page.evaluate("Date.now()") + 5000);
    site.advance(62_000);
    await type(page, "1");
    const [again, fingers] = [control(page, "Sprint again"), await fingersOn(page)];
    await again.waitFor();
    const result = page.url();
    await fingers.hold(again);
    await page.clock.runFor(1000);
    assert.equal(page.url(), result);
    await Promise.all([page.waitForURL((url) => url.href !== result), fingers.hold(again)]);
  });

  it("takes a remainder, a sign and a fraction by touch", async () => {
    const page = await site.open("/quiz/practice/settings", touchScreen(360, 640));
    await page.locator("#list[data-htmx-powered]").waitFor({ state: "attached" });
    for (const box of await page.getByLabel(/facts$/).filter({ visible: true }).all()) await box.uncheck();
    await page.getByText("Skills", { exact: true }).click();
    for (const name of ["Remainders By 6 to 9", "Comparing decimals Tenths", "Dividing fractions By a fraction"]) {
      await page.getByLabel("Search all skills").fill(name);
      await page.getByRole("checkbox", { name }).check();
    }
    await control(page, "Save").click();
    await control(page, "Start").click();
    await page.locator("#drill[data-htmx-powered]").waitFor();
    await page.waitForLoadState();
    for (let turn = 0; turn < 9; turn++) {
      const [, card] = (await page.locator("[name=turn]").inputValue()).split(" ");
      const right = formatAnswer(questionOfCard(card, turn)).replace("'", " ");
      for (const part of right.split(" r ")) {
        for (const key of part) await page.locator(`[data-key="${key}"], [type=radio][value="${key}"]`).tap();
        await control(page, "Check").tap();
      }
      await page.locator(`[name=turn][value^="${turn + 1} "]`).waitFor({ state: "attached" });
    }
    await page.goto("/quiz/practice/progress");
    assert.equal(await page.getByRole("img", { name: "Nearly there" }).count(), 3);
  });

  it("shows the next question before the server answers, and loses nothing that is typed meanwhile", async () => {
    const page = await start();
    const [posts, network] = [[], Promise.withResolvers()];
    await page.route("**/today", async (route) => {
      posts.push(new URLSearchParams(route.request().postData()));
      await network.promise;
      await route.continue();
    });
    await type(page, "");
    await type(page, "2");
    const second = await asked(page);
    assert.notEqual(second, "1 + 1 =");
    await type(page, solve(second));
    site.advance(30_000);
    network.resolve();
    await page.locator(".feedback", { hasText: `Yes! ${second} ${solve(second)}` }).waitFor();
    assert.deepEqual(posts.map((post) => [post.get("turn").split(" ")[0], post.get("answer")]), [["0", "2"], [
      "1",
      solve(second),
    ]]);
    assert.equal(await fieldOf(page).inputValue(), "");
  });

  it("brings a question and its answer back when the network is cut", async () => {
    const page = await start();
    const mend = await cutNetwork(page);
    await type(page, "2");
    await page.locator("#trouble:not(:empty)").waitFor();
    assert.deepEqual([await asked(page), await fieldOf(page).inputValue()], ["1 + 1 =", "2"]);
    await mend();
    await page.keyboard.press("Enter");
    await page.locator(".feedback", { hasText: "Yes! 1 + 1 = 2" }).waitFor();
  });

  it("runs the tables check by its clock and with no network, and counts what is typed when time ends", async () => {
    const page = await site.open();
    await page.clock.install();
    await page.goto("/quiz/tables-check");
    await page.clock.pauseAt(Date.now() + 60_000);
    await control(page, "Start").click();
    const question = page.locator("#question");
    let mend;
    for (let number = -2; number <= 25; number++) {
      if (number === 1) await control(page, "Start the check").click();
      if (number === 3) mend = await cutNetwork(page);
      await page.clock.runFor(2999);
      assert.equal(await question.textContent(), "Get ready…");
      await page.clock.runFor(1);
      const right = solve(await question.textContent());
      if (number > 2 || number < 1) await type(page, right);
      else {
        await type(page, "");
        await page.clock.runFor(5999);
        if (number === 1) await page.keyboard.type(right);
        await page.clock.runFor(1);
      }
    }
    await page.clock.resume();
    await page.locator("#trouble:not(:empty)").waitFor();
    await mend();
    await page.getByText("24 of 25 right").first().waitFor();
    assert.equal(await page.locator(".chips li").count(), 1);

    await Promise.all([page.waitForEvent("load"), page.evaluate("history.back()")]);
    await control(page, "Start").click();
    await page.getByText("Get ready…").waitFor();
  });

  it("keeps a tables check that is closed with no network, and hands it in once, for its own child", async () => {
    const page = await start();
    await page.clock.install();
    await page.goto("/quiz/tables-check");
    await control(page, "Start").click();
    const mend = await cutNetwork(page);
    await page.clock.runFor(3 * 9000 + 500);
    await control(page, "Start the check").click();
    await page.clock.runFor(3100);
    await type(page, solve(await page.locator("#question").textContent()));
    await page.clock.runFor(24 * 9000 + 500);
    await control(page, "See my result").waitFor();
    const context = page.context(), ownCookies = await context.cookies();
    await page.close();
    await mend();

    await context.clearCookies();
    const tab = await context.newPage(), posts = [];
    tab.on("request", (request) => request.method() === "POST" && posts.push(request.url()));
    await tab.goto("/quiz/tables-check", { waitUntil: "networkidle" });
    assert.deepEqual(posts, []);
    await context.addCookies(ownCookies);
    await tab.reload();
    await tab.getByText("1 of 25 right").first().waitFor();
    assert.deepEqual([posts.length, await tab.evaluate("localStorage.length")], [1, 0]);
  });

  it("prints the report on one page, with every skill chosen", async () => {
    const page = await start();
    await type(page, "3");
    await page.getByText("It isn’t 3.").first().waitFor();
    await page.request.post("/quiz/practice/settings", {
      headers: { "content-type": "application/x-www-form-urlencoded", origin: new URL(page.url()).origin },
      data: SKILL_IDS.map((id) => `skill=${id}:2`).join("&"),
    });
    for (const path of ["settings", "progress", "report"]) {
      await page.goto(`/quiz/practice/${path}`);
      assert.deepEqual(await accessibilityFaults(page), [], path);
    }
    await page.getByText(`0 of ${SKILL_IDS.length} mastered`).waitFor();
    for (const format of ["A4", "Letter"]) {
      assert.equal((await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g).length, 1, format);
    }
  });
});
