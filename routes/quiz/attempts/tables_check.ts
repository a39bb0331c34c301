import { markSitting } from "../../_questions/paper/marking.ts";
import { Paper } from "../../_questions/paper/paper.ts";
import type { AppContext } from "../../_shell/context.ts";
import { postToken } from "../../_shell/forms/once.ts";
import { ensurePlayer } from "../../_shell/player.ts";
import { localeOf } from "../../_shell/visitor/language.ts";
import { attemptPath } from "./access.ts";
import { fileAttempt } from "./tables.ts";

/** Marks a tables check that the browser ran, enters it in the history, and leads to its marks. */
export async function fileCheck(c: AppContext, paper: Paper, answers: string[], ms: number): Promise<Response> {
  const [playerId, id, at] = [await ensurePlayer(c), postToken(c), c.env.now()];
  const sitting = { startedAt: at - ms };
  const submission = markSitting(paper, sitting, answers, { at, notation: localeOf(c).notation });
  await fileAttempt(c.env.store, [playerId, id], { paper, attempt: { ...sitting, submission } });
  return c.redirect(attemptPath(id), 303);
}
