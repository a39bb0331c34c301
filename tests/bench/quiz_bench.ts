import assert from "node:assert/strict";
import { join } from "node:path";
import { all, create } from "mathjs";
import { DEFAULT_OPTIONS, generateQuestions, OPERATORS, parseQuestion } from "../../engines/maths/mod.ts";
import { printed, valueOf } from "../support/maths.ts";
import { runDeno } from "../support/process.ts";
import { percentile, report } from "./report.ts";

/** As `-n 10000 -m 1 100 -o 3 -c -b`. */
const OPTIONS = { ...DEFAULT_OPTIONS, count: 10_000, high: 100, operators: OPERATORS, maxOperators: 3, brackets: true };
const ROUNDS = 21;
const NEW_PROCESSES = 5;

const perSecond = (milliseconds) => `${Math.round(OPTIONS.count / milliseconds * 1000).toLocaleString("en")} a second`;
const sheet = (seed) => generateQuestions(OPTIONS, seed).questions.map((question) => printed(question));

function time(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

async function benchGenerating() {
  const times = Array.from({ length: ROUNDS }, (_, seed) => time(() => sheet(seed)));
  report(
    "Quiz: generating 10,000 distinct questions with answers, median",
    perSecond(percentile(times, 0.5)),
    "100,000",
  );
  const firstTimes = [];
  while (firstTimes.length < NEW_PROCESSES) firstTimes.push(await timeFirstSheet(firstTimes.length));
  report("Quiz: the same, first run in a new process, median", perSecond(percentile(firstTimes, 0.5)));
}

/** As the command meets it: nothing is compiled yet, and the heap holds no mathjs for the collector to walk. */
async function timeFirstSheet(seed) {
  const script = `
    import { generateQuestions, printQuestion } from ${
    JSON.stringify(import.meta.resolve("../../engines/maths/mod.ts"))
  };
    const start = performance.now();
    generateQuestions(${JSON.stringify(OPTIONS)}, ${seed}).questions.map((question) => printQuestion(question, {}));
    console.log(performance.now() - start);`;
  return Number((await runDeno(["eval", script])).output);
}

function benchReading() {
  const mathjs = create(all, { number: "Fraction" });
  const texts = sheet(1).map((line) =>
    line.split(" =")[0].replaceAll("−", "-").replaceAll("×", "*").replaceAll("÷", "/")
  );
  const readers = [(text) => valueOf(parseQuestion(text).question), (text) => mathjs.evaluate(text)];
  assert.deepEqual(...readers.map((read) => texts.map((text) => read(text).toFraction())));

  // The two take turns, so that a busy moment slows both.
  const rounds = Array.from({ length: ROUNDS }, () => readers.map((read) => time(() => texts.map(read))));
  const [ours, theirs] = readers.map((_, index) => percentile(rounds.map((round) => round[index]), 0.5));
  report("Quiz: reading and evaluating", perSecond(ours));
  report("Quiz: mathjs in fraction mode, on the same questions", perSecond(theirs));
  report("Quiz: reading and evaluating, against mathjs", `${(theirs / ours).toFixed(1)} times as fast`, "5");
}

function benchRefusing() {
  const narrow = [
    { high: 99, operators: ["add", "subtract"], maxOperators: 1 },
    { low: 900, high: 1000, operators: ["multiply"], maxOperators: 10 },
    { low: 0, high: 0, operators: ["add", "subtract"], maxOperators: 10, brackets: false },
  ];
  const times = narrow.map((options) => time(() => assert(!generateQuestions({ ...OPTIONS, ...options }, 1).ok)));
  report(
    "Quiz: finding that options allow too few, slowest of three",
    `${Math.round(Math.max(...times))} ms`,
    "1,000 ms",
  );
}

/** Runs the real command in a new process, which then tells its time without start-up and its peak memory, sampled. */
async function solveInProcess(file) {
  const script = `
    import { quizCommand } from ${JSON.stringify(import.meta.resolve("../../routes/_commands/quiz.ts"))};
    let megabytes = 0;
    const measure = () => megabytes = Math.max(megabytes, Deno.memoryUsage().rss / 1e6);
    const sampler = setInterval(measure, 5);
    const start = performance.now();
    const status = await quizCommand(["solve", ${JSON.stringify(file)}]);
    clearInterval(sampler);
    measure();
    console.error(JSON.stringify({ status, milliseconds: performance.now() - start, megabytes }));`;
  const { output, error } = await runDeno(["eval", script]);
  return { ...JSON.parse(error), lines: output.split("\n").length - 1 };
}

async function benchSolving() {
  const folder = await Deno.makeTempDir();
  const figures = [];
  for (const sheets of [1, 10]) {
    const lines = Array.from({ length: sheets }, (_, seed) => sheet(seed)).flat();
    const file = join(folder, `${sheets}.txt`);
    await Deno.writeTextFile(file, lines.map((line, index) => `${index + 1}. ${line}\n`).join(""));
    const run = await solveInProcess(file);
    assert.deepEqual([run.status, run.lines], [0, lines.length]);
    report(`Quiz: solving ${lines.length.toLocaleString("en")} lines`, `${Math.round(run.milliseconds)} ms`);
    figures.push(run);
  }
  await Deno.remove(folder, { recursive: true });
  const [short, long] = figures;
  report(
    "Quiz: 100,000 lines against 10,000",
    `${(long.milliseconds / short.milliseconds).toFixed(1)} times as long`,
    "about 10",
  );
  report("Quiz: peak memory solving 100,000 lines", `${Math.round(long.megabytes)} MB`, "under 300 MB");
}

await benchGenerating();
benchReading();
benchRefusing();
await benchSolving();
