import type { AppContext } from "../../_shell/context.ts";
import { makeOnce } from "../../_shell/forms/once.ts";
import { currentPlayerId, ensurePlayer } from "../../_shell/player.ts";
import { Refusal } from "../../_shell/refusal.ts";
import { localeOf } from "../../_shell/visitor/language.ts";
import { isToken } from "../../_shell/visitor/tokens.ts";
import type { Paper } from "../../_questions/paper/paper.ts";
import { type Attempt, type AttemptKey, type Quiz, readAttempt, startAttempt, updateAttempt } from "./tables.ts";

// An attempt's key starts with its player's id, so to anyone else it is simply not there.

export function attemptPath(id: string): string {
  return `/quiz/attempts/${id}`;
}

/** The attempt's page. Its query sets the same quiz up for whoever opens a bookmark or a copy of the link. */
export function attemptAddress(id: string, { address, sprint }: Attempt): string {
  return address && !sprint ? `${attemptPath(id)}?${address}` : attemptPath(id);
}

export async function beginAttempt(
  c: AppContext,
  paper: Paper,
  details: Omit<Attempt, "startedAt">,
): Promise<Response> {
  const playerId = await ensurePlayer(c);
  const attempt = { ...details, startedAt: c.env.now() };
  const id = await makeOnce(
    c,
    async (id) => await startAttempt(c.env.store, [playerId, id], { paper, attempt }) ? id : undefined,
  );
  return c.redirect(attemptAddress(id, attempt), 303);
}

function keyOf(c: AppContext): AttemptKey | undefined {
  const [playerId, id] = [currentPlayerId(c), c.req.param("id")];
  return playerId && isToken(id) ? [playerId, id] : undefined;
}

export async function findOwnAttempt(c: AppContext): Promise<Quiz | undefined> {
  const key = keyOf(c);
  return key && await readAttempt(c.env.store, key);
}

export async function updateOwnAttempt(c: AppContext, change: (quiz: Quiz) => Attempt): Promise<Quiz> {
  const key = keyOf(c);
  const quiz = key && await updateAttempt(c.env.store, key, change);
  if (!quiz) throw noSuchAttempt(c);
  return quiz;
}

export function noSuchAttempt(c: AppContext): Refusal {
  return new Refusal(404, localeOf(c).words.quiz.errors.noSuchAttempt);
}
