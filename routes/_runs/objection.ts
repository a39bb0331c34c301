import type { ContentfulStatusCode } from "hono/utils/http-status";
import { LogError } from "../../engines/realtime/codec.ts";
import type { Objection } from "../../islands/shared/protocol.ts";
import type { AppContext } from "../_shell/context.ts";
import { reportFailure } from "../_shell/frame/errors.tsx";
import { Refusal } from "../_shell/refusal.ts";
import { localeOf } from "../_shell/visitor/language.ts";

const STATUSES: Record<Objection["code"], ContentfulStatusCode> = {
  "diverged": 409,
  "newer-save": 409,
  "other-player": 403,
  "unknown-run": 404,
  "unknown-version": 400,
  "after-the-end": 422,
  "malformed": 400,
  "unknown-action": 400,
  "too-many-ticks": 413,
  "too-many-actions": 413,
  "too-large": 413,
};

/** Thrown to turn an upload down with a code that the browser acts on. */
export class RunRefused extends Error {
  override name = "RunRefused";

  constructor(readonly objection: Objection) {
    super(objection.code);
  }
}

/** Turns a refused or unreadable upload into a JSON response, and rethrows any other error. */
export function answerObjection(c: AppContext, error: unknown): Response {
  const { refusals } = localeOf(c).words.runs;
  if (!(error instanceof RunRefused || error instanceof LogError)) throw error;
  const objection = error instanceof LogError ? { code: error.fault, detail: error.message } : error.objection;
  const { status, message, id } = reportFailure(c, new Refusal(STATUSES[objection.code], refusals[objection.code]));
  return c.json({ ...objection, error: message, id }, status);
}
