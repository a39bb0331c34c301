import type { ComponentChildren } from "preact";
import { quizPage } from "../_questions/frame.tsx";
import { type AppContext, wantsFragment } from "../_shell/context.ts";
import { errorResponse, reportFailure } from "../_shell/frame/errors.tsx";
import { Alert } from "../_shell/frame/widgets.tsx";
import { type PageOptions, uncached } from "../_shell/page.tsx";
import { FormRefusal } from "../_shell/refusal.ts";
import { localeOf } from "../_shell/visitor/language.ts";
import { isToken } from "../_shell/visitor/tokens.ts";
import { CODE_LENGTH } from "./codes.ts";

/** A pupil's page. It links to no game, and leaves nothing behind for the next pupil's Back button. */
export function lessonPage(c: AppContext, options: PageOptions, content: ComponentChildren): Response {
  const styles = [...options.styles ?? [], "classes"];
  return uncached(quizPage(c, { ...options, styles, layout: "lesson" }, content));
}

/** The site's own error page leads back to the games, so pupils get this one. */
export function lessonError(error: unknown, c: AppContext): Response {
  if (wantsFragment(c) || error instanceof FormRefusal) return errorResponse(error, c);
  const { status, message, id } = reportFailure(c, error);
  const { shell: { errors }, classes, term } = localeOf(c).words;
  const code = c.req.param("term");
  const title = status < 500 ? errors.refusedTitle : errors.failedTitle;
  return lessonPage(
    c,
    { title, status },
    <section class="panel doorway">
      <h1>{title}</h1>
      <Alert>{message}</Alert>
      {isToken(code, CODE_LENGTH)
        ? <a class="button primary" href={`/class/${code}`}>{term.desk.back}</a>
        : <a class="button primary" href="/c">{classes.join.typeCode}</a>}
      <p class="hint">{errors.reference(id)}</p>
    </section>,
  );
}
