// What one lesson costs a host who pays by the request and by the database unit. Real browsers play it, in quick time.
// A class's day is played by scripts instead, at its real pace where that changes the cost.
import { control, launchBrowser, newPage, SHORT_LIVED } from "../support/browser.ts";
import { serveRemoteDatabase } from "../support/kv_connect.ts";
import { spawnServer } from "../support/process.ts";
import { fillAnswers } from "../support/quiz.ts";
import { prepareDay } from "./load/school_day.ts";
import { report } from "./report.ts";

const MATCHES = 15;
/** A round is nine moves, the most that there can be, and one in every two minutes fills 40. */
const ROUNDS = 20;
const DRAWN_GAME = [0, 1, 2, 4, 3, 5, 7, 6, 8];
const PUPILS = 30;
const FREE_MONTH = { requests: 1_000_000, read: 1_000_000, write: 500_000 };
const SCHOOL_DAYS = 21;

await using remote = serveRemoteDatabase();
const server = await spawnServer(remote.env);
const browser = await launchBrowser([SHORT_LIVED]);
let requests = 0;

/** Each device starts with an empty cache. */
async function device(path) {
  const page = await newPage(browser, server.url);
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  session.on("Network.requestWillBeSent", () => requests++);
  session.on("Network.requestServedFromCache", () => requests--);
  await page.goto(path);
  return page;
}

const spent = () => ({ requests, ...remote.units });

async function measure(name, lesson, goal) {
  const before = spent();
  await lesson();
  const cost = Object.fromEntries(Object.entries(spent()).map(([what, count]) => [what, count - before[what]]));
  report(name, `${cost.requests} requests, ${cost.read} read and ${cost.write} write units`, goal);
  return cost;
}

async function measureDay() {
  const parts = await prepareDay((request) => (requests++, fetch(request)), server.url);
  const cost = await measure("That is a class's day", async () => {
    for (const [name, part] of Object.entries(parts)) await measure(name, part);
  });
  const classes = Object.entries(FREE_MONTH).map(([what, free]) =>
    `${what} ${(free / SCHOOL_DAYS / cost[what]).toFixed(1)}`
  );
  report(`Classes that a free month of ${SCHOOL_DAYS} such days serves, by each allowance`, classes.join(", "));
}

async function playMatch() {
  const host = await device("/tictactoe");
  await control(host, "Play a friend").click();
  const guest = await device(await host.getByLabel("Invitation link", { exact: true }).inputValue());
  await control(guest, "Join").click();
  for (let round = 0; round < ROUNDS; round++) {
    for (const [turn, square] of DRAWN_GAME.entries()) {
      const mover = [host, guest][(round + turn) % 2];
      await mover.locator(`#square-${square}[type=submit]`).dispatchEvent("click");
      await mover.locator(`#square-${square}[type=button]`).waitFor({ state: "attached" });
    }
    await control(host, "Rematch").dispatchEvent("click");
  }
  await Promise.all([host, guest].map((page) => page.context().close()));
}

async function sitQuiz() {
  const teacher = await device("/quiz");
  await teacher.getByLabel("Number of questions").fill("20");
  await teacher.getByText("For teachers and parents").click();
  await control(teacher, "Create class link").click();
  const link = await teacher.getByLabel("Class link", { exact: true }).inputValue();
  await control(teacher, "Results").click();
  for (let pupil = 1; pupil <= PUPILS; pupil++) {
    const page = await device(link);
    await page.getByLabel("Your name").fill(`Pupil ${pupil}`);
    await control(page, "Start").click();
    await fillAnswers(page);
    await control(page, "Submit answers").click();
    await teacher.locator("table.pupils progress").nth(pupil - 1).waitFor();
    await page.context().close();
  }
}

try {
  await measureDay();
  await measure(`${MATCHES} matches of ${ROUNDS} rounds`, async () => {
    for (let match = 0; match < MATCHES; match++) await playMatch();
  }, "under 4,000 requests");
  await measure(`A quiz of 20 questions for ${PUPILS} pupils, with its results open`, sitQuiz);
} finally {
  await browser.close();
  await server.stop();
}
