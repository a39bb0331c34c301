import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { describe, it } from "node:test";
import { accessibilityFaults, control, useBrowser } from "../support/browser.ts";
import { touchScreen } from "../support/fingers.ts";
import { fillAnswers, solve } from "../support/quiz.ts";
import { goBack } from "../support/situations.ts";
import { makeTerm, setWork } from "../support/term.ts";

/** A4 less its margins, in CSS pixels. */
const PAPER = { width: 703, height: 1031 };

const press = (page, name) => control(page, name).click();

async function signIn(page, name, pin) {
  await control(page, name).or(page.getByLabel("Your name")).waitFor();
  await (await control(page, name).isVisible() ? press(page, name) : page.getByLabel("Your name").fill(name));
  await page.getByLabel("PIN").fill(pin);
  await press(page, "Go");
  await control(page, "Next pupil").waitFor();
}

describe("a class for the term, in a browser", () => {
  const site = useBrowser();
  const openAsTeacher = ({ path, secret }, options) => site.open(`${path}/key/${secret}`, options);

  it("goes from a list of names to a mark, on a tablet that the next pupil then takes", async () => {
    const teacher = await site.open("/teach");
    await press(teacher, "New class");
    await teacher.getByLabel("Class name").fill("3B");
    await teacher.getByLabel("Pupils’ names").fill("1. Ada\n2. Bo");
    await press(teacher, "Check names");
    await press(teacher, "Create class");
    await control(teacher, "Sign-in cards").waitFor();
    await goBack(teacher);
    await control(teacher, "Check names").waitFor();
    await teacher.goForward();
    const link = await teacher.getByLabel("Class link", { exact: true }).inputValue();
    await press(teacher, "Sign-in cards");
    const pinOf = (name) => teacher.getByRole("listitem").filter({ hasText: `${name}No.` }).locator(".pin").innerText();
    const pins = { Ada: await pinOf("Ada"), Bo: await pinOf("Bo") };

    const tablet = await site.open("/", touchScreen(360, 640));
    await tablet.getByLabel("Class code").fill(link.split("/").at(-1).toLowerCase());
    await press(tablet, "Go");
    await signIn(tablet, "Ada", pins.Ada);

    await press(teacher, "Work");
    await press(teacher, "Set work");
    await teacher.getByLabel("Title").fill("Monday");
    await teacher.getByLabel("Number of questions").fill("4");
    await press(teacher, "Assign");
    await teacher.getByText("0 of 2").waitFor();
    await press(tablet, "Monday");
    await fillAnswers(tablet, 3);
    await press(tablet, "Submit answers");
    await teacher.getByText("1 of 2").waitFor();
    await press(teacher, "Mark book");
    await teacher.getByRole("row", { name: "Ada 75% 75%" }).waitFor();
    assert.deepEqual(await accessibilityFaults(teacher), []);

    await press(tablet, "Back to my class");
    await press(tablet, "Next pupil");
    await control(tablet, "Bo").waitFor();
    await goBack(tablet);
    await signIn(tablet, "Bo", pins.Bo);
    assert.doesNotMatch(await tablet.innerText("main"), /Ada|75%/);
    assert.deepEqual([...teacher.errors, ...tablet.errors], []);
  });

  it("keeps the names of a file through a change of language", async () => {
    const teacher = await site.open("/teach/new");
    const buffer = Buffer.from("Surname;First name\nBell;Ada\nChen;Bo");
    await teacher.getByLabel("Names file").setInputFiles({ name: "3B.csv", mimeType: "text/csv", buffer });
    await press(teacher, "Check names");
    await control(teacher, "Create class").waitFor();
    await teacher.getByLabel("Language").click();
    await press(teacher, "Magyar");
    assert.equal(await teacher.getByLabel("A tanulók neve").inputValue(), "Ada Bell\nBo Chen");
  });

  it("offers a game on the pupil's page, and fills the projector's jar with their answer", async () => {
    const term = await makeTerm(site.visitor());
    const [teacher, pupil] = [await openAsTeacher(term), await site.open(term.link)];
    await signIn(pupil, "Ada Bell", term.pupils["Ada Bell"].pin);
    await press(teacher, "Game for the room");
    await teacher.getByLabel("Fill the jar").check();
    await press(teacher, "Open the game");
    await press(pupil, "Join the class game");
    await teacher.getByText("Joined: 1").first().waitFor();
    await press(teacher, "Start");
    const field = pupil.locator("#drill[data-htmx-powered] #answer");
    await field.fill(solve(await field.getAttribute("aria-label")));
    await field.press("Enter");
    await pupil.getByText("1 right").first().waitFor();
    await teacher.locator(".scene .marble use").waitFor({ state: "attached" });
    assert.equal(await teacher.locator(".scene image").count(), 1, "an update keeps the animals that it leaves out");
    site.advance(125_000);
    await teacher.getByRole("heading", { name: /Together you got 1 / }).waitFor();
    assert.deepEqual([...teacher.errors, ...pupil.errors], []);
  });

  it("prints every pupil of the mark book, within the paper's width", async () => {
    const owner = site.visitor();
    const term = await makeTerm(owner, Array.from({ length: 35 }, (_, index) => `Pupil ${index}`));
    for (let week = 1; week <= 12; week++) await setWork(owner, term, `Multiplication ${week}`);
    const teacher = await openAsTeacher(term, { viewport: PAPER });
    await teacher.goto(`${term.path}/marks`);
    await teacher.emulateMedia({ media: "print" });
    const hidden = (grid) => [grid.scrollWidth - grid.clientWidth, grid.scrollHeight - grid.clientHeight];
    assert.deepEqual(await teacher.getByRole("region", { name: "Mark book" }).evaluate(hidden), [0, 0]);
    assert.equal(await teacher.getByRole("columnheader", { name: /^Multiplication/ }).count(), 10);
  });
});
