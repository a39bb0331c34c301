import assert from "node:assert/strict";
import { join } from "node:path";
import { afterEach, beforeEach, describe, it } from "node:test";
import { skills as sums } from "../../../engines/maths/skills/sums/mod.ts";
import { CATALOGUES } from "../../../routes/_locales/catalogues.ts";
import { readRequest } from "../../../routes/_commands/quiz/flags.ts";
import { paragraph, run, wordFile } from "../../support/docx.ts";
import { workbookFile } from "../../support/workbook.ts";
import { ROOT, runDeno } from "../../support/process.ts";

describe("the quiz command's flags", () => {
  const request = (line) => readRequest(line.split(" "), CATALOGUES.en.quizEngine);

  it("come in any order", () => {
    const expected = request("-n 5 -m 0 50 -o 3 -c -b --max-result 99 --fractions --seed 7");
    assert.deepEqual(request("--seed=7 -cb -m 0 50 --fractions --max-result 99 -o 3 -n 5"), expected);
    const { count, low, high, maxOperators, maxResult } = expected.options;
    assert.deepEqual([count, low, high, maxOperators, maxResult, expected.seed], [5, 0, 50, 3, 99, 7]);
  });

  it("are refused with their name and what they accept", () => {
    const cases = [
      [["-m 1 9", "-n -m 1 9", "-n x -m 1 9", "-n 0 -m 1 9", "-n 10001 -m 1 9", "-n 1e2 -m 1 9"], /^-n .*1 to 10000/],
      [
        ["-n 5", "-n 5 -m", "-n 5 -m 1", "-n 5 -m 9 1", "-n 5 -m -1 9", "-n 5 -m 1 1001", "-n 5 -m 1 2 3"],
        /^-m .*0 to 1000/,
      ],
      [["-n 5 -m 1 9 -o", "-n 5 -m 1 9 -o 11", "-n 5 -m 1 9 -o 1.5"], /^-o .*1 to 10/],
      [["-n 5 -m 1 9 --seed x", "-n 5 -m 1 9 --seed 4294967296"], /^--seed .*0 to 4294967295/],
      [["-n 5 -m 1 9 --max-result -1"], /^--max-result /],
      [["-n 5 --skill", "-n 5 --skill juggling", "-n 5 --skill money,x"], /^--skill .*quiz skills/],
      [["-n 5 --skill money --level 4", "-n 5 --skill tables-12,money --level 0"], /^--level takes .* 1 to 3/],
      [["-n 5 -m 1 9 --level 1"], /^--level needs --skill/],
      [["-n 5 --skill money -m 1 9"], /^-m cannot be used with --skill/],
      [["-n 5 -m 1 9 --out"], /^--out .*file/],
      [["-n 5 -m 9 9 --fractions"], /^--fractions .*-m/],
      [["-n 5 -m 1 9 -z", "-z", "solve -z"], /"-z" is not known/],
      [["solve", "solve a b", "grade a"], /^Usage/],
      [["grade - -"], /standard input/],
    ];
    for (const [lines, message] of cases) {
      for (const line of lines) assert.throws(() => request(line), { status: 2, message }, line);
    }
  });
});

describe("the quiz command", () => {
  let folder;
  beforeEach(async () => folder = await Deno.makeTempDir());
  afterEach(() => Deno.remove(folder, { recursive: true }));

  const task = (line) => ["task", "--quiet", "--config", join(ROOT, "deno.json"), "quiz", ...line.split(" ")];
  const settings = (language = "en_GB.UTF-8") => ({ cwd: folder, env: { LC_ALL: language, INIT_CWD: folder } });
  const quiz = (line, language) => runDeno(task(line), settings(language));
  const write = (name, text) => Deno.writeTextFile(join(folder, name), text);

  it("writes a sheet beside its caller, solves it, and grades the solutions", async () => {
    const flags = "-n 3 -m 0 20 -o 3 -c -b --fractions --seed 9";
    const printed = await quiz(flags);
    assert.match(printed.output, /^(.+ = [\d'/]+\n){3}$/);
    assert.deepEqual(await quiz(`${flags} --no-answers --out sheet.txt`), { code: 0, output: "", error: "" });
    assert.match(await Deno.readTextFile(join(folder, "sheet.txt")), /^(.+ =\n){3}$/);
    assert.deepEqual(await quiz("solve sheet.txt"), printed);
    await write("key.txt", printed.output);
    assert.equal((await quiz("grade sheet.txt key.txt")).output, "Correct: 3 (1, 2, 3)\nWrong: 0\n");
  });

  it("lists the right and the wrong answers", async () => {
    await write("q.txt", "1. 3 + 4\n2. 5 + 6\n3. 1/4 + 1/4");
    await write("a.txt", "7\n12\n2/4");
    const { code, output, error } = await quiz("grade q.txt a.txt");
    assert.deepEqual([code, output], [0, "Correct: 2 (1, 3)\nWrong: 1 (2)\n"]);
    assert.match(error, /line 3: .*more simply/);
  });

  it("warns with status 0, and reports an unreadable line with status 1", async () => {
    await write("warn.txt", "3 + 4 = 8");
    assert.deepEqual(await quiz("solve warn.txt"), {
      code: 0,
      output: "3 + 4 = 7\n",
      error: "warn.txt: line 1: warning: The file says 8, but the answer is 7.\n",
    });
    await write("bad.txt", "1 + 1\n\n4 ÷ 0\n2 + 2");
    assert.deepEqual(await quiz("solve bad.txt", "zh_CN.UTF-8"), {
      code: 1,
      output: "1 + 1 = 2\n2 + 2 = 4\n",
      error: "bad.txt: 第 3 行：错误：除数不能为 0。（第 5 个字符）\n",
    });
  });

  it("prints only its reason when it cannot go on", async () => {
    await write("empty.txt", "");
    await write("huge.txt", "1 + 1\n".repeat(3_500_000));
    const cases = [
      ["-n 0 -m 1 9", 2, /^-n takes/],
      ["-n 91 -m 1 9", 1, /only 90 different .*\(-m\)/],
      ["solve absent.txt", 1, /^absent.txt: .*no such file/],
      ["solve empty.txt", 1, /No questions/],
      ["solve huge.txt", 1, /20 MB/],
    ];
    for (const [line, status, message] of cases) {
      const { code, output, error } = await quiz(line);
      assert.deepEqual([code, output], [status, ""], line);
      assert.match(error, message);
    }
  });

  it("makes a skill's questions at a level, or each skill's at its own", async () => {
    const lines = async (flags) => (await quiz(`${flags} -n 20`)).output.trim().split("\n");
    assert((await lines("--skill multiply-long --level 1")).every((line) => /^\d\d × \d\d =/.test(line)));
    const places = (await lines("--skill round-whole:1,round-whole:3")).map((line) => /\((\d+)\)/.exec(line)[1]);
    assert.deepEqual(places.sort(), [...Array(10).fill("10"), ...Array(10).fill("1000")]);
  });

  it("asks which sheet of a workbook to read, and takes a file's language", async () => {
    Deno.writeFileSync(join(folder, "two.xlsx"), workbookFile("xlsx", { Easy: [["1 + 1"]], Hard: [["6 × 7"]] }));
    Deno.writeFileSync(join(folder, "korean.txt"), Uint8Array.of(0x33, 0xa1, 0xbf, 0x34));
    const [asked, chosen, korean] = await Promise.all(
      ["two.xlsx", "two.xlsx --sheet Hard", "korean.txt --language ko"].map((rest) => quiz(`solve ${rest}`)),
    );
    assert.match(asked.error, /--sheet: "Easy", "Hard"/);
    assert.deepEqual([chosen.output, korean.output], ["6 × 7 = 42\n", "3 × 4 = 12\n"]);
  });

  it("lists the skills, and grades a sheet of every kind of sum that it made", async () => {
    const ids = (await quiz("skills")).output.trim().split("\n").map((line) => line.split(" ")[0]);
    const make = (file) => quiz(`--skill ${ids.filter((id) => id in sums).join(",")} -n 80 --seed 1 --out ${file}`);
    await Promise.all([make("asked.txt --no-answers"), make("solved.txt")]);
    assert.match((await quiz("grade asked.txt solved.txt")).output, /^Correct: 80 .*\nWrong: 0\n$/);
  });

  it("answers a Word file's decimals as fractions, unless asked for decimals", async () => {
    Deno.writeFileSync(join(folder, "sheet.docx"), wordFile(paragraph(run("0.5 + 2"))));
    const runs = await Promise.all([quiz("solve sheet.docx"), quiz("solve --decimals sheet.docx")]);
    assert.deepEqual(runs.map(({ output }) => output), ["0.5 + 2 = 2'1/2\n", "0.5 + 2 = 2.5\n"]);
  });

  it("reads standard input, and ends quietly when its reader leaves", async () => {
    const pipes = { stdin: "piped", stdout: "piped", stderr: "piped" };
    const child = new Deno.Command(Deno.execPath(), { args: task("solve -"), ...settings(), ...pipes }).spawn();
    await new Blob(["6 × 7\n".repeat(50_000)]).stream().pipeTo(child.stdin);
    const reader = child.stdout.getReader();
    assert.match(new TextDecoder().decode((await reader.read()).value), /^6 × 7 = 42\n/);
    await reader.cancel();
    assert.equal(await new Response(child.stderr).text(), "");
    assert.equal((await child.status).code, 0);
  });
});
