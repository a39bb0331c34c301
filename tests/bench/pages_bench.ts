// What a first visit weighs, and how fast a tic-tac-toe page is served beside a server that does nothing.
import { launchBrowser, newPage, SCHOOL_HOST } from "../support/browser.ts";
import { spawnServer } from "../support/process.ts";
import { findProgram } from "../support/programs.ts";
import { percentile, report } from "./report.ts";

const BUDGETS_KB = {
  "/": 32,
  "/tictactoe": 32,
  "/quiz": 32,
  "/quiz/practice": 32,
  "/teach": 32,
  "/scores": 32,
  "/today": 32,
  "/me": 32,
  "/shooter": 32,
  "/tetris": 60,
  "/tetris/today": 60,
  "/shooter/invaders": 70,
  "/shooter/invaders/two-players": 70,
  "/shooter/invaders/today": 70,
  "/shooter/bonfire": 70,
};
const NO_SCRIPT_BUDGET_KB = 14;
const ROUNDS = 5;
/** A script for wrk. */
const EVER_NEW_ADDRESS =
  `n = 0; request = function() n = n % 9999 + 1; return wrk.format(nil, wrk.path .. "&tally=" .. n .. "-0-0") end`;

const folder = await Deno.makeTempDir();
const server = await spawnServer({ RECESS_DB: `${folder}/db` });
try {
  await reportWeights();
  await reportRate();
} finally {
  await server.stop();
  await Deno.remove(folder, { recursive: true });
}

/** On plain HTTP a browser takes gzip and not Brotli, which is the heavier case. */
async function reportWeights() {
  await using browser = await launchBrowser();
  async function weigh(path, javaScriptEnabled) {
    const page = await newPage(browser, server.url.replace("127.0.0.1", SCHOOL_HOST), { javaScriptEnabled });
    await page.goto(path);
    const bytes = await page.evaluate(() =>
      performance.getEntries().reduce((sum, { encodedBodySize = 0 }) => sum + encodedBodySize, 0)
    );
    await page.context().close();
    return `${(bytes / 1000).toFixed(1)} kB`;
  }
  report(
    "First visit to /tictactoe without JavaScript",
    await weigh("/tictactoe", false),
    `at most ${NO_SCRIPT_BUDGET_KB}`,
  );
  for (const [path, budget] of Object.entries(BUDGETS_KB)) {
    report(`First visit to ${path}`, await weigh(path, true), `at most ${budget}`);
  }
}

async function reportRate() {
  if (!findProgram(["wrk"])) throw new Error("The rate of pages is measured with wrk: install it, and run this again.");
  async function rate(...target) {
    const { stdout } = await new Deno.Command("wrk", { args: ["-t1", "-c32", "-d3s", ...target] }).output();
    return Number(new TextDecoder().decode(stdout).match(/Requests\/sec:\s*([\d.]+)/)[1]);
  }
  const url = `${server.url}/tictactoe?moves=519`;
  const response = await fetch(url, { headers: { "accept-encoding": "identity" } });
  const [body, headers] = [
    await response.bytes(),
    [...response.headers].filter(([name]) => !["date", "content-length"].includes(name)),
  ];
  await using bare = Deno.serve(
    { hostname: "127.0.0.1", port: 0, onListen() {} },
    () => new Response(body, { headers }),
  );
  await Deno.writeTextFile(`${folder}/fresh.lua`, EVER_NEW_ADDRESS);
  const rounds = [];
  while (rounds.length < ROUNDS) {
    rounds.push({
      ours: await rate("-s", `${folder}/fresh.lua`, url),
      bare: await rate(`http://127.0.0.1:${bare.addr.port}/`),
    });
  }
  const median = (figure) => percentile(rounds.map(figure), 0.5);
  report("Mid-game tic-tac-toe pages a second, no address twice", `${Math.round(median(({ ours }) => ours))}`);
  report("As a share of a bare server's", median(({ ours, bare }) => ours / bare).toFixed(2), "0.2 or more");
}
