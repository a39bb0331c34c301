import type { ComponentChildren } from "preact";
import { renderToString } from "preact-render-to-string";
import { parseForm, readBytes } from "../body.ts";
import type { AppContext } from "../context.ts";
import { HandedBack } from "../forms/handed_back.tsx";
import { MAX_REFUSED_BYTES, PATIENCE_MS } from "../guards/crowd.ts";
import { busy } from "../refusal.ts";
import { localeOf } from "../visitor/language.ts";
import { ownPath } from "../visitor/previous_page.ts";
import { errorResponse, reportFailure, wantsPage } from "./errors.tsx";

/**
 * The answer of a server that is too busy. It has no frame, since it must cost much less than what it stands in for.
 * A page asks again by itself, and a form is handed back whole, for one press to send it again.
 */
export function turnAway(c: AppContext, reason: string): Response | Promise<Response> {
  const refusal = busy(c, reason);
  const isPost = c.req.method === "POST";
  if (!wantsPage(c)) {
    // A body that is left unread costs the visitor their connection.
    return isPost ? readBytes(c, MAX_REFUSED_BYTES).then(() => errorResponse(refusal, c)) : errorResponse(refusal, c);
  }
  reportFailure(c, refusal);
  const { errors, whose } = localeOf(c).words.shell;
  if (!isPost) {
    c.header("refresh", `${refusal.retryAfterSeconds}`);
    return busyPage(c, errors.busyPage);
  }
  return parseForm(c, MAX_REFUSED_BYTES).then((form) =>
    busyPage(
      c,
      errors.busyForm,
      <form method="post" action={ownPath(c, c.req.url, "/")}>
        <HandedBack c={c} fields={[...form].map(([name, value]) => [name, `${value}`])} waitedMs={PATIENCE_MS.post} />
        <button type="submit" class="primary">{whose.again}</button>
      </form>,
    )
  );
}

function busyPage(c: AppContext, message: string, form?: ComponentChildren): Response {
  const markup = renderToString(
    <html lang={localeOf(c).language}>
      <head>
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>Recess</title>
        <link rel="stylesheet" href={c.env.assets.style("base")} />
      </head>
      <body class="layout-page">
        <main class="narrow centred stack">
          <h1>Recess</h1>
          <p class="notice" role="alert">{message}</p>
          {form}
        </main>
      </body>
    </html>,
  );
  return c.body(`<!doctype html>${markup}`, 503, { "content-type": "text/html; charset=utf-8" });
}
