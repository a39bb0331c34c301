import type { ContentfulStatusCode } from "hono/utils/http-status";
import type { AppContext } from "./context.ts";
import { localeOf } from "./visitor/language.ts";

const BUSY_RETRY_SECONDS = 5;

/** Thrown to turn a request down. The message is for the visitor, in their language, and names the cause. */
export class Refusal extends Error {
  override name = "Refusal";

  /** `reason` is for the host's log, and so holds nothing of the visitor's. */
  constructor(
    readonly status: ContentfulStatusCode,
    message: string,
    readonly retryAfterSeconds?: number,
    readonly reason?: string,
  ) {
    super(message);
  }
}

/** Turns a request away until the server has room for it. `reason` is for the log. */
export function busy(c: AppContext, reason: string): Refusal {
  return new Refusal(503, localeOf(c).words.shell.errors.busy, BUSY_RETRY_SECONDS, reason);
}

/** Thrown to turn a form down with a page that keeps what was typed, such as the same form with its errors. */
export class FormRefusal extends Error {
  override name = "FormRefusal";

  constructor(readonly response: Response) {
    super(`the form was sent back with status ${response.status}`);
  }
}
