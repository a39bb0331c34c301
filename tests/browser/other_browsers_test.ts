import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { plantReplay } from "../support/arcade.ts";
import { islandProps } from "../support/counting_game.ts";
import { launchFirefox, launchWebKit, until } from "../support/other_browsers.ts";
import { createSite } from "../support/site.ts";
import { device } from "../support/versus.ts";

const named = (name) => `//*[self::a or self::button][normalize-space()="${name}" or @aria-label="${name}"]`;
const NOTE_ERRORS = `["error", "unhandledrejection"].forEach((type) => addEventListener(type, (event) =>
  document.body.dataset.errors = event.message ?? event.reason))`;
/** How many colours a row across the middle of the canvas has. */
const COLOURS = `((canvas) => new Set(new Uint32Array(
  canvas.getContext("2d").getImageData(0, canvas.height / 2, canvas.width, 1).data.buffer)).size
)(document.querySelector("canvas"))`;
/** Each game on a canvas, and the mode that its address starts. */
const GAMES = {
  "/tetris": "marathon",
  "/tetris/versus": undefined,
  "/tetris/two-players": undefined,
  "/tetris/today": undefined,
  "/shooter/invaders": "campaign",
  "/shooter/invaders#invaders": undefined,
  "/shooter/invaders/two-players": "campaign",
  "/shooter/invaders/today": undefined,
  "/shooter/bonfire": "journey",
  "/shooter/bonfire#bonfire-first-win": undefined,
  "/shooter/bonfire/today": undefined,
};
const LONG_GAMES = { "/shooter/invaders": "invaders-v1-campaign", "/shooter/bonfire": "bonfire-v1-journey" };
const SKILLS = ["read-clock", "count-coins", "bar-chart", "fraction-picture", "coordinates", "perimeter"];

for (const [name, launch] of Object.entries({ Firefox: launchFirefox, WebKit: launchWebKit })) {
  const skip = name === "WebKit" && Deno.build.os !== "linux" && "WebKitGTK runs only on Linux";
  describe(`the site in ${name}`, { skip }, () => {
    let site, browser;
    before(async () => void ([site, browser] = [await createSite(), await launch()]));
    after(async () => {
      await browser?.close();
      await site?.close();
    });
    async function open(path) {
      if (path.includes("#")) await browser.open("about:blank"); // or the same page would not load again
      await browser.open(site.serve() + path);
      await browser.read(NOTE_ERRORS);
    }
    const sees = (selector) => until(() => browser.read(`!!document.querySelector('${selector}')`), selector);

    const says = (text) =>
      until(() => browser.read(`document.body.innerText.includes("${text}")`).catch(() => false), text);
    const sizesOf = (selector) =>
      browser.read(`Array.from(document.querySelectorAll('${selector}'), (one) => one.getBoundingClientRect())
        .map(({ width, height }) => [width, height])`);
    async function seesPicture() {
      await until(async () => await browser.read(COLOURS) > 3, "a picture");
      assert.equal(await browser.read('document.body.dataset.errors ?? ""'), "");
    }

    for (const path of ["/tictactoe", "/tictactoe/ultimate", "/tictactoe/five"]) {
      it(`plays ${path} on a square board, and the computer replies`, async () => {
        await open(`${path}?computer=easy`);
        await browser.click('(//*[contains(@class, "board")]//button[contains(@aria-label, "empty")])[5]');
        for (const mark of ["X", "O"]) await sees(`.board [aria-label*=", ${mark}"]`);
        const [[width, height]] = await sizesOf(".board");
        assert(width > 200 && Math.abs(width - height) <= 1, `the board is ${width} × ${height} px`);
      });
    }

    it("draws a quiz's figures, and marks it", async () => {
      await open(`/quiz?seed=1&count=${SKILLS.length}&${SKILLS.map((skill) => `skill=${skill}`).join("&")}`);
      await browser.click(named("Start"));
      await says("Submit answers");
      const sizes = await sizesOf("main svg.figure");
      assert(sizes.length >= SKILLS.length && sizes.flat().every((px) => px > 20 && px < 700), sizes.join(" "));
      await browser.click('(//input[contains(@class, "answer")])[1]');
      await browser.press("7");
      await browser.click(named("Submit answers"));
      await says("Accuracy");
    });

    for (const [address, mode] of Object.entries(GAMES)) {
      it(`draws, plays and saves ${address}`, async () => {
        await open(address);
        await sees("[data-arcade=title]");
        await browser.click(named("Start"));
        await sees("[data-phase=playing]");
        for (const key of ["Space", "ArrowLeft"]) await browser.press(key);
        await seesPicture();
        await browser.press("Escape");
        await sees("[data-status=saved]");
        const { saved } = islandProps(await browser.read("fetch(location.href).then((page) => page.text())"));
        assert.notEqual(saved.digest, 0, "the key's press should be in the save");
        if (!address.endsWith("today")) assert.equal(saved.options.mode, mode);
      });
    }

    for (const [path, file] of Object.entries(LONG_GAMES)) {
      it(`fetches and draws a later part of ${path}`, async () => {
        const golden = JSON.parse(await Deno.readTextFile(new URL(`../golden/${file}.json`, import.meta.url)));
        await open(await plantReplay(site, path, golden));
        await sees(".arcade-replay [type=range]");
        await browser.click('//input[@type="range"]');
        await until(() => browser.read('document.querySelector("[type=range]").value > 300'), "the middle");
        await until(() => browser.read('!document.querySelector("[data-menu=download]")'), "the later part");
        await seesPicture();
      });
    }

    it("plays Tetris with a friend by link", async () => {
      const friend = site.visitor(), { path } = await friend.post("/tetris/match", { firstTo: 1, handicap: 0 });
      await open(path);
      await browser.click(named("Join"));
      await browser.click(named("Ready"));
      await device(friend, path, 0).ready();
      await sees("[data-phase=playing]");
      await until(() => browser.read('!document.querySelector(".arcade-countdown")'), "the round");
      await browser.press("Space");
      await until(async () => (await friend.get(`${path}/news`)).json.sides[1].state.statistics.pieces, "the piece");
      await seesPicture();
    });
  });
}
