import * as v from "valibot";
import { boardOf } from "../../engines/boards/classic/game.ts";
import { readSav, type SavProblem, writeSav } from "../../engines/boards/classic/sav.ts";
import { decodeText } from "../_files/encoding.ts";
import type { Catalogue } from "../_locales/catalogues.ts";
import type { AppContext } from "../_shell/context.ts";
import { readPost } from "../_shell/forms/schema.ts";
import { download } from "../_shell/page.tsx";
import { Refusal } from "../_shell/refusal.ts";
import { localeOf } from "../_shell/visitor/language.ts";
import { defineJob } from "../_shell/workers/job.ts";
import { addressOf, loadedSeries, type Series } from "./address.ts";
import { showSlots } from "./slots.tsx";

const ImportForm = v.object({ file: v.fallback(v.optional(v.file()), undefined) });

const readSavFile = defineJob(
  "saved game file",
  async (bytes: Uint8Array) => readSav((await decodeText(bytes, { reader: "en" })).text),
);

export function exportFile(c: AppContext, { game }: Series): Response {
  return download(c, "tictactoe.sav", "application/octet-stream", writeSav(boardOf(game)));
}

export async function importFile(c: AppContext, series: Series): Promise<Response> {
  const words = localeOf(c).words.tictactoe.file;
  try {
    const { file } = await readPost(c, ImportForm);
    if (!file || (file.size === 0 && file.name === "")) throw new Refusal(422, words.noneChosen);
    const read = await readSavFile(c, await file.bytes());
    if ("problem" in read) throw new Refusal(422, describe(read.problem, words.problems));
    return c.redirect(addressOf(loadedSeries(series.variant, { start: read.board, moves: [] }, series.computer)), 303);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return showSlots(c, series, "load", { fileWarning: error.message, status: error.status });
  }
}

function describe(problem: SavProblem, words: Catalogue["tictactoe"]["file"]["problems"]): string {
  switch (problem.code) {
    case "notANumber":
    case "badPlayer":
    case "badCell":
      return words[problem.code](problem.line, problem.found);
    case "numberCount":
      return words.numberCount(problem.found);
    case "markCounts":
      return words.markCounts(problem.x, problem.o);
    case "bothWon":
      return words.bothWon;
    case "playedOn":
      return words.playedOn(problem.winner);
    case "moveCount":
      return words.moveCount(problem.stated, problem.marks);
    case "wrongTurn":
      return words.wrongTurn(problem.expected);
  }
}
