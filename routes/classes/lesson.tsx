import type { ComponentChildren } from "preact";
import { type AppContext, wantsFragment } from "../_shell/context.ts";
import { errorResponse, reportFailure } from "../_shell/errors.tsx";
import { localeOf } from "../_shell/language.ts";
import { uncached } from "../_shell/page.tsx";
import type { PageOptions } from "../_shell/page.tsx";
import { Alert } from "../_shell/widgets.tsx";
import { quizPage } from "../quiz/frame.tsx";

/** A pupil's page. It links to no game, and leaves nothing behind for the next pupil's Back button. */
export function lessonPage(c: AppContext, options: PageOptions, content: ComponentChildren): Response {
  const styles = [...options.styles ?? [], "quiz_classes"];
  return uncached(quizPage(c, { ...options, styles, layout: "lesson" }, content));
}

/** The site's own error page leads back to the games, so pupils get this one. */
export function lessonError(error: unknown, c: AppContext): Response {
  if (wantsFragment(c)) return errorResponse(error, c);
  const { status, message, id } = reportFailure(c, error);
  const { shell: { errors }, classes } = localeOf(c).words;
  const title = status < 500 ? errors.refusedTitle : errors.failedTitle;
  return lessonPage(
    c,
    { title, status },
    <section class="panel doorway">
      <h1>{title}</h1>
      <Alert>{message}</Alert>
      <a class="button primary" href="/c">{classes.join.typeCode}</a>
      <p class="hint">{errors.reference(id)}</p>
    </section>,
  );
}
