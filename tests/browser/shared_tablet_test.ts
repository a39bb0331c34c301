import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { control, useBrowser } from "../support/browser.ts";
import { fillAnswers, makeClass } from "../support/quiz.ts";
import { cutNetwork, goBack, secondTab, sendNextPostTwice, switchPlayer } from "../support/situations.ts";
import { until } from "../support/streams.ts";

const square = (page, name) => page.getByRole("button", { name: `Row 2, column 2, ${name}` });

describe("a shared tablet", () => {
  const site = useBrowser();

  async function startQuiz(query) {
    const page = await site.open();
    await page.context().clock.install();
    await page.goto(`/quiz?count=4&${query}`);
    await control(page, "Start").click();
    await control(page, "Submit answers").waitFor();
    return page;
  }

  it("keeps a quiz's answers when another child has taken over, and hands them in for their owner", async () => {
    const page = await startQuiz("");
    await fillAnswers(page, 3);
    await switchPlayer(page);
    await page.bringToFront();
    await page.getByRole("button", { name: /^Carry on as/ }).click();
    await control(page, "Submit answers").click();
    await page.getByText("Accuracy: 75%").first().waitFor();
  });

  it("lets no idle tab hand in blanks when the time runs out", async () => {
    const working = await startQuiz("minutes=1");
    const idle = await secondTab(working);
    await working.bringToFront();
    await fillAnswers(working, 3);
    await until(async () => await idle.inputValue("#answer-3") !== "");
    await working.close();
    await idle.clock.fastForward(61_000);
    await idle.getByText("Accuracy: 75%").first().waitFor();
  });

  it("says that time is up while the network is cut, takes no more, and does not call the child late", async () => {
    const page = await startQuiz("minutes=1");
    await fillAnswers(page, 2);
    const mend = await cutNetwork(page);
    const failed = page.waitForEvent("requestfailed");
    await page.clock.fastForward(61_000);
    await failed;
    await page.getByText("Time is up").waitFor();
    assert(!await page.isEditable("#answer-4"));
    assert.equal(await page.textContent("#trouble"), "");
    site.advance(300_000);
    await mend();
    await page.clock.fastForward(6000);
    await page.getByText("Accuracy: 50%").first().waitFor();
    assert.match(await page.innerText("main"), /^(?!.*came in late).*Time: 1:00/s);
  });

  it("does not count time away as working time, and keeps the way back to an earlier quiz", async () => {
    const page = await startQuiz("");
    const first = new URL(page.url()).pathname;
    await page.goto("/quiz");
    await control(page, "Start").click();
    await control(page, "Submit answers").waitFor();
    site.advance(3_600_000);
    await page.goto("/quiz/history");
    await page.click(`a[href="${first}"]`);
    await fillAnswers(page);
    await page.clock.runFor(1000);
    await control(page, "Submit answers").click();
    await page.getByText(/Time: 0:\d\d/).first().waitFor();
  });

  it("shows nothing of the last pupil after Done and Back", async () => {
    const page = await site.open((await makeClass(site.visitor())).link);
    await page.getByLabel("Your name").fill("Zebedee");
    await control(page, "Start").click();
    await fillAnswers(page);
    await control(page, "Submit answers").click();
    await control(page, "Done: next pupil").click();
    await page.getByLabel("Your name").waitFor();
    await goBack(page);
    await page.getByLabel("Your name").waitFor();
    assert.doesNotMatch(await page.innerText("body"), /Zebedee|100%/);
  });
});

describe("a page that waits", () => {
  const site = useBrowser();

  async function seat(prepare) {
    const host = await site.open("/tictactoe");
    await control(host, "Play a friend").click();
    const guest = await site.open(await host.getByLabel("Invitation link", { exact: true }).inputValue());
    await prepare?.(guest);
    await control(guest, "Join").click();
    await square(guest, "empty").waitFor();
    return { host, guest };
  }

  it("seats a newcomer whose Join is sent twice, and brings a move that was made while the network was cut", async () => {
    const { host, guest } = await seat(sendNextPostTwice);
    await guest.getByText("Waiting for").first().waitFor();
    const mend = await cutNetwork(guest);
    await square(host, "empty").click();
    await square(host, "X").waitFor();
    await mend();
    await guest.getByText("Your turn. You are O.").first().waitFor();
  });

  it("falls back to asking behind a proxy that holds the stream back", async () => {
    const { host, guest } = await seat(async (guest) => {
      await guest.clock.install();
      await guest.route("**/live?*", () => {});
    });
    await square(host, "empty").click();
    await square(host, "X").waitFor();
    await guest.clock.runFor(5000);
    await square(guest, "X").waitFor();
  });

  it("closes its stream while its tab is hidden, and catches up when it is shown", async () => {
    const { host, guest } = await seat();
    const setHidden = (page, value) =>
      page.evaluate((value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
      }, value);
    await square(host, "empty").waitFor();
    await until(() => site.store.listening === 1);
    for (const page of [host, guest]) await setHidden(page, true);
    await until(() => site.store.listening === 0);
    await square(host, "empty").click();
    await square(host, "X").waitFor();
    await setHidden(guest, false);
    await square(guest, "X").waitFor();
  });
});
