import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { driveArcade, plantReplay } from "../support/arcade.ts";
import { control, useBrowser } from "../support/browser.ts";
import { newerInScript, newerInSheet } from "../support/newer_features.ts";
import { ROOT } from "../support/process.ts";

/** In islands/shared/old_browsers/. */
const FILLED = [
  "OffscreenCanvas",
  "AbortSignal.timeout",
  ".findLast",
  ".findLastIndex",
  ".roundRect",
  ".requestSubmit",
];
/** Recess, htmx, Preact or fflate asks whether the browser has these, and does without them. */
const ASKED_FOR = [
  ...["CompressionStream", "DecompressionStream", ".pipeThrough"],
  ...["Document.parseHTMLUnsafe", ".parseHTMLUnsafe", ".replaceSync", ".moveBefore", ".startViewTransition"],
  ...["Error.captureStackTrace", ".captureStackTrace"],
];
/** A browser that ignores these shows a page that is a little plainer. */
const HARMLESS_STYLES =
  /^(cursor|resize|user-select|hyphens|text-wrap|text-size-adjust|print-color-adjust|overscroll-behavior|align-content|grid-template-rows:subgrid|@page|\(scripting\)|:-(webkit|moz)-)/;

function built(extension) {
  const folder = join(ROOT, "static/build");
  const names = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(extension));
  assert(names.length > 5);
  return names.map((name) => [name, readFileSync(join(folder, name), "utf8")]);
}

describe("the built scripts and sheets", () => {
  it("use nothing that Safari 15.4, Chrome 100 or Firefox 100 lacks", () => {
    const inScripts = built(".js").flatMap(([name, code]) =>
      newerInScript(code).filter((used) => ![...FILLED, ...ASKED_FOR].includes(used)).map((used) => `${name}: ${used}`)
    );
    const inSheets = built(".css").flatMap(([name, css]) =>
      newerInSheet(css.replace(/@supports ?(\(height: ?100dvh\)|selector\(:has\(a\)\))\{.*?\}\}/g, ""))
        .filter((used) => !HARMLESS_STYLES.test(used)).map((used) => `${name}: ${used}`)
    );
    assert.deepEqual([...inScripts, ...inSheets], []);
  });

  it("would be caught if they did", () => {
    const script = 'a.toSorted();Object.groupBy(a,f);new Highlight;new RegExp("(?<=a)b");a.at(0)';
    assert.deepEqual(newerInScript(script), ["Highlight", "Object.groupBy", ".toSorted", ".groupBy", "(?<="]);
    const sheet = "@container (width:1px){a:has(b){rotate:1deg;width:2cqw;color:light-dark(red,blue);gap:0}}";
    assert.deepEqual(newerInSheet(sheet), ["rotate", ":has", "@container", "light-dark()", "cqw"]);
  });
});

describe("a browser without the newer interfaces", () => {
  const site = useBrowser();

  /** Runs in the page. */
  function removeInterfaces() {
    globalThis.OffscreenCanvasRenderingContext2D = class {};
    for (const name of ["OffscreenCanvas", "CompressionStream", "DecompressionStream"]) delete globalThis[name];
    delete AbortSignal.timeout;
    delete Array.prototype.findLast;
    delete Array.prototype.findLastIndex;
    delete CanvasRenderingContext2D.prototype.roundRect;
    delete HTMLFormElement.prototype.requestSubmit;
  }
  const fetchedFills = (page) => page.evaluate("performance.getEntries().some(({ name }) => name.includes('fills'))");

  it("gets them filled in, plays each game and watches a replay, while a current one fetches nothing", async () => {
    const page = await site.open("/tetris");
    await page.locator("[data-arcade=title]").waitFor();
    assert.equal(await fetchedFills(page), false);
    await page.addInitScript(removeInterfaces);
    for (const path of ["/tetris", "/shooter/invaders", "/shooter/bonfire"]) {
      const arcade = await driveArcade(site, page, path);
      await page.locator("[data-arcade=title]").waitFor();
      await arcade.play();
      await page.keyboard.press("Space");
      await arcade.frames(5);
      assert((await arcade.pauseAndRead()).tick > 0 && await fetchedFills(page));
    }
    const golden = JSON.parse(readFileSync(join(ROOT, "tests/golden/tetris-v1.json"), "utf8"));
    await page.goto(await plantReplay(site, "/tetris", golden));
    await page.getByRole("slider", { name: "Position" }).press("End");
    assert.notEqual(await page.getByLabel("Score", { exact: true }).textContent(), "0");
    assert.deepEqual(page.errors, []);
  });

  it("is told when it is too old for a game, and plays tic-tac-toe by plain pages", async () => {
    const page = await site.open();
    // Sheets and scripts ask for one keyword, and Chromium knows as little of this one as an old browser does of that.
    await page.route("**/assets/*.{css,js}", async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, body: (await response.text()).replaceAll("revert-layer", "unheard-of") });
    });
    await page.goto("/tetris");
    await page.getByText("This browser is too old").waitFor();
    assert.equal(await control(page, "Start").isVisible(), false);
    await control(page, "Tic-tac-toe").click();
    await Promise.all([page.waitForEvent("load"), control(page, "Row 1, column 1, empty").click()]);
    await control(page, "Row 1, column 1, X").waitFor();
    assert.equal(await page.evaluate("'htmx' in globalThis"), false);
  });
});
