import { formatAnswer, parseQuestion } from "../../engines/maths/mod.ts";
import { control } from "./browser.ts";

/** The questions that a page asks, as their fields are named. */
export function questionsOf({ text }) {
  return [...text.matchAll(/<input id="answer[^>]* aria-label="([^"]*)"/g)].map((found) => found[1]);
}

/** A page's hidden fields, less those that every posting form has. */
export function hiddenOf({ text }) {
  return [...text.matchAll(/<input type="hidden" name="(?!for"|once")(\w+)" value="([^"]*)"/g)].map((found) =>
    found.slice(1)
  );
}

export function solve(question) {
  return formatAnswer(parseQuestion(question).question);
}

/** A quiz page's form, filled in with the first `wrong` answers wrong. */
export function filledIn(page, wrong = 0) {
  const answers = questionsOf(page).map((question, index) => ["answer", index < wrong ? "9999" : solve(question)]);
  return [...hiddenOf(page), ...answers];
}

export function handIn(visitor, page, wrong, more = []) {
  return visitor.post(page.path, [...filledIn(page, wrong), ...more]);
}

/** Makes a quiz by link, and gives the teacher's `path`, `results` and `secret`, and the pupils' `link`. */
export async function makeClass(teacher, fields = { count: 5 }) {
  const { path, text } = await teacher.post("/classes", fields);
  const [, code, secret] = text.match(/\/teach\/(\w+)\/key#(\w+)/);
  return { path, code, secret, link: `/c/${code}`, results: text.match(/\/teach\/\w+\/work\/\w+/)[0] };
}

export async function sitClass(pupil, link, name, wrong) {
  return handIn(pupil, await pupil.post(link, { name }), wrong);
}

export async function deletePlayer(visitor) {
  const [, player] = (await visitor.get("/me/delete")).text.match(/name="player" value="([^"]*)"/);
  return visitor.post("/me/delete", { player });
}

/** In a browser, answers the first `count` questions rightly. */
export async function fillAnswers(page, count = Infinity) {
  await control(page, "Submit answers").waitFor();
  await page.waitForLoadState(); // the script that keeps the answers has run
  const questions = await page.getByRole("textbox").evaluateAll((fields) => fields.map((field) => field.ariaLabel));
  for (const [index, question] of questions.slice(0, count).entries()) {
    await page.fill(`#answer-${index + 1}`, solve(question));
  }
}
