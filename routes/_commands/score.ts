import { LOCALES } from "../_locales/locale.ts";
import { openBoards } from "../_runs/challenges.ts";
import { removeReplay } from "../_runs/score_tables.ts";
import { scorerName, scoreText } from "../_runs/score_text.ts";
import { boardTitle, gamesOf, replayPath } from "../_runs/served_game.ts";
import { SetupError } from "../_shell/settings.ts";
import { isToken } from "../_shell/visitor/tokens.ts";
import type { Store } from "../_store/store.ts";
import { FEATURES } from "../app.ts";
import { readNamedScores, ROWS_PER_BOARD } from "../scores/table.tsx";
import { withStore } from "./site.ts";

export function listScores(): Promise<void> {
  return withStore(list);
}

export function removeScore(address: string): Promise<void> {
  return withStore((store) => remove(store, address));
}

async function list(store: Store): Promise<void> {
  const locale = LOCALES.en;
  for (const served of gamesOf(FEATURES)) {
    for (const board of openBoards(served, Date.now())) {
      const rows = await readNamedScores(store, board, ROWS_PER_BOARD);
      console.log(boardTitle(served, board, locale.words) + (rows.length > 0 ? "" : ": no scores"));
      for (const [index, { player, value, replayId }] of rows.entries()) {
        const name = scorerName(player, locale);
        const score = scoreText({ unit: board.unit, value }, locale);
        const place = `${index + 1}.`.padStart(5);
        console.log(`${place} ${name.padEnd(22)}${score.padStart(11)}  ${replayPath(served, replayId)}`);
      }
    }
  }
}

async function remove(store: Store, address: string): Promise<void> {
  const replayId = address.replace(/[?#].*/, "").split("/").at(-1);
  const removed = isToken(replayId) ? await removeReplay(store, replayId) : undefined;
  if (!removed) {
    throw new SetupError(`No replay is stored at "${address}": "deno task score list" prints their addresses.`);
  }
  console.log(`Removed ${scoreText(removed, LOCALES.en)} from ${removed.board}, with its replay.`);
}
