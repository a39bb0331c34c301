import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { Act } from "../../engines/tetris/actions.ts";
import { CLAIM_MS } from "../../engines/tetris/versus/referee.ts";
import { duelRules } from "../../engines/tetris/versus/duel.ts";
import { openLog } from "../../islands/shared/session/playback.ts";
import { accessibilityFaults, control, launchBrowser, newPage, SHORT_LIVED, useBrowser } from "../support/browser.ts";
import { useScratch } from "../support/process.ts";
import { slowLine } from "../support/slow_line.ts";
import { beginRound, startLinkMatch } from "../support/versus.ts";
import { replay } from "../support/replay.ts";

/** Each way, so a round trip takes 200 ms. */
const DELAY_MS = 100;
const heading = (page, name) => page.getByRole("heading", { name });

describe("a Tetris match by link, in two browsers", () => {
  const scratch = useScratch();

  it("goes through two slow servers, a restart and a reload, and all agree on the winner", async () => {
    // The third replaces the second. It starts now, since a slow start in mid-round would forfeit the round.
    const servers = [await scratch.serve(), await scratch.serve(), await scratch.serve()];
    const lines = await Promise.all(servers.slice(0, 2).map(({ url }) => slowLine(url, DELAY_MS)));
    const browser = await launchBrowser([SHORT_LIVED]);
    try {
      const viewport = { width: 640, height: 480 };
      const [host, guest] = await Promise.all(lines.map(({ url }) => newPage(browser, url, { viewport })));
      await host.goto("/tetris/match");
      await host.getByLabel("Wins needed").selectOption("1");
      await control(host, "Play a friend").click();
      const path = new URL(await host.getByLabel("Invitation link").inputValue()).pathname;
      await guest.goto(path);
      await control(guest, "Join").click();
      for (const page of [host, guest]) await control(page, "Ready").and(page.locator(":focus")).click();

      const guestsPieces = async () =>
        (await servers[0].visitor().get(`${path}/news`)).json.sides[1].state.statistics.pieces;
      const dropPiece = async () => {
        await guest.keyboard.press("Space");
        await guest.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
      };
      const heard = async (count) => {
        for (const giveUpAt = Date.now() + 15_000; await guestsPieces() !== count; await guest.waitForTimeout(100)) {
          assert(Date.now() < giveUpAt, `the server never heard of ${count} pieces`);
        }
      };
      for (const state of ["attached", "detached"]) await guest.locator(".arcade-countdown").waitFor({ state });
      await dropPiece();
      await dropPiece();
      await heard(2);

      await servers[1].stop("SIGKILL");
      await dropPiece();
      await dropPiece();
      await guest.getByText("No connection").waitFor();
      lines[1].leadTo(servers[2].url);
      await heard(4);

      await guest.reload();
      const playing = guest.locator('body[data-arcade="playing"]');
      await playing.waitFor();
      // A press that came well after the end would ask for the rematch.
      for (const giveUpAt = Date.now() + 60_000; await playing.count() > 0; await dropPiece()) {
        assert(Date.now() < giveUpAt, "the round never ended");
      }
      await heading(host, "You win the match!").waitFor();
      await heading(guest, /^(?!You).+ wins the match$/).waitFor();
      await control(host, "Rematch").and(host.locator(":focus")).waitFor();
      assert.deepEqual([await accessibilityFaults(host), host.errors], [[], []]);

      await control(guest, "Rematch").click();
      await host.getByText("is ready.").waitFor();
      await control(guest, "Watch replay").click();
      await guest.getByRole("slider").waitFor();
      await host.getByText("is ready.").waitFor({ state: "detached" });
      const { options, seed, log } = JSON.parse(await guest.locator("#arcade-props").textContent()).replay;
      const { outcome, sides } = replay(duelRules, options, seed, await openLog(log, duelRules));
      assert.deepEqual([outcome, sides[1].statistics.pieces], [0, await guestsPieces()]);
    } finally {
      await browser.close();
      for (const line of lines) line.close();
    }
  });
});

describe("a Tetris match whose friend has gone", () => {
  const site = useBrowser();

  it("is ended by the player who stayed", async () => {
    const [host, guest] = [site.visitor(), site.visitor()], path = await startLinkMatch(host, guest);
    await (await beginRound(host, guest, path))[1].play(60, () => [Act.hardDrop]);
    const page = await site.open();
    await page.context().addCookies([...host.cookies].map(([name, value]) => ({ name, value, url: site.serve() })));
    await page.clock.install();
    await page.goto(path);
    await control(page, "Next round").and(page.locator(":focus")).click();
    await page.getByText("Waiting for").waitFor();
    site.advance(CLAIM_MS);
    await page.clock.fastForward(CLAIM_MS);
    await control(page, "End the match").click();
    await heading(page, "You win the match!").waitFor();
  });
});
