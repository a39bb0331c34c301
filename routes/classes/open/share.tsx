// The teacher's page of a quiz by link, and the one for the front of the room.
import { type AppContext, shareUrl } from "../../_shell/context.ts";
import { PostForm } from "../../_shell/forms/post_form.tsx";
import { CopyField, QrCode } from "../../_shell/frame/widgets.tsx";
import { localeOf } from "../../_shell/visitor/language.ts";
import { ClassCode, Directions } from "../code.tsx";
import { lessonPage } from "../lesson.tsx";
import { namedClass } from "../pupil/door.tsx";
import { teachPath } from "../teach/access.ts";
import { classPage } from "../teach/frame.tsx";
import { TeacherKeys } from "../keys/sharing.tsx";
import type { TermClass } from "../term/tables.ts";
import { workPath } from "../work/labels.tsx";
import { joinPath } from "./paths.ts";

export function sharePage(c: AppContext, term: TermClass, workId: string): Response {
  const locale = localeOf(c);
  const { classes: { share, join, results }, term: { settings } } = locale.words;
  const link = shareUrl(c, joinPath(term.code));
  return classPage(
    c,
    term,
    { tab: "work" },
    <>
      <section class="panel invitation">
        <div class="stack">
          <h2>{share.forPupils}</h2>
          <p>
            {join.code} <ClassCode code={term.code} />
          </p>
          <CopyField id="class-link" label={share.link} value={link} locale={locale} />
          <div class="actions">
            <a id="results" class="button primary" href={workPath(term, { id: workId })}>{results.title}</a>
            <a class="button" href={joinPath(term.code, "/projector")} target="_blank">{share.projector}</a>
          </div>
        </div>
        <QrCode text={link} label={share.qr} />
      </section>
      <PostForm class="panel" anyone action={teachPath(term, "/keep")}>
        <p>{share.keepHint(locale.date(term.keptUntil))}</p>
        <div class="row">
          <button type="submit">{share.keep}</button>
        </div>
      </PostForm>
      {/* Folded away, since this page may be on the projector. */}
      <details>
        <summary>{settings.link}</summary>
        <TeacherKeys c={c} term={term} />
      </details>
    </>,
  );
}

/** Its address holds nothing but the code, as the address bar is on show too. */
export async function showProjector(c: AppContext): Promise<Response> {
  const { code, name } = await namedClass(c);
  return lessonPage(
    c,
    { title: name },
    <div class="projector">
      <div class="stack">
        <h1>
          <bdi>{name}</bdi>
        </h1>
        <Directions c={c} code={code} />
      </div>
      <QrCode text={shareUrl(c, joinPath(code))} label={localeOf(c).words.classes.share.qr} />
    </div>,
  );
}
