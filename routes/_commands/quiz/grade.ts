import { markQuestion, type Place, placeNumbers, readAnswerFile, readLines } from "../../../engines/maths/mod.ts";
import { quotable } from "../../_locales/quiz_wording.ts";
import { type Input, readText } from "./files.ts";
import { remarks } from "./solve.ts";
import { Failure, STATUS, type Terminal } from "./terminal.ts";

export async function grade(questionFile: Input, answerFile: Input, terminal: Terminal): Promise<number> {
  const { words, notation, results, messages } = terminal;
  const { command } = words;
  const places = await readPlaces(questionFile, terminal);
  const { answers, strays } = readAnswerFile((await readText(answerFile, terminal)).text, places, notation);

  const correct: number[] = [];
  const wrong: number[] = [];
  const unanswered: number[] = [];
  for (const [index, number] of placeNumbers(places).entries()) {
    const [{ question }, written] = [places[index]!, answers[index]];
    if (!question) continue;
    const { verdict, hint } = markQuestion(question, written?.text ?? "", notation);
    (verdict === "right" ? correct : wrong).push(number);
    if (verdict === "unanswered") unanswered.push(number);
    if (hint && written) {
      await messages.line(
        `${answerFile.name}: ${command.note(written.line, `${quotable(written.text)}: ${words.hints[hint]}`)}`,
      );
    }
  }
  if (unanswered.length > 0) await messages.line(`${answerFile.name}: ${command.unanswered(unanswered.join(", "))}`);
  for (const { line } of strays) await messages.line(`${answerFile.name}: ${command.error(line, command.strayAnswer)}`);

  // Scripts read these two lines, so they are the same in every language.
  await results.line(tally("Correct", correct));
  await results.line(tally("Wrong", wrong));
  return strays.length > 0 || places.some(({ question }) => !question) ? STATUS.badInput : STATUS.done;
}

async function readPlaces(file: Input, terminal: Terminal): Promise<Place[]> {
  const { words, notation, messages } = terminal;
  const places: Place[] = [];
  const { text, encoding } = await readText(file, terminal);
  for (const line of readLines(text, notation)) {
    for (const remark of remarks(file.name, line, terminal, encoding)) await messages.line(remark);
    if (line.kind === "question") {
      places.push({ label: line.label, question: line.question });
    }
    // A broken question has an answer to step over. A subtitle has none.
    if (line.kind === "error" && line.meantAsQuestion) places.push({ label: line.label });
  }
  if (!places.some(({ question }) => question)) throw new Failure(`${file.name}: ${words.noQuestions}`);
  return places;
}

function tally(name: string, numbers: number[]): string {
  return `${name}: ${numbers.length}${numbers.length > 0 ? ` (${numbers.join(", ")})` : ""}`;
}
