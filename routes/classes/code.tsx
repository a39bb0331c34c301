import type { VNode } from "preact";
import type { Catalogue } from "../_locales/catalogues.ts";
import { type AppContext, shareUrl } from "../_shell/context.ts";
import { reportFailure } from "../_shell/frame/errors.tsx";
import { Alert } from "../_shell/frame/widgets.tsx";
import { Refusal } from "../_shell/refusal.ts";
import { visitorOf } from "../_shell/visitor/device.ts";
import { localeOf } from "../_shell/visitor/language.ts";
import { findDoor } from "./codes.ts";
import { familyCode } from "./family/device.ts";
import { lessonPage } from "./lesson.tsx";
import { classPath } from "./pupil/session.ts";
import { TEACH_PATH } from "./teach/access.ts";

/** The home page's way into a class, for pupils and for teachers. */
export function classLead(c: AppContext): VNode {
  const { words } = localeOf(c);
  const [session, family] = [visitorOf(c).pupil, familyCode(c)];
  return (
    <div class="class-lead" data-accent="quiz">
      {session
        ? <a class="button" href={classPath(session)}>{words.term.desk.back}</a>
        : family
        ? <a class="button quiet" href="/c">{words.classes.join.code}</a>
        : <CodeForm words={words} />}
      {!session && <a class={family ? "button quiet" : "button"} href={TEACH_PATH}>{words.term.start.title}</a>}
    </div>
  );
}

export async function enterCode(c: AppContext): Promise<Response> {
  const typed = c.req.query("code");
  if (typed === undefined) return codePage(c);
  const door = await findDoor(c, typed);
  return door ? c.redirect(door, 303) : wrongCode(c, typed);
}

export function wrongCode(c: AppContext, typed: string): Response {
  const { message } = reportFailure(c, new Refusal(404, localeOf(c).words.classes.errors.wrongCode));
  return codePage(c, typed, message);
}

function codePage(c: AppContext, typed?: string, error?: string): Response {
  const { words } = localeOf(c);
  const { title } = words.classes.join;
  return lessonPage(
    c,
    { title, status: error ? 404 : 200 },
    <section class="panel doorway">
      <h1>{title}</h1>
      <CodeForm words={words} typed={typed} error={error} />
    </section>,
  );
}

function CodeForm({ words, typed, error }: { words: Catalogue; typed?: string; error?: string }): VNode {
  const { code, go } = words.classes.join;
  return (
    <form class="field" action="/c">
      <label for="class-code">{code}</label>
      <div class="joined">
        <input
          id="class-code"
          name="code"
          type="text"
          value={typed}
          required
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          aria-invalid={error ? true : undefined}
          aria-describedby={error && "code-error"}
        />
        <button type="submit" class="primary">{go}</button>
      </div>
      {error && <Alert id="code-error">{error}</Alert>}
    </form>
  );
}

/** In two halves, which are easier to copy. */
export function ClassCode({ code }: { code: string }): VNode {
  return <b class="class-code" translate={false}>{code.slice(0, code.length / 2)} {code.slice(code.length / 2)}</b>;
}

/** How to join, in letters that the back row can read. */
export function Directions({ c, code, label }: { c: AppContext; code: string; label?: string }): VNode {
  const { share } = localeOf(c).words.classes;
  return (
    <>
      <p>
        {share.goTo} <b class="class-address">{doorAddress(c)}</b>
      </p>
      <p>
        {label ?? share.typeThis} <ClassCode code={code} />
      </p>
    </>
  );
}

/** Where a code is typed, as a child would copy it. */
export function doorAddress(c: AppContext): string {
  return shareUrl(c, "/c").replace(/^https?:\/\//, "");
}
