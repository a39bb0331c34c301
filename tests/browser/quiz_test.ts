import assert from "node:assert/strict";
import { afterEach, describe, it, mock } from "node:test";
import { jobFunctions } from "../../routes/_shell/workers/job.ts";
import { WorkerPool } from "../../routes/_shell/workers/pool.ts";
import { accessibilityFaults, control, SCHOOL_HOST, useBrowser } from "../support/browser.ts";
import { fillAnswers, solve } from "../support/quiz.ts";
import { cutNetwork } from "../support/situations.ts";

const PHONE = { viewport: { width: 360, height: 640 } };

describe("the quiz in a browser", () => {
  const site = useBrowser();
  afterEach(() => mock.restoreAll());
  const focused = (page) => page.evaluate("document.activeElement.id");

  /** htmx starts on a timer after the page has loaded. Until then a form is a plain form. */
  const enhanced = (page, form) => page.locator(`${form}[data-htmx-powered]`).waitFor();

  async function assertSound(page) {
    assert.deepEqual(await accessibilityFaults(page), []);
    assert(await page.evaluate("document.documentElement.scrollWidth <= innerWidth"));
  }

  it("moves on with Enter, and keeps answers through a reload and a failed submit", async () => {
    const page = await site.open("/quiz", PHONE);
    await enhanced(page, "#list");
    await page.getByLabel("Search all skills").fill("fractions one whole");
    await page.getByLabel("Within one whole").check();
    await assertSound(page);
    await control(page, "Start").click();
    await fillAnswers(page, 7);
    await page.keyboard.press("Enter");
    assert.equal(await focused(page), "answer-8");
    await page.reload();
    await assertSound(page);
    assert.deepEqual(page.errors, []);
    await enhanced(page, "[data-draft]");
    site.database.fault = "fail";
    await control(page, "Submit answers").click();
    await page.getByRole("alert").getByText("may or may not have gone through").waitFor();
    site.database.fault = undefined;
    await control(page, "Submit answers").click();
    await page.locator("main").getByText("Accuracy: 70%").waitFor();
    await page.waitForFunction(() => localStorage.length === 0);
    await assertSound(page);
    await control(page, "My quizzes").click();
    await page.getByRole("heading", { name: "My quizzes" }).waitFor();
    await assertSound(page);
  });

  it("runs a clock without JavaScript, and does not submit on Enter", async () => {
    const page = await site.open("/quiz?minutes=5", { javaScriptEnabled: false });
    await control(page, "Start").click();
    await fillAnswers(page, 1);
    await page.keyboard.press("Enter");
    await fillAnswers(page, 2);
    const wheels = () =>
      page.locator(".clock svg").evaluate((svg) =>
        [...svg.querySelectorAll("g")].map((wheel) =>
          wheel.children[-wheel.transform.animVal[0].matrix.f / 24].textContent
        ).join("")
      );
    await page.locator(".clock svg").evaluate((svg) => svg.setCurrentTime(400));
    assert.equal(await wheels(), "0000");
    await page.locator(".clock svg").evaluate((svg) => svg.setCurrentTime(75));
    assert.match(await wheels(), /^03[34]\d$/);
    await control(page, "Submit answers").click();
    await page.getByText("Accuracy: 20%").waitFor();
  });

  it("submits what was typed when a tablet wakes past the time limit", async () => {
    const page = await site.open("/quiz?minutes=1");
    await page.clock.install();
    await control(page, "Start").click();
    await fillAnswers(page, 3);
    site.advance(600_000);
    await page.clock.setSystemTime(Date.now() + 600_000);
    await page.getByText("Time: 1:00").first().waitFor();
    assert.match(await page.getByRole("status").textContent(), /30%/);
  });

  it("keeps a figure and its answer in sight on a phone held sideways", async () => {
    const page = await site.open(undefined, { viewport: { width: 740, height: 360 }, hasTouch: true, isMobile: true });
    for (const skill of ["angle-kinds:5", "bar-chart:5"]) {
      await page.goto(`/quiz/sprint?skill=${skill}`);
      await control(page, "60 seconds").tap();
      await page.locator("#drill .figure").waitFor();
      const bottoms = await page.locator("#drill :is(.figure, input, button)").evaluateAll((parts) =>
        parts.map((part) => part.getBoundingClientRect().bottom + scrollY)
      );
      assert(Math.max(...bottoms) <= 360, `${skill}: ${bottoms}`);
    }
  });

  it("swaps a drill's keys for the device's own while the answer is a word", async () => {
    // No skill asks for a word, so every other question of the sprint's paper is made to.
    const answers = [{ kind: "number", value: "7" }, { kind: "word", text: "sphere" }];
    mock.method(WorkerPool.prototype, "run", (name, args) => {
      const result = jobFunctions.get(name)(...args);
      result.paper.questions = result.paper.questions.map(({ id }, at) => (
        { id, prompt: { kind: "text", text: `Question ${at}` }, answer: answers[at % 2] }
      ));
      return { result, ms: 0 };
    });
    const page = await site.open("/quiz/sprint?skill=doubles", { ...PHONE, hasTouch: true, isMobile: true });
    await control(page, "60 seconds").tap();
    await enhanced(page, "#drill");
    const [field, modes] = [page.locator("input.answer"), new Set()];
    for (let turn = 1; turn <= 3; turn++) {
      const isWord = await page.locator(".with-letters").count() > 0;
      modes.add(`${isWord} ${await field.getAttribute("inputmode")}`);
      await (isWord ? field.fill("Sphere") : page.locator("[data-key='7']").tap());
      await control(page, "Check").tap();
      await page.getByText(`${turn} right`, { exact: true }).waitFor();
    }
    assert.deepEqual(modes, new Set(["false none", "true text"]));
  });

  it("keeps one field focused through a sprint, and ends it on time with the network cut", async () => {
    const page = await site.open("/quiz/sprint", PHONE);
    await page.clock.install();
    await control(page, "60 seconds").click();
    const field = await page.getByLabel("=").elementHandle();
    await page.waitForLoadState();
    await enhanced(page, "#drill");
    for (const turn of [1, 2, 3]) {
      await field.fill(solve(await field.getAttribute("aria-label")));
      await (turn === 2 ? control(page, "Check").click() : page.keyboard.press("Enter"));
      await page.getByText(`${turn} right`, { exact: true }).waitFor();
      await page.waitForFunction((field) => field.value === "" && field === document.activeElement, field);
    }
    assert.deepEqual(page.errors, []);
    const mend = await cutNetwork(page);
    site.advance(60_000);
    await Promise.all([page.waitForEvent("requestfailed"), page.clock.fastForward(60_000)]);
    await page.getByText("Time is up. Your answers are being sent").waitFor();
    assert.deepEqual([await field.isEditable(), await page.locator("#trouble").textContent()], [false, ""]);
    await mend();
    await page.clock.fastForward(5000);
    await page.getByText("A new best!").waitFor();
    await page.goto("/quiz/practice/add");
    await assertSound(page);
  });

  it("fills a class's results in live on a school's plain HTTP, and Back shows no earlier pupil", async () => {
    const origin = site.serve().replace("127.0.0.1", SCHOOL_HOST);
    const teacher = await site.open(`${origin}/quiz?count=2`, PHONE);
    await teacher.getByText("For teachers and parents").click();
    await control(teacher, "Create class link").click();
    await assertSound(teacher);
    const pupil = await site.open(origin, PHONE);
    await pupil.getByLabel("Class code").fill(await teacher.locator(".class-code").textContent());
    await control(teacher, "Results").click();
    await control(pupil, "Go").click();
    await pupil.getByLabel("Your name").fill("Ann");
    await control(pupil, "Start").click();
    await fillAnswers(pupil, 1);
    await control(pupil, "Submit answers").click();
    await teacher.getByRole("row", { name: /Ann.*50%/ }).waitFor();
    await control(teacher, "Close this work").click();
    await teacher.getByText("Pupils can see the answers.").waitFor();
    await pupil.reload();
    await pupil.getByText("Answer:").waitFor();
    await control(teacher, "Open it again").click();
    await control(teacher, "Close this work").waitFor();
    await assertSound(teacher);
    await control(pupil, "Done: next pupil").click();
    await pupil.getByLabel("Your name").waitFor();
    await pupil.goBack();
    await pupil.getByLabel("Your name").waitFor();
    assert.deepEqual([...teacher.errors, ...pupil.errors], []);
  });
});
