import { HTTPException } from "hono/http-exception";
import { routePath } from "hono/route";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { StoreError } from "../../_store/calls.ts";
import { type AppContext, wantsFragment } from "../context.ts";
import { page } from "../page.tsx";
import { FormRefusal, Refusal } from "../refusal.ts";
import { localeOf } from "../visitor/language.ts";
import { randomToken } from "../visitor/tokens.ts";
import { Alert } from "./widgets.tsx";

const ERROR_ID_LENGTH = 8;
const DATABASE_RETRY_SECONDS = 5;

export interface Failure {
  status: ContentfulStatusCode;
  /** For the visitor. */
  message: string;
  /** Shown to the visitor and written in the log, so that a host can match the two. */
  id: string;
}

/** Writes the failed request's one log line, and words the failure. */
export function reportFailure(c: AppContext, error: unknown): Failure {
  const { status, message, retryAfterSeconds, reason } = asRefusal(c, error);
  const id = randomToken(ERROR_ID_LENGTH);
  // The route's pattern stands in for the address, and a refusal's message is left out: either may hold a secret.
  const time = new Date(c.env.now()).toISOString();
  const route = routePath(c, -1) || undefined;
  c.env.log(JSON.stringify({ time, id, status, method: c.req.method, route, cause: reason }));
  if (retryAfterSeconds) c.header("retry-after", `${retryAfterSeconds}`);
  return { status, message, id };
}

function asRefusal(c: AppContext, error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  const { errors } = localeOf(c).words.shell;
  const stack = error instanceof Error ? error.stack : String(error);
  if (error instanceof StoreError) return new Refusal(503, errors.database, DATABASE_RETRY_SECONDS, stack);
  const status = error instanceof HTTPException ? error.status : 500;
  if (status >= 500) return new Refusal(status, errors.unexpected, undefined, stack);
  return new Refusal(status, status === 404 ? errors.notFound : errors.refused);
}

/** Answers a thrown error in the form that was asked for: JSON for an island, text for htmx, and otherwise a page. */
export function errorResponse(error: unknown, c: AppContext): Response {
  if (error instanceof FormRefusal) return error.response;
  const { status, message, id } = reportFailure(c, error);
  const { errors, home } = localeOf(c).words.shell;
  c.header("recess-error", id);
  if (wantsJson(c)) return c.json({ error: message, id }, status);
  const isFault = status >= 500 && !c.env.turnedAway;
  if (wantsFragment(c)) return c.text(isFault ? `${message} ${errors.reference(id)}` : message, status);
  const title = status === 404 ? errors.notFoundTitle : status < 500 ? errors.refusedTitle : errors.failedTitle;
  return page(
    c,
    { title, status },
    <section class="narrow centred stack">
      <p class="error-number" aria-hidden="true">{[...`${status}`].map((digit, at) => <b key={at}>{digit}</b>)}</p>
      <h1>{title}</h1>
      <Alert>{message}</Alert>
      <p>
        <a class="button primary" href="/">{home}</a>
      </p>
      <p class="hint">{errors.reference(id)}</p>
    </section>,
  );
}

function wantsJson(c: AppContext): boolean {
  return c.req.header("accept")?.startsWith("application/json") ?? false;
}

/** Whether the browser will show the answer in place of the page that it has. */
export function wantsPage(c: AppContext): boolean {
  return !wantsJson(c) && !wantsFragment(c);
}

export function notFound(c: AppContext): Refusal {
  return new Refusal(404, localeOf(c).words.shell.errors.notFound);
}
