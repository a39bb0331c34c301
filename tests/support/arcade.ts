// Drives a real-time game in a browser, a frame at a time, and reads what happened from the save on the server.
import { after, afterEach, beforeEach } from "node:test";
import { encodeLog } from "../../engines/realtime/codec.ts";
import { emptyLog } from "../../engines/realtime/log.ts";
import { compress } from "../../engines/realtime/compression.ts";
import { modeOf } from "../../islands/shared/saving/run.ts";
import { compressState } from "../../routes/_runs/checkpoint.ts";
import { hashToken, randomToken } from "../../routes/_shell/visitor/tokens.ts";
import { saves } from "../../routes/_runs/run_tables.ts";
import { recordFinish } from "../../routes/_runs/score_tables.ts";
import { gamesOf } from "../../routes/_runs/served_game.ts";
import { slotOfMode } from "../../routes/_runs/slots.ts";
import { FEATURES } from "../../routes/app.ts";
import { control, launchBrowser, newPage } from "./browser.ts";
import { islandProps } from "./counting_game.ts";
import { useSite } from "./site.ts";

export const SMALL_WINDOW = { width: 640, height: 560 };
const HOUR_MS = 3_600_000;
const gameOf = (address) => gamesOf(FEATURES).find(({ path }) => address.endsWith(path)).game;

/** Runs in the page: frames then come only when `runFrames` is called. The views run, but no pixel is painted. */
function holdFrames() {
  for (const name of ["drawImage", "fill", "fillRect", "fillText", "stroke", "strokeRect", "strokeText"]) {
    // Without a graphics card, this is most of a test's time.
    CanvasRenderingContext2D.prototype[name] = OffscreenCanvasRenderingContext2D.prototype[name] = () => {};
  }
  let now = 0, lastId = 0;
  const waiting = new Map();
  globalThis.requestAnimationFrame = (callback) => (waiting.set(++lastId, callback), lastId);
  globalThis.cancelAnimationFrame = (id) => waiting.delete(id);
  globalThis.runFrames = async (count, ms) => {
    for (let frame = 0; frame < count; frame++) {
      const due = [...waiting.values()];
      waiting.clear();
      now += ms;
      for (const callback of due) callback(now);
      await undefined; // Preact renders in a microtask
    }
  };
}

/**
 * Like `useBrowser`, but `openArcade` without options gives every test the same tab, which halves the cost of a load.
 * Each test's site has its own port and database, so it finds nothing stored.
 */
export function useArcade() {
  let browser, tab;
  afterEach(async () => {
    const others = browser?.contexts().flatMap((context) => context.pages()).filter((page) => page !== tab) ?? [];
    await Promise.all([...others.map((page) => page.close()), tab?.unrouteAll({ behavior: "ignoreErrors" })]);
    await tab?.emulateMedia({ colorScheme: null, reducedMotion: null });
  });
  after(() => browser?.close());
  const site = useSite();
  // Cookies know no port, and would name a player whom this site lacks. Until the last site closed, it could set more.
  beforeEach(() => tab?.context().clearCookies());
  site.open = async (_path, options) => newPage(browser ??= await launchBrowser(), site.serve(), options);
  site.sharedTab = async () => tab ??= await site.open(undefined, { viewport: SMALL_WINDOW });
  return site;
}

/** Opens a game's page with its frames held. `site` comes from `useBrowser` or `useArcade`. */
export async function openArcade(site, path, contextOptions) {
  const shared = contextOptions ? undefined : await site.sharedTab?.();
  const page = shared ?? await site.open(undefined, { viewport: SMALL_WINDOW, ...contextOptions });
  return await driveArcade(site, page, path);
}

/** The same for a page that is already open, such as a second tab. */
export async function driveArcade(site, page, path) {
  page.holdsFrames ??= page.addInitScript(holdFrames);
  await page.holdsFrames;
  await page.goto(new URL(path, site.serve()).href);
  const arcade = {
    page,
    frames: (count, ms = 1000 / 60) => page.evaluate(([count, ms]) => runFrames(count, ms), [count, ms]),
    phase: () => page.locator(".arcade").getAttribute("data-phase"),
    /** Presses "Start", "Continue" or "Resume", and sits out the countdown. */
    async play(button = "Start") {
      await control(page, button).click();
      await arcade.sitOutCountdown();
    },
    async sitOutCountdown() {
      await page.locator(".arcade:is([data-phase=countdown], [data-phase=playing])").waitFor();
      site.advance(HOUR_MS); // or the server would find that the frames came too fast
      await page.evaluate(async () => {
        await runFrames(1, 0);
        while (document.querySelector("[data-phase=countdown]")) await runFrames(1, 100);
      });
    },
    /** The state that the server holds, once the browser has sent it. */
    async saved() {
      await page.locator("[data-status=saved]").waitFor({ state: "attached" });
      return islandProps(await (await page.request.get(page.url())).text()).saved?.state;
    },
    async pauseAndRead() {
      await page.keyboard.press("Escape");
      return await arcade.saved();
    },
  };
  return arcade;
}

/** Makes any state this page's player's saved game, for "Continue" to take up after a reload. */
export async function plantSave(site, page, path, { state, options = {}, version = 1 }) {
  await page.request.post(`${path}/runs`, { data: { player: "" } });
  const secret = (await page.context().cookies()).find(({ name }) => name === "players").value.split("-")[0];
  const run = { runId: randomToken(), seed: 0, issuedAt: null, savedAt: site.now(), version, options, ranked: false };
  const save = { ...run, tick: state.tick, digest: 0, state: await compressState(state) };
  const game = gameOf(path);
  await site.store.set(saves, [hashToken(secret), slotOfMode(game.id, modeOf(game, options))], save);
}

/** A golden replay's inputs as a log. */
export function goldenLog({ inputs, ticks }) {
  const log = { ...emptyLog(), to: ticks };
  let tick = 0;
  for (const [gap, actions] of inputs.split(" ").filter(Boolean).map((entry) => entry.split(":"))) {
    tick += Number(gap);
    for (const action of actions.split(",")) log.ticks.push(tick), log.actions.push(Number(action));
  }
  return log;
}

/** Stores a golden replay, and gives its page's address. */
export async function plantReplay(site, path, golden) {
  const { version, options, seed } = golden, replayId = randomToken();
  const finish = { replayId, playerId: "golden", game: gameOf(path).id, board: "golden", unit: "points", value: null };
  const compressed = await compress(encodeLog(goldenLog(golden)));
  await site.store.transact((transaction) =>
    recordFinish(transaction, { ...finish, version, options, seed, at: site.now() }, compressed)
  );
  return `${path}/replays/${replayId}`;
}
