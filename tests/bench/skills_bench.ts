// How fast each skill makes its questions, and what a page of ten of them weighs.
import process from "node:process";
import { SKILL_IDS, skillQuestions, SKILLS } from "../../engines/maths/mod.ts";
import { skills as sums } from "../../engines/maths/skills/sums/mod.ts";
import { control, launchBrowser, newPage, SCHOOL_HOST } from "../support/browser.ts";
import { printed } from "../support/maths.ts";
import { spawnServer } from "../support/process.ts";
import { percentile, report } from "./report.ts";

const QUESTIONS = 20_000;

/** In sheets of as many as it has, up to 200, so that every question is drawn and none is a repeat. */
function rateOf(id) {
  const count = Math.min(...[0, 1].map((seed) => skillQuestions([id], 200, seed, { repeat: true }).distinct));
  const sheets = Math.ceil(QUESTIONS / count);
  const start = process.threadCpuUsage();
  for (let seed = 0; seed < sheets; seed++) {
    skillQuestions([id], count, seed, { repeat: true }).questions.map((each) => printed(each));
  }
  const { user, system } = process.threadCpuUsage(start);
  return { id, rate: sheets * count / (user + system) * 1e6 };
}

function reportRates() {
  const rates = SKILL_IDS.map(rateOf).sort((one, other) => one.rate - other.rate);
  const perSecond = (rate) => `${Math.round(rate).toLocaleString("en")} a second`;
  const slowestSum = rates.find(({ id }) => id in sums);
  report(`The slowest skill (${rates[0].id}), with answers`, perSecond(rates[0].rate), "20,000");
  report(`The slowest skill of sums (${slowestSum.id})`, perSecond(slowestSum.rate), "100,000");
  report("The median skill", perSecond(percentile(rates.map(({ rate }) => rate), 0.5)));
}

/** Each level whose first ten questions all have a picture. */
function picturedLevels() {
  const hasPicture = ({ figure, answer }) => figure || answer.options?.[0].figure;
  return SKILL_IDS.flatMap((id) => SKILLS[id].levels.map((_, index) => `${id}:${index + 1}`))
    .filter((choice) => skillQuestions([choice], 10, 1).questions.every(hasPicture));
}

/** On plain HTTP a browser takes gzip and not Brotli, which is the heavier case. */
async function reportWeights(url) {
  await using browser = await launchBrowser();
  const open = (options) => newPage(browser, url.replace("127.0.0.1", SCHOOL_HOST), options);
  const kilobytes = (page, type) =>
    page.evaluate(
      (type) => performance.getEntriesByType(type).reduce((sum, entry) => sum + entry.encodedBodySize, 0) / 1000,
      type,
    );
  const page = await open({ javaScriptEnabled: false });
  const papers = [];
  for (const choice of picturedLevels()) {
    await page.goto(`/quiz?skill=${choice}&count=10&seed=1`);
    await control(page, "Start").click();
    await control(page, "Submit answers").waitFor();
    papers.push({ choice, address: page.url(), size: await kilobytes(page, "navigation") });
  }
  const { choice, address, size } = papers.sort((one, other) => other.size - one.size)[0];
  report(`The heaviest page of ten figures, of ${papers.length} (${choice})`, `${size.toFixed(1)} kB`, "under 32");
  const fresh = await open({ storageState: await page.context().storageState() });
  await fresh.goto(address);
  report(
    "The same with its styles and scripts, none of them cached",
    `${(size + await kilobytes(fresh, "resource")).toFixed(1)} kB`,
  );
}

reportRates();
const folder = await Deno.makeTempDir();
const server = await spawnServer({ RECESS_DB: `${folder}/db` });
try {
  await reportWeights(server.url);
} finally {
  await server.stop();
  await Deno.remove(folder, { recursive: true });
}
